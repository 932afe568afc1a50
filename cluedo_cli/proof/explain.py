"""The answer to "why?": a proof of what is certain, or two deals that leave it open."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import impossible
from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.game.facts import Holds, Lacks
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Deal, Holder
from cluedo_cli.logic.solver import Solver
from cluedo_cli.logic.unsat_cores import minimal_lines
from cluedo_cli.proof.inferences import Inference
from cluedo_cli.proof.search import Claim, by_rules, opposite, prove


class Explanation(NamedTuple):
    """A claim about a card with its proof, or two deals that show the question to be open."""

    card: Card
    claim: Claim | None = None  # None if it is open, and then so is the proof
    proof: Inference | None = None
    lines: Sequence[int] = ()  # with the headers these force the claim, and none of them is spare
    holders: Sequence[Holder] = ()  # if it is open, all that may have the card
    deals: Sequence[Deal] = ()


def explain(game: Game, card: Card, holder: Holder | None = None) -> Explanation:
    """Explain why `holder` has or lacks the card or, with no holder, why it is where it is."""
    fact_set = fact_set_of(game)
    solver = Solver(fact_set)
    if (deal := solver.deal()) is None:
        raise impossible()
    holder = deal[card] if holder is None else holder
    claim = Holds(holder, card) if deal[card] == holder else Lacks(holder, card)
    if other := solver.deal([opposite(claim)]):
        holders = [h for h in game.table.holders if solver.deal([Holds(h, card)])]
        return Explanation(card, holders=holders, deals=(deal, other))
    return Explanation(card, claim, *_proof(game, fact_set, claim))


def _proof(game: Game, fact_set: FactSet, claim: Claim) -> tuple[Inference, list[int]]:
    """The proof of a true claim, and a minimal set of lines that force it."""
    headers = set(game.header_lines)
    easy = by_rules(fact_set, claim)
    solver = Solver(fact_set.only(easy.lines | headers) if easy else fact_set, by_line=True)
    turns = [line for line in solver.lines if line not in headers]
    always = [line for line in solver.lines if line in headers]
    lines = minimal_lines(solver, turns, always, [opposite(claim)])
    assert lines is not None
    needed = fact_set.only({*lines, *headers})
    if easy is None:
        # The rest of the log may offer short cuts, but the fewer the facts, the fewer the cases.
        return prove(needed, claim), lines
    # A spare line stays in the steps only if it saves them from supposing.
    return by_rules(needed, claim) or easy, lines


def prove_clash(game: Game, lines: Iterable[int]) -> Inference:
    """Prove that these lines can't all be true."""
    return prove(fact_set_of(game).only(set(lines)), None)
