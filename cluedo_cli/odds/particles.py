"""Sequential Monte Carlo, for fact sets whose graph is too large to build.

A crowd of partial deals goes through the layers together. Each gives the card to a holder by a
guess at the completions left, and carries a weight that corrects the guess. So the guess
decides only how quickly the odds converge: they are right in the limit whatever it is.
"""

from itertools import accumulate

import numpy as np

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.odds.arrays import Deals, Floats, Ints, resample, totals
from cluedo_cli.odds.automata import (
    DEAD,
    Automaton,
    TooLarge,
    envelope_automaton,
    hand_automaton,
    opening_states,
)
from cluedo_cli.odds.graph import FACTORIALS, free_completions
from cluedo_cli.odds.plan import Plan, finish_deals
from cluedo_cli.wording.errors import effort

_HAND_STATES = 12_000
_ROUNDS = 12  # of belief propagation
_PRICE_LIMIT = 1.5  # as a log. Unchecked, loops of facts make the prices far too sure.
_NEVER = -1e4  # the log of a dead end. It is finite so that it can be subtracted.
_SMALLEST_CROWD = 4_000


class Particles:
    """A particle filter that draws deals by running all the automata side by side.

    At each layer their states share one numbering.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        parts = [part for group in range(len(plan.groups)) for part in _automata_of(plan, group)]
        automata = [automaton for automaton, _ in parts]
        self._counters = [at for at, (_, counts) in enumerate(parts) if counts]
        self._groups = np.array([automaton.group for automaton in automata])
        widths = [[len(a.moves[at]) for a in automata] for at in range(len(plan.order))]
        widths.append([len(automaton.ends) for automaton in automata])
        self._starts = [np.array(list(accumulate(row, initial=0))) for row in widths]
        self._owners = [np.repeat(np.arange(len(automata)), row) for row in widths]
        self._moves = []  # by layer: (skips, takes), where -1 is dead
        for at, starts in enumerate(self._starts[1:]):
            moves = np.array([move for a in automata for move in a.moves[at]]).T
            self._moves.append(np.where(moves == DEAD, -1, moves + starts[self._owners[at]]))
        self._openings = np.array(opening_states(plan, automata)).T + self._starts[0][:-1, None]
        self._ends = np.array([end for automaton in automata for end in automaton.ends])
        self._outlook = [
            np.log(np.maximum(completions, 1e-300)) for completions in self._propagate()
        ]
        for logs in self._outlook:
            logs[logs < -690] = _NEVER

    @property
    def total(self) -> float:
        """An estimate of the number of deals."""
        return self._run(_SMALLEST_CROWD, np.random.default_rng(0))[2]

    def draw(self, count: int, rng: np.random.Generator) -> Deals:
        """Draw deals, shaped (cards, count): fair in the limit, and not quite independent."""
        takers, left, _ = self._run(max(count, _SMALLEST_CROWD), rng)
        kept = rng.permutation(left.shape[1])[:count]
        return finish_deals(self.plan, takers[:, kept], left[:, kept], rng)

    def _propagate(self) -> list[Floats]:
        """Each automaton's completions, if every card had a price for how much others want it.

        The prices come from loopy belief propagation between the automata and the cards.
        """
        groups = self._groups
        member = np.arange(len(self.plan.groups))[:, None] == groups
        weights = self.plan.weights[:, self.plan.order].T
        prices = np.ones((len(self.plan.order), len(groups)))
        for _ in range(_ROUNDS):
            wants = np.log(self._wants(prices, self._completions(prices)))
            by_group = wants @ member.T
            claims = weights * np.exp(np.clip(by_group, -30, 30))
            rivals = np.maximum(claims.sum(axis=1, keepdims=True) - claims, 1e-9)
            fresh = np.log(weights / rivals)[:, groups] + by_group[:, groups] - wants
            prices = np.sqrt(prices * np.exp(np.clip(fresh, -_PRICE_LIMIT, _PRICE_LIMIT)))
        return self._completions(prices)

    def _completions(self, prices: Floats) -> list[Floats]:
        """Count each state's completions in its own automaton, weighing a take by its price.

        `prices` is shaped (layers, automata). The result has an array for each layer, and the end.
        """
        ends = np.ones(len(self._ends))
        counts = np.isin(self._owners[-1], self._counters[1:])
        ends[counts] = 1 / FACTORIALS[self._ends[counts]]
        free = sum(map(len, self.plan.free))
        for state in np.flatnonzero(self._owners[-1] == 0):
            picks = [
                len(cards) for at, cards in enumerate(self.plan.free) if self._ends[state] >> at & 1
            ]
            ends[state] = np.prod(picks) * FACTORIALS[free - len(picks)] / FACTORIALS[free]
        completions = [np.append(ends, 0)]
        for at in reversed(range(len(self._moves))):
            (skips, takes), later = self._moves[at], completions[-1]
            completions.append(
                np.append(later[skips] + prices[at][self._owners[at]] * later[takes], 0)
            )
        return completions[::-1]

    def _wants(self, prices: Floats, completions: list[Floats]) -> Floats:
        """Each automaton's odds of taking each card, shaped (layers, automata).

        The price of that card itself is left out.
        """
        wants = np.empty_like(prices)
        reach: Floats = np.ones(len(self._owners[0]))
        for at, (skips, takes) in enumerate(self._moves):
            owners, later = self._owners[at], completions[at + 1]
            taken, skipped = (totals(owners, reach * later[to]) for to in (takes, skips))
            wants[at] = (taken + 1e-12 * skipped + 1e-300) / (skipped + 1e-12 * taken + 1e-300)
            flow = np.concatenate([reach, reach * prices[at][owners]])
            reach = totals(self._moves[at].ravel() + 1, flow, len(later))[1:]
        return wants

    def _run(self, count: int, rng: np.random.Generator) -> tuple[Ints, Ints, float]:
        """Equally weighted paths, what each is left needing, and an estimate of the total."""
        plan = self.plan
        hopes = self._outlook[0].take(self._openings).sum(axis=0)
        pulls = np.exp(hopes - hopes.max())
        opening = resample(pulls, count, rng)
        states, hope = self._openings[:, opening], hopes[opening]
        takers = np.empty((len(plan.order), count), np.int8)
        weights, log_total = np.ones(count), hopes.max() + np.log(pulls.sum())
        for at, card in enumerate(plan.order):
            (skips, takes), outlook = self._moves[at], self._outlook[at + 1]
            may = np.array([i for i, group in enumerate(plan.groups) if group.maybe >> card & 1])
            member = (may[:, None] == self._groups).astype(float)
            hopes = member @ (outlook[takes] - outlook[skips]).take(states)
            hopes += outlook[skips].take(states).sum(axis=0)
            best = hopes.max(axis=0)
            pulls = np.exp(np.maximum(hopes - best, -700)) * plan.weights[may, card][:, None]
            running = np.cumsum(pulls, axis=0)
            choice = (running[:-1] <= rng.random(count) * running[-1]).sum(axis=0)
            gain = np.where(weights > 0, best - hope, _NEVER)
            if gain.max() < _NEVER / 2:
                raise CluedoError("limit", effort.TOO_HARD_TO_SAMPLE)
            weights = weights * running[-1] * np.exp(gain - gain.max())
            log_total += gain.max() + np.log(weights.mean())
            weights /= weights.mean()
            hope, takers[at] = hopes[choice, np.arange(count)], may[choice]
            took = takers[at] == self._groups[:, None]
            states = self._moves[at].take(states + took * len(skips)) * (weights > 0)
            if (weights**2).mean() > 2 or at == len(plan.order) - 1:
                kept = resample(weights, count, rng)
                states, takers, hope = states[:, kept], takers[:, kept], hope[kept]
                weights = np.ones(count)
        left = self._ends[states[self._counters]]
        scale = free_completions(plan, left[:, :1])[0] / np.exp(hope[0])
        return takers, left, float(np.exp(log_total) * scale * plan.splits)


def _automata_of(plan: Plan, group: int) -> list[tuple[Automaton, bool]]:
    """Automata that together enforce a group's facts, and whether each counts its cards.

    One is best. If that is too large, the facts are shared among several.
    """
    if group == 0:
        return [(envelope_automaton(plan, plan.notepad.wrong, 10**6), True)]

    def enforcing(facts: list[int], counts: bool) -> list[tuple[Automaton, bool]]:
        try:
            return [(hand_automaton(plan, group, facts, _HAND_STATES, counts), counts)]
        except TooLarge:
            half = len(facts) // 2
            return enforcing(facts[:half], counts) + enforcing(facts[half:], False)

    return enforcing(plan.groups[group].one_of, True)
