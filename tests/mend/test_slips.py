from tests.helpers import TABLE
from tests.mend.slipped import diagnosis


def repairs_of(turns, sure):
    """Each repair's text by its reason. What is `sure` is noted twice, so it isn't the slip."""
    found = diagnosis(f"{TABLE}{turns}\n{sure}\n{sure}")
    return {repair["reason"]: repair["text"] for repair in found["repairs"]}


def test_the_card_that_was_shown_may_be_another_of_the_three():
    repairs = repairs_of("Ann suggests Plum, Rope, Library; Bob shows Rope", "Cyd has Rope")
    assert repairs["Bob showed Plum, not the Rope."].endswith("Library; Bob shows Plum")
    assert repairs["Bob showed the Library, not the Rope."].endswith("Bob shows Library")


def test_a_pass_that_may_be_wrong_can_be_left_open():
    repairs = repairs_of("Ann suggests Plum, Rope, Library; nobody shows", "Cyd has Rope")
    assert repairs["If you aren't sure that Cyd passed, leave it open."] == (
        "Ann suggests Plum, Rope, Library; Bob passes; Cyd is skipped; Dee passes"
    )


def test_a_card_that_may_be_wrong_can_be_left_open():
    turn = "Bob suggests Plum, Rope, Library; Cyd shows ?"
    repairs = repairs_of(turn, "envelope has Plum, Rope, Library")
    assert repairs["If you aren't sure of the room, leave it open."] == (
        "Bob suggests Plum, Rope, ?; Cyd shows ?"
    )


def test_the_suggester_may_have_been_any_player_who_was_not_yet_out():
    turn = "Dee suggests Plum, Rope, Library; Ann passes; Bob passes; Cyd shows ?"
    reason = "It was Bob who suggested, not Dee."
    assert reason in repairs_of(f"{turn}\nBob is out", "Bob has Plum")
    assert reason not in repairs_of(f"Bob is out\n{turn}", "Bob has Plum")
