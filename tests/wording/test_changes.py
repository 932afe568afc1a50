import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.events import Skip
from cluedo_cli.log.edits import Events, Insert, Note, Remove, Replace, Setting
from cluedo_cli.wording.changes import change_named, last_line_named
from tests.small_game import BEGUN, BOB

LOG = Assistant(BEGUN + "Bob has Rope\n").log


@pytest.mark.parametrize(
    ("edits", "name"),
    [
        ([Insert(9, Events(LOG.game.table, (Skip(0, BOB),)))], "Bob's turn"),
        ([Insert(9, Note("tea"))], "the last entry"),
        ([Remove(7)], "the deletion"),
        ([Replace(7, Note("tea"))], "the change to line 7"),
        ([Replace(5, Setting("me", "Bob")), Remove(7)], "the set-up's change"),
    ],
)
def test_a_change_is_named_from_its_edits(edits, name):
    assert str(change_named(edits, LOG)) == name


def test_a_line_is_named_after_whose_turn_it_is_if_it_is_one():
    assert [str(last_line_named(LOG.game, n)) for n in (7, 8)] == ["your turn", "the last entry"]
