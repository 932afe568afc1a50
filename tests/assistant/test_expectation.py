import gc
import weakref

from cluedo_cli import Assistant
from cluedo_cli.rivals.model import Prior, load_model
from tests.helpers import TABLE


def test_our_bots_are_expected_only_where_a_practice_log_seats_them():
    table, bots = TABLE.replace("me: Ann", "me: Bob"), load_model().bots
    practice = "# Dealt by cluedo, for practice against: greedy, aunt, pencil\n" + table
    assert Assistant(table).expectation.model.priors == {}
    assert Assistant(practice).expectation.model.priors == {
        2: Prior(bots["greedy"], 1),
        0: Prior(bots["pencil"], 1),
    }


def test_an_assistant_is_freed_at_once_so_that_a_long_game_piles_up_no_arrays():
    assistant = Assistant(TABLE)
    assistant.advise()
    gone = weakref.ref(assistant)
    gc.disable()
    del assistant
    is_freed = gone() is None
    gc.enable()
    assert is_freed
