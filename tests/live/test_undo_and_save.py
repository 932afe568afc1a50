import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.live.undo_and_save import LogEditor
from cluedo_cli.log.edits import Remove
from tests.helpers import GAME, TABLE


def test_undo_restores_the_bytes_even_from_an_earlier_sitting(play):
    assert play("Bob has Green", "undo")[1] == GAME
    assert play("undo", "undo", "undo", "undo", "undo")[1] == TABLE


def test_undoing_a_deletion_names_no_other_line(play):
    out, log = play("delete 5", "undo")
    assert log == GAME
    assert "Undid the deletion" in out


def test_redo_makes_what_was_undone_again_until_another_change_is_made(play):
    assert play("Bob has Green", "delete 7", "undo", "undo", "redo")[1] == GAME + "Bob has Green\n"
    out, log = play("Bob has Green", "undo", "Cyd has Plum", "redo")
    assert log == GAME + "Cyd has Plum\n" and "nothing to redo" in out


def test_a_new_line_follows_one_from_outside_but_a_change_made_before_it_is_refused(log):
    editor = LogEditor(str(log), Assistant)
    editor.resume()
    log.write_text(f"# tea\n{GAME}")
    with pytest.raises(CluedoError, match="changed from outside"):
        editor.change([Remove(5)])
    log.write_text(outside := f"# more tea\n{GAME}")
    assert editor.add("bob has green").written == {9: "Bob has Green"}
    assert log.read_text() == f"{outside}Bob has Green\n"
