from types import SimpleNamespace

from cluedo_cli import Assistant
from cluedo_cli.cli.text.clash import clash_text
from tests.small_game import CLASHING, plain


def text(log=CLASHING, **found):
    clash = Assistant(log).clash
    vars(clash.diagnosis).update(found)
    return plain(clash_text(clash))


def test_the_lines_that_clash_come_first():
    assert text()[:2] == ["7 Ann suggests Plum, Rope, Hall; Bob shows Plum", "8 Bob lacks Plum"]


def test_three_repairs_are_shown_each_as_its_kind_of_change():
    def repair(line, text):
        return SimpleNamespace(line=line, text=text, reason="Why.", also_delete=())

    repairs = [repair(8, None), repair(8, "Cyd lacks Plum"), repair(99, "first: Bob")]
    deleted, changed, new_text, added, _, more = text(repairs=[*repairs, *repairs[:2]])[-6:]
    assert ("Delete" in deleted, "Line 8" in changed, "Add" in added) == (True, True, True)
    assert (new_text, "2 more" in more) == ("Cyd lacks Plum", True)


def test_with_no_repair_it_names_the_lines_to_do_without():
    assert "without lines 8 and 10." in " ".join(text(CLASHING + "Cyd has Rope\nCyd lacks Rope"))
