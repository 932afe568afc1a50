"""What is wrong or doubtful in a log's headers."""

from cluedo_cli.wording.message import Message

_DATE = "write a date as in `date: 2026-12-29`, with a time such as 20:30 if you like"

UNKNOWN = Message('no header is called "{name}"', "did you mean `{key}:`?")
SIZES_AS_HEADER = Message(
    'no header is called "{name}"', "give hand sizes as in `players: Ann (6), Bob (6)`"
)
REPEATED = Message("`{key}:` is already given on {line:place}")
EMPTY = Message("`{key}:` has nothing after it", "it takes one line")
TWO_ON_A_LINE = Message("each header takes a line of its own")
IN_DOUBT = Message("`{key}:` can't be read", "leave out the doubt")
UNKNOWN_VALUE = Message('`{key}:` is {values:or}, not "{name}"', "{hint}")
NOT_A_NUMBER = Message("`{key}:` is a number of cards")
NOT_A_PLAYER = Message("`{key}:` names a player")
BAD_DATE = Message("this is no date, or a second one", _DATE)
DECK_OR_NOTE = Message(
    "is this all the {key} of the deck, or a note?",
    "move it above the turns, or start a note with #",
)
TWO_LISTS = Message(
    'this is ambiguous: it could be read as "{one}" or as "{other}"', "put commas between the cards"
)

# Players
BAD_PLAYERS = Message("`players:` can't be read", "write each as in `Ann as Scarlet (5)`")
TOO_FEW_PLAYERS = Message("a game needs at least 2 players")
NO_PLAYERS = Message(
    "the log doesn't say who is playing", "start it with a line such as `players: Ann, Bob, Cyd`"
)
NO_SEATING = Message("no seating fits the replies: add a `players:` line")
SEATING_ASSUMED = Message(
    "no `players:` line, so assuming that {players:and} play, clockwise in that order"
)
UNCLEAR_AND = Message('"and" may join a team or part two players; reading {players}')
READ_AS_ONE_NAME = Message('"{name}" is read as one player\'s name')
BAD_TOKEN = Message("{player}'s token must be one suspect")
SHARED_TOKEN = Message("two players have {suspect}'s token")

# Hands
WHOSE_HAND = Message("whose hand is this?", "add a `me:` line")
NO_HAND = Message("no `hand:` line, so your own cards are unknown")
WRONG_HAND_SIZE = Message(
    "`hand:` lists {cards}, but {player} has {sizes:or}",
    "list them all, or give each hand size in `players:`",
)
SIZE_FOR_ALL = Message("give each hand size after its name, as in `Ann (6)`")
TWO_SIZES = Message("{player} has two hand sizes", "write one, or `(?)`")
WRONG_RANGE = Message("an even split gives {player} {sizes:or}")
WRONG_TOTAL = Message("the hand sizes add up to {total}, but {cards} are dealt")
TOO_MANY_UNDEALT = Message("more cards lie face up and face down than the deck has to deal")
SIZES_MAY_TELL = Message(
    "the hand sizes may tell you more: count each player's cards, and add the number in"
    " `players:`, as in `{player} ({size})`"
)
_SPARE = "this box lays {cards} {side}, and the log doesn't say that you did, "
SPARE_LAID_ASIDE = Message(_SPARE + "but the hand sizes show it. {advice}")
SPARE_IN_DOUBT = Message(
    _SPARE
    + "so only what holds either way is certain. {advice}, or `face down: 0` if all were dealt"
)
ADD_FACE_UP = Message("Name what lies there in a `face up:` line")
ADD_FACE_DOWN = Message("Add `face down: {count}` if you did")
