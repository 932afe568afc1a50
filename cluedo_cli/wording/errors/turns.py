"""What is wrong or doubtful in a turn, a reply or a fact, by the rules of the game."""

from cluedo_cli.wording.message import Message

READ_AS = Message('this is read as "{text}"')
NO_SHOW_OUT_OF_TURN = Message(
    "`out of turn` follows a show by a named player", "write it as in `Dee shows ?; out of turn`"
)
