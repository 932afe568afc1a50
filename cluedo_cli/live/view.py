"""All that a front end draws at one moment. It is frozen, so drawing never waits for a save."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cluedo_cli.assistant.own_notes import OwnNotes
from cluedo_cli.game.certainties import Pair
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import Remark
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.live.legal_moves import Choices
from cluedo_cli.live.log_problems import Problem
from cluedo_cli.live.outcomes import Outcome
from cluedo_cli.log.lines import Lines
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording.proofs import Sentence

_NO_CHOICES = Choices()
_NO_LINES: Lines = {}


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


class Practice(NamedTuple):
    """What only a practice game has."""

    recent: Sequence[Suggestion | Accusation]  # the plays since my last move
    corner_rooms: Sequence[Card]  # for two players: those that I have yet to look in
    winner: Seat | None
    has_resigned: bool


class Solving(NamedTuple):
    """What only a puzzle has."""

    task: Sequence[str]
    accusation: Accusation | None  # mine, which ends it
    verdict: str = ""  # on that
    steps: Sequence[Sentence] = ()  # the solution, once I have accused


class View(NamedTuple):
    game: Game  # with its unsettled entries, as far as they can be read
    lines: Lines
    waiting: Waiting
    odds: Odds
    news: str  # what the last turn taught
    open_facts: Sequence[HoldsOneOf]
    shown: Mapping[Seat, Sequence[Card]]  # by me, to each rival
    settled: frozenset[Pair]  # the holders and cards that the last turn made certain either way
    choices: Choices = _NO_CHOICES
    room: str | None = None  # where I have said that I am, with no board
    is_refereed: bool = False  # we keep the log, so its turns can't be changed
    practice: Practice | None = None
    puzzle: Solving | None = None
    own_notes: OwnNotes | None = None  # in fair play, where `odds` are those of an unseen deal
    shows_advice: bool = True
    shows_notepad: bool = True
    unsettled: Lines = _NO_LINES  # the entries that don't count yet, in the order to deal with them
    problem: Problem | None = None  # with the first of those
    awaits_my_card: Suggestion | None = None  # I showed a card, and have yet to say which
    revision: int = 0  # it goes up whenever the game or the advice may have changed
    outcome: Outcome | None = None  # of the command that gave this view
    warnings: Sequence[Remark] = ()  # those that no earlier view had
