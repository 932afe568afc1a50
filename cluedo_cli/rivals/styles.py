"""Styles of play: how likely each is to name a card, and to solve the case on its next turn.

`styles.json` has the figures that can't be reasoned out. `benchmarks/fit_styles.py` writes it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from cluedo_cli.game.deck import Card
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals.notepads import RivalNotepads

# A style's name, the chance that a stranger has it, and how often it names a card of its own.
_BLUFFERS = (("logic", 0.16, 0.0), *(("mixed", 0.05, rate) for rate in (0.12, 0.27, 0.42, 0.6)))
STYLES = ("pencil", "greedy", "erratic", *(name for name, _, _ in _BLUFFERS))
PRIOR = np.array([0.44, 0.18, 0.02, *(prior for _, prior, _ in _BLUFFERS)])
PENCIL, GREEDY, ERRATIC = range(3)

OWN, CANDIDATE, OTHER = range(3)  # what a named card is to the player who names it
SITUATIONS = 20  # 1 to 5 candidates, with or without cards of one's own, and of the other kind
STAGES = 16  # half-bits left to learn
_WHIM = 0.008  # anyone may name anything, so no deal is ever ruled out


@cache
def _fitted() -> Any:
    return json.loads(Path(__file__).with_name("styles.json").read_bytes())


@cache
def _habits() -> Floats:
    """By style, then situation and kind of card: the chance of naming a card of that kind."""
    habits = np.zeros((len(STYLES), SITUATIONS, 3))
    habits[GREEDY] = _fitted()["greedy_names"]
    has_own = np.arange(SITUATIONS) % 2
    for style, (_, _, rate) in enumerate(_BLUFFERS, ERRATIC + 1):
        habits[style, :, OWN] = rate * has_own
        habits[style, :, CANDIDATE] = 1 - rate * has_own
    return habits.reshape(len(STYLES), -1).astype(np.float32)


def describe_choice(notepad: RivalNotepads, card: Card, kind: int) -> tuple[Ints, Ints]:
    """In each deal: the situation and kind of the named card, and how many cards are like it."""
    own = np.bitwise_count(notepad.hand & kind)
    candidates = np.maximum(np.bitwise_count(notepad.candidates & kind), 1)
    other = kind.bit_count() - own - candidates
    situation = (np.minimum(candidates, 5) - 1) * 4 + (other > 0) * np.uint8(2) + (own > 0)
    is_own, is_candidate = (notepad.hand & 1 << card) != 0, (notepad.candidates & 1 << card) != 0
    is_other = ~(is_own | is_candidate)
    alike = own * is_own + candidates * is_candidate + other * is_other
    return situation * 3 + is_candidate + is_other * np.uint8(OTHER), np.maximum(alike, 1)


def chance_of_naming(notepad: RivalNotepads, card: Card, kind: int) -> Floats:
    """By style and deal. `kind` is the mask of the card's category."""
    choice, alike = describe_choice(notepad, card, kind)
    chances: Floats = _habits().take(choice.astype(np.intp), axis=1)
    chances *= np.float32(1) / alike
    unticked = ~notepad.ticked & kind
    chances[PENCIL] = ((unticked & 1 << card) != 0) / np.maximum(np.bitwise_count(unticked), 1)
    chances[ERRATIC] = 1 / kind.bit_count()
    chances += _WHIM / kind.bit_count()
    return chances


def stages(notepad: RivalNotepads) -> tuple[Ints, Ints]:
    """How far a rival is from solving it, with a pencil and with deduction. 0 is solved."""

    def stage(cards: Ints) -> Ints:
        kinds = notepad.table.deck.category_masks
        envelopes = np.prod([np.bitwise_count(cards & kind) for kind in kinds], axis=0)
        half_bits: Floats = np.minimum(2 * np.log2(np.maximum(envelopes, 1)), STAGES - 1)
        return half_bits.astype(np.intp)

    return stage(~notepad.ticked), stage(notepad.candidates)


def by_style(pencil: Ints, deduced: Ints) -> Ints:
    return np.array([pencil if s in (PENCIL, ERRATIC) else deduced for s in range(len(STYLES))])


def chance_of_solving(notepad: RivalNotepads) -> Floats:
    """By style and deal: the chance that this rival wins on their next turn."""
    rates = np.array([_fitted()["solves"][name.replace("erratic", "pencil")] for name in STYLES])
    return np.take_along_axis(rates, by_style(*stages(notepad)), axis=1)
