"""The rule for what wasn't caught: what is true in every way that is left, is true."""

from collections.abc import Iterator

from cluedo_cli.game.deck import Card
from cluedo_cli.game.facts import Either, HoldsOneOf, Lacks, Plain
from cluedo_cli.game.table import Holder
from cluedo_cli.proof.inferences import Inference, Rule, Workings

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
