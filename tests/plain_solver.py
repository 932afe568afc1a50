"""A puzzle as a person would solve it, level by level, and as CaDiCaL would.

Nothing here imports the package.
"""

import re
from copy import deepcopy
from itertools import combinations
from typing import NamedTuple

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Cadical153

LEVELS = ["easy", "medium", "hard", "expert"]
ENVELOPE = "envelope"


class Read(NamedTuple):
    """A clue is a holder, some cards, and whether the holder has one of them or none."""

    kinds: list
    sizes: dict
    given: list  # the clues of the headers
    turns: list  # the clues of each
    askers: list

    @property
    def cards(self):
        return [card for kind in self.kinds for card in kind]

    @property
    def clues(self):
        return [*self.given, *(clue for turn in self.turns for clue in turn)]


def read(log, kinds):
    lines = [line.replace('"', "") for line in log.splitlines() if line and line[0] != "#"]
    headers = dict(line.split(": ") for line in lines if ": " in line)
    sizes = {name: int(size) for name, size in re.findall(r"(\w+) \((\d+)\)", headers["players"])}
    players, found = list(sizes), Read(kinds, sizes, [], [], [])
    for holder, key in ((headers["me"], "hand"), ("table", "face up")):
        if key in headers:
            hand = headers[key].split(", ")
            assert sizes.setdefault(holder, len(hand)) == len(hand)
            found.given.extend((holder, [card], card in hand) for card in found.cards)
    for line in (line for line in lines if ": " not in line):
        asking, *replies = line.split("; ")
        asker, named = asking.split(" suggests ")
        trio, clues = named.split(", "), []
        assert all(card in kind for card, kind in zip(trio, kinds, strict=True))
        if replies == ["nobody shows"]:
            replies = [f"{player} passes" for player in players if player != asker]
        for who, verb, *shown in (reply.split(" ", 2) for reply in replies):
            clues.append((who, trio if shown in ([], ["?"]) else shown, verb == "shows"))
        found.turns.append(clues)
        found.askers.append(asker)
    return found


class Clash(Exception):
    pass


class Sheet:
    """The holders that each card may have."""

    def __init__(self, puzzle):
        self.puzzle = puzzle
        self.may = {card: {*puzzle.sizes, ENVELOPE} for card in puzzle.cards}
        self.shows = [(who, cards) for who, cards, has in puzzle.clues if has and cards[1:]]
        for who, cards, has in puzzle.clues:
            if not has:
                self.cross(who, cards)
            elif len(cards) == 1:
                self.tick(who, cards)

    def cross(self, who, cards):
        for card in cards:
            self.may[card].discard(who)

    def tick(self, who, cards):
        for card in cards:
            self.may[card] &= {who}

    def left(self, who, cards):
        return [card for card in cards if who in self.may[card]]

    def held(self, who, cards):
        return [card for card in cards if self.may[card] == {who}]

    def marks(self):
        if not all(self.may.values()):
            raise Clash
        return sum(map(len, self.may.values()))

    def fill(self, who, cards, size):
        held, left = self.held(who, cards), self.left(who, cards)
        if not len(held) <= size <= len(left):
            raise Clash
        if len(held) == size:
            self.cross(who, set(cards) - set(held))
        elif len(left) == size:
            self.tick(who, left)

    def easy(self):
        for kind in self.puzzle.kinds:
            self.fill(ENVELOPE, kind, 1)

    def medium(self):
        for who, trio in self.shows:
            if not (left := self.left(who, trio)):
                raise Clash
            if len(left) == 1:
                self.tick(who, left)

    def hard(self):
        cards = self.puzzle.cards
        for who, size in self.puzzle.sizes.items():
            self.fill(who, cards, size)
            held = self.held(who, cards)
            unmet = [self.left(w, t) for w, t in self.shows if w == who and not self.held(w, t)]
            for shows in combinations(unmet, max(size - len(held), 0)):
                named = [card for show in shows for card in show]
                if len(named) == len(set(named)):
                    self.cross(who, set(cards) - {*held, *named})

    def expert(self):
        for card in self.puzzle.cards:
            for who in sorted(self.may[card]):
                for suppose, conclude in ((Sheet.tick, self.cross), (Sheet.cross, self.tick)):
                    if who in self.may[card] and len(self.may[card]) > 1:
                        trial = deepcopy(self, {id(self.puzzle): self.puzzle})
                        suppose(trial, who, [card])
                        try:
                            trial.work("hard")
                        except Clash:
                            conclude(who, [card])

    def work(self, level):
        """Take the steps of this level and those below until they give no more."""
        while True:
            before = self.marks()
            for step in LEVELS[: LEVELS.index(level) + 1]:
                getattr(self, step)()
            if self.marks() == before:
                return self


def solved_at(level, puzzle):
    """The cards that the steps of this level put in the envelope."""
    return Sheet(puzzle).work(level).held(ENVELOPE, puzzle.cards)


def envelopes(puzzle):
    """Up to two envelopes that fit: with all the turns, and then without each in its turn."""
    pool, holders = IDPool(), [*puzzle.sizes, ENVELOPE]
    has = {(who, card): pool.id((who, card)) for who in holders for card in puzzle.cards}
    counts = [([has[who, card] for who in holders], 1) for card in puzzle.cards]
    counts += [([has[ENVELOPE, card] for card in kind], 1) for kind in puzzle.kinds]
    counts += [([has[who, c] for c in puzzle.cards], size) for who, size in puzzle.sizes.items()]
    switches = [pool.id(at) for at in range(len(puzzle.turns) + 1)]
    with Cadical153() as solver:
        for variables, total in counts:
            solver.append_formula(CardEnc.equals(variables, total, vpool=pool).clauses)
        for switch, clues in zip(switches, [puzzle.given, *puzzle.turns], strict=True):
            for who, cards, holds in clues:
                clauses = (
                    [[has[who, c] for c in cards]] if holds else [[-has[who, c]] for c in cards]
                )
                solver.append_formula([[-switch, *clause] for clause in clauses])
        for dropped in (None, *switches[1:]):
            given, found = [switch for switch in switches if switch != dropped], []
            while len(found) < 2 and solver.solve(given):
                model = set(solver.get_model())
                found.append([card for card in puzzle.cards if has[ENVELOPE, card] in model])
                given.append(other := pool.id((dropped, len(found))))
                solver.add_clause([-other, *(-has[ENVELOPE, card] for card in found[-1])])
            yield found
