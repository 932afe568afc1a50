"""Find a deal by matching cards to places in hands.

"Six players can't hold these 31 cards" is a pigeonhole argument. It takes a SAT solver
exponential time and a matching none, so this search takes over when the solver stalls.
"""

from collections.abc import Iterator

from cluedo_cli.game.deck import Card, cards_in, mask_of
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Fact, Holds, HoldsOneOf, Lacks
from cluedo_cli.game.table import Deal, Holder
from cluedo_cli.logic.notepad import Alternative, Notepad, fill_notepad, fits_any


class Stalled(Exception):
    """A search used up its effort without an answer."""


def search(fact_set: FactSet, effort: int) -> Deal | None:
    """Find a deal that fits, or None if there is none, by backtracking over matchings.

    It branches on each fact that a matching happens to miss, and raises `Stalled` after `effort`
    branches.
    """
    guesses: list[list[Fact]] = [[]]
    for _ in range(effort):
        if not guesses:
            return None
        guess = guesses.pop()
        notepad = fill_notepad(fact_set.plus(guess))
        if notepad is None or (hands := _match(notepad)) is None:
            continue
        branches = _branches(notepad, hands)
        if not branches:
            holders = {card: holder for holder, hand in enumerate(hands) for card in cards_in(hand)}
            return tuple(holders[card] for card in fact_set.table.deck.cards)
        guesses += [guess + branch for branch in reversed(branches)]
    raise Stalled


def _branches(notepad: Notepad, hands: list[int]) -> list[list[Fact]]:
    """Split on the tightest fact that these hands break, giving the facts to add in each branch.

    There are no branches if the hands break nothing.
    """
    envelope = notepad.table.envelope
    broken = [(c, h) for h, sets in enumerate(notepad.one_of) for c in sets if not c & hands[h]]
    broken += [(cards, envelope) for cards in notepad.wrong if not cards & ~hands[envelope]]
    if not broken:
        for alternatives in notepad.eithers:
            if not fits_any(alternatives, hands):
                return [list(_facts_of(alternative)) for alternative in dict.fromkeys(alternatives)]
        return []
    mask, holder = min(broken, key=lambda fact: fact[0].bit_count())
    cards = cards_in(mask)
    is_wrong = holder == envelope and not mask & ~hands[envelope]
    meets, misses = (Lacks, Holds) if is_wrong else (Holds, Lacks)
    return [
        [*(misses(holder, earlier) for earlier in cards[:at]), meets(holder, card)]
        for at, card in enumerate(cards)
    ]


def _facts_of(alternative: Alternative) -> Iterator[Fact]:
    for holder, cards, some in alternative:
        if some:
            yield HoldsOneOf(holder, tuple(cards_in(cards)))
        else:
            yield from (Lacks(holder, card) for card in cards_in(cards))


def _match(notepad: Notepad) -> list[int] | None:
    """Hands of the right sizes from the cards that each holder may have, or None if none exist."""
    table = notepad.table
    places: list[tuple[Holder, int]] = []
    for holder, maybe in enumerate(notepad.maybe):
        if holder == table.envelope:
            places += [(holder, maybe & kind) for kind in table.deck.category_masks if maybe & kind]
        else:
            places += [(holder, maybe)] * notepad.need(holder)
    # A hand of unknown size has one more place, which a blank card may fill.
    cards = len(table.deck.cards)
    blanks = mask_of(range(cards, cards + len(notepad.unsure) - notepad.extra))
    places += [(holder, notepad.maybe[holder] | blanks) for holder in notepad.unsure]
    filled, short = fill_places([choices for _, choices in places])
    if short:
        return None
    hands = notepad.held[:]
    for card, place in filled.items():
        hands[places[place][0]] |= 1 << card & ~blanks
    return hands


def fill_places(choices: list[int]) -> tuple[dict[Card, int], list[int]]:
    """Give each place a different card from its mask of choices (bipartite matching).

    This is Kuhn's augmenting path algorithm. It gives the place of each card used, and a list that
    is empty if every place was filled. If not, the list has places that have too few choices
    between them, which breaks Hall's condition.
    """
    filled: dict[Card, int] = {}

    def fill(place: int, tried: set[Card]) -> bool:
        """Give a place a card, moving others along an augmenting path if need be."""
        cards = cards_in(choices[place] & ~mask_of(tried))
        tried.update(cards)
        for card in sorted(cards, key=filled.__contains__):
            if card not in filled or fill(filled[card], tried):
                filled[card] = place
                return True
        return False

    for place in sorted(range(len(choices)), key=lambda place: choices[place].bit_count()):
        tried: set[Card] = set()
        if not fill(place, tried):
            return filled, [place, *(filled[card] for card in tried)]
    return filled, []
