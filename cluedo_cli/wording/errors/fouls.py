"""What a player or an outside bot did that the referee doesn't allow. Each follows "it"."""

from cluedo_cli.wording.message import Message

FORFEITS = Message("{name} forfeits {games} {seeds:and}: it {deed}")
ILLEGAL = Message("made an illegal move: {foul}")

# Against the rules of the game.
AFTER_THE_END = Message("played on after the end")
WRONG_CARD = Message("showed a wrong card")
NO_SHOW = Message("didn't show a card")
NO_MOVE = Message("didn't move after the dice")
NO_PASSAGE = Message("took no passage")
NOT_NOW = Message("can't {action} now")
JUMPED = Message("jumped")
CAME_BACK = Message("came back to a place")
THROUGH_A_TOKEN = Message("walked through a token")
THROUGH_A_ROOM = Message("walked through a room")
MISCOUNTED = Message("miscounted")
NO_TRIO = Message("named no trio")
OTHER_ROOM = Message("named another room")
STAYED_TO_SUGGEST = Message("stayed put to suggest")
STAYED_PUT = Message("stayed put with a way open")

# In an outside program's answer.
NOT_JSON = Message("wrote {line}, which is not JSON")
ERROR = Message("answered with the error {error}")
NO_ACTION = Message("wrote {line}, which has no `action` with a `kind`")
UNKNOWN_KIND = Message("gave an action of the kind {kind}: unknown, or lacking a key")
NO_CARD = Message("named {name}, which is no card")
NOT_ONE_OF_EACH = Message("didn't name one suspect, one weapon and one room")

# Of an outside program's process.
NOT_STARTED = Message("couldn't be started: {cause}")
TOO_SLOW = Message("gave no answer in {seconds:g} s")
LONG_LINE = Message("wrote a line of more than {megabytes:g} MB")
MANY_LINES = Message("wrote more than one line")
CLOSED_OUTPUT = Message("closed its output")
KILLED = Message("was killed by signal {signal}")
EXITED = Message("exited with status {status}")
LAST_WORDS = Message('{ending}, after saying "{words}"')
