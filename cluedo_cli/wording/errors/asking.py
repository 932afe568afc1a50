"""What can be wrong with a question about a log."""

from cluedo_cli.wording.message import Message

OUT_OF_RANGE = Message("`seed` is 0 or more, `tolerate` 0 to 2, and `slips` 0 to 1")
WRONG_TYPE = Message("a {thing} is text, bytes or a path, not {type}")
CANT_READ = Message("can't read {path}: {cause}")
NEEDS_ME = Message("`suggest` must know whose notes these are: add a `me:` line")
CHOICE_NEEDS_ME = Message("to choose a card, the log must say whose notes these are")
NO_CARD_TO_CHOOSE = Message("the log has no card of yours to choose from")
NOT_A_RIVAL = Message('"{name}" is not one of your rivals')
NO_SUCH_CATEGORY = Message('"{name}" is not "suspect", "weapon" or "room"')
ROOM_ON_A_BOARD = Message("this log has a board, so note your move into the room")
BEHAVIOUR_IS_NOT_EXACT = Message("the behaviour model is an estimate: leave out `--method exact`")
ANSWER_TOO_BIG = Message("the solver's answer is past the limit of {megabytes:g} MB")
ANSWER_UNREADABLE = Message("the solver's answer can't be read: {cause}")

NAME_IS_MISSING = Message("a name is missing")
WRONG_CATEGORY = Message('"{name}" is not a {category}')
NO_SUCH_HOLDER = Message("this game has no {holder}")
NAME_A_TRIO = Message("name a suspect, a weapon and a room")

NO_SUCH_LESSON = Message("this game has {lessons} to try again")
UNREADABLE_MOVE = Message('the move "{text}" can\'t be read: try {examples}')
MOVE_NOT_OPEN = Message("that move wasn't open to you: try {examples}")
WRONG_ROOM = Message("a suggestion must name {room}, where you are")
