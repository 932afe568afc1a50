import pytest

from cluedo_cli import Assistant
from tests.helpers import TABLE, cluedo, meaning

ASKED = "Bob suggests Plum, Rope, Library; "
SKIPPED = ASKED + "Dee is skipped"


@pytest.mark.parametrize(
    ("typed", "sure"),
    [
        ("Bob plum rope library; Dee -", SKIPPED),
        ("b pl ro li d -", SKIPPED),
        (ASKED + "Dee: –", SKIPPED),
        (ASKED + "Cyd -; Dee shows", ASKED + "Cyd is skipped; Dee shows"),
        (ASKED + "Dee answer unknown", SKIPPED),
        (ASKED + "Dee answer: ?", SKIPPED),
        (ASKED + "Dee answer is unknown", SKIPPED),
        (ASKED + "Dee unknown", SKIPPED),
        (ASKED + "\nDee answered unknown", SKIPPED),
        (ASKED + "Cyd nor Dee could answer", ASKED + "Cyd and Dee not asked"),
        ("Bob nor Cyd has Rope", ""),
        ("nobody else has Rope", ""),
        ("Bob has Rope; no one else has Rope or Plum", "Bob has Rope"),
        ("Bob has Rope and Plum the Library", "Bob has Rope"),
        ("Bob lacks Rope, Lounge, White Library", "Bob lacks Rope, Lounge"),
        ("Bob has Rope, Plum - Library", "Bob has Rope"),
        ("Bob has Rope or Plum the Library", ""),
        ("someone has Rope and Plum the Library", "someone has Rope"),
    ],
)
def test_only_what_is_sure_is_taken_and_there_is_a_warning(typed, sure):
    assert meaning(TABLE + typed) == meaning(TABLE + sure)
    assert "nothing is taken" in cluedo("check", log=TABLE + typed).err


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (ASKED + "Dee shows unknown", ASKED + "Dee shows"),
        (ASKED + "Dee answered with an unknown card", ASKED + "Dee shows"),
        (ASKED + "Cyd passes; nobody else shows", ASKED + "nobody shows"),
        ("Bob\tPlum\tRope\tLibrary\tDee\t-", ASKED + "Dee shows"),
        ("Bob has Rope, Plum and the Library", "Bob has Rope, Plum, Library"),
        ("Bob has Rope Plum Library", "Bob has Rope, Plum, Library"),
    ],
)
def test_the_like_of_those_that_are_clear(typed, clean):
    assert meaning(TABLE + typed) == meaning(TABLE + clean)


def test_an_unknown_answer_is_never_a_skipped_turn():
    assert "no suggestion" in cluedo("check", log=TABLE + "Dee answer unknown").err
    assert Assistant(TABLE + "Dee is skipped").game.events
