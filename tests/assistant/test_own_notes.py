from cluedo_cli import Assistant
from cluedo_cli.assistant.own_notes import nudge_taken, own_notes
from cluedo_cli.game.facts import Holds
from tests.small_game import ANN, BEGUN, BOB, DEALT, ENVELOPE, GREEN, KNIFE, PLUM, ROPE, WHITE


def test_the_notes_have_what_was_seen_and_marked_and_nothing_that_follows_from_it():
    log = BEGUN + "Cyd suggests Green, Knife, Hall; Ann shows Green\n# mark: Bob lacks Rope\n"
    notes = own_notes(Assistant(log))
    assert notes.seen == {(ANN, GREEN): True, (ANN, KNIFE): True, (BOB, PLUM): True}
    assert (notes.marked, notes.holder(WHITE)) == ({(BOB, ROPE): False}, None)


def test_the_nudge_is_toward_what_i_have_not_marked():
    assert nudge_taken(Assistant(DEALT)).finding is None
    assert nudge_taken(Assistant(BEGUN)).finding.claim == Holds(ENVELOPE, WHITE)
    assert nudge_taken(Assistant(BEGUN + "# mark: envelope lacks White\n")).finding is not None
    assert nudge_taken(Assistant(BEGUN + "# mark: envelope has White\n")).finding is None


def test_the_steps_go_on_while_the_easiest_finding_stays_the_same():
    asked = BEGUN + "# nudge: 2\n# mark: Bob lacks Rope\nBob skips\n"
    assert nudge_taken(Assistant(asked)).step == 2
    moved_on = nudge_taken(Assistant(asked + "# mark: envelope has White\nCyd has Rope\n"))
    assert moved_on.finding and moved_on.step == 0
