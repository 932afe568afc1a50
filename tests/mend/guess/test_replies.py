import pytest

from tests.mend.guess.written import offered

ASKED = "Bob suggests Plum, Rope, Hall"


@pytest.mark.parametrize(
    ("said", "replies"),
    [
        ("all but Dee passed", "Dee shows ?"),
        ("Cyd shrugged, Dee too", "Cyd passes; Dee passes"),
        ("nothing from Cyd, Dee slid him one", "Cyd passes; Dee shows ?"),
        ("Cyd had one, didn't see which", "Cyd shows ?"),
        ("and gets a card from Dee", "Dee shows ?"),
        ("showed him my Hall", "Ann shows Hall"),
        ("I showed the room", "Ann shows Hall"),
        ("it went all the way round", "nobody shows"),
        ("somebody had one but I missed who", "someone shows ?"),
        ("Cyd or Dee had one", "Cyd or Dee shows ?"),
        ("Cyd showed, he scribbled for ages", "Cyd shows ?"),
    ],
)
def test_replies_in_free_words(said, replies):
    assert offered(f"{ASKED}, {said}") == [f"{ASKED}; {replies}"]


@pytest.mark.parametrize(
    "said",
    [
        *["Cyd didn't pass", "not everyone passed", "nobody passed", "Cyd or Dee passed"],
        *["Cyd didn't show the Rope", "Cyd hasn't answered yet", "Cyd isn't here", "thanks Dee"],
        *["did Cyd show", "I think Dee showed", "Cyd says Dee showed", "Cyd passed the crisps"],
        *["Cyd was away, Dee showed", "Cyd passed, she fibs", "Cyd passed, Cyd showed"],
        "Dee showed Knife",
    ],
)
def test_unsure_replies_leave_just_the_suggestion_or_a_note(said):
    assert offered(f"{ASKED}, {said}") == [ASKED, f"# {ASKED}, {said}"]
