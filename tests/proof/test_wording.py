from cluedo_cli import Assistant
from tests.helpers import TABLE

ASKED = TABLE + "Bob suggests Plum, Rope, Library; "


def test_a_proof_says_what_was_not_caught():
    log = ASKED + "Cyd or Dee shows\nCyd and Dee lack Plum, Rope\nCyd lacks Library"
    (step,) = Assistant(log).explain("Library").steps
    assert step.text.startswith(
        "Cyd or Dee was the first to show one of Plum, Rope and Library (line 4)."
    )
    assert step.text.endswith("Dee holds the Library.")
