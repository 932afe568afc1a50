"""An action with the reason for it. Reasons are data, which the assistant puts into words."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from cluedo_cli.game.actions import Action
from cluedo_cli.game.deck import Card

if TYPE_CHECKING:
    from cluedo_cli.mend.safety import Safety


class Why(Enum):
    """Each comment lists the reason's own `cards` and `figures`."""

    GAME_OVER = auto()
    NOT_MY_TURN = auto()
    NO_HAND = auto()
    CARD_NOT_CAUGHT = auto()  # my cards that it may have been
    NOTHING_TO_SHOW = auto()
    ONLY_CARD = auto()
    SHOWN_BEFORE = auto()
    TELLS_LEAST = auto()  # bits
    SOLVED = auto()
    TEST_FIRST = auto()
    TOO_RISKY = auto()  # the chance to win by waiting
    RACE = auto()  # the chance to win by waiting, that of a rival this round, and my error
    LAST_GUESS = auto()  # my error
    # My own cards in it; the chances to win, that nobody answers, and to settle each category.
    WINS_MOST = auto()
    NOTHING_TO_LEARN = auto()  # the same
    DRAGGED = auto()  # the same
    PLACE_UNKNOWN = auto()
    BAD_ROLL = auto()  # the roll
    ROOMS_IN_REACH = auto()  # the best of them
    SURE_ROOM = auto()
    BLOCKED = auto()
    BEST_ROOM = auto()
    HEADING = auto()  # the room


class Reason(NamedTuple):
    why: Why
    cards: tuple[Card, ...] = ()
    figures: tuple[float, ...] = ()


class Advice(NamedTuple):
    action: Action
    reason: Reason
    model: Literal["logic", "behaviour"] = "logic"  # what it rests on
    chance: float | None = None  # that an accusation is right
    reach: Mapping[Card, float] | None = None  # before the dice: each room's chance
    safety: "Safety | None" = None  # of the solution, or of a gamble
