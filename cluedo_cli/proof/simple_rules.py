"""The rules that need no counting: when all the options but one are closed, that one holds."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from cluedo_cli.game.deck import Card, mask_of
from cluedo_cli.game.facts import Either, HoldsOneOf, Lacks, Plain
from cluedo_cli.game.table import Holder
from cluedo_cli.proof.inferences import Inference, Rule, Workings

T = TypeVar("T")


def simple_steps(workings: Workings) -> Iterator[Inference]:
    """The steps that follow by elimination: from replies, holders, categories and accusations."""
    envelope = workings.table.envelope
    for fact in workings.one_of:
        closed = [workings.lacks[fact.holder].get(card) for card in fact.cards]
        for card, uses in _last_open(fact.cards, closed):
            yield Inference(Rule.ONE_OF, fact.holder, True, 1 << card, uses, (fact,))
    yield from crossing_steps(workings)
    for wrong in workings.wrong:
        inside = [workings.has[envelope].get(card) for card in wrong.trio]
        for card, uses in _last_open(wrong.trio, inside):
            yield Inference(Rule.WRONG_ACCUSATION, envelope, False, 1 << card, uses, (wrong,))


def crossing_steps(workings: Workings) -> Iterator[Inference]:
    """The steps that need only the notepad's ticks and crosses."""
    table, envelope = workings.table, workings.table.envelope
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


def alternative_steps(workings: Workings) -> Iterator[Inference]:
    """A step for each claim on which all the remaining alternatives of an `Either` agree."""
    for fact in workings.eithers:
        closed, left = _alternatives_left(workings, fact)
        if not left:
            continue
        for claim in left[0]:
            if all(claim in settled for settled in left):
                holder, card, holds = claim
                needed = [step for settled in left for step in settled[claim]]
                uses = tuple(dict.fromkeys(closed + needed))
                yield Inference(Rule.EVERY_ALTERNATIVE, holder, holds, 1 << card, uses, (fact,))


def no_alternative_left(workings: Workings) -> Inference | None:
    """A dead end, if every alternative of some `Either` is ruled out."""
    for fact in workings.eithers:
        closed, left = _alternatives_left(workings, fact)
        if not left:
            return Inference(
                Rule.EVERY_ALTERNATIVE, uses=tuple(dict.fromkeys(closed)), facts=(fact,)
            )
    return None


def _alternatives_left(workings: Workings, fact: Either) -> tuple[list[Inference], list[Settled]]:
    """The steps that rule some alternatives out, and what each of the others says outright."""
    closed, left = [], []
    for alternative in fact.alternatives:
        against = [steps for part in alternative if (steps := _against(workings, part))]
        if against:
            closed += min(against, key=lambda steps: sum(step.cost for step in steps))
        else:
            left.append(dict(claim for part in alternative for claim in _outright(workings, part)))
    return closed, left


def _cards(part: Plain) -> tuple[Card, ...]:
    return part.cards if isinstance(part, HoldsOneOf) else (part.card,)


def _against(workings: Workings, part: Plain) -> list[Inference]:
    """The steps that together contradict one part of an alternative, or none if it may hold."""
    row = (workings.has if isinstance(part, Lacks) else workings.lacks)[part.holder]
    return [row[card] for card in _cards(part)] if all(c in row for c in _cards(part)) else []


def _outright(
    workings: Workings, part: Plain
) -> Iterator[tuple[tuple[Holder, Card, bool], list[Inference]]]:
    """The claims that one part of an alternative settles, each with the steps that it needs."""
    lacks = workings.lacks[part.holder]
    if isinstance(part, Lacks):
        yield (part.holder, part.card, False), []
    elif len(still := [card for card in _cards(part) if card not in lacks]) == 1:
        uses = [lacks[card] for card in _cards(part) if card in lacks]
        for holder in workings.table.holders:
            yield (holder, still[0], holder == part.holder), uses
