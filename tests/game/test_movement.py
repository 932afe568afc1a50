import pytest

from cluedo_cli.game.actions import RollDice, TakePassage
from cluedo_cli.game.movement import Placement, Stay, best_start, shortcuts
from cluedo_cli.rivals.cues import CUES, Onlooker
from tests.helpers import TABLE, game_of
from tests.logs import BOARD_GAME, DECK

PLUM, HALL, STUDY, KITCHEN = map(DECK.names.index, ("Plum", "Hall", "Study", "Kitchen"))


def test_a_named_suspect_is_dragged_until_the_end_of_their_next_turn():
    dragged = Placement({PLUM: "X20"}).after_naming(PLUM, HALL)
    assert dragged == ({PLUM: HALL}, {PLUM})
    assert dragged.after_turn_of(PLUM) == ({PLUM: HALL}, set())


def test_a_suspect_who_is_in_the_room_already_is_not_dragged():
    assert Placement({PLUM: HALL}).after_naming(PLUM, HALL).dragged == set()


@pytest.mark.parametrize(
    ("here", "was_dragged", "expected"),
    [
        (STUDY, True, [Stay(STUDY), TakePassage(KITCHEN)]),
        (STUDY, False, [TakePassage(KITCHEN)]),
        (HALL, True, [Stay(HALL)]),
        (HALL, False, []),
        ("X20", False, []),
    ],
)
def test_what_may_be_done_in_place_of_a_roll(here, was_dragged, expected):
    assert shortcuts(BOARD_GAME.board, here, was_dragged) == expected


@pytest.mark.parametrize(
    ("study", "kitchen", "expected"),
    [(2, 1, Stay(STUDY)), (1, 2, TakePassage(KITCHEN)), (1, 1, Stay(STUDY)), (0, 0, RollDice())],
)
def test_the_best_start_is_taken_and_a_tie_goes_to_the_sure_room(study, kitchen, expected):
    worth = {STUDY: study, KITCHEN: kitchen}
    assert best_start([Stay(STUDY), TakePassage(KITCHEN)], worth.get, lambda: 1) == expected


@pytest.mark.parametrize(
    ("turns", "is_dragged"),
    [
        ("Cyd suggests Plum, Rope, Hall", True),
        (
            "Dee suggests Green, Rope, Hall\nAnn skips\nBob skips\nCyd suggests Plum, Rope, Hall",
            False,
        ),
        ("Cyd suggests Plum, Rope, Hall; nobody shows\nDee skips", False),
    ],
)
@pytest.mark.parametrize("board", ["classic", "none"])
def test_the_rivals_cues_follow_the_same_rule_of_dragging(turns, is_dragged, board):
    game, dee = game_of(f"{TABLE}board: {board}\n{turns}"), 3
    onlooker = Onlooker(game)
    list(onlooker.watch(game))
    onlooker.set_out(dee)
    assert onlooker.cues(dee)[HALL, CUES.index("they were dragged to this room")] == is_dragged
