import pytest

from cluedo_cli import Assistant
from cluedo_cli.log.gaps import Gap
from cluedo_cli.log.unsettled import as_entered, entry_in, gap_before
from tests.helpers import TABLE


def log_with(*entries, then=""):
    return Assistant(TABLE + "".join(f"# unsettled: {entry}\n" for entry in entries) + then).log


def test_only_a_whole_line_with_something_after_the_mark_is_an_entry():
    assert entry_in(" #Unsettled :  pl ro # odd ") == "pl ro # odd"
    assert entry_in("# unsettled: ") is entry_in("Ann skips # unsettled: zz") is None


@pytest.mark.parametrize(
    ("entries", "read"),
    [
        (["pl ro li c", "Bob skips"], [4, 5]),
        (["zz qq xx", "pl ro li c", "Bob skips"], [6]),  # nobody knows whose line 5 is
        (["Bob has Plum", "pl ro li c"], [4, 5]),
        (["edition: 2016", "Bob skips"], [5]),
    ],
)
def test_an_entry_is_read_unless_it_cant_be_or_its_player_is_in_doubt(entries, read):
    log = log_with(*entries)
    assert [event.line for event in as_entered(log).game.events] == read
    assert log.game.events == () and as_entered(log).game.table == log.game.table


def test_the_doubt_lasts_until_a_turn_that_counts():
    log = log_with("zz qq xx", then="Bob has Plum\nBob skips\n")
    gaps = [gap_before(log, as_entered(log), line) for line in (4, 6, 7)]
    assert gaps == [None, Gap(may_be_a_suggestion=True), None]
