import random

import pytest

from cluedo_cli.advice.adviser import Tactics
from cluedo_cli.arena.bots import Cluedo
from cluedo_cli.arena.referee import deal_game, play_game
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.slips import Slips
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.board.file_format import classic_board
from cluedo_cli.log.names.cards import edition_cards
from tests.helpers import answer, sized


class Hasty(Cluedo):
    tactics = Tactics(deals=200)


@pytest.mark.parametrize("batch", range(sized(4, 15)))
def test_advised_moves_are_legal_on_the_board(batch):
    """The referee raises `Foul` at any illegal move."""
    for number in range(4 * batch, 4 * batch + 4):
        rivals = random.Random(number).choices(["pencil", "logic", "mixed"], k=2 + number % 4)
        match = play_match([Hasty, *(BOTS[name] for name in rivals)], classic_board(), number)
        assert match.winner is not None


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_plays_with_the_largest_box_where_everyone_answers(name):
    rng = random.Random(name)
    start = deal_game(edition_cards("master-detective").deck, 4, None, rng, all_answer=True)
    bots = [BOTS[name](0, rng), *(BOTS["pencil"](seat, rng) for seat in (1, 2, 3))]
    assert play_game(start, bots, rng, Slips(0, 0, rng)).end.winner is not None


@pytest.mark.parametrize(
    ("rival", "board", "games", "floor"),
    sized(
        [("logic", "none", 20, 11), ("pencil", "classic", 8, 5)],
        [("logic", "none", 36, 21), ("pencil", "classic", 36, 23)],
    ),
)
def test_the_advice_wins_far_more_than_its_share(rival, board, games, floor):
    """A quarter of the games would be fair."""
    options = "--bots", f"cluedo,{rival},{rival},{rival}", "--board", board, "--jobs", 1
    assert answer("simulate", *options, "--games", games)["bots"][0]["wins"] >= floor


@pytest.mark.parametrize("board", ["none", "classic"])
def test_the_cluedo_bot_does_what_advise_says_of_its_log(board, tmp_path):
    answer("simulate", "--games", 2, "--board", board, "--logs", tmp_path, "--jobs", 1)
    compared = 0
    for path in tmp_path.iterdir():
        assert answer("check", path)["warnings"] == []
        lines = path.read_text().splitlines()
        me = lines[2].removeprefix("me: ")
        for at, line in enumerate(lines):
            if line.startswith(f"{me} "):
                before, *_ = line.partition("; suggests" if "; suggests" in line else line)
                action = answer("advise", log="\n".join([*lines[:at], before]))["action"]
                if "cards" in action:
                    assert ", ".join(action["cards"]) in line
                    compared += 1
    assert compared >= 4
