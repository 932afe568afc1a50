"""The rules that need no counting: when all the options but one are closed, that one holds."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from cluedo_cli.game.deck import Card, mask_of
from cluedo_cli.game.facts import Either, HoldsOneOf, Lacks, Plain
from cluedo_cli.game.table import Holder
from cluedo_cli.proof.inferences import Inference, Rule, Workings

T = TypeVar("T")


def simple_steps(workings: Workings) -> Iterator[Inference]:
    table, envelope = workings.table, workings.table.envelope
    for fact in workings.one_of:
        closed = [workings.lacks[fact.holder].get(card) for card in fact.cards]
        for card, uses in _last_open(fact.cards, closed):
            yield Inference(Rule.ONE_OF, fact.holder, True, 1 << card, uses, (fact,))
    for card in table.deck.cards:
        for holder, uses in _last_open(table.holders, [row.get(card) for row in workings.lacks]):
            if all(step.holder != holder for step in uses):
                yield Inference(Rule.LAST_HOLDER, holder, True, 1 << card, uses)
    for kind in table.deck.categories:
        for card, uses in _last_open(kind, [workings.lacks[envelope].get(card) for card in kind]):
            yield Inference(Rule.LAST_CANDIDATE, envelope, True, 1 << card, uses)
        for card in kind:
            if step := workings.has[envelope].get(card):
                others = mask_of(kind) & ~(1 << card)
                yield Inference(Rule.ONE_PER_CATEGORY, envelope, False, others, (step,))
    for wrong in workings.wrong:
        inside = [workings.has[envelope].get(card) for card in wrong.trio]
        for card, uses in _last_open(wrong.trio, inside):
            yield Inference(Rule.WRONG_ACCUSATION, envelope, False, 1 << card, uses, (wrong,))


def _last_open(
    options: Sequence[T], closed: list[Inference | None]
) -> Iterator[tuple[T, tuple[Inference, ...]]]:
    """The one option left, with the steps that close the others.

    If none is left, the last is given all the same, and the workings then shows the clash.
    """
    if closed.count(None) <= 1:
        at = closed.index(None) if None in closed else len(closed) - 1
        yield options[at], tuple(step for step in closed[:at] + closed[at + 1 :] if step)


Settled = dict[tuple[Holder, Card, bool], list[Inference]]  # with the steps that each one needs


def way_steps(workings: Workings) -> Iterator[Inference]:
    for fact in workings.eithers:
        closed, left = _ways_left(workings, fact)
        for holder, card, holds in left[0] if left else ():
            if all((holder, card, holds) in way for way in left):
                uses = (*closed, *(step for way in left for step in way[holder, card, holds]))
                yield Inference(
                    Rule.EVERY_WAY, holder, holds, 1 << card, tuple(dict.fromkeys(uses)), (fact,)
                )


def no_way_left(workings: Workings) -> Inference | None:
    for fact in workings.eithers:
        closed, left = _ways_left(workings, fact)
        if not left:
            return Inference(Rule.EVERY_WAY, uses=tuple(dict.fromkeys(closed)), facts=(fact,))
    return None


def _ways_left(workings: Workings, fact: Either) -> tuple[list[Inference], list[Settled]]:
    """The steps that rule some ways out, and what each of the others says outright."""
    closed, left = [], []
    for way in fact.ways:
        against = [steps for part in way if (steps := _against(workings, part))]
        if against:
            closed += min(against, key=lambda steps: sum(step.cost for step in steps))
        else:
            left.append(dict(claim for part in way for claim in _outright(workings, part)))
    return closed, left


def _cards(part: Plain) -> tuple[Card, ...]:
    return part.cards if isinstance(part, HoldsOneOf) else (part.card,)


def _against(workings: Workings, part: Plain) -> list[Inference]:
    row = (workings.has if isinstance(part, Lacks) else workings.lacks)[part.holder]
    return [row[card] for card in _cards(part)] if all(c in row for c in _cards(part)) else []


def _outright(
    workings: Workings, part: Plain
) -> Iterator[tuple[tuple[Holder, Card, bool], list[Inference]]]:
    lacks = workings.lacks[part.holder]
    if isinstance(part, Lacks):
        yield (part.holder, part.card, False), []
    elif len(still := [card for card in _cards(part) if card not in lacks]) == 1:
        uses = [lacks[card] for card in _cards(part) if card in lacks]
        for holder in workings.table.holders:
            yield (holder, still[0], holder == part.holder), uses
