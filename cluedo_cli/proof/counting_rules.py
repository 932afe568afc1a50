"""The rules that count: a hand has only so many places, and every place must be filled."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import or_

from cluedo_cli.game.deck import cards_in, mask_of
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.table import Holder
from cluedo_cli.logic.matching import fill_places
from cluedo_cli.proof.inferences import Inference, Rule, Scope, Workings

Unmet = tuple[int, HoldsOneOf]  # an unmet fact, with the cards that may still meet it

_MOST_REPLIES = 12  # of one hand, to search for some that fill it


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
        for replies in _filling(workings, holder, _apart):
            yield _no_room(Rule.BUSY_HAND, workings, holder, replies)


def wider_counts(workings: Workings) -> Iterator[Inference]:
    """The counts that are harder to spot: over replies that share cards, or over several hands."""
    table = workings.table
    for holder in (holder for holder in table.holders if holder != table.envelope):
        for replies in _filling(workings, holder, _needing):
            if not _apart(replies, len(replies)):
                yield _no_room(Rule.CROWDED_HAND, workings, holder, replies)
    yield from _spares_shown(workings)
    yield from _spoken_for(workings)


def _spares_shown(workings: Workings) -> Iterator[Inference]:
    """Where others have shown as many cards as a hand can spare, the hand has all the rest."""
    table, everything = workings.table, mask_of(workings.table.deck.cards)
    unmet = [reply for seat in table.seats for reply in _unmet(workings, seat)[0]]
    for seat in table.seats:
        left = everything & ~mask_of(workings.lacks[seat])
        rivals = [(cards, fact) for cards, fact in unmet if fact.holder != seat]
        within = [reply for reply in rivals if not reply[0] & ~left][:_MOST_REPLIES]
        spare = left.bit_count() - table.sizes[seat]
        if spare > 0 and (replies := _apart(within, spare)):
            rows = ((workings.lacks[fact.holder], fact) for _, fact in replies)
            closed = [row[card] for row, fact in rows for card in fact.cards if card in row]
            places = ((seat, everything),)
            uses, facts = (*_closing(workings, places, left), *closed), tuple(f for _, f in replies)
            if rest := left & ~_open_cards(replies):
                yield Inference(Rule.SPARES_SHOWN, seat, True, rest, uses, facts, places, left)


def shared_card_steps(workings: Workings) -> Iterator[Inference]:
    """The cards without which a hand would have too few places for its unseen replies."""
    table = workings.table
    for holder in (holder for holder in table.holders if holder != table.envelope):
        unmet, places = _unmet(workings, holder)
        for card, times in Counter(c for cards, _ in unmet for c in cards_in(cards)).items():
            without = [(cards & ~(1 << card), fact) for cards, fact in unmet if cards != 1 << card]
            if times > 1 and (replies := _needing(without, places + 1)):
                yield _by_replies(Rule.SHARED_CARD, workings, holder, 1 << card, replies)


def _unmet(workings: Workings, holder: Holder) -> tuple[list[Unmet], int]:
    """The replies that no known card of a hand meets, tightest first, and its free places."""
    held, lacked = mask_of(workings.has[holder]), mask_of(workings.lacks[holder])
    places = workings.table.largest[holder] - held.bit_count()
    facts = ((mask_of(fact.cards), fact) for fact in workings.one_of if fact.holder == holder)
    unmet = [(cards & ~lacked, fact) for cards, fact in facts if not cards & held]
    unmet = [reply for reply in unmet if reply[0] and places > 0]
    return sorted(unmet, key=lambda reply: reply[0].bit_count())[:_MOST_REPLIES], places


def _filling(
    workings: Workings, holder: Holder, choose: Callable[[list[Unmet], int], list[Unmet]]
) -> list[list[Unmet]]:
    """Choices of replies that take a hand's free places: enough to rule out all that any would."""
    unmet, places = _unmet(workings, holder)
    if not unmet or not (first := choose(unmet, places)):
        return []
    found = [first]
    for card in cards_in(_open_cards(first)):
        if all(_open_cards(replies) >> card & 1 for replies in found):
            others = [reply for reply in unmet if not reply[0] >> card & 1]
            found += filter(None, [choose(others, places)])
    return found


def _open_cards(replies: list[Unmet]) -> int:
    return reduce(or_, (cards for cards, _ in replies))


def _no_room(rule: Rule, workings: Workings, holder: Holder, replies: list[Unmet]) -> Inference:
    """The step that a hand which these replies fill has none of the cards that they don't name."""
    named = mask_of(card for _, fact in replies for card in fact.cards)
    others = mask_of(workings.table.deck.cards) & ~mask_of(workings.has[holder]) & ~named
    return _by_replies(rule, workings, holder, others, replies)


def _by_replies(
    rule: Rule, workings: Workings, holder: Holder, cards: int, replies: list[Unmet]
) -> Inference:
    has, lacks = workings.has[holder], workings.lacks[holder]
    # Only a card that could meet two of the replies needs ruling out.
    named = Counter(card for _, fact in replies for card in fact.cards)
    shared = sorted(card for card, times in named.items() if times > 1 and card in lacks)
    uses = (*(has[card] for card in sorted(has)), *(lacks[card] for card in shared))
    facts = tuple(fact for _, fact in replies)
    return Inference(rule, holder, rule is Rule.SHARED_CARD, cards, uses, facts)


def _apart(replies: list[Unmet], count: int) -> list[Unmet]:
    """So many replies, of which no two share a card, or none if there aren't so many."""
    if count == 1:
        return replies[:1]
    for at, first in enumerate(replies[: max(len(replies) - count + 1, 0)]):
        rest = [other for other in replies[at + 1 :] if not other[0] & first[0]]
        if more := _apart(rest, count - 1):
            return [first, *more]
    return []


def _needing(replies: list[Unmet], count: int) -> list[Unmet]:
    """Replies that fewer than so many cards can't meet, none of them spare, or else none."""
    if _can_meet(replies, count - 1):
        return []
    for reply in reversed(replies):
        if not _can_meet(fewer := [other for other in replies if other is not reply], count - 1):
            replies = fewer
    return replies


def _can_meet(replies: list[Unmet], count: int) -> bool:
    """Whether so many cards can meet all the replies (a hitting set)."""
    return len(replies) <= count or any(
        _can_meet([reply for reply in replies if not reply[0] >> card & 1], count - 1)
        for card in (cards_in(replies[0][0]) if count else ())
    )


def _spoken_for(workings: Workings) -> Iterator[Inference]:
    """Where some hands have just as many cards left as places, nobody else has those cards."""
    lacked = [mask_of(row) for row in workings.lacks]
    for places, left in sorted(_tight_groups(workings), key=lambda group: len(group[0])):
        for holder in workings.table.holders:
            own = reduce(or_, (scope for whose, scope in places if whose == holder), 0)
            if out := left & ~own & ~lacked[holder]:
                lacked[holder] |= out  # the fewer the hands, the plainer the count
                uses = _closing(workings, places, left)
                yield Inference(Rule.SPOKEN_FOR, holder, False, out, uses, (), places, left)


def _tight_groups(workings: Workings) -> Iterator[tuple[tuple[Scope, ...], int]]:
    """For each hand, the smallest group with it that has no card to spare, and the group's cards.

    A matching finds the group, but every matching finds the same one.
    """
    scopes, choices = _places(workings)
    filled, short = fill_places(choices)
    for first in () if short else dict.fromkeys(scopes):
        group, cards = {first}, 0
        while cards != (left := reduce(or_, (choices[scopes.index(scope)] for scope in group))):
            cards = left
            group |= {scopes[filled[card]] for card in cards_in(cards) if card in filled}
        if len(group) > 1 and cards.bit_count() == sum(scope in group for scope in scopes):
            yield tuple(scope for scope in dict.fromkeys(scopes) if scope in group), cards


def too_few_cards(workings: Workings) -> Inference | None:
    """A dead end, if some hands have more places than cards to fill them (Hall's theorem)."""
    scopes, choices = _places(workings)
    _, short = fill_places(choices)
    if not short:
        return None
    places = tuple(dict.fromkeys(scopes[at] for at in sorted(short)))
    cards = mask_of(card for at in short for card in cards_in(choices[at]))
    uses = _closing(workings, places, cards)
    return Inference(Rule.TOO_FEW_CARDS, cards=cards, uses=uses, places=places, left=cards)


def _places(workings: Workings) -> tuple[list[Scope], list[int]]:
    """Every place that must be filled, and the cards that are left for each."""
    table, everything = workings.table, mask_of(workings.table.deck.cards)
    scopes = [(table.envelope, kind) for kind in table.deck.category_masks]
    for holder, size in enumerate(table.sizes):
        if holder != table.envelope:
            scopes += [(holder, everything)] * size
    lacked = [mask_of(row) for row in workings.lacks]
    return scopes, [scope & ~lacked[holder] for holder, scope in scopes]


def _closing(workings: Workings, places: Sequence[Scope], left: int) -> tuple[Inference, ...]:
    """The steps that leave these places no other cards."""
    return tuple(workings.lacks[h][card] for h, scope in places for card in cards_in(scope & ~left))
