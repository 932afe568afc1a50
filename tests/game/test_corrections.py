from dataclasses import replace

import pytest

from cluedo_cli.game import corrections
from cluedo_cli.game.events import Showed
from cluedo_cli.log.records import typed_text
from tests.helpers import TABLE, game_of

ANN, BOB, CYD, DEE = range(4)
CARDS = "Plum, Rope, Library"
SEATS = game_of(TABLE).table


def turn(line):
    return game_of(TABLE + line).events[0]


@pytest.mark.parametrize(
    ("cards", "shown"),
    [("Plum, Knife, Library", "Knife"), ("Mustard, Knife, Library", "?"), ("Plum, ?, Hall", "?")],
)
def test_my_card_is_named_only_if_it_can_be_no_other(cards, shown):
    named = corrections.with_my_card(game_of(TABLE), turn(f"Bob suggests {cards}; Ann shows"))
    assert typed_text([named], SEATS).endswith(f"Ann shows {shown}")


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("nobody shows", "; nobody shows"),
        ("Dee passes", "; Dee passes"),  # nobody said that Cyd or Ann did
        ("Cyd passes; Dee shows ?", "; Cyd passes; Dee shows ?"),
        ("Bob passes", ""),
    ],
)
def test_with_another_asker_no_pass_is_stated_that_nobody_heard(was, now):
    moved = corrections.by_another(SEATS, turn(f"Ann suggests {CARDS}; {was}"), BOB)
    assert typed_text([moved], SEATS) == f"Bob suggests {CARDS}{now}"


def test_a_reply_that_the_asking_would_not_have_got_to_stays_as_a_fact():
    asking = turn(f"Ann suggests {CARDS}; Bob passes; Dee shows ?")
    anew = corrections.asked_anew(SEATS, replace(asking, seat=CYD), was_unanswered=False)
    assert typed_text(anew, SEATS) == f"Cyd suggests {CARDS}; Dee shows ?; Bob lacks {CARDS}"


def test_a_late_show_leaves_the_later_replies_as_facts_that_can_be_found_again():
    asking = turn(f"Ann suggests {CARDS}; Bob passes; Cyd passes; Dee shows Rope")
    mended, *facts = corrections.with_late_show(SEATS, asking, Showed(BOB))
    assert mended.replies == (Showed(BOB),)
    assert typed_text(facts, SEATS) == f"Cyd lacks {CARDS}; Dee has Rope"
    assert corrections.late_replies(SEATS, mended, [*facts, turn("Cyd has Green")]) == facts


def test_the_card_that_i_saw_goes_to_the_rival_who_showed_it_but_my_own_card_does_not():
    def moved(old, new):
        seen = corrections.with_the_card_seen(game_of(TABLE), turn(old), turn(new))
        return typed_text([seen], SEATS).split("; ")[1]

    mine, bobs = f"Ann suggests {CARDS}; ", "Bob suggests Plum, Knife, Hall; "
    assert moved(mine + "Cyd shows Rope", mine + "Dee shows") == "Dee shows Rope"
    assert moved(bobs + "Ann shows Knife", bobs + "Dee shows") == "Dee shows ?"


def test_a_wrong_seating_that_seemed_to_go_past_me_leaves_no_out_of_turn_behind():
    game = game_of(TABLE + "Dee suggests Green, Rope, Hall; Bob shows ?")
    (anew,) = corrections.asked_anew(game.table, game.events[0], was_unanswered=False)
    assert not anew.is_out_of_turn
