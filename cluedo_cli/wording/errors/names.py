"""What is wrong with the name of a card, a player or a verb."""

from cluedo_cli.wording.message import Message

_ONE_OF_EACH = "name one suspect, one weapon and one room"

AMBIGUOUS = Message('"{name}" is ambiguous: it could be {candidates:or}', "write more of the name")
EITHER_WAY = Message('"{name}" could be {candidates:or}, so only what holds either way is taken')
NICKNAME = Message('"{name}" is read as {card}, and not as {other}')
UNKNOWN_CARD = Message('no card is called "{name}"', "{hint}")
UNKNOWN_PLAYER = Message('no player is called "{name}"', "{hint}")
UNKNOWN_VERB = Message('"{name}" is no verb', "{hint}")
DID_YOU_MEAN = Message("did you mean {name}?")
OTHER_EDITION = Message("is this {headers:or}?")
THE_PLAYERS = Message("the players are {players:and}")
UNKNOWN_ME = Message('the log doesn\'t say who "{name}" is', "add a `me:` line")
NO_PLAYER = Message("a name is missing here")
NO_CARD = Message("no card is named")
NO_CARD_OF_CATEGORY = Message("no {category} is named", _ONE_OF_EACH)
SAME_CATEGORY = Message("{cards:and} are both {category}s", _ONE_OF_EACH)
NAMED_TWICE = Message("{card} is named twice")
ONE_SUSPECT_OR_TWO = Message(
    '"{title} {name}" could be one suspect or two', "leave out the title, or add a comma"
)

# New names
BAD_CHARACTER = Message("a name can't have the character U+{code:04X} in it")
RESERVED = Message('"{name}" can\'t be a name: the log language uses it')
CANT_BE_A_PLAYER = Message('"{name}" can\'t be a player')
HOLDERS_NAME = Message('"{name}" is a holder of its own', "use another name")
TWO_PLAYERS = Message('two players are called "{name}"')
TWO_CARDS = Message('two cards are called "{name}"')
