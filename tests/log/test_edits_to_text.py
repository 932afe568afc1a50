from dataclasses import replace

from cluedo_cli import Assistant
from cluedo_cli.log.edits import Events, Insert, Note, Remove, Replace, Setting, Unsettled, Verbatim
from cluedo_cli.log.edits_to_text import line_changes
from tests.helpers import TABLE

ASKED = "Ann suggests Plum, Rope, Library"
LOG = Assistant(f"{TABLE}{ASKED} # mine\nDee shows Rope; Bob has Green # odd\nBob skips\n").log
ASKING = LOG.game.events[0]


def changes(*edits):
    return line_changes(edits, LOG.lines, LOG)


def test_a_suggestion_takes_its_replies_along_but_not_the_rest_of_their_line():
    rest = "Bob has Green  # odd"
    assert changes(Remove(4)).replaced == {4: None, 5: rest}
    whole = Replace(4, Events(LOG.game.table, (ASKING,)))
    assert changes(whole).replaced == {4: f"{ASKED}; Dee shows Rope  # mine", 5: rest}


def test_a_suggestion_with_no_replies_leaves_those_below_alone():
    bare = Events(LOG.game.table, (replace(ASKING, replies=()),))
    assert changes(Replace(4, bare, " was: x")).replaced == {4: f"{ASKED}  # mine  # was: x"}


def test_new_texts_have_their_new_numbers_and_a_line_that_stays_the_same_is_no_change():
    same, kept = Replace(2, Setting("me", "Ann")), Insert(7, Unsettled(Verbatim(" zz")))
    written = changes(Insert(1, Note("tea")), same, Remove(3), Remove(6), kept).written()
    assert written == {1: "# tea", 6: "# unsettled: zz"}
