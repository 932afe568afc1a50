"""What can go wrong in a live game. The front ends add what to type or tap next."""

from cluedo_cli.wording.message import Message

# Unsettled entries
UNSETTLED = Message("this entry is unsettled, so it doesn't count: {entry}")
UNSETTLED_CLASH = Message("this entry is unsettled, since it clashes: {entry}")
TOO_MANY_UNSETTLED = Message("the log is past the limit of {most} unsettled entries")
NAMES_NO_PLAYER = Message(
    "it isn't clear whose turn this is, since an entry above it is unsettled",
    "start with the player's name",
)
LAST_TURN_UNCLEAR = Message("`{entry}` is unsettled, so it isn't clear which turn is meant")
NOTHING_UNSETTLED = Message("no entry is unsettled")
NO_SUCH_FIX = Message("there is no such offer or repair")

# New lines
EMPTY_LINE = Message("the line is empty")
SAYS_NOTHING = Message('"{text}" says nothing just now')
GAME_IS_OVER = Message("the game is over")
NO_REPLY_AWAITED = Message("no suggestion is waiting for a reply")
NO_CARD_AWAITED = Message("nobody is waiting for you to show {card}")
HAS_REPLIED = Message("that player has replied already, or made the suggestion")
ONLY_THE_FIRST_SHOWS = Message("only the first who can shows a card")

# The advice
ROLL_IS_UNKNOWN = Message("the advice is to roll, so give the number that you rolled")
VERDICT_IS_UNKNOWN = Message("the advice is to accuse, so say whether it was right or wrong")
NO_MOVE_ADVISED = Message("no move is advised just now")
NO_ACCUSATION_ADVISED = Message("no accusation is advised, so write it out in full")
ADVICE_ON_ITS_WAY = Message("the advice is on its way")

# Corrections
NOTHING_TO_UNDO = Message("there is nothing to undo")
THE_FILE_GOING = Message("the file's deletion")
NOTHING_TO_REDO = Message("there is nothing to redo")
NO_SUCH_LINE = Message("give the number of a line")
NO_PLAY_THERE = Message("{line:place} has no suggestion or accusation")
NO_NEW_TEXT = Message("give the new text for: {text}")
NO_MISSED_TURN = Message("give the turn that was missed")
NO_GAP_FITS = Message("no missed turn fits it")
IS_A_HEADER = Message("line {line} is `{text}`, not a turn")
IS_A_QUESTION = Message("`{word}` is a question, and changes nothing")
NAME_A_PLAYER = Message("name a player")
NAMED_ALREADY = Message("that card was named already")
PLAYER_OR_CARD = Message('"{name}" may be {player} or the card {card}')
NO_REPLY_GIVEN = Message("that is no reply")
INSTEAD_OR_ALSO = Message("did {player} show instead, or as well?")
ASKER_ALREADY = Message("that turn is {player}'s already")
ASKER_SHOWED = Message("{player} showed the card, so change who showed first")
HANDED_ON = Message("this line names no player, so it is now {now}'s turn and not {was}'s")

# Practice
ONLY_IN_PRACTICE = Message("that is only for practice")
MOVES_STAND = Message("in practice, a move stands, and you make only your own")
NOT_OPEN = Message("you can't do that just now")
NOT_OVER = Message("the game isn't over")
OUT_OF_REACH = Message("a roll of {roll} can't end on {square}")
NOT_PLAYED = Message("{line:place} was not played: delete it from the file")
IN_ANOTHER_WINDOW = Message("this game has gone on in another window: open it again")
NO_SUCH_BOT = Message('no bot is called "{name}": use {bots:or}')
HOW_MANY_BOTS = Message("practice is against 1 to {most} bots")
AGAINST_AND_LIKE = Message("--against deals its own game, so leave out --like")
BOARD_WITHOUT_BOTS = Message("--board goes with --against; a real game's set-up asks for it")
_BY_HAND = "To keep the log by hand, delete its `# Dealt by` line"
DEAL_IS_MISSING = Message("the deal in {path} is missing. " + _BY_HAND)
DEAL_IS_DAMAGED = Message(
    "the deal in {path} is damaged, or doesn't go with this log or its board. " + _BY_HAND
)

NOT_A_MARK = Message("a mark says that a holder has or lacks some cards, such as `Bob has Rope`")
DISAGREE = Message("{lines:place} can't be true together")
NO_HELP = Message("in fair play, that would give a deduction away")
REVIEW_WAITS = Message("in fair play, the review waits until the game is over")
ONLY_IN_FAIR_PLAY = Message("marks and nudges are for fair play")
IN_A_PUZZLE = Message("in a puzzle you can only mark, ask for a nudge, and accuse")
ALL_OR_NOTES = Message("the help is `all` or `notes`")
SETTLE_IT_FIRST = Message("some turns disagree, so put that right before you ask for a nudge")
SEEN_ALREADY = Message("that was seen or heard, so it needs no mark")
