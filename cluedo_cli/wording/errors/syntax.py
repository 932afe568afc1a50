"""Why the words of a line can't be read, or may be misread."""

from cluedo_cli.wording.message import Message

_IS_IT_SURE = "note only what you saw, and keep a guess in a comment after #"

UNREADABLE = Message("this can't be read")
SAYS_NOTHING = Message(
    "this doesn't say what anyone did",
    "say who suggests, passes, shows or accuses, or start a note with #",
)
TOO_MANY_READINGS = Message("this can be read in too many ways: put in the commas and semicolons")
STRAY_WORD = Message('"{word}" doesn\'t belong here')
STRUCK_OUT = Message("is this struck out?", "start a comment with #")
GUESS = Message('"{word}" makes this a guess', _IS_IT_SURE)
QUESTION = Message("a question mark here puts the statement in doubt", _IS_IT_SURE)
ARROW = Message('an arrow after a fact may mean "if"', "put each fact on its own line")
SIGN = Message('a dash before a card may mean "not"', "write `lacks`, or leave the dash out")
DASH = Message('the "-" has two readings here', "write `passes`, `nobody shows` or `shows ?`")
CHOICE = Message("it must be clear which it was", "for a choice of cards, see `has one of`")
CHOICE_OF_ALL = Message("it must be clear which cards these are", "write a line for each")
AND_WITH_OR = Message('"and" with "or" is ambiguous', "write two facts")
UNCLEAR_DENIAL = Message("this denial has two readings here", "write `lacks` for a fact")
REACH_OF_NOT = Message('how far does "not" reach?', "write `lacks` and its cards")
NO_SUBJECT = Message("a name is missing before a verb", "say who did each thing")
NO_PEEK = Message("whose card was seen?", "write `X peeks at Y and sees A`")
ONE_OR_SEVERAL = Message("is this one player or several?", "put commas between names")
UNCLEAR_PRONOUN = Message('who is "{word}"?', "write the name")
SECOND_GAME = Message("a log holds one game: start the next in a new file")

# Warnings
UNTICKED = Message("this is not ticked, but is read")
SLASH = Message('"/" may mean "and" or "or", so this is read as `has one of`')
LACKS_EACH = Message('this is read as lacking each of these, not just "not all"')
NOR = Message('nothing is taken from "nor" here; write `pass` or `lack`')
UNCLEAR_REPLY = Message(
    'nothing is taken from the reply of "{name}"; if you know it, write `passes` or `shows ?`'
)
NOBODY_ELSE = Message(
    '"{word}" doesn\'t say who is left out, so nothing is taken from it; name the players, as in'
    " `Bob and Cyd lack`"
)
CARD_OR_PLAYER = Message(
    '"{name}" may be a card or a player, so nothing is taken from there on; put commas between the'
    " cards, or give each player a line"
)
_CUT = ", so nothing is taken from there on; "
MAY_BE_ODDS = Message('"{words}" may be odds' + _CUT + "leave it out if this is sure")
MAY_BE_A_PLAN = Message('"{words}" may start a plan' + _CUT + "leave it out if this happened")
MAY_BE_A_QUESTION = Message(
    "a reply may be a question" + _CUT + "for an unseen card, write `shows ?`"
)
MAY_BE_A_PLACE = Message('"{words}" may tell of a move' + _CUT + "leave it out if a card is meant")
MAY_BE_ADDRESSED = Message(
    "a name with a comma after it may be somebody spoken to" + _CUT + "leave the comma out"
)
STARTS_A_COMMENT = Message('"#{word}" starts a comment, so it is not read')
TITLE_BUT = Message("{what}: {hint}")
READ_AS_TITLE = Message("this is read as a title")
TITLE_OR_SETTING = Message("this is read as a title; if it is a setting, use a header")
