"""A fact set as DIMACS CNF for outside solvers, and their models back as deals."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pysat.card import CardEnc, EncType

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Either, Holds, HoldsOneOf, Lacks, Plain
from cluedo_cli.game.table import Deal, Table
from cluedo_cli.logic.encoding import (
    Clause,
    clause_of,
    clauses_of,
    holder_and_card,
    one_each,
    pairs,
    rules_of,
    variables_of,
)
from cluedo_cli.logic.solver import Solver
from cluedo_cli.wording.errors import solvers
from cluedo_cli.wording.message import Message

Model = frozenset[int]  # its true variables


class Conjecture(NamedTuple):
    """Facts that a log may or may not force, and the words that they were given in."""

    text: str
    facts: tuple[Plain, ...]

    @property
    def denials(self) -> list[tuple[Holds | Lacks, ...]]:
        """The opposite of each fact. A deal refutes the conjecture if it fits any of them."""
        return [_denial(fact) for fact in self.facts]


def _denial(fact: Plain) -> tuple[Holds | Lacks, ...]:
    if isinstance(fact, Lacks):
        return (Holds(fact.holder, fact.card),)
    cards = fact.cards if isinstance(fact, HoldsOneOf) else (fact.card,)
    return tuple(Lacks(fact.holder, card) for card in cards)


class _Group(NamedTuple):
    comment: str
    clauses: list[str]


def _group(comment: str, clauses: Iterable[Clause]) -> _Group:
    return _Group(comment, [" ".join(map(str, [*clause, 0])) for clause in clauses])


def dimacs_lines(
    fact_set: FactSet, source: Mapping[int, str], conjecture: Conjecture | None = None
) -> Iterator[str]:
    """Write a fact set as DIMACS CNF. With a conjecture, the models are the deals that refute it.

    Sat4j takes comments only above the `p` line, so they give the numbers of their clauses. Users'
    text is written as JSON strings: plain ASCII that can't end a comment.
    """
    table = fact_set.table
    top, shown, groups = rules_of(table).top, list(pairs(table)), []
    for line, facts in groupby(fact_set.facts, lambda fact: fact.line):
        clauses = []
        for fact in facts:
            clauses += clauses_of(table, fact, top)
            # A deal counts once for each alternative that it fits, so they are in the projection.
            if alternatives := range(top + 1, top + 1 + variables_of(fact)):
                clauses += one_each([alternatives])[1:]
                top, shown = alternatives[-1], [*shown, *alternatives]
        groups.append(_group(f"line {line}: {json.dumps(source[line].strip())}", clauses))
    rules, top = _rule_groups(table, top)
    groups = [*rules, *groups]
    if conjecture:
        denials = conjecture.denials
        if len(denials) == 1:
            clauses = [clause_of(table, fact) for fact in denials[0]]
        else:
            clauses, top = clauses_of(table, Either(tuple(denials)), top), top + len(denials)
        groups.append(_group(f"to be refuted: not {json.dumps(conjecture.text)}", clauses))
    yield "c t pmc"
    yield f"c p show {' '.join(map(str, shown))} 0"
    yield from _variable_names(table)
    count = 0
    for comment, written in groups:
        yield f"c clauses {count + 1}-{count + len(written)} {comment}"
        count += len(written)
    yield f"p cnf {top} {count}"
    for group in groups:
        yield from group.clauses


@lru_cache(maxsize=4)
def _rule_groups(table: Table, top: int) -> tuple[list[_Group], int]:
    """The clauses of the rules, and the highest variable that they use.

    Each hand is counted by a sequential counter, whose own variables start at `top + 1`.
    """
    rules = rules_of(table)
    hand_sizes: list[Clause] = []
    for hand, size in rules.hands:
        # The counters' own variables lie outside the projection, so they change no count.
        counter = CardEnc.equals(hand, size, top_id=top, encoding=EncType.seqcounter)
        hand_sizes += counter.clauses
        top = max(top, counter.nv)
    groups = [
        _group("rule: every card has one holder", rules.one_holder),
        _group("rule: the envelope has one card of each category", rules.envelope),
        _group("rule: every hand has its size", hand_sizes),
    ]
    if rules.spare:
        groups.append(_group("rule: the spare cards are all laid aside, or all dealt", rules.spare))
    return groups, top


def _variable_names(table: Table) -> Iterator[str]:
    holders = [json.dumps(name) for name in table.holder_names]
    cards = [json.dumps(name) for name in table.deck.names]
    for variable in pairs(table):
        holder, card = holder_and_card(table, variable)
        yield f"c var {variable} {holders[holder]} holds {cards[card]}"


def checked_deals(
    fact_set: FactSet, models: Sequence[Model], conjecture: Conjecture | None = None
) -> list[Deal]:
    """The different deals in an outside solver's models, each checked against the fact set.

    If there are no models, our own solver checks that there should be none.
    """
    solver, denials = Solver(fact_set), conjecture.denials if conjecture else [()]
    deals = list(dict.fromkeys(_deal_of(fact_set.table, model) for model in models))
    if not deals and any(map(solver.deal, denials)):
        raise _not_ours(solvers.HAS_REFUTATIONS if conjecture else solvers.HAS_DEALS)
    for deal in deals:
        if not solver.deal([Holds(holder, card) for card, holder in enumerate(deal)]):
            raise _not_ours(solvers.DOES_NOT_FIT)
        if not any(_fits(deal, denial) for denial in denials):
            raise _not_ours(solvers.DOES_NOT_REFUTE)
    return deals


def _fits(deal: Deal, facts: Sequence[Holds | Lacks]) -> bool:
    return all((deal[fact.card] == fact.holder) == isinstance(fact, Holds) for fact in facts)


def _deal_of(table: Table, model: Model) -> Deal:
    held = [holder_and_card(table, variable) for variable in pairs(table) if variable in model]
    holders = {card: holder for holder, card in held}
    if not len(held) == len(holders) == len(table.deck.cards):
        raise _not_ours(solvers.NO_DEAL)
    return tuple(holders[card] for card in table.deck.cards)


def _not_ours(why: Message) -> CluedoError:
    return CluedoError("usage", solvers.NOT_OURS(why=why))


_LITERAL = re.compile(r"-?[0-9]{1,9}")
_SATISFIABLE, _UNSATISFIABLE = {"SAT", "SATISFIABLE"}, {"UNSAT", "UNSATISFIABLE"}
_GAVE_UP = {"UNKNOWN", "INDET", "INDETERMINATE"}


def read_models(output: str) -> list[Model]:
    """The models in an outside solver's output. An empty list means "unsatisfiable".

    After listing many models a solver may say that too, or give up, so any model wins over the
    verdict.
    """
    said: set[str] = set()
    models: list[list[int]] = [[]]
    for line in output.splitlines():
        words = line.split()
        if words == ["c", "UNKNOWN"]:  # how CaDiCaL gives up
            words = words[1:]
        words = words[1:] if words[:1] in (["s"], ["v"]) else words
        if all(map(_LITERAL.fullmatch, words)):
            for literal in map(int, words):
                if literal:
                    models[-1].append(literal)
                else:
                    models.append([])
        elif len(words) == 1:
            said.add(words[0])
    if found := [frozenset(n for n in model if n > 0) for model in models if model]:
        return found
    if said & _SATISFIABLE:
        raise CluedoError("usage", solvers.NO_MODEL)
    if gave_up := said & _GAVE_UP:
        raise CluedoError("usage", solvers.GAVE_UP(verdict=min(gave_up)))
    if said & _UNSATISFIABLE:
        return []
    raise CluedoError("usage", solvers.NO_VERDICT if output.strip() else solvers.EMPTY)
