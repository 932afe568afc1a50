"""The answer to "why?": a proof of what is certain, or two deals that leave it open."""

from typing import NamedTuple

from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import impossible
from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.game.facts import Holds, Lacks
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Deal, Holder
from cluedo_cli.logic.solver import Solver
from cluedo_cli.logic.unsat_cores import minimal_lines
from cluedo_cli.proof.search import Claim, by_rules, opposite, prove
from cluedo_cli.proof.wording import Sentence, tell
from cluedo_cli.wording.phrases import Phrases
from cluedo_cli.wording.prose import capitalised, joined


class Explanation(NamedTuple):
    """A claim with the steps that prove it, or two deals that show it to be open."""

    answer: str
    claim: Claim | None  # None if it is open
    steps: list[Sentence]
    lines: list[int]  # with the headers these force the claim, and none of them is spare
    deals: tuple[Deal, ...] = ()


def explain(game: Game, card: Card, holder: Holder | None = None) -> Explanation:
    """Explain why `holder` has or lacks the card or, with no holder, why it is where it is."""
    fact_set, say = fact_set_of(game), Phrases(game)
    solver = Solver(fact_set)
    if (deal := solver.deal()) is None:
        raise impossible()
    holder = deal[card] if holder is None else holder
    claim = Holds(holder, card) if deal[card] == holder else Lacks(holder, card)
    if other := solver.deal([opposite(claim)]):
        places = [h for h in game.table.holders if solver.deal([Holds(h, card)])]
        answer = f"{say.cards(1 << card)} may be with {joined(map(say.name, places), 'or')}"
        return Explanation(f"It is open: {answer}.", None, [], [], (deal, other))
    steps, lines = _proof(game, fact_set, claim)
    answer = capitalised(say.claim(holder, isinstance(claim, Holds), 1 << card))
    return Explanation(f"{answer}.", claim, steps, lines)


def _proof(game: Game, fact_set: FactSet, claim: Claim) -> tuple[list[Sentence], list[int]]:
    """The steps that prove a true claim, and a minimal set of lines that force it."""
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
        return tell(game, prove(needed, claim), claim.card), lines
    # A spare line stays in the steps only if it saves them from supposing.
    return tell(game, by_rules(needed, claim) or easy, claim.card), lines


def explain_clash(game: Game, lines: list[int]) -> list[Sentence]:
    """Explain, step by step, why these lines can't all be true."""
    return tell(game, prove(fact_set_of(game).only(set(lines)), None))
