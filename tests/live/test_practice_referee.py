import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from cluedo_cli import CluedoError
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.game.events import Skip
from cluedo_cli.live import practice_referee
from cluedo_cli.live.outcomes import Moved
from cluedo_cli.live.practice_referee import Referee, catching_up
from cluedo_cli.live.view import Awaited
from cluedo_cli.log.edits_to_text import line_changes
from tests.helpers import TABLE, game_of, sized
from tests.live.games import BOTS_AND_BOARDS
from tests.live.test_practice_game import sit, some_action, some_move

DEALT_BY_2_0 = Path(__file__).parent / "dealt_by_2_0"


def played(path, bots, on_board, seed, reopens):
    """The log and the secrets after some moves of mine."""
    referee = sit(path, bots, on_board, seed).referee
    for _ in range(sized(8, 30)):
        if referee.is_over:
            break
        referee.go_on(some_action(referee))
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
        move = some_move(lucky)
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
        assert isinstance(game.do(some_move(game)).outcome, Moved)
    assert path.read_text().startswith(before.rstrip()) and "pile" not in path.read_text()


def test_a_game_that_i_resigned_when_asked_for_a_card_opens_again(tmp_path):
    game = sit(tmp_path / "p.clue", "logic,pencil", False, 9)
    assert game.view.waiting.awaited is Awaited.REPLY
    game.do("resign")
    again = sit(tmp_path / "p.clue", "logic,pencil", False, 9)
    assert again.assistant.replay().outcome == "Nobody had won when you left."


ASKED = "Bob suggests Plum, Rope, Library"


def caught_up(noted, played):
    log, events = Assistant(TABLE + "\n".join(noted)).log, game_of(TABLE + "\n".join(played)).events
    return line_changes(catching_up(log, 4 + len(noted), events), log.lines, log).written()


def test_catching_up_finishes_the_last_line_and_adds_the_rest():
    played = f"{ASKED}; Cyd passes; Dee shows ?", "Cyd skips"
    assert caught_up([f"{ASKED}; Cyd passes"], played) == dict(enumerate(played, 4))


@pytest.mark.parametrize("last", ["Bob skips", f"{ASKED}; Cyd shows ?"])
def test_catching_up_changes_nothing_in_a_log_that_is_up_to_date(last):
    assert caught_up(["Ann skips", last], ["Ann skips", last]) == {}


@pytest.mark.parametrize(
    ("noted", "played"),
    [
        (["Bob skips"], [ASKED]),
        ([f"{ASKED}; Cyd shows ?"], [f"{ASKED}; Cyd passes; Dee shows ?"]),
        ([ASKED, "Cyd skips"], [f"{ASKED}; Cyd shows ?", "Cyd skips"]),
    ],
)
def test_catching_up_names_a_line_that_was_not_played(noted, played):
    with pytest.raises(CluedoError, match="line 4 was not played"):
        caught_up(noted, played)


def test_a_room_with_no_suggestion_costs_the_next_bot_nothing(tmp_path):
    game = sit(tmp_path / "game.clue", "logic,logic", True, 1)
    while game.view.choices.room is None or game.view.choices.can_roll:
        game.do("ok")
    before = len(game.view.game.events)
    skip, following, *_ = game.do("skip").game.events[before:]
    assert (type(skip), skip.seat) == (Skip, game.view.game.me)
    assert not isinstance(following, Skip)


def test_a_log_with_no_skip_after_such_a_room_still_goes_on():
    start = "players: Ann as Scarlet, Bob as Plum\nAnn rolls 8; enters Lounge\n"
    old, true = Assistant(f"{start}Bob skips\n").log, game_of(f"{start}Ann skips\nBob skips\n")
    assert catching_up(old, 4, [replace(event, line=0) for event in true.events]) == []
