import pytest

from cluedo_cli.game.turns import Phase, current_turn, turn_numbers
from tests.helpers import game_of
from tests.logs import ON_BOARD
from tests.small_game import BEGUN


@pytest.mark.parametrize(
    ("lines", "seat", "phase", "replier"),
    [
        ("", 0, Phase.START, None),
        ("Ann rolls 8", 0, Phase.ROLLED, None),
        ("Ann rolls 8; enters Lounge", 0, Phase.MOVED, None),
        ("Ann rolls 2; moves to H23", 1, Phase.START, None),
        (
            "Ann rolls 8; enters Lounge; suggests Plum, Rope, Lounge; Bob passes",
            0,
            Phase.SUGGESTED,
            2,
        ),
        ("Bob accuses Plum, Rope, Lounge; wrong\nAnn skips", 2, Phase.START, None),
        ("Ann leaves", 1, Phase.START, None),
        ("Ann accuses Plum, Rope, Lounge; right", None, Phase.START, None),
    ],
)
def test_whose_turn_it_is(lines, seat, phase, replier):
    turn = current_turn(game_of(ON_BOARD + lines))
    assert (turn.seat, turn.phase, turn.replier) == (seat, phase, replier)


def test_an_accusation_shares_its_suggestions_turn_but_a_second_skip_is_a_new_one():
    game = game_of(
        BEGUN + "Ann accuses White, Rope, Hall; wrong\nBob has Rope\nBob skips\nBob skips"
    )
    assert turn_numbers(game) == {7: 1, 8: 1, 10: 2, 11: 3}
