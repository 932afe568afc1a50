"""A game at a table beside a plain list of what was noted, to hold a live game's file against.

The file is read here by a few patterns of our own, and not by the product's reader.
"""

import re
from random import Random
from typing import NamedTuple

from tests import brute
from tests.helpers import answer

KINDS = brute.deck_of((6, 6, 9))
CARDS = [card for kind in KINDS for card in kind]


class Turn(NamedTuple):
    asker: str
    cards: tuple
    shower: str | None  # None if nobody showed
    card: str | None = None
    passes: frozenset = frozenset()  # those that were stated
    is_out_of_turn: bool = False


class Noted(NamedTuple):
    seats: tuple
    turns: tuple = ()


class Table:
    """The true deal and seating, and what each noted turn really was."""

    def __init__(self, seed):
        self.rng = Random(seed)
        story = brute.random_game(seed, 4 + seed % 2, 0)
        self.truth, self.seats, self.me = story.truth, tuple(story.players), story.me
        self.noted, self.real = Noted(self.seats), ()

    def header(self, seats):
        return "players: " + ", ".join(f"{name} ({len(self.truth[name])})" for name in seats)

    @property
    def opening(self):
        hand = ", ".join(sorted(self.truth[self.me]))
        return f"{self.header(self.seats)}\nme: {self.me}\nhand: {hand}\n"

    def mine(self, turn):
        return [card for card in turn.cards if card in self.truth[self.me]]

    def true_turn(self, asker=None, may_be_out_of_turn=True):
        rng, asker = self.rng, asker or self.rng.choice(self.seats)
        cards = tuple(map(rng.choice, KINDS))
        at = self.seats.index(asker)
        able = [p for p in self.seats[at + 1 :] + self.seats[:at] if self.truth[p] & set(cards)]
        if not able:
            return Turn(asker, cards, None)
        is_early = may_be_out_of_turn and rng.random() < 0.15
        shower = rng.choice(able) if is_early else able[0]
        card = rng.choice(sorted(self.truth[shower] & set(cards)))
        seen = card if self.me in (asker, shower) else None
        return Turn(asker, cards, shower, seen, is_out_of_turn=is_early)

    def with_a_slip(self, turn):
        """The turn with another player for the one who showed."""
        others = [p for p in self.seats if p not in (turn.asker, turn.shower, self.me)]
        card = turn.card if turn.asker == self.me else None
        return Turn(turn.asker, turn.cards, self.rng.choice(others), card)

    def add(self, noted, real):
        self.noted = self.noted._replace(turns=(*self.noted.turns, noted))
        self.real = (*self.real, real)

    def put(self, at, noted=None):
        """Change a noted turn, or with None delete it."""
        turns = self.noted.turns
        self.noted = self.noted._replace(
            turns=(*turns[:at], *[noted] * bool(noted), *turns[at + 1 :])
        )
        self.real = self.real if noted else (*self.real[:at], *self.real[at + 1 :])

    @property
    def slips(self):
        pairs = zip(self.noted.turns, self.real, strict=True)
        wrong = sum(noted.shower != real.shower for noted, real in pairs)
        return wrong + (self.noted.seats != self.seats)

    def check(self, path):
        """The file means just what was noted, and is never sure of something false."""
        text = path.read_text()
        assert meaning(text) == self.noted, text
        found = answer("deduce", path)
        clashes = any("clashes" in warning["message"] for warning in found["warnings"])
        assert self.slips or not clashes, text
        if self.slips == 0 or (self.slips == 1 and clashes):
            for holder, cards in self.truth.items():
                assert all(holder in found["holders"][card] for card in cards), text


def turn_lines(text):
    return [n for n, line in enumerate(text.splitlines(), 1) if " suggests " in line]


def meaning(text):
    lines = [line.removeprefix("# unsettled: ") for line in text.splitlines()]
    seats = tuple(re.findall(r"(\w+) \(", lines[0]))
    return Noted(seats, tuple(_turn(lines[n - 1]) for n in turn_lines(text)))


def _turn(line):
    head, *clauses = line.split("; ")
    asker, cards = head.split(" suggests ")
    turn = Turn(asker, tuple(cards.split(", ")), None)
    for clause in clauses:
        who, _, what = clause.partition(" ")
        if clause == "out of turn":
            turn = turn._replace(is_out_of_turn=True)
        elif what in ("passes", f"lacks {cards}"):
            turn = turn._replace(passes=turn.passes | {who})
        elif clause != "nobody shows":
            card = re.fullmatch("shows (.*)", what)[1]
            turn = turn._replace(shower=who, card=None if card == "?" else card)
    return turn


def sentence(turn):
    replies = [f"{who} passes" for who in sorted(turn.passes)]
    replies.append(f"{turn.shower} shows {turn.card or '?'}" if turn.shower else "nobody shows")
    replies += ["out of turn"] * turn.is_out_of_turn
    return "; ".join([f"{turn.asker} suggests {', '.join(turn.cards)}", *replies])
