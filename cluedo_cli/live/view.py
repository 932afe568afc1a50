"""All that a front end draws at one moment. It is frozen, so drawing never waits for a save."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.game.certainties import Pair
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import Remark
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.live.backlog import Unsaved
from cluedo_cli.live.choices import Choices
from cluedo_cli.live.outcomes import Outcome
from cluedo_cli.log.lines import Lines
from cluedo_cli.mend.guess.offers import Offer
from cluedo_cli.odds.chances import Odds

_NO_CHOICES = Choices()


class Awaited(Enum):
    """What the game waits for."""

    TURN = auto()
    MOVE = auto()  # after the dice
    SUGGESTION = auto()  # after a move into a room
    REPLY = auto()
    NOTHING = auto()  # it is over


class Waiting(NamedTuple):
    awaited: Awaited
    in_turn: Seat | None = None
    actor: Seat | None = None  # who is waited for: the one in turn, or the one to reply


class View(NamedTuple):
    game: Game
    lines: Lines
    waiting: Waiting
    odds: Odds
    news: str  # what the last turn taught
    open_facts: Sequence[HoldsOneOf]
    shown: Mapping[Seat, Sequence[Card]]  # by me, to each rival
    settled: frozenset[Pair]  # the holders and cards that the last turn made certain either way
    choices: Choices = _NO_CHOICES
    room: str | None = None  # where I have said that I am, with no board
    is_practice: bool = False
    corners: str = ""  # in practice for two: the card that I have just seen, and where others lie
    task: str = ""  # in practice: what I may do now
    recent: Sequence[Suggestion | Accusation] = ()  # in practice: the plays since my last move
    shows_advice: bool = True
    shows_notepad: bool = True
    unsaved: Sequence[Unsaved] = ()  # refused lines and those behind them, the one in hand first
    offers: Sequence[Offer] = ()  # for that one
    clash: Clash | None = None  # of the latest change, which `Mend` can save
    revision: int = 0  # it goes up whenever the game or the advice may have changed
    outcome: Outcome | None = None  # of the command that gave this view
    warnings: Sequence[Remark] = ()  # those that no earlier view had
