from tests.helpers import TABLE, action


def test_it_passes_or_shows_when_a_suggestion_waits_on_me():
    assert action(TABLE + "Dee suggests Plum, Rope, Library")["kind"] == "pass"
    assert action(TABLE + "Dee suggests Plum, Rope, Hall")["card"] == "Hall"
    assert action(TABLE + "Cyd suggests Plum, Rope, Hall")["kind"] == "wait"


def test_it_shows_a_card_that_the_rival_has_seen_before():
    log = TABLE + "Dee suggests Plum, Knife, Library; Ann shows Knife\n"
    found = action(log + "Dee suggests Mustard, Knife, Hall")
    assert (found["card"], found["reason"]) == (
        "Knife",
        "Dee has seen it before, so learns nothing.",
    )


def test_it_shows_the_card_that_tells_least():
    # One of nine rooms says less than one of six suspects.
    assert action(TABLE + "Dee suggests Mustard, Rope, Hall")["card"] == "Hall"
