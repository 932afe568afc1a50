import pytest

from cluedo_cli.advice.decisions import Stage, decisions_in, open_moves
from cluedo_cli.game.actions import Wait
from cluedo_cli.game.events import Peek
from tests.helpers import TABLE, game_of
from tests.logs import DECK, ON_BOARD, RIVALS_SKIP

FOR_TWO = """\
players: Ann, Bob
face down: 4
me: Ann
hand: Mustard, Green, Knife, Wrench, Hall, Library, Ballroom
Ann suggests Plum, Rope, Study; Bob shows Rope
{}
Bob suggests Plum, Rope, Kitchen; nobody shows
"""


def test_a_suggestion_that_earned_a_peek_is_not_judged_and_the_peek_counts_at_the_turns_end():
    plain = list(decisions_in(game_of(FOR_TWO.format(""))))
    assert [decision.stage for decision in plain] == [Stage.IN_ROOM, Stage.END]
    (end,) = decisions_in(game_of(FOR_TWO.format("Ann peeks at pile and sees Scarlet")))
    assert end.stage is Stage.END and isinstance(end.game.events[-1], Peek)


@pytest.mark.parametrize(
    ("since", "rooms"),
    [
        ("Bob suggests Plum, Rope, Study; Cyd shows ?", ["Hall"]),
        ("Bob suggests Scarlet, Rope, Library; Cyd shows ?", ["Hall", "Library"]),
        ("Bob suggests Scarlet, Rope, Study; Cyd shows ?", ["Hall", "Study", "Kitchen"]),
        ("Bob suggests Scarlet, Rope, Study; Cyd shows ?\nedition: 2023", ["Hall", "Study"]),
        ("Bob suggests Scarlet, Rope, Study; Cyd shows ?\nAnn skips", ["Hall"]),
    ],
)
def test_only_the_rooms_that_the_log_shows_were_open_to_me(since, rooms):
    *_, last = decisions_in(game_of(f"{TABLE}{since}\nAnn suggests Plum, Rope, Hall"))
    assert DECK.named(open_moves(last).rooms) == rooms


@pytest.mark.parametrize(
    ("log", "count"),
    [
        (ON_BOARD + "Ann rolls 8; enters Lounge\n" + RIVALS_SKIP, 1),
        (ON_BOARD + "Ann rolls 8; enters Lounge\nAnn skips\n" + RIVALS_SKIP, 1),
        (TABLE + "board: none\nAnn enters Lounge\n" + RIVALS_SKIP, 1),
        (TABLE + "movement: free\nAnn skips\n" + RIVALS_SKIP, 1),
        (ON_BOARD + "Ann rolls 8; enters Lounge\n", 0),
        (ON_BOARD + "Ann rolls 2; moves to H23\n" + RIVALS_SKIP, 0),
        (TABLE + "Ann skips\n" + RIVALS_SKIP, 0),
    ],
)
def test_making_no_suggestion_is_a_decision_only_if_i_could_have_made_one(log, count):
    waits = [one for one in decisions_in(game_of(log)) if one.move == Wait()]
    assert sum(one.stage is not Stage.END for one in waits) == count
