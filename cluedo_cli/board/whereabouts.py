"""Where the tokens stand, as far as the log tells, and the moves that the board doesn't allow."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cluedo_cli.board.routes import find_path, roll_chances
from cluedo_cli.game.board import NOWHERE, Board, Place, is_room
from cluedo_cli.game.deck import ROOM, SUSPECT, WEAPON, Card
from cluedo_cli.game.errors import Remark
from cluedo_cli.game.events import (
    Accusation,
    EveryoneMoves,
    Leaving,
    Move,
    Play,
    Roll,
    Skip,
    Suggestion,
)
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import Piece, Placement, Shortcut, largest_roll, piece_of, shortcuts
from cluedo_cli.game.replies import yet_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn, same_turn
from cluedo_cli.wording.errors import board as faults
from cluedo_cli.wording.message import Message


@dataclass
class Whereabouts:
    """The state of the board. `follow` brings it up to date with one more play."""

    game: Game
    board: Board
    placement: Placement  # where each piece was last seen
    unsure: set[Piece] = field(default_factory=set)  # may have moved since, off the record
    warnings: list[Remark] = field(default_factory=list)
    last: Play | None = None
    out: set[Seat] = field(default_factory=set)
    followed: int = 0  # of the game's events
    checks_moves: bool = True  # it takes a search of the board, and only warnings come of it

    @property
    def places(self) -> Mapping[Piece, Place]:
        return self.placement.places

    def place(self, seat: Seat) -> Place | None:
        return self.places.get(piece_of(self.game.table, seat))

    def sure_place(self, seat: Seat) -> Place | None:
        return None if piece_of(self.game.table, seat) in self.unsure else self.place(seat)

    def occupied(self, mover: Seat) -> set[Place]:
        """The corridor squares that are known to block this player."""
        ignored = self.unsure | {piece_of(self.game.table, mover)}
        return {at for p, at in self.places.items() if p not in ignored and not is_room(at)}

    def was_dragged(self, seat: Seat) -> bool:
        return piece_of(self.game.table, seat) in self.placement.dragged

    def may_stay(self, seat: Seat) -> bool:
        return self.game.may_stay or self.was_dragged(seat)

    def shortcuts(self, seat: Seat) -> list[Shortcut]:
        """What this player may do in place of rolling, from where they were last seen."""
        return shortcuts(self.board, self.place(seat), self.may_stay(seat))

    def sure_shortcuts(self, seat: Seat) -> list[Shortcut]:
        """Those that the log shows to be open: none after a turn whose move wasn't noted."""
        return [] if self.sure_place(seat) is None else self.shortcuts(seat)

    def follow(self, play: Play) -> None:
        if isinstance(play, Skip) and self._awaits_replies(play.seat):
            return  # it only ends that turn, so no round has gone by
        earlier = self.last if same_turn(self.last, play) else None
        if isinstance(self.last, Roll) and (earlier is None or isinstance(play, Skip)):
            # Whoever rolled has walked off, and the log doesn't say where to.
            self.placement = self.placement.without(piece_of(self.game.table, self.last.seat))
        if earlier is None:
            self._skip_to(play.seat)
        piece = piece_of(self.game.table, play.seat)
        start = self.sure_place(play.seat)
        fault = None
        match play:
            case Roll() if play.total not in roll_chances(self.game.dice):
                bad_roll = faults.BAD_ROLL_OF_ONE if self.game.dice == 1 else faults.BAD_ROLL_OF_TWO
                fault = bad_roll(total=play.total)
            case Move() if play.to != NOWHERE:
                fault = self._move(play, piece, start, earlier)
            case Suggestion() if len(play.cards) < 3:
                self._lose_track(play, piece, earlier)
            case Skip() if not isinstance(earlier, Move):
                self.unsure.add(piece)
            case Suggestion():
                fault = self._suggest(play, piece, start, earlier)
            case Accusation():
                self.out.add(play.seat)
        if fault:
            self.warnings.append(Remark(fault, (play.line,)))
        self.placement = self.placement.after_turn_of(piece)
        self.last = play

    def _awaits_replies(self, seat: Seat) -> bool:
        last = self.last
        if not isinstance(last, Suggestion) or last.seat != seat:
            return False
        return bool(yet_to_reply(self.game.table, last))

    def _skip_to(self, seat: Seat) -> None:
        """Lose track of the players before this seat whose turns went unwritten."""
        table = self.game.table
        opener = self.game.first if self.last is None else table.after(self.last.seat)[0]
        order = [opener, *table.after(opener)]
        unseen = [other for other in order[: order.index(seat)] if other not in self.out]
        for piece in (piece_of(table, other) for other in unseen):
            self.unsure.add(piece)
            self.placement = self.placement.after_turn_of(piece)

    def _put(self, piece: Piece, place: Place) -> None:
        self.placement = self.placement.moved(piece, place)
        self.unsure.discard(piece)

    def _move(
        self, move: Move, piece: Piece, start: Place | None, earlier: Play | None
    ) -> Message | None:
        """Make a move, and say what is wrong with it, if anything."""
        table = self.game.table
        player = table.players[move.seat]
        if move.to is None:
            was = self.places.get(piece)
            self.placement = self.placement.without(piece)
            if isinstance(was, int) and was in self.board.passages:
                self._put(piece, self.board.passages[was])
                return faults.PASSAGE_AFTER_ROLL if earlier else None
            return None if start is None else faults.NO_PASSAGE(place=self._name(start))
        if move.to not in self.board.neighbours:
            self.placement = self.placement.without(piece)
            return faults.NO_CORRIDOR(place=self._name(move.to))
        self._put(piece, move.to)
        if start == move.to and is_room(start):
            return faults.REENTERS(player=player, room=self._name(move.to))
        if start is None or self._can_reach(move.seat, start, move.to, earlier):
            return None
        return self._too_far(move.seat, start, move.to, earlier)

    def _suggest(
        self, suggestion: Suggestion, piece: Piece, start: Place | None, earlier: Play | None
    ) -> Message | None:
        """Bring the named pieces into the room, and say what is wrong with that, if anything."""
        table, seat = self.game.table, suggestion.seat
        suspect, weapon, room = suggestion.cards
        player, fault = table.players[seat], None
        if start is None:
            pass
        elif isinstance(earlier, Move):
            if start != room:
                fault = faults.ELSEWHERE(
                    player=player, place=self._name(start), room=self._name(room)
                )
        elif start == room:
            if earlier or not self.may_stay(seat):
                fault = faults.STAYS(player=player, room=self._name(room))
        elif not self._can_reach(seat, start, room, earlier):
            fault = self._too_far(seat, start, room, earlier)
        self._put(piece, room)
        self._drag(suspect, room)
        self._put(weapon, room)
        return fault

    def _drag(self, suspect: Piece, room: Card) -> None:
        if suspect in self.unsure:  # it has probably left the room where it was last seen
            self.placement = self.placement.without(suspect)
        self.placement = self.placement.after_naming(suspect, room)
        self.unsure.discard(suspect)

    def _lose_track(self, suggestion: Suggestion, piece: Piece, earlier: Play | None) -> None:
        """Follow a suggestion with a lost card, which leaves open who was dragged, or where to."""
        deck = self.game.table.deck
        lost, named = deck.lost(suggestion.cards), suggestion.cards
        self.unsure |= {card for kind in lost for card in deck.categories[kind]}
        if ROOM in lost:
            self.unsure |= {*named} if isinstance(earlier, Move) else {*named, piece}
            return
        self._put(piece, named[-1])
        if SUSPECT not in lost:
            self._drag(named[0], named[-1])
        elif WEAPON not in lost:
            self._put(named[0], named[-1])

    def _can_reach(self, seat: Seat, start: Place, end: Place, earlier: Play | None) -> bool:
        if not self.checks_moves:
            return True
        if isinstance(earlier, Roll):
            rolls = [earlier.total] if earlier.total <= largest_roll(self.game.dice) else []
        elif isinstance(start, int) and self.board.passages.get(start) == end:
            return True
        else:
            rolls = list(roll_chances(self.game.dice))
        occupied = self.occupied(seat)
        tries = rolls[-1:] if is_room(end) else rolls
        return any(find_path(self.board, start, end, roll, occupied) for roll in tries)

    def _too_far(self, seat: Seat, start: Place, end: Place, earlier: Play | None) -> Message:
        player = self.game.table.players[seat]
        move = {"player": player, "start": self._name(start), "end": self._name(end)}
        if isinstance(earlier, Roll):
            return faults.TOO_FAR_FOR_ROLL(total=earlier.total, **move)
        return faults.TOO_FAR(**move)

    def _name(self, place: Place) -> str:
        return self.game.table.place_name(place)


def whereabouts_in(
    game: Game, board: Board, check_moves: bool = False, since: Whereabouts | None = None
) -> Whereabouts:
    """Follow a game's plays to where the pieces stand at its end.

    `since` is where they stood earlier in this game, whose warnings are not given again.
    """
    since = since or Whereabouts(game, board, Placement(board.starts))
    now = Whereabouts(game, board, since.placement, set(since.unsure))
    now.last, now.out, now.checks_moves = since.last, set(since.out), check_moves
    for event in game.events[since.followed :]:
        if isinstance(event, Play):
            now.follow(event)
        elif isinstance(event, Leaving):
            now.out.add(event.seat)
        elif isinstance(event, EveryoneMoves):
            for seat in game.table.seats:
                piece = piece_of(game.table, seat)
                now.placement = now.placement.without(piece).after_turn_of(piece)
    now.followed = len(game.events)
    return now


def room_entered(game: Game) -> Card | None:
    """The room that the log's last play took me into, if it was such a move."""
    move = current_turn(game).last
    if not isinstance(move, Move) or move.seat != game.me or move.to == NOWHERE:
        return None
    board = game.board or game.likely_board
    here = whereabouts_in(game, board).place(move.seat) if board else move.to
    return here if isinstance(here, int) else None
