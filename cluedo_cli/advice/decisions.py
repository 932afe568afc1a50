"""The points of a game at which I had to decide, and the moves that were open to me there."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from cluedo_cli.board.bearings import bearings_of
from cluedo_cli.board.routes import reachable
from cluedo_cli.board.whereabouts import room_entered, whereabouts_in
from cluedo_cli.game.actions import Accuse, Action, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.board import NOWHERE, Place
from cluedo_cli.game.deck import ROOM, Card, as_trio
from cluedo_cli.game.events import Accusation, Move, Peek, Play, Roll, Showed, Skip, Suggestion
from cluedo_cli.game.game import Game, seats_out
from cluedo_cli.game.movement import Shortcut, largest_roll
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn, same_turn


class Stage(Enum):
    """What I am to decide."""

    START = auto()  # of my turn
    ROLLED = auto()  # where to walk
    IN_ROOM = auto()  # what to suggest there
    END = auto()  # whether to accuse before my turn ends
    REPLY = auto()  # which card to show


class Decision(NamedTuple):
    """A move of mine, with the game as it stood just before it."""

    line: int
    game: Game
    stage: Stage
    move: Action
    room: Card | None = None  # where I am, at the stage `IN_ROOM`

    @property
    def me(self) -> Seat:
        assert self.game.me is not None
        return self.game.me

    @property
    def asking(self) -> Suggestion:
        """The suggestion that waits for my reply."""
        asking = self.game.events[-1]
        assert isinstance(asking, Suggestion)
        return asking


class OpenMoves(NamedTuple):
    """What the rules let me do at a decision."""

    rooms: tuple[Card, ...] = ()  # to suggest in
    cards: tuple[Card, ...] = ()  # to show
    places: tuple[Place, ...] = ()  # to walk to
    passages: tuple[Card, ...] = ()
    may_roll: bool = False
    may_accuse: bool = True
    may_wait: bool = True

    def allow(self, move: Action) -> bool:
        match move:
            case Suggest(trio):
                return trio[ROOM] in self.rooms
            case Show(card):
                return card in self.cards
            case Walk([*_, end]):
                return end in self.places
            case TakePassage(room):
                return room in self.passages
            case RollDice():
                return self.may_roll
            case Accuse():
                return self.may_accuse
            case Wait():
                return self.may_wait
        return False


def open_moves(decision: Decision) -> OpenMoves:
    game, me = decision.game, decision.me
    if decision.stage is Stage.REPLY:
        mine = tuple(card for card in decision.asking.cards if card in game.hand)
        return OpenMoves(cards=mine, may_accuse=False, may_wait=False)
    if decision.stage is Stage.END:
        return OpenMoves()
    if decision.room is not None:
        others = (one.to for one in shortcuts_passed_up(decision))
        return OpenMoves(rooms=(decision.room, *others))
    if game.board is None:
        return OpenMoves(rooms=tuple(game.table.deck.categories[ROOM]))
    tokens = whereabouts_in(game, game.board)
    if decision.stage is Stage.START:
        starts = tokens.sure_shortcuts(me)
        passages = tuple(start.to for start in starts if isinstance(start, TakePassage))
        rooms = tuple(start.to for start in starts if not isinstance(start, TakePassage))
        return OpenMoves(rooms=rooms, passages=passages, may_roll=True)
    roll, here = current_turn(game).last, tokens.sure_place(me)
    assert isinstance(roll, Roll)
    if here is None or roll.total > largest_roll(game.dice):
        return OpenMoves()
    places = tuple(reachable(game.board, here, roll.total, tokens.occupied(me)))
    return OpenMoves(places=places, may_wait=not places)


def shortcuts_passed_up(decision: Decision) -> list[Shortcut]:
    """Where moves aren't noted, the ways to other rooms that the log shows were open to me."""
    game = decision.game
    is_in_a_room = decision.room is not None and current_turn(game).phase == Phase.START
    if not (game.has_unnoted_moves and is_in_a_room):
        return []
    return [one for one in bearings_of(game, decision.me).shortcuts if one.to != decision.room]


def decisions_in(game: Game) -> Iterator[Decision]:
    """Yield my decisions in order, for as long as I could still win."""
    if game.me is None:
        return
    plays = [(at, event) for at, event in enumerate(game.events) if isinstance(event, Play)]
    for count, (at, play) in enumerate(plays):
        if play.seat != game.me:
            if isinstance(play, Suggestion):
                yield from _reply(game, at, play)
            continue
        before = game.before(at)
        if game.me in seats_out(before):
            return
        # The judge gives no credit for a peek, so it can't weigh the move that earned one.
        peeks = [
            e for e in game.events[at + 1 : at + 2] if isinstance(e, Peek) and e.seat == game.me
        ]
        if not peeks:
            yield from _moves(_in_my_turn(before, play), play)
        if isinstance(play, Accusation):
            return
        # Until somebody plays on, I may yet accuse.
        if count + 1 < len(plays) and not same_turn(play, plays[count + 1][1]):
            if isinstance(play, Move) and not peeks:
                yield from _silence(game.before(at + 1), play.line)
            at_the_end = _at_turns_end(game.before(at + 1 + len(peeks)), play)
            yield Decision(play.line, at_the_end, Stage.END, Wait())


def _at_turns_end(game: Game, last: Play) -> Game:
    """The game after the last play of my turn, with a skip if more could have followed it."""
    is_unfinished = current_turn(game).phase in (Phase.ROLLED, Phase.MOVED)
    return game.then(Skip(last.line, last.seat)) if is_unfinished else game


def _reply(game: Game, at: int, asking: Suggestion) -> Iterator[Decision]:
    """Yield my reply to a rival, if I had more than one card to show and noted which."""
    if sum(card in game.hand for card in asking.cards) < 2:
        return
    for count, reply in enumerate(asking.replies):
        if isinstance(reply, Showed) and reply.seat == game.me and reply.card is not None:
            before = game.before(at).then(replace(asking, replies=asking.replies[:count]))
            if game.me not in seats_out(before):
                yield Decision(asking.line, before, Stage.REPLY, Show(reply.card))


def _in_my_turn(before: Game, play: Play) -> Game:
    """The game before a play of mine, with a skip for any turns that went unwritten."""
    turn = current_turn(before)
    if turn.replier is None and (turn.seat == play.seat or same_turn(turn.last, play)):
        return before
    return before.then(Skip(play.line, before.table.after(play.seat)[-1]))


def _moves(before: Game, play: Play) -> Iterator[Decision]:
    """Yield the decisions in one play of mine."""
    turn = current_turn(before)
    has_rolled = before.board is not None and turn.phase == Phase.ROLLED
    match play:
        case Move(to=to) if has_rolled and to is not None and to != NOWHERE:
            yield Decision(play.line, before, Stage.ROLLED, Walk((to,)))
        case Skip():
            yield from _silence(before, play.line)
        case Suggestion(cards=[_, _, room]) if before.board or before.has_unnoted_moves:
            if has_rolled:
                yield Decision(play.line, before, Stage.ROLLED, Walk((room,)))
            yield Decision(play.line, before, Stage.IN_ROOM, Suggest(as_trio(play.cards)), room)
        case Suggestion(cards=[_, _, _]):
            yield Decision(play.line, before, Stage.START, Suggest(as_trio(play.cards)))
        case Accusation(cards=[_, _, _]):
            yield _accusing(before, play)


def _silence(game: Game, line: int) -> Iterator[Decision]:
    """Yield my choice to make no suggestion at this point, if the log shows that I could have."""
    if (room := room_entered(game)) is not None:
        yield Decision(line, game, Stage.IN_ROOM, Wait(), room)
    elif game.moves_freely and not game.board:
        yield Decision(line, game, Stage.START, Wait())


def _accusing(before: Game, accusation: Accusation) -> Decision:
    """An accusation of mine, at the stage that my turn had got to."""
    turn, line, move = current_turn(before), accusation.line, Accuse(as_trio(accusation.cards))
    if before.board and turn.phase == Phase.ROLLED:
        return Decision(line, before, Stage.ROLLED, move)
    if (room := room_entered(before)) is not None:
        return Decision(line, before, Stage.IN_ROOM, move, room)
    if same_turn(turn.last, accusation):
        return Decision(line, before, Stage.END, move)
    if before.has_unnoted_moves:  # for all that the log shows, my roll reached no room
        return Decision(line, before.then(Skip(line, accusation.seat)), Stage.END, move)
    return Decision(line, before, Stage.START, move)
