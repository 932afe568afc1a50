"""An action with the reason for it. Reasons are data, which the assistant puts into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from cluedo_cli.game.actions import Action
from cluedo_cli.game.deck import Card
from cluedo_cli.game.table import Seat

if TYPE_CHECKING:
    from cluedo_cli.mend.safety import Safety


class Why(Enum):
    """The reasons that have no cards or figures to go with them."""

    GAME_OVER = auto()
    NOT_MY_TURN = auto()
    NO_HAND = auto()
    NOTHING_TO_SHOW = auto()
    ONLY_CARD = auto()
    ONLY_KNOWN_CARD = auto()
    SHOWN_BEFORE = auto()
    SOLVED = auto()
    TEST_FIRST = auto()
    PLACE_UNKNOWN = auto()
    BLOCKED = auto()
    BEST_ROOM = auto()


@dataclass(frozen=True)
class CardNotCaught:
    """I am asked for a card that the log lacks, and it may be one of mine."""

    may_be: tuple[Card, ...]


@dataclass(frozen=True)
class MayHoldMore:
    """I can show a card, but one that wasn't caught may be mine too, and may be better to show."""

    may_be: tuple[Card, ...]


@dataclass(frozen=True)
class TellsLeast:
    """Of the cards that I could show, this one tells the asker least about the envelope."""

    bits: float


@dataclass(frozen=True)
class TooRisky:
    """The log is solved, but a slip is likelier than a rival's win in the next round."""

    wins_by_testing: float


@dataclass(frozen=True)
class Gamble:
    """An accusation that may be wrong wins more often than waiting does."""

    wins_by_waiting: float
    rival_wins_this_round: float
    standard_error: float  # of the chance that it is right


@dataclass(frozen=True)
class LastGuess:
    """No rival is left and no reply can tell me more."""

    standard_error: float


@dataclass(frozen=True)
class SpentRoom:
    """The room isn't in the envelope, and a rival may show it in place of something new."""

    room: Card
    holder: Seat | None  # None if I don't know which rival
    unhindered: tuple[Seat, ...]  # those whose replies I get whatever its holder does
    open_cards: tuple[Card, ...]  # the suspect and the weapon, if a reply can tell me of them


@dataclass(frozen=True)
class WinsMost:
    """No other suggestion that is open to me does as much for my chance to win."""

    own_cards: tuple[Card, ...]
    unanswered: float  # the chance that nobody can show a card
    settles: tuple[float, ...]  # by category: the chance that the reply leaves only one card
    is_idle: bool = False  # no reply to it could tell me anything
    spent_room: SpentRoom | None = None


@dataclass(frozen=True)
class Staying:
    """The best suggestion is in the room that I am in, where I may stay."""

    suggestion: WinsMost
    was_dragged: bool  # if not, it is by the house rule


@dataclass(frozen=True)
class BadRoll:
    total: int


@dataclass(frozen=True)
class RoomsInReach:
    best: tuple[Card, ...]


@dataclass(frozen=True)
class SureRoom:
    """The room at the end of the passage beats the average roll."""

    room: Card


@dataclass(frozen=True)
class Heading:
    """No room in reach is worth as much as getting nearer to this one."""

    room: Card
    steps: int | None  # that are left after the walk, or None if no way leads there


Reason = (
    Why
    | CardNotCaught
    | MayHoldMore
    | TellsLeast
    | TooRisky
    | Gamble
    | LastGuess
    | WinsMost
    | Staying
    | BadRoll
    | RoomsInReach
    | SureRoom
    | Heading
)


class Advice(NamedTuple):
    action: Action
    reason: Reason
    model: Literal["logic", "behaviour"] = "logic"  # what it rests on
    chance: float | None = None  # that an accusation is right
    reach: Mapping[Card, float] | None = None  # before the dice: each room's chance
    safety: "Safety | None" = None  # of the solution, or of a gamble
