"""A long log says the same things many times. Its distinct facts say each thing once."""

from cluedo_cli.game.deck import cards_in, mask_of
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Fact, Holds, HoldsOneOf, Lacks
from cluedo_cli.logic.notepad import fill_notepad


def distinct_facts(fact_set: FactSet) -> tuple[Fact, ...]:
    """The fact set's facts without repeats: the same deals fit them, and each counts as often.

    The facts don't keep their lines.
    """
    if (notepad := fill_notepad(fact_set)) is None:
        return fact_set.facts
    unplaced = mask_of(fact_set.table.deck.cards) - sum(notepad.held)
    facts: list[Fact] = []
    for holder in fact_set.table.holders:
        facts += (Holds(holder, card) for card in cards_in(notepad.held[holder]))
        facts += (Lacks(holder, card) for card in cards_in(unplaced & ~notepad.maybe[holder]))
        facts += (HoldsOneOf(holder, tuple(cards_in(cards))) for cards in notepad.one_of[holder])
    return (*facts, *(fact for fact in fact_set.facts if isinstance(fact, Either | EnvelopeIsNot)))
