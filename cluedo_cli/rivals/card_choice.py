"""Which card a rival names, as a choice among the cards of its category.

Each card has features: what it is to that rival, and its public cues. A habit is a weight for each
feature, and a card is named in proportion to exp(weights · features). A kind of player has three
habits: for suspects and weapons, for a room chosen freely, and for a room that was walked to.
"""

from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import ROOM, SUSPECT, WEAPON, Deck
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals.cues import CUES
from cluedo_cli.rivals.notepads import RivalNotes

ORDER = (ROOM, SUSPECT, WEAPON)  # of choosing: a player is in a room before naming the rest
CARDS, FREE_ROOM, WALKED_ROOM = "cards", "free room", "walked room"

OWN, SEEN, DEDUCED, OPEN = range(4)  # a card's standing with the rival
_STAGE_BY_CANDIDATES = np.array([0, 0, 1, 1, 2])  # the category is solved, nearly, or not
_GROUP_BY_STANDING = np.array([0, 1, 1, 2])  # cues weigh differently in each
FEATURES = (
    *(
        f"{standing}, in a category that is {stage}"
        for stage in ("solved", "nearly solved", "wide open")
        for standing in ("own", "seen", "deduced", "open")
    ),
    "how many cards stand as it does",
    "own, for each own card named in this turn",
    *(f"{group}: {cue}" for group in ("own", "ruled out", "open") for cue in CUES),
)
_ALIKE, _BLUFFS, _CUES = 12, 13, slice(14, None)  # their places among the features
# For each stage and standing: its own feature, and which cues count.
_TEMPLATES = np.hstack(
    [np.eye(12, 14), np.eye(3)[np.tile(_GROUP_BY_STANDING, 3)].repeat(len(CUES), axis=1)]
).astype(np.float32)
_ODD = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], np.uint64)


class Choice(NamedTuple):
    """The choice of a card of one category, as a rival faces it in each deal.

    A situation is what they hold, have seen and have ruled out of the category. There are far
    fewer situations than deals, so the features are worked out once for each.
    """

    features: Floats  # shaped (situations, cards, features)
    situation: Ints  # by deal, or by turn and deal: an index into `features`

    def chances(self, weights: Floats, whim: float) -> Floats:
        """Each card's chance to be named (multinomial logit), shaped (situations, cards, kinds).

        `weights` is shaped (features, kinds). `whim` is the chance of naming any card at all.
        """
        situations, cards, _ = self.features.shape
        scores = self.features.reshape(-1, len(weights)) @ weights
        odds = np.exp(scores).reshape(situations, cards, -1)
        chances: Floats = odds * ((1 - whim) / odds.sum(axis=1, keepdims=True)) + whim / cards
        return chances

    def chances_by_deal(self, weights: Floats, whim: float) -> Floats:
        """The same, shaped (deals, cards), for `weights` that are shaped (deals, features)."""
        scores = self.features.take(self.situation, axis=0) @ weights[:, :, None]
        odds = np.exp(scores[:, :, 0])
        chances: Floats = odds * ((1 - whim) / odds.sum(axis=1, keepdims=True)) + whim / len(odds.T)
        return chances


def choice_of(deck: Deck, category: int, notes: RivalNotes, cues: Floats, bluffs: Ints) -> Choice:
    """Find a rival's distinct situations in a category, and each card's features in them.

    `cues` is shaped (turns, cards, cues), or (cards, cues) for the notes of one turn. `bluffs` is
    shaped as the notes are, and has how many cards of their own they have named so far in the turn.
    """
    cards, deals = deck.categories[category], bluffs.shape[-1]
    masks = np.array(notes).reshape(3, -1) & deck.category_masks[category]
    turns = np.arange(bluffs.size // deals, dtype=np.uint64).repeat(deals)
    keys = (_ODD[:, None] * masks).sum(axis=0) + 4 * turns + bluffs.ravel()
    first, situation = _distinct(keys)
    own, ticked, is_open = (masks[:, first, None] >> np.array(cards, masks.dtype) & 1).astype(bool)
    standing = np.where(own, OWN, np.where(is_open, OPEN, np.where(ticked, SEEN, DEDUCED)))
    owned, _, left = np.bitwise_count(masks[:, first, None])
    alike = np.where(own, owned, np.where(is_open, left, len(cards) - owned - left))
    features = _TEMPLATES.take(4 * _STAGE_BY_CANDIDATES.take(left, mode="clip") + standing, axis=0)
    # Some choose first whether to bluff, and only then with which card.
    features[:, :, _ALIKE] = np.log(np.maximum(alike, 1), dtype=np.float32)
    features[:, :, _BLUFFS] = own * bluffs.ravel()[first, None]
    by_turn = cues.reshape(-1, *cues.shape[-2:])[:, cards.start : cards.stop].astype(np.float32)
    features[:, :, _CUES] *= np.concatenate([by_turn] * 3, axis=2).take(first // deals, axis=0)
    return Choice(features, situation.reshape(bluffs.shape))


def _distinct(keys: Ints) -> tuple[Ints, Ints]:
    """A place of each distinct key, and which each key is. `np.unique` takes twice as long."""
    order = keys.argsort()
    in_order = keys.take(order)
    is_new = np.ones(len(keys), bool)
    is_new[1:] = in_order[1:] != in_order[:-1]
    which = np.empty(len(keys), np.intp)
    which[order] = is_new.cumsum() - 1
    return order[is_new], which


def draw_by(chances: Floats, rng: "np.random.Generator") -> Ints:
    """Draw a column for each row, in proportion to that row's chances."""
    running = chances.cumsum(axis=1, dtype=float)
    drawn: Ints = (running < rng.random((len(running), 1)) * running[:, -1:]).sum(axis=1)
    return drawn
