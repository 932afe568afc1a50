from math import log2

import pytest

from cluedo_cli import Assistant
from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.revealing import namings
from cluedo_cli.game.deck import SUSPECT
from cluedo_cli.game.evidence import trusting
from cluedo_cli.logic.deduce import deduce
from tests.helpers import TABLE, game_of
from tests.logs import DECK

SHOWN = """\
Bob suggests Plum, Knife, Lounge; Ann shows Knife
Cyd suggests Plum, Rope, Hall; Ann shows Hall
Dee suggests Green, Rope, Hall; Ann shows Hall
"""


def suspects(log):
    evidence = trusting(game_of(log))
    adviser = Adviser(evidence, deduce(evidence.versions), Tactics())
    found = namings(adviser.game, 0, adviser.weighed_deals, SUSPECT)
    return {DECK.names[naming.card]: naming for naming in found}


def test_at_the_start_the_bits_are_those_of_counting():
    found = suspects(TABLE)
    # One of five is in the envelope, and the reply says whether it is this one.
    assert found["Plum"].my_bits == pytest.approx(0.2 * log2(5) + 0.8 * log2(5 / 4), abs=0.05)
    assert found["Mustard"].my_bits == pytest.approx(0)
    assert 0 < found["Mustard"].rivals_bits < found["Plum"].rivals_bits < found["Plum"].my_bits
    assert list(found)[-1] == "Mustard"


def test_i_name_one_of_the_two_that_are_left():
    choice = Assistant(TABLE + "Bob reveals Scarlet, White, Green").card_to_name("suspect")
    assert choice.name in ("Peacock", "Plum")
    assert "likely to be in the envelope" in choice.reason


def test_i_dont_give_away_a_lead_that_is_mine_alone():
    choice = Assistant(TABLE + "Bob has Scarlet, White, Green").card_to_name("suspect")
    assert choice.name not in ("Peacock", "Plum")
    assert choice.reason.endswith("would tell your rivals more than it would tell you.")


def test_once_i_know_the_suspect_i_name_one_that_everyone_has_seen():
    log = TABLE + "Ann suggests Plum, Knife, Hall; nobody shows\nBob reveals Green\n"
    assert list(suspects(log))[-1] == "Plum"
    choice = Assistant(log).card_to_name("suspect")
    assert choice.name == "Green"
    assert choice.reason.endswith("tells your rivals least.")


def test_i_reveal_the_card_that_most_rivals_have_seen():
    assert Assistant(TABLE + "Ann reveals Wrench").card_to_reveal().to_json()["reason"] == (
        "Bob, Cyd and Dee have seen it before, so learn nothing."
    )
    choice = Assistant(TABLE + SHOWN).card_to_reveal()
    assert choice.name == "Hall"
    assert choice.reason.startswith("Cyd and Dee have seen it before")


def test_i_show_a_rival_what_they_have_seen():
    assistant = Assistant(TABLE + SHOWN)
    assert [assistant.card_to_show(name).name for name in ("Bob", "Cyd")] == ["Knife", "Hall"]


def test_where_everyone_answers_i_can_choose_before_the_others_have_replied():
    assistant = Assistant(TABLE + "answers: all\nBob peeks at Ann and sees Wrench\n")
    assert assistant.card_to_show("Bob", ["Mustard", "Wrench", "Hall"]).name == "Wrench"
    # A room is one of nine, and so tells less than a suspect does.
    choice = assistant.card_to_show("Cyd", ["Mustard", "Rope", "Hall"])
    assert (choice.name, choice.reason) == ("Hall", "It tells Cyd least about the envelope.")
