"""What is wrong with a board file, or with a move on the board."""

from cluedo_cli.wording.message import Message

BAD_GRID = Message("a board has 1 to {rows} `row` lines of up to {columns} squares")
BAD_LINE = Message("line {number} of the board: {why}")
UNKNOWN_LINE = Message("expected `row`, `room LETTER NAME:`, `passage` or `start`")
UNKNOWN_SQUARE = Message('"{name}" is not a corridor square')
UNKNOWN_ROOM = Message('the deck has no room called "{name}"')
MISSING_ROOMS = Message("the board has no {rooms:or}")
UNKNOWN_BOARD = Message(
    "this box's board may not be the classic one, so no routes are given; if it is, write"
    " `board: classic`"
)
OTHER_ROOMS = Message("the classic board has other rooms, so moves are ignored; see --board-file")

# Moves
BAD_ROLL_OF_ONE = Message("one die can't roll {total}; see the `dice:` header")
BAD_ROLL_OF_TWO = Message("two dice can't roll {total}; see the `dice:` header")
PASSAGE_AFTER_ROLL = Message("the passage is taken in place of a roll")
NO_PASSAGE = Message("{place} has no secret passage")
NO_CORRIDOR = Message("{place} is not a corridor square on this board")
REENTERS = Message("{player} can't leave and re-enter {room} in one turn")
ELSEWHERE = Message("{player} is at {place} and can't name {room}")
STAYS = Message("{player} can't stay in {room} to suggest again")
TOO_FAR = Message("{player} can't get from {start} to {end} in one move")
TOO_FAR_FOR_ROLL = Message("{player} can't get from {start} to {end} with a roll of {total}")
