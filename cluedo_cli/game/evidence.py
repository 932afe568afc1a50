"""What the engines are given: a table with its facts, and the versions of a doubted log."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from cluedo_cli.game.facts import Fact, Holds, facts_of_event
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Table

# The chance of a slip in any one line. It is a guess: in recorded games about one line in a
# hundred had a slip that showed, and in simulated ones about half of them show.
SLIP_RATE = 0.02


class FactSet(NamedTuple):
    """All that the engines see of a game: the table, with its hand sizes, and the facts."""

    table: Table
    facts: tuple[Fact, ...]

    @property
    def cases(self) -> list["FactSet"]:
        """The fact set at each case of its table, for engines that must know the pile's size."""
        return [FactSet(table, self.facts) for table in self.table.cases]

    def plus(self, facts: Iterable[Fact]) -> "FactSet":
        return FactSet(self.table, (*self.facts, *facts))

    def without(self, lines: Collection[int]) -> "FactSet":
        """The fact set less the facts of these lines."""
        return FactSet(self.table, tuple(fact for fact in self.facts if fact.line not in lines))

    def only(self, lines: Collection[int]) -> "FactSet":
        """The fact set with just the facts of these lines."""
        return FactSet(self.table, tuple(fact for fact in self.facts if fact.line in lines))


def fact_set_of(game: Game) -> FactSet:
    """Collect a game's facts: the face-up cards, my hand, and what each event proves."""
    table = game.table
    facts: list[Fact] = [Holds(table.holders[-1], c, game.face_up_line) for c in table.face_up]
    if game.me is not None:
        facts += (Holds(game.me, card, game.hand_line) for card in game.hand)
    for event in game.events:
        facts += facts_of_event(event, table)
    return FactSet(table, tuple(facts))


class Evidence(NamedTuple):
    """A game with each fact set that its log may stand for. A deal need fit only one of them.

    A log that we trust has one version. One with a slip in it has a version for each correction,
    and `doubted` has the lines that the slip may be on.
    """

    game: Game
    versions: tuple[FactSet, ...]
    doubted: tuple[int, ...] = ()


def trusting(game: Game) -> Evidence:
    """The evidence of a log that is taken to have no slips."""
    return Evidence(game, (fact_set_of(game),))
