"""What a suggestion and its replies would give away to the rivals."""

from collections.abc import Sequence

import numpy as np

from cluedo_cli.advice.outcomes import places_in_line, who_passes
from cluedo_cli.game.deck import Card, Trio
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints, resample
from cluedo_cli.rivals.reading import WeighedDeals
from cluedo_cli.rivals.styles import PENCIL

_DEALS = 128
_HINT = 0.3  # passes that only narrow down a card's holders tell this share of a full answer


def bits_leaked(
    game: Game, me: Seat, reading: WeighedDeals, trios: Sequence[Trio], rng: "np.random.Generator"
) -> Floats:
    """By trio: about how many bits of the envelope the average rival would learn."""
    table, leaked = game.table, np.zeros(len(trios))
    kept = resample(reading.weights, _DEALS, rng)
    deals, cards = reading.deals[:, kept], np.array(trios).T
    places = places_in_line(game, me, deals)
    passes = who_passes(game, places[cards])  # by place in line, trio and deal
    shows = (
        ~passes if table.all_answer else passes.sum(axis=0) == np.arange(len(passes))[:, None, None]
    )
    order = table.after(me)
    for seat in reading.dangers:
        notepad = reading.notepads[seat]
        may = _bits(notepad.may[:, kept], len(deals))  # by holder, card and deal
        candidate = may[table.envelope]
        choices = _per_category(game, candidate)
        # Passes on an envelope card leave it fewer hands to hide in.
        hands = np.maximum(may.sum(axis=0) - candidate, 1)[cards]
        could = may[order][:, cards]  # by place in line, card of the trio, trio and deal
        passed = (could * passes[:, None]).sum(axis=0) / hands
        exposed = np.where(passed < 1, _HINT * passed, 1) * (deals == table.envelope)[cards]
        learnt = (exposed * np.log2(choices)[cards]).sum(axis=0).mean(axis=1)
        # A card shown is plain to see if the shower can hold neither of the others.
        struck = (candidate * _bits_for_one(choices))[cards]
        plain = shows & (could.sum(axis=1) == 1)
        learnt += ((could * plain[:, None]).sum(axis=0) * struck).sum(axis=0).mean(axis=1)
        leaked += learnt * (1 - reading.styles[seat][PENCIL])  # a pencil doesn't listen in
    return leaked / max(len(reading.dangers), 1)


def bits_shown(game: Game, reading: WeighedDeals, rival: Seat, card: Card) -> float:
    """How many bits of the envelope a rival would learn from seeing my card."""
    kind = game.table.deck.category_masks[game.table.deck.category(card)]
    notepad, pencil = reading.notepads[rival], reading.styles[rival][PENCIL]
    ticking, deducing = (
        (cards >> card & 1) * _bits_for_one(np.bitwise_count(cards & kind).astype(float))
        for cards in (~notepad.ticked, notepad.candidates)
    )
    return float(reading.weights @ (pencil * ticking + (1 - pencil) * deducing))


def _bits_for_one(choices: Floats) -> Floats:
    """What it is worth to strike off one of so many candidates."""
    bits: Floats = np.log2(np.maximum(choices, 1) / np.maximum(choices - 1, 1))
    return bits


def _bits(masks: Ints, cards: int) -> Ints:
    bits: Ints = masks[:, None] >> np.arange(cards, dtype=masks.dtype)[:, None] & 1
    return bits.astype(np.int8)


def _per_category(game: Game, candidate: Ints) -> Floats:
    """By card and deal: the number of candidates in the card's category."""
    kinds = game.table.deck.categories
    counts = [np.maximum(candidate[kind].sum(axis=0), 1.0) for kind in kinds]
    return np.repeat(counts, [len(kind) for kind in kinds], axis=0)
