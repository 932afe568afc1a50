from dataclasses import dataclass
from typing import get_args

import pytest

from cluedo_cli.game.deck import Deck
from cluedo_cli.game.events import (
    Accusation,
    Event,
    EveryoneMoves,
    HeldAmong,
    Leaving,
    MayHaveShown,
    Move,
    Passed,
    Peek,
    Reply,
    Roll,
    Showed,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
    Verb,
)
from cluedo_cli.game.facts import (
    Either,
    EnvelopeIsNot,
    Holds,
    HoldsOneOf,
    Lacks,
    facts_of_event,
    facts_of_reply,
)
from cluedo_cli.game.table import Table

DECK = Deck(("Plum", "Green"), ("Rope", "Knife"), ("Hall", "Study"))
TABLE = Table(DECK, ("Ann", "Bob", "Cyd"), hand_sizes=(1, 1, 1), tokens=(None, None, None))
PLUM, GREEN, ROPE, KNIFE, HALL, STUDY = DECK.cards
ANN, BOB, CYD, ENVELOPE = TABLE.holders
TRIO = (PLUM, ROPE, HALL)
LINE = 7


def holds(holder, *cards):
    return [Holds(holder, card, LINE) for card in cards]


def lacks(holder, *cards):
    return [Lacks(holder, card, LINE) for card in cards]


def one_of(holder, *cards):
    return [HoldsOneOf(holder, cards, LINE)]


def either(*alternatives):
    return [Either(tuple(map(tuple, alternatives)), LINE)]


EVENTS = {
    "a pass and a show": (
        Suggestion(LINE, ANN, TRIO, (Passed(BOB), Showed(CYD, ROPE))),
        lacks(BOB, *TRIO) + holds(CYD, ROPE),
    ),
    "a suggestion with no reply yet": (Suggestion(LINE, ANN, TRIO), []),
    "a suggestion whose room was lost": (
        Suggestion(LINE, ANN, (PLUM, ROPE), (Passed(BOB),)),
        lacks(BOB, PLUM, ROPE) + either(lacks(BOB, HALL), lacks(BOB, STUDY)),
    ),
    "a show by one of two": (
        Suggestion(LINE, ANN, TRIO, (MayHaveShown(BOB), MayHaveShown(CYD))),
        either(one_of(BOB, *TRIO), lacks(BOB, *TRIO) + one_of(CYD, *TRIO)),
    ),
    "a right accusation": (Accusation(LINE, ANN, TRIO, right=True), holds(ENVELOPE, *TRIO)),
    "a right accusation, partly noted": (
        Accusation(LINE, ANN, (PLUM,), right=True),
        holds(ENVELOPE, PLUM),
    ),
    "a wrong accusation": (Accusation(LINE, ANN, TRIO, right=False), [EnvelopeIsNot(TRIO, LINE)]),
    "a wrong accusation, partly noted": (Accusation(LINE, ANN, (PLUM, ROPE), right=False), []),
    "has": (Sighting(LINE, BOB, "has", (PLUM,)), holds(BOB, PLUM)),
    "reveals": (Sighting(LINE, BOB, "reveals", (PLUM,)), holds(BOB, PLUM)),
    "lacks": (Sighting(LINE, BOB, "lacks", (PLUM, ROPE)), lacks(BOB, PLUM, ROPE)),
    "has one of": (Sighting(LINE, BOB, "has one of", (PLUM, ROPE)), one_of(BOB, PLUM, ROPE)),
    "a peek that I saw": (Peek(LINE, ANN, BOB, PLUM), holds(BOB, PLUM)),
    "a peek that I didn't see": (Peek(LINE, CYD, BOB), []),
    "a card with one of two holders": (
        HeldAmong(LINE, (BOB, CYD), (KNIFE,)),
        lacks(ANN, KNIFE) + lacks(ENVELOPE, KNIFE),
    ),
    "a roll": (Roll(LINE, ANN, 8), []),
    "a move": (Move(LINE, ANN, HALL), []),
    "a skip": (Skip(LINE, ANN), []),
    "everyone moves": (EveryoneMoves(LINE), []),
    "leaving": (Leaving(LINE, ANN), []),
}
REPLIES = {
    Passed(BOB): lacks(BOB, *TRIO),
    Showed(BOB, PLUM): holds(BOB, PLUM),
    Showed(BOB): one_of(BOB, *TRIO),
    Skipped(BOB): [],
    MayHaveShown(BOB): [],
}


@dataclass(frozen=True)
class Sneeze:
    seat: int


@pytest.mark.parametrize(("event", "facts"), EVENTS.values(), ids=EVENTS)
def test_what_an_event_proves(event, facts):
    assert list(facts_of_event(event, TABLE)) == facts


@pytest.mark.parametrize(("reply", "facts"), REPLIES.items(), ids=map(repr, REPLIES))
def test_what_a_reply_proves(reply, facts):
    assert list(facts_of_reply(reply, TRIO, LINE)) == facts


def test_every_event_verb_and_reply_has_an_example():
    events = [event for event, _ in EVENTS.values()]
    assert set(map(type, events)) == set(get_args(Event))
    assert {event.verb for event in events if isinstance(event, Sighting)} == set(get_args(Verb))
    assert set(map(type, REPLIES)) == set(get_args(Reply))


@pytest.mark.parametrize(
    "event",
    [Sneeze(BOB), Sighting(LINE, BOB, "hides", TRIO), Suggestion(LINE, ANN, TRIO, (Sneeze(BOB),))],
    ids=["event", "verb", "reply"],
)
def test_something_unknown_raises_instead_of_proving_nothing(event):
    with pytest.raises(AssertionError, match="unreachable"):
        list(facts_of_event(event, TABLE))
