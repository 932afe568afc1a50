"""What is wrong or doubtful in a turn, a reply or a fact, by the rules of the game."""

from cluedo_cli.wording.message import Message

# How a line was read
READ_AS = Message('this is read as "{text}"')
TWO_MEANINGS = Message(
    'this is ambiguous: it could be "{one}" or "{other}"', "write it out in full"
)
CARD_LEFT_OUT = Message('this could be "{one}" or "{other}", so the card is left out')
TAKEN_FOR_ASKER = Message('"{name}" is taken for the asker, so this is "{text}"')
NO_COMMAS = Message("with no commas, this is read as {cards}")
READ_AS_FACT = Message("this is read as a fact; if it was the reply, write `{player} {verb}`")
READ_AS_FACT_OF_ALL = Message(
    "this is read as a fact of every player; if it was the reply, write `{who} shows`"
)

# Plays
GAME_OVER = Message("the game ended with the right accusation on {line:place}")
WHOSE_TURN = Message(
    "it isn't clear whose turn this is", "finish the replies, or start with the player's name"
)
TURN_LEFT_OUT = Message("it isn't clear whose turn this is, so nothing is taken from it")
LEFT = Message("{player} left on {line:place}")
IS_OUT = Message("{player} is out, after the wrong accusation on {line:place}")
YET_TO_REPLY = Message("{player} is yet to reply")
FIRST_ASSUMED = Message("no `first:` line, so assuming that {player} starts")
PEEK_AFTER_A_PASS = Message(
    "this is read as a peek, and {player} is still taken to have passed on the suggestion above"
)
UNFINISHED = Message("this suggestion is unfinished: nothing is assumed from {player} on")
NO_VERDICT = Message("the accusation doesn't say how it ended", "add `; wrong` or `; right`")
NOT_THE_ACCUSER = Message("only the accuser can be right or wrong")
NO_ACCUSATION = Message("`right` and `wrong` follow an accusation on the same line")
MOVE_TO_NO_ROOM = Message("a move ends in one room, or on a square such as H12")
PEEK_AT_OWN_CARD = Message("a peek is at somebody else's card")
NO_SUCH_HOLDER = Message("this game has no {holder}", "add a `face {side}:` line")
NOT_A_PLAYER = Message("only a player can do that")
ONE_PLAYER = Message("name one player here")

# Replies
NO_SUGGESTION = Message("there is no suggestion to reply to", "for a fact, write `has` or `lacks`")
ASKER_REPLIES = Message("{player} made this suggestion")
LEAVER_REPLIES = Message("{player} has left the table")
REPLIES_TWICE = Message("{player} has already replied")
PASSED_EARLIER = Message("{player} has passed, going by the line before")
ALL_REPLIED = Message("everyone who was asked has replied")
SHOW_OR_NOBODY = Message("did this player show a card, or no one?", "write `passes`")
ONE_OR_ALL = Message("this may be about one player or all; if all passed, write `nobody shows`")
END_AS_NOBODY = Message("the end of this line is read as `nobody shows`")
END_AS_UNSEEN = Message("the end of this line is read as a card that you didn't see")
SECOND_UNKNOWN = Message("only the first to show can be unknown")
ONE_CARD_EACH = Message("one player shows one card")
SHOWN_NOT_NAMED = Message("{card} was shown but not suggested", "the suggestion was {named}")
SHOWN_TO_ANOTHER = Message(
    "a reply goes to {player}, who suggested", "write `reveals` for a card that all saw"
)
NEVER_ASKED = Message(
    "{player} showed a card, so the asking never got to {others:and}",
    "are the players listed clockwise? If everyone replies, add `answers: all`",
)
WENT_PAST_ME = Message(
    "you hold {card} but the asking went past you, so you were skipped; or are the players not"
    " listed clockwise?"
)
NO_SHOW_OUT_OF_TURN = Message(
    "`out of turn` follows a show by a named player", "write it as in `Dee shows ?; out of turn`"
)

# Rules that some tables play by
TRADE = Message(
    "cards that change hands are not modelled", "for a card that was only seen, write `shows`"
)
FOURTH_CATEGORY = Message(
    "a fourth category of cards is not modelled",
    "leave those cards out of the log and of the hand sizes, and write `Bob is skipped` for a show"
    " that may have been one of them",
)
OTHER_DIRECTION = Message(
    "replies from the right (anticlockwise) are not modelled",
    "list `players:` in the order in which they reply, and name the player of each turn",
)
