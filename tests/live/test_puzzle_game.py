from dataclasses import replace
from datetime import date

import pytest

from cluedo_cli.live.opening import open_game
from cluedo_cli.live.outcomes import Trouble
from cluedo_cli.live.puzzle_game import puzzle_of_the_day
from cluedo_cli.wording.places import by_turns
from tests.helpers import answer, cluedo

PUZZLE = puzzle_of_the_day("easy", date(2027, 1, 31))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "puzzle.clue").write_text(PUZZLE.log)
    return tmp_path / "puzzle.clue"


def test_the_puzzle_of_the_day_is_that_of_the_command_with_the_date_as_its_seed():
    assert answer("puzzle", "--level", "easy", "--seed", 20270131)["log"] == PUZZLE.log


@pytest.mark.parametrize("is_right", [True, False])
def test_one_accusation_ends_it_and_only_then_is_the_solution_told(path, is_right):
    game, deck = open_game(str(path)), PUZZLE.game.table.deck
    assert game.view.own_notes and game.view.puzzle.steps == ()
    suspect, *rest = PUZZLE.envelope
    accusing = f"accuse {deck.listed([suspect if is_right else (suspect + 1) % 6, *rest])}"
    solved = game.do(accusing).puzzle
    assert solved.accusation.right == is_right and deck.listed(PUZZLE.envelope) in solved.verdict
    assert tuple(solved.steps) == replace(PUZZLE, places=by_turns(PUZZLE.game)).steps
    assert isinstance(game.do(accusing).outcome, Trouble)


def test_a_puzzle_is_no_game_of_the_season(path):
    assert answer("season", path.parent)["games"] == 0


def test_it_is_played_in_the_terminal_too(path):
    accusing = f"accuse {PUZZLE.game.table.deck.listed(PUZZLE.envelope)}"
    out = cluedo("play", path, log=f"nudge\n{accusing}\n").out
    assert "Something can be worked out" in out and "Right! It was" in out
