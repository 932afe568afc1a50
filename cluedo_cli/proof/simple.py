"""The rules that need no counting: when all the options but one are closed, that one holds."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from cluedo_cli.game.deck import mask_of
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
