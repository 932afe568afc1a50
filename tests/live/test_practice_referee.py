import shutil
from pathlib import Path

import pytest

from cluedo_cli import CluedoError
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.live import practice_referee
from cluedo_cli.live.outcomes import Moved
from cluedo_cli.live.practice_moves import action_typed
from cluedo_cli.live.practice_referee import Referee
from cluedo_cli.live.view import Awaited
from tests.helpers import sized
from tests.live.games import BOTS_AND_BOARDS
from tests.live.test_practice_game import sit, some_move

DEALT_BY_2_0 = Path(__file__).parent / "dealt_by_2_0"


def played(path, bots, on_board, seed, reopens):
    """The log and the secrets after some moves of mine."""
    referee = sit(path, bots, on_board, seed).referee
    for _ in range(sized(8, 30)):
        if referee.is_over:
            break
        referee.go_on(action_typed(referee, some_move(referee)))
        if reopens:
            referee = Referee(referee.editor)
    return path.read_text(), path.with_name(f".{path.name}.deal").read_text()


@pytest.mark.parametrize(("bot", "on_board"), BOTS_AND_BOARDS)
def test_a_break_after_every_move_changes_nothing(tmp_path, bot, on_board):
    first = list(BOTS).index(bot) + on_board  # so that seeds and table sizes vary with the bot
    for seed in range(first, first + sized(1, 4)):
        game = ",".join([bot] * (1 + seed % 2)), on_board, seed
        straight = played(tmp_path / f"straight-{seed}.clue", *game, reopens=False)
        assert played(tmp_path / f"broken-{seed}.clue", *game, reopens=True) == straight


def test_a_move_that_was_not_saved_leaves_no_mark_on_the_bots(tmp_path, monkeypatch):
    def fail(*_):
        raise CluedoError("usage", "the disk is full")

    paths = tmp_path / "lucky.clue", tmp_path / "unlucky.clue"
    lucky, unlucky = (sit(path, "mixed,anyone") for path in paths)
    for _ in range(8):
        move = some_move(lucky.referee)
        with monkeypatch.context() as patch:
            patch.setattr(practice_referee, "save", fail)
            assert not isinstance(unlucky.do(move).outcome, Moved)
        lucky.do(move)
        unlucky.do(move)
    assert paths[0].read_text() == paths[1].read_text()


def test_a_game_for_two_that_2_0_dealt_plays_on_with_nine_cards_each(tmp_path):
    path = shutil.copytree(DEALT_BY_2_0, tmp_path / "old") / "old.clue"
    before, game = path.read_text(), sit(path)
    assert (game.view.game.table.hand_sizes, game.referee.unseen_rooms) == ((9, 9), [])
    while not game.referee.is_over:
        assert isinstance(game.do(some_move(game.referee)).outcome, Moved)
    assert path.read_text().startswith(before.rstrip()) and "pile" not in path.read_text()


def test_a_game_that_i_resigned_when_asked_for_a_card_opens_again(tmp_path):
    game = sit(tmp_path / "p.clue", "logic,pencil", False, 9)
    assert game.view.waiting.awaited is Awaited.REPLY
    game.do("resign")
    again = sit(tmp_path / "p.clue", "logic,pencil", False, 9)
    assert again.debriefing().replay.outcome == "Nobody had won when you left."
