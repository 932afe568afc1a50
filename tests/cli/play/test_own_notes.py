from cluedo_cli import Assistant
from cluedo_cli.assistant.own_notes import own_notes
from cluedo_cli.cli.play.own_notes import own_grid
from tests.small_game import BEGUN, plain


def test_my_marks_look_unlike_what_was_seen():
    log = BEGUN + "Bob lacks Rope\n# mark: envelope has Rope\n# mark: Cyd lacks Rope\n"
    rows = plain(own_grid(own_notes(Assistant(log))))
    assert {"Plum - - yes -", "White . . . .", "Rope Y . - x"} <= set(rows)
