import pytest

from cluedo_cli.cli.play.practice_task import task_of
from cluedo_cli.live.legal_moves import Choices
from cluedo_cli.live.view import Awaited, Practice, Waiting
from tests.live.games import typed_at_table
from tests.small_game import BOB, DEALT, GREEN, HALL, KNIFE, STUDY


@pytest.fixture
def view(tmp_path):
    at_a_table = typed_at_table(tmp_path, log=DEALT)[0].view
    assert task_of(at_a_table) == ""
    return at_a_table._replace(practice=Practice((), (), None, True))


@pytest.mark.parametrize(
    ("choices", "task"),
    [
        (Choices(), "Press Enter to end your turn, or `accuse`."),
        (Choices(cards_to_show=(GREEN, KNIFE)), "Show Bob a card: Green or Knife."),
        (
            Choices(can_roll=True, room=HALL, passage=STUDY),
            "Press Enter to roll, or suggest in the Hall, as in `pl ro`, "
            "or take the `passage` to the Study, or `accuse`.",
        ),
    ],
)
def test_the_task_lists_what_is_open_to_me(view, choices, task):
    assert task_of(view._replace(choices=choices, waiting=Waiting(Awaited.TURN, BOB))) == task


def test_at_the_end_it_says_how_the_game_ended(view):
    assert task_of(view._replace(waiting=Waiting(Awaited.NOTHING))).startswith("You gave up. `rev")
