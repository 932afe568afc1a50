"""The rules that count: a hand has only so many places, and every place must be filled."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from cluedo_cli.game.deck import cards_in, mask_of
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.table import Holder
from cluedo_cli.logic.matching import fill_places
from cluedo_cli.proof.inferences import Inference, Rule, Workings

Unmet = tuple[int, HoldsOneOf]  # an unmet fact, with the cards that may still meet it

_MOST_REPLIES = 12  # to search for ones that share no card


def counting_steps(workings: Workings) -> Iterator[Inference]:
    """The steps that follow from the size of each hand."""
    deck = workings.table.deck
    everything = mask_of(deck.cards)
    for holder, size in enumerate(workings.table.largest):
        if holder == workings.table.envelope:
            continue
        has, lacks = workings.has[holder], workings.lacks[holder]
        if len(has) >= size:
            hand = sorted(has, key=lambda card: has[card].cost)[:size]
            uses = tuple(has[card] for card in sorted(hand))
            yield Inference(Rule.FULL_HAND, holder, False, everything & ~mask_of(hand), uses)
        least = workings.table.sizes[holder]
        spare = len(deck.cards) - least
        if least > 0 and len(lacks) >= spare:
            out = sorted(lacks, key=lambda card: lacks[card].cost)[:spare]
            uses = tuple(lacks[card] for card in sorted(out))
            yield Inference(Rule.NO_SPARE_CARDS, holder, True, everything & ~mask_of(out), uses)
        if len(has) < size:
            yield from _by_replies(workings, holder, size - len(has))


def _by_replies(workings: Workings, holder: Holder, places: int) -> Iterator[Inference]:
    """The steps that follow because replies that share no card each take a place in the hand."""
    has, lacks = workings.has[holder], workings.lacks[holder]
    held, lacked = mask_of(has), mask_of(lacks)
    facts = ((mask_of(fact.cards), fact) for fact in workings.one_of if fact.holder == holder)
    unmet = [(cards & ~lacked, fact) for cards, fact in facts if not cards & held]
    unmet = sorted(unmet, key=lambda reply: reply[0].bit_count())[:_MOST_REPLIES]

    def step(rule: Rule, holds: bool, cards: int, replies: list[Unmet]) -> Inference:
        named = mask_of(card for _, fact in replies for card in fact.cards)
        uses = (*(has[c] for c in sorted(has)), *(lacks[c] for c in cards_in(named & lacked)))
        return Inference(rule, holder, holds, cards, uses, tuple(fact for _, fact in replies))

    for replies in islice(_apart(unmet, places), 4):
        named = mask_of(card for _, fact in replies for card in fact.cards)
        others = mask_of(workings.table.deck.cards) & ~held & ~named
        yield step(Rule.BUSY_HAND, False, others, replies)
    for card, times in Counter(c for cards, _ in unmet for c in cards_in(cards)).items():
        if times > 1:
            without = [(cards & ~(1 << card), fact) for cards, fact in unmet]
            for replies in islice(_apart(without, places + 1), 1):
                yield step(Rule.SHARED_CARD, True, 1 << card, replies)


def _apart(replies: list[Unmet], count: int) -> Iterator[list[Unmet]]:
    """Each choice of so many replies in which no two share a card."""
    if count == 0:
        yield []
        return
    for at, first in enumerate(replies[: max(len(replies) - count + 1, 0)]):
        if first[0]:
            rest = [other for other in replies[at + 1 :] if not other[0] & first[0]]
            yield from ([first, *more] for more in _apart(rest, count - 1))


def too_few_cards(workings: Workings) -> Inference | None:
    """A dead end, if some hands have more places than cards to fill them (Hall's theorem)."""
    table, everything = workings.table, mask_of(workings.table.deck.cards)
    scopes = [(table.envelope, kind) for kind in table.deck.category_masks]
    for holder, size in enumerate(table.sizes):
        if holder != table.envelope:
            scopes += [(holder, everything)] * size
    choices = [scope & ~mask_of(workings.lacks[holder]) for holder, scope in scopes]
    _, short = fill_places(choices)
    if not short:
        return None
    places = tuple(dict.fromkeys(scopes[at] for at in sorted(short)))
    cards = mask_of(card for at in short for card in cards_in(choices[at]))
    uses = (workings.lacks[h][card] for h, scope in places for card in cards_in(scope & ~cards))
    return Inference(Rule.TOO_FEW_CARDS, cards=cards, uses=tuple(uses), places=places)
