"""The rules that need no counting: when all the options but one are closed, that one holds."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from cluedo_cli.game.deck import mask_of
from cluedo_cli.proof.steps import Rule, Sheet, Step

T = TypeVar("T")


def simple_steps(sheet: Sheet) -> Iterator[Step]:
    table, envelope = sheet.table, sheet.table.envelope
    for fact in sheet.one_of:
        closed = [sheet.lacks[fact.holder].get(card) for card in fact.cards]
        for card, uses in _last_open(fact.cards, closed):
            yield Step(Rule.ONE_OF, fact.holder, True, 1 << card, uses, (fact,))
    for card in table.deck.cards:
        for holder, uses in _last_open(table.holders, [row.get(card) for row in sheet.lacks]):
            if all(step.holder != holder for step in uses):
                yield Step(Rule.LAST_HOLDER, holder, True, 1 << card, uses)
    for kind in table.deck.categories:
        for card, uses in _last_open(kind, [sheet.lacks[envelope].get(card) for card in kind]):
            yield Step(Rule.LAST_CANDIDATE, envelope, True, 1 << card, uses)
        for card in kind:
            if step := sheet.has[envelope].get(card):
                others = mask_of(kind) & ~(1 << card)
                yield Step(Rule.ONE_PER_CATEGORY, envelope, False, others, (step,))
    for wrong in sheet.wrong:
        inside = [sheet.has[envelope].get(card) for card in wrong.trio]
        for card, uses in _last_open(wrong.trio, inside):
            yield Step(Rule.WRONG_ACCUSATION, envelope, False, 1 << card, uses, (wrong,))


def _last_open(
    options: Sequence[T], closed: list[Step | None]
) -> Iterator[tuple[T, tuple[Step, ...]]]:
    """The one option left, with the steps that close the others.

    If none is left, the last is given all the same, and the sheet then shows the clash.
    """
    if closed.count(None) <= 1:
        at = closed.index(None) if None in closed else len(closed) - 1
        yield options[at], tuple(step for step in closed[:at] + closed[at + 1 :] if step)
