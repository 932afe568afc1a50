"""Which card a rival names, as a choice among the cards of its category.

Each card has features: what it is to that rival, and its public cues. A habit is a weight for each
feature, and a card is named in proportion to exp(weights · features). A kind of player has three
habits: for suspects and weapons, for a room chosen freely, and for a room that was walked to.
"""

from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import ROOM, SUSPECT, WEAPON
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals.cues import CUES
from cluedo_cli.rivals.notepads import RivalNotepads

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
_ODD = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], np.uint64)


class Choice(NamedTuple):
    """The choice of a card of one category, as a rival faces it in each deal.

    A situation is what they hold, have seen and have ruled out of the category. There are far
    fewer situations than deals, so the features are worked out once for each.
    """

    features: Floats  # shaped (situations, cards, features)
    situation: Ints  # by deal: an index into `features`

    def chances(self, weights: Floats, whim: float) -> Floats:
        """Each card's chance to be named (multinomial logit), shaped (situations, cards, kinds).

        `weights` is shaped (features, kinds). `whim` is the chance of naming any card at all.
        """
        situations, cards, _ = self.features.shape
        scores = self.features.reshape(-1, len(weights)) @ weights
        odds = np.exp(scores).reshape(situations, cards, -1)
        chances: Floats = odds * ((1 - whim) / odds.sum(axis=1, keepdims=True)) + whim / cards
        return chances


def choice_of(notepad: RivalNotepads, category: int, cues: Floats, bluffs: Ints) -> Choice:
    """Find a rival's distinct situations in a category, and each card's features in them.

    `cues` is shaped (cards, cues). `bluffs` is, by deal, how many cards of their own they have
    named so far in this turn.
    """
    deck = notepad.table.deck
    cards, mask = deck.categories[category], deck.category_masks[category]
    masks = np.array([notepad.hand, notepad.ticked, notepad.candidates]) & mask
    keys = _ODD @ masks.astype(np.uint64) + bluffs.astype(np.uint64)
    _, first, situation = np.unique(keys, return_index=True, return_inverse=True)
    own, ticked, is_open = (masks[:, first, None] >> np.array(cards, masks.dtype) & 1).astype(bool)
    standing = np.where(own, OWN, np.where(is_open, OPEN, np.where(ticked, SEEN, DEDUCED)))
    stage = _STAGE_BY_CANDIDATES.take(is_open.sum(axis=1, keepdims=True), mode="clip")
    group = _GROUP_BY_STANDING[standing][:, :, None] == np.arange(3)
    alike = (group * group.sum(axis=1, keepdims=True)).sum(axis=2, keepdims=True)
    features = [
        (4 * stage + standing)[:, :, None] == np.arange(12),
        np.log(alike),  # some choose first whether to bluff, and only then with which card
        (own * bluffs[first, None])[:, :, None],
        (group[:, :, :, None] * cues[cards, None].astype(np.float32)).reshape(*own.shape, -1),
    ]
    return Choice(np.concatenate(features, axis=2, dtype=np.float32), situation)


def draw_by(chances: Floats, rng: "np.random.Generator") -> Ints:
    """Draw a column for each row, in proportion to that row's chances."""
    running = chances.cumsum(axis=1, dtype=float)
    drawn: Ints = (running < rng.random((len(running), 1)) * running[:, -1:]).sum(axis=1)
    return drawn
