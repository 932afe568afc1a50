"""Complete deduction: every holder that each card may have."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from cluedo_cli.game.certainties import Certainties, Pair
from cluedo_cli.game.deck import Card, Trio, cards_in, mask_of
from cluedo_cli.game.errors import impossible
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Holds
from cluedo_cli.game.table import Deal, Holder
from cluedo_cli.logic.notepad import Notepad, fill_notepad, fits_any
from cluedo_cli.logic.solver import Solver

_WITNESSES = 24  # recent deals to try swaps on


def deduce(versions: Sequence[FactSet]) -> Certainties:
    """Find every holder that each card may have, in any of the versions.

    So what is certain is certain in them all. In SAT terms, the certain pairs are the backbone.
    """
    possible: set[Pair] = set()
    for fact_set in versions:
        possible |= _more_pairs(fact_set, fact_set.table.holders, possible)
    if not possible:
        raise impossible()
    return Certainties(versions[0].table, frozenset(possible))


def possible_pairs(solver: Solver, holders: Iterable[Holder]) -> set[Pair]:
    """The cards that each of these holders has in some deal."""
    return _more_pairs(solver.fact_set, holders, set(), solver)


def _more_pairs(
    fact_set: FactSet, holders: Iterable[Holder], known: set[Pair], solver: Solver | None = None
) -> set[Pair]:
    """The pairs of these holders that occur in some deal, leaving out those `known` already."""
    if (notepad := fill_notepad(fact_set)) is None:
        return set()
    pairs = ((h, card) for h in holders for card in cards_in(notepad.held[h] | notepad.maybe[h]))
    if not (asked := [pair for pair in pairs if pair not in known]):
        return set()
    answers = _in_some_deal(
        solver or Solver(fact_set), notepad, [(h, (card,)) for h, card in asked]
    )
    return {pair for pair, is_possible in zip(asked, answers, strict=True) if is_possible}


def possible_envelopes(versions: Sequence[FactSet], trios: Sequence[Trio]) -> set[Trio]:
    """Those of the trios that are the envelope in some deal of some version."""
    possible: set[Trio] = set()
    for fact_set in versions:
        if notepad := fill_notepad(fact_set):
            asked = [(fact_set.table.envelope, trio) for trio in trios]
            possible.update(compress(trios, _in_some_deal(Solver(fact_set), notepad, asked)))
    return possible


def _in_some_deal(
    solver: Solver, notepad: Notepad, asked: Iterable[tuple[Holder, Sequence[Card]]]
) -> Iterator[bool]:
    """Whether each holder may have those cards. The solver is asked only if no swap shows it."""
    witnesses: deque[list[int]] = deque(maxlen=_WITNESSES)

    def moved(hands: list[int] | None, holder: Holder, cards: Sequence[Card]) -> bool:
        for card in cards:
            hands = hands and swapped_in(notepad, hands, holder, card)
        return hands is not None

    for holder, cards in asked:
        if any(moved(hands, holder, cards) for hands in witnesses):
            yield True
            continue
        if deal := solver.deal([Holds(holder, card) for card in cards]):
            witnesses.appendleft(hands_of(notepad, deal))
        yield deal is not None


def hands_of(notepad: Notepad, deal: Deal) -> list[int]:
    """A deal as one mask of cards for each holder."""
    return [
        mask_of(c for c, h in enumerate(deal) if h == holder) for holder in notepad.table.holders
    ]


def swapped_in(notepad: Notepad, hands: list[int], holder: Holder, card: Card) -> list[int] | None:
    """Trade one of the holder's cards for `card`, so that the hands still fit the notepad.

    It gives the new hands, or None if no single trade will do.
    """
    bit = 1 << card
    if hands[holder] & bit:
        return hands
    giver = next(other for other, hand in enumerate(hands) if hand & bit)
    offers = hands[holder] & notepad.maybe[giver] if notepad.maybe[holder] & bit else 0
    if notepad.table.envelope in (holder, giver):
        offers &= notepad.table.deck.category_masks[notepad.table.deck.category(card)]
    while offers:
        trade = bit | (offers & -offers)  # the card, and the lowest offer
        offers &= offers - 1
        if all(_hand_fits(notepad, side, hands[side] ^ trade) for side in (holder, giver)):
            traded = [h ^ trade if side in (holder, giver) else h for side, h in enumerate(hands)]
            if all(fits_any(alternatives, traded) for alternatives in notepad.eithers):
                return traded
    return None


def _hand_fits(notepad: Notepad, holder: Holder, hand: int) -> bool:
    """Whether one hand fits its holder's "one of" facts, and the wrong accusations."""
    if holder == notepad.table.envelope and not all(cards & ~hand for cards in notepad.wrong):
        return False
    return all(cards & hand for cards in notepad.one_of[holder])
