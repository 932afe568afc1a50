"""A puzzle as DIMACS CNF for outside solvers, and their answers back as deals."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from pysat.card import CardEnc, EncType

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.facts import Holds, Puzzle
from cluedo_cli.game.table import Deal, Table
from cluedo_cli.logic.encoding import (
    Clause,
    clauses_of,
    holder_and_card,
    one_each,
    pairs,
    rules_of,
    variables_of,
)
from cluedo_cli.logic.solver import Solver

_VERDICTS = {"SAT": True, "SATISFIABLE": True, "UNSAT": False, "UNSATISFIABLE": False}
_LITERAL = re.compile(r"-?[0-9]{1,9}")


def dimacs_lines(puzzle: Puzzle, source: Mapping[int, str]) -> Iterator[str]:
    """Users' text is written as JSON strings: plain ASCII that can't end a comment."""
    table = puzzle.table
    rules = rules_of(table)
    hand_sizes: list[Clause] = []
    top, shown = rules.top, list(pairs(table))
    by_line: list[tuple[str, list[Clause]]] = []
    for line, facts in groupby(puzzle.facts, lambda fact: fact.line):
        clauses = []
        for fact in facts:
            clauses += clauses_of(table, fact, top)
            # A deal counts once for each way that it fits, so the ways are in the projection.
            if ways := range(top + 1, top + 1 + variables_of(fact)):
                clauses += one_each([ways])[1:]
                top, shown = ways[-1], [*shown, *ways]
        by_line.append((f"line {line}: {json.dumps(source[line].strip())}", clauses))
    for hand, size in rules.hands:
        # The counters' own variables lie outside the projection, so they change no count.
        counter = CardEnc.equals(hand, size, top_id=top, encoding=EncType.seqcounter)
        hand_sizes += counter.clauses
        top = max(top, counter.nv)
    groups: list[tuple[str, list[Clause]]] = [
        ("rule: every card has one holder", rules.one_holder),
        ("rule: the envelope has one card of each category", rules.envelope),
        ("rule: every hand has its size", hand_sizes),
    ]
    groups += by_line
    yield f"p cnf {top} {sum(len(clauses) for _, clauses in groups)}"
    yield "c t pmc"
    yield f"c p show {' '.join(map(str, shown))} 0"
    for variable in pairs(table):
        holder, card = holder_and_card(table, variable)
        names = json.dumps(table.holder_names[holder]), json.dumps(table.deck.names[card])
        yield f"c var {variable} {names[0]} holds {names[1]}"
    for comment, clauses in groups:
        yield f"c {comment}"
        yield from (" ".join(map(str, [*clause, 0])) for clause in clauses)


def decode_answer(puzzle: Puzzle, answer: str) -> Deal | None:
    """The deal in a solver's output, or None for "unsatisfiable". Either is checked first."""
    verdict, literals = _read_answer(answer)
    solver = Solver(puzzle)
    if verdict is False:
        if solver.deal():
            raise _not_ours("it says unsatisfiable, but this log has deals")
        return None
    if not literals:
        hint = "; MiniSat writes it to a second file" if verdict else ""
        raise CluedoError("usage", f"the solver's answer has no model in it{hint}")
    deal = _deal_of(puzzle.table, literals)
    if not solver.deal([Holds(holder, card) for card, holder in enumerate(deal)]):
        raise _not_ours("its deal doesn't fit this log")
    return deal


def _read_answer(answer: str) -> tuple[bool | None, set[int]]:
    """Reads the competition format (`s` and `v` lines) and MiniSat's result file."""
    verdict, literals = None, set()
    for line in answer.splitlines():
        words = line.split()
        words = words[1:] if words[:1] in (["s"], ["v"]) else words
        if len(words) == 1 and words[0] in _VERDICTS:
            verdict = _VERDICTS[words[0]]
        elif all(_LITERAL.fullmatch(word) for word in words):
            literals |= set(map(int, words)) - {0}
    return verdict, literals


def _deal_of(table: Table, literals: set[int]) -> Deal:
    held = [holder_and_card(table, variable) for variable in pairs(table) if variable in literals]
    holders = {card: holder for holder, card in held}
    if not len(held) == len(holders) == len(table.deck.cards):
        raise _not_ours("it doesn't give each card one holder")
    return tuple(holders[card] for card in table.deck.cards)


def _not_ours(why: str) -> CluedoError:
    return CluedoError("usage", f"the solver's answer is cut short or is for another log: {why}")
