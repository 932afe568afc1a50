import pytest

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


@pytest.mark.parametrize(("room", "card"), [("Library", "Mustard"), ("Hall", "Hall")])
def test_a_lost_card_may_be_mine_besides_those_that_were_caught(room, card):
    found = action(TABLE + f"Dee suggests Mustard, ?, {room}")
    assert found["card"] == card
    assert "may be your Knife or Wrench" in found["reason"]


def test_a_lost_card_of_a_category_that_i_lack_changes_nothing():
    table = TABLE.replace("Mustard, Knife", "Rope, Knife")
    assert "only one" in action(table + "Dee suggests ?, Rope, Library")["reason"]


def test_without_my_hand_it_claims_nothing_of_my_other_cards():
    table = "players: Ann, Bob, Cyd\nme: Ann\n"
    assert action(table + "Ann lacks Plum, Hall\nCyd suggests Plum, ?, Hall")["kind"] == "wait"
    found = action(table + "Ann has Plum\nCyd suggests Plum, Rope, Hall")
    assert found["card"] == "Plum"
    assert "may hold another" in found["reason"]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("Dee suggests Plum, Rope, Hall\nAnn leaves", "You have left the table. Bob replies next."),
        ("Ann leaves\nDee suggests Plum, Rope, Hall", "You have left the table. Bob replies next."),
        ("Bob suggests Plum, Rope, Hall\nCyd leaves", "Dee replies next."),
        (
            "Bob suggests Plum, Rope, Library; Cyd passes\nAnn leaves\nDee leaves",
            "You have left the table. It is Cyd's turn.",
        ),
    ],
)
def test_a_player_who_has_left_is_not_asked_to_reply(lines, reason):
    found = action(TABLE + lines)
    assert (found["kind"], found["reason"]) == ("wait", reason)


def test_it_is_my_reply_once_the_player_before_me_has_left():
    assert action(TABLE + "Cyd suggests Plum, Rope, Hall\nDee leaves")["card"] == "Hall"
