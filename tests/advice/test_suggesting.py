import pytest

from tests.helpers import CASES, TABLE, action, best_suggestion


def test_with_one_category_open_it_names_its_own_cards_for_the_others():
    """Then only the room can be shown, and either reply settles it."""
    known = "envelope has Plum, Rope\nenvelope has one of Library, Lounge\n"
    suspect, weapon, room = best_suggestion(TABLE + known)
    assert suspect in ("Mustard", "Plum") and weapon in ("Knife", "Wrench", "Rope")
    assert room in ("Library", "Lounge")
    assert "should settle the room" in action(TABLE + known)["reason"]


def test_it_does_not_name_a_card_that_the_next_seat_can_hide_behind():
    known = "envelope has Library\nBob has Scarlet, White, Rope, Candlestick\n"
    assert not set(best_suggestion(TABLE + known)) & {"Scarlet", "White", "Rope", "Candlestick"}


def test_it_tries_the_likelier_of_two_rooms_when_that_wins_at_once():
    known = "envelope has Plum, Rope\nenvelope has one of Library, Lounge, Kitchen\n"
    known += (
        "Bob has one of Lounge, Green\nCyd has one of Kitchen, White\nBob and Cyd lack Library\n"
    )
    assert best_suggestion(TABLE + known)[2] == "Library"


@pytest.mark.parametrize(("seen", "hidden"), [("Knife", "Wrench"), ("Wrench", "Knife")])
def test_of_two_cards_of_my_own_it_names_the_one_that_the_rivals_still_suspect(seen, hidden):
    known = f"envelope has Plum, Rope\nenvelope has one of Library, Lounge\nAnn reveals {seen}\n"
    assert best_suggestion(TABLE + known)[1] == hidden


def test_in_a_room_whose_card_i_have_seen_it_still_asks_about_cards_that_i_have_not():
    """Cyd may forget having shown me the Lounge."""
    found = action((CASES / "table/known-reply.clue").read_text(), "--room", "lounge")
    assert not set(found["cards"]) & {"Peacock", "Plum", "Revolver"}


def test_it_claims_no_chance_to_win_for_a_suggestion():
    assert "win" not in action(TABLE)["reason"]
