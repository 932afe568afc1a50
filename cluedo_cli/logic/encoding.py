"""The rules and the facts as clauses. The variable of a pair is true if the holder has the card."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, count, islice
from typing import NamedTuple, assert_never

from cluedo_cli.game.deck import Card
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Fact, Holds, HoldsOneOf, Lacks, Plain
from cluedo_cli.game.table import Holder, Table

Clause = list[int]


class Rules(NamedTuple):
    """What every deal at a table obeys."""

    one_holder: list[Clause]
    envelope: list[Clause]
    hands: list[tuple[list[int], int]]  # exactly this many of these variables are true
    spare: list[Clause]  # only at a table in doubt
    top: int  # the highest variable


def pair(table: Table, holder: Holder, card: Card) -> int:
    """The variable that is true if this holder has this card. Variables count from 1."""
    return holder * len(table.deck.cards) + card + 1


def pairs(table: Table) -> range:
    """The variables of all the pairs of a holder and a card."""
    return range(1, len(table.holders) * len(table.deck.cards) + 1)


def holder_and_card(table: Table, variable: int) -> tuple[Holder, Card]:
    """The pair that a variable stands for: the inverse of `pair`."""
    return divmod(variable - 1, len(table.deck.cards))


def clauses_of(table: Table, fact: Fact, top: int) -> list[Clause]:
    """The clauses that say a fact.

    An `Either` takes a new variable for each of its alternatives, from `top + 1` up. One of them
    must be true, and each implies the facts of its alternative (the Tseitin encoding).
    """
    if not isinstance(fact, Either):
        return [clause_of(table, fact)]
    alternatives = dict(enumerate(fact.alternatives, top + 1))
    clauses = [list(alternatives)]
    for variable, facts in alternatives.items():
        clauses += ([-variable, *clause_of(table, part)] for part in facts)
    return clauses


def variables_of(fact: Fact) -> int:
    """How many new variables `clauses_of` takes for this fact."""
    return len(fact.alternatives) if isinstance(fact, Either) else 0


def clause_of(table: Table, fact: Plain | EnvelopeIsNot) -> Clause:
    """The one clause that says a fact with no alternatives."""
    match fact:
        case Holds(holder, card):
            return [pair(table, holder, card)]
        case Lacks(holder, card):
            return [-pair(table, holder, card)]
        case HoldsOneOf(holder, cards):
            return [pair(table, holder, card) for card in cards]
        case EnvelopeIsNot(trio):
            return [-pair(table, table.envelope, card) for card in trio]
    assert_never(fact)


@lru_cache(maxsize=16)
def rules_of(table: Table) -> Rules:
    """Encode the rules: one holder for each card, a trio in the envelope, and full hands."""
    deck, holders = table.deck, table.holders
    one_holder = one_each([pair(table, holder, card) for holder in holders] for card in deck.cards)
    envelope = one_each([pair(table, table.envelope, c) for c in kind] for kind in deck.categories)
    # A hand of unknown size has its largest size, and may have blanks to fill it.
    unused = count(len(pairs(table)) + 1)
    blanks = [list(islice(unused, table.largest[h] - table.sizes[h])) for h in holders]
    hands = [
        ([pair(table, holder, card) for card in deck.cards] + blanks[holder], size)
        for holder, size in enumerate(table.largest)
        if holder != table.envelope
    ]
    if all_blanks := [blank for some in blanks for blank in some]:
        hands.append((all_blanks, len(all_blanks) - table.extra))
    spare = _laid_aside_or_dealt(table, blanks) if table.is_in_doubt else []
    return Rules(one_holder, envelope, hands, spare, len(pairs(table)) + len(all_blanks))


def _laid_aside_or_dealt(table: Table, blanks: Sequence[list[int]]) -> list[Clause]:
    """Clauses that say that the pile is either full, or empty with its cards split evenly."""
    _, dealt = table.cases
    is_empty, *others = blanks[table.envelope + 1]
    clauses = [clause for blank in others for clause in ([-is_empty, blank], [is_empty, -blank])]
    for seat in table.unsure:
        may_stay_blank = dealt.largest[seat] - dealt.sizes[seat]
        clauses += ([-is_empty, -blank] for blank in blanks[seat][may_stay_blank:])
    return clauses


def one_each(groups: Iterable[Sequence[int]]) -> list[Clause]:
    """Clauses that make exactly one variable of each group true (the pairwise encoding)."""
    clauses = []
    for group in groups:
        clauses += [list(group), *([-a, -b] for a, b in combinations(group, 2))]
    return clauses
