from cluedo_cli import Assistant
from tests.helpers import CASES, TABLE
from tests.logs import LUCKY, RIVALS_SKIP


def test_a_free_test_comes_first_and_the_accusation_follows():
    first = Assistant(LUCKY + RIVALS_SKIP + "movement: free\n").advise()
    assert (first.action.kind, first.action.cards) == ("suggest", ("Plum", "Rope", "Library"))
    then = Assistant(LUCKY + RIVALS_SKIP).with_line("pl ro li -").advise()
    assert (then.action.kind, then.action.p) == ("accuse", 1)
    assert first.safety.p < 0.99 < then.safety.p


def test_the_test_is_made_in_the_room_where_i_stand():
    assert Assistant(LUCKY + RIVALS_SKIP).advise(room="Hall").action.cards == (
        "Plum",
        "Rope",
        "Hall",
    )


def test_a_solution_waits_for_its_test_if_a_slip_is_likelier_than_a_rivals_win():
    quiet = LUCKY + RIVALS_SKIP + "Ann suggests Green, Rope, Hall; Bob shows Green"
    waiting = Assistant(quiet, slips=0.1).advise().action
    assert (waiting.kind, waiting.reason[:18]) == ("wait", "You may accuse now")
    assert Assistant(quiet, slips=1e-5).advise().action.kind == "accuse"


def test_a_solution_that_everyone_heard_go_unanswered_does_not_wait():
    assert Assistant(LUCKY, slips=0.1).advise().action.kind == "accuse"
    found = Assistant((CASES / "table/wait-after-unanswered.clue").read_text()).advise()
    assert found.action.kind == "accuse"
    assert found.rivals["Mia"] > 0.3


def test_on_the_board_it_tests_from_a_room_if_one_is_in_reach():
    log = TABLE + "board: classic\nenvelope has Plum, Rope, Lounge\n"
    kinds = [
        Assistant(log + moves).advise().action
        for moves in ("", "Ann rolls 8", "Ann rolls 2", "Ann enters Lounge")
    ]
    assert [action.kind for action in kinds] == ["roll", "move", "accuse", "suggest"]
    assert kinds[1].path[-1] == "Lounge"


def test_suggestions_of_other_cards_do_not_count_as_tests_of_the_solution():
    earlier = 2 * ("Ann suggests Green, Knife, Hall; Bob shows Green\n" + RIVALS_SKIP)
    found = Assistant(TABLE + earlier + "envelope has Plum, Rope, Library").advise().action
    assert (found.kind, found.cards) == ("suggest", ("Plum", "Rope", "Library"))
