import json

import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.turns import current_turn
from tests.helpers import CASES, TABLE, answer, cluedo, game_of, meaning


def test_a_peek_is_at_somebody_elses_card():
    assert Assistant(TABLE + "Ann peeks at Bob and sees Rope").deduce().holders["Rope"] == ("Bob",)
    error = answer("check", log=TABLE + "Ann peeks at Ann and sees Knife", status=2)["error"]
    assert (error["kind"], error["lines"]) == ("rules", [4])
    assert "somebody else's card" in error["message"]


CLUE_CARDS = (CASES / "clue-cards.jsonl").read_text("utf-8").splitlines()
ASKING = "Bob suggests Plum, Rope, Library\n"


@pytest.mark.parametrize("case", map(json.loads, CLUE_CARDS))
def test_clue_cards_in_plain_words(case):
    assert meaning(case["typed"]) == meaning(case["meant"])


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (ASKING + "Cyd shows Bob a card", ASKING + "Cyd shows ?"),
        (ASKING + "Dee shows Rope to Bob", ASKING + "Dee shows Rope"),
        (ASKING + "Cyd shows Dee a card", ASKING + "Dee peeks at Cyd"),
        (ASKING + "Cyd shows\nCyd shows Bob a card", ASKING + "Cyd shows\nBob peeks at Cyd"),
        (ASKING + "Cyd shows\nDee shows Bob a card", ASKING + "Cyd shows\nBob peeks at Dee"),
        ("Green shows Plum a card", "Dee peeks at Bob"),
        ("Bob shows Cyd ?; Cyd shows a card to Dee", "Cyd peeks at Bob; Dee peeks at Cyd"),
    ],
)
def test_a_card_shown_to_somebody_is_a_reply_only_while_one_is_awaited(typed, clean):
    assert meaning(TABLE + typed) == meaning(TABLE + clean)


@pytest.mark.parametrize(
    "line",
    [
        "Bob shows Plum",
        "Bob passes me the Rope",
        "Bob shows Bob a card",
        "Bob suggests Plum, Rope, Library; Cyd shows Dee a card",
        ASKING + "Cyd shows Kitchen to Bob",
    ],
)
def test_a_slip_in_a_reply_is_not_taken_for_a_peek(line):
    assert cluedo("check", log=TABLE + line).status == 2


def test_a_peek_by_the_asker_at_one_who_was_passed_over_gets_a_warning():
    log = TABLE + ASKING + "Dee shows\nCyd shows Bob a card"
    assert "Cyd is still taken to have passed" in cluedo("check", log=log).err


@pytest.mark.parametrize("before", ["", "Bob skips\n", ASKING, ASKING + "Cyd passes\n"])
@pytest.mark.parametrize(
    "clue",
    ["Dee reveals Kitchen", "nobody reveals Lounge", "Cyd shows Dee a card\nDee shows me White"],
)
def test_a_clue_card_leaves_the_turn_as_it_was(before, clue):
    assert current_turn(game_of(TABLE + before + clue)) == current_turn(game_of(TABLE + before))


def test_a_card_that_nobody_reveals_may_be_with_one_who_has_left():
    left = TABLE + "Dee leaves\n"
    assert meaning(left + "nobody reveals Rope") == meaning(left + "Dee or envelope has Rope")
    assert meaning(left + "nobody reveals Rope") != meaning(left + "nobody has Rope")


def test_replies_go_on_after_a_clue_card():
    log = TABLE + ASKING + "Cyd passes\nnobody reveals Lounge\nDee shows me White\nd"
    clean = (
        TABLE + ASKING + "Cyd passes; Dee shows\nnobody has Lounge\nAnn peeks at Dee and sees White"
    )
    assert meaning(log) == meaning(clean)
