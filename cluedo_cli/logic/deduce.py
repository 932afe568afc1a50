"""Complete deduction: every holder that each card may have."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from cluedo_cli.game.deck import Card, Trio, cards_in
from cluedo_cli.game.errors import impossible
from cluedo_cli.game.facts import Holds, Puzzle
from cluedo_cli.game.known import Known, Pair
from cluedo_cli.game.notes import Notes, take_notes
from cluedo_cli.game.table import Holder
from cluedo_cli.logic.solver import Solver
from cluedo_cli.logic.witnesses import hands_of, swapped_in

_WITNESSES = 24  # recent deals to try swaps on


def deduce(stories: Sequence[Puzzle]) -> Known:
    """What is possible in any of the stories. So what is certain is certain in them all."""
    possible: set[Pair] = set()
    for puzzle in stories:
        possible |= possible_pairs(Solver(puzzle), puzzle.table.holders)
    if not possible:
        raise impossible()
    return Known(stories[0].table, frozenset(possible))


def possible_pairs(solver: Solver, holders: Iterable[Holder]) -> set[Pair]:
    """The cards that each of these holders has in some deal."""
    notes = take_notes(solver.puzzle)
    if notes is None:
        return set()
    asked = [(h, card) for h in holders for card in cards_in(notes.held[h] | notes.maybe[h])]
    fitting = _in_some_deal(solver, notes, [(holder, (card,)) for holder, card in asked])
    return {pair for pair, fits in zip(asked, fitting, strict=True) if fits}


def possible_envelopes(stories: Sequence[Puzzle], trios: Sequence[Trio]) -> set[Trio]:
    possible: set[Trio] = set()
    for puzzle in stories:
        if notes := take_notes(puzzle):
            asked = [(puzzle.table.envelope, trio) for trio in trios]
            possible.update(compress(trios, _in_some_deal(Solver(puzzle), notes, asked)))
    return possible


def _in_some_deal(
    solver: Solver, notes: Notes, asked: Iterable[tuple[Holder, Sequence[Card]]]
) -> Iterator[bool]:
    """Whether each holder may have those cards. The solver is asked only if no swap shows it."""
    witnesses: deque[list[int]] = deque(maxlen=_WITNESSES)

    def moved(hands: list[int] | None, holder: Holder, cards: Sequence[Card]) -> bool:
        for card in cards:
            hands = hands and swapped_in(notes, hands, holder, card)
        return hands is not None

    for holder, cards in asked:
        if any(moved(hands, holder, cards) for hands in witnesses):
            yield True
            continue
        if deal := solver.deal([Holds(holder, card) for card in cards]):
            witnesses.appendleft(hands_of(notes, deal))
        yield deal is not None
