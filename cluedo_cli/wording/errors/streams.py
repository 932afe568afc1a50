"""What follows when a bad line of a stream is left out of its log."""

from cluedo_cli.wording.message import Message

MAY_REPLY_TO_LOST = Message("this may reply to {lost:place}, which is left out")
WHOSE_TURN_AFTER_LOST = Message(
    "it isn't clear whose turn this is, since {lost:place} is left out",
    "start with the player's name",
)
ONE_LEFT_OUT = Message("{lines:place} is left out")
SOME_LEFT_OUT = Message("{lines:place} are left out")
MANY_LEFT_OUT = Message("{lines:place} are left out, as are earlier ones")
