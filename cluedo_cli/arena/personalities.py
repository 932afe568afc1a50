"""The habits that people play by, and families of people who share them."""

import random
from typing import Literal, NamedTuple


class Personality(NamedTuple):
    """One person's habits. Each float but `dull_room` is a chance, whenever the occasion comes."""

    deduces: bool = False  # from the others' turns too
    forgets: float = 0  # to tick off a card that is shown
    overlooks: float = 0  # a card of their own when asked
    bluffs: float = 0  # names a card of their own
    pets: float = 0  # names the same own card as always
    decoys: float = 0  # names a card that is known to be elsewhere
    repeats: float = 0  # names what they named last, unless it was shown
    copies: float = 0  # names what the player before did
    chases: float = 0  # names the open card that has drawn the most passes
    in_order: float = 0  # names the first open card on the list
    singles: float = 0  # asks about one card, and fills up with their own
    hides: float = 0  # keeps quiet about a card that they have found
    whims: float = 0  # names any card at all
    stays: float = 0  # in the same room, without a board
    wanders: float = 0  # to a room near the last, whatever its card
    dull_room: float = 0.4  # on a board, the worth of a room that is ruled out; an open one is 1
    shows: Literal["again", "any", "first", "last"] = "again"
    gambles: int = 1  # accuses with so many envelopes left
    pounces: float = 0  # accuses a trio that nobody could answer, theirs or another's


FAMILIES = {
    "beginner": Personality(
        forgets=0.2, overlooks=0.03, whims=0.25, wanders=0.6, dull_room=1, shows="any"
    ),
    "bluffer": Personality(deduces=True, bluffs=0.55, hides=0.5, dull_room=0.7),
    "chaser": Personality(deduces=True, chases=0.8, pounces=0.3),
    "copycat": Personality(copies=0.55, pounces=0.5, wanders=0.4, shows="first"),
    "decoy": Personality(deduces=True, decoys=0.35, bluffs=0.1, hides=0.8, shows="last"),
    "erratic": Personality(whims=0.9, repeats=0.3, dull_room=1, shows="any", gambles=2),
    "expert": Personality(
        deduces=True, bluffs=0.2, chases=0.5, hides=0.6, singles=0.2, gambles=2, dull_room=0.2
    ),
    "gambler": Personality(deduces=True, repeats=0.4, gambles=4, pounces=0.6),
    "homebody": Personality(stays=0.85, bluffs=0.15, dull_room=0.9, shows="last"),
    "loyalist": Personality(pets=0.7, repeats=0.3, overlooks=0.01),
    "plodder": Personality(in_order=0.9, forgets=0.05, shows="first"),
    "prober": Personality(deduces=True, singles=0.8, repeats=0.5),
    "terrier": Personality(repeats=0.9, bluffs=0.1, wanders=0.5),
    "trickster": Personality(deduces=True, bluffs=0.85, hides=0.8, dull_room=0.9, shows="any"),
    "wanderer": Personality(
        wanders=0.9, bluffs=0.25, copies=0.15, forgets=0.1, dull_room=1, gambles=2
    ),
}


def random_personality(rng: random.Random) -> Personality:
    """Make up somebody of no family, with a few habits drawn at random."""

    def chance(how_common: float, most: float = 0.9) -> float:
        return rng.uniform(0, most) if rng.random() < how_common else 0

    return Personality(
        deduces=rng.random() < 0.5,
        forgets=chance(0.3, 0.25),
        bluffs=chance(0.6, 0.6),
        pets=chance(0.2),
        decoys=chance(0.25, 0.4),
        repeats=chance(0.5),
        copies=chance(0.3, 0.6),
        chases=chance(0.35),
        in_order=chance(0.15),
        singles=chance(0.2),
        hides=chance(0.35),
        whims=chance(0.35, 0.4),
        stays=chance(0.3),
        wanders=chance(0.4),
        dull_room=rng.uniform(0.2, 1.1),
        shows=rng.choice(("again", "any", "first", "last")),
        gambles=rng.choice((1, 1, 1, 2, 3, 4)),
        pounces=chance(0.3),
    )
