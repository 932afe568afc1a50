"""What is wrong with a file as a whole, or as a JSON export or a spreadsheet."""

from cluedo_cli.wording.message import Message

NOT_TEXT = Message("this is not text in UTF-8, UTF-16, UTF-32 or Windows-1252")
NUL_BYTE = Message("this is not a text file: it has a NUL byte")
STOPPED = Message("stopped reading after {count} errors")

# Limits
BIG_LOG = Message("the log is past the limit of {megabytes:g} MB")
BIG_EXPORT = Message("the export is past the limit of {megabytes:g} MB")
LONG_LINE = Message("this line is past the limit of {limit:,} characters")
MANY_STATEMENTS = Message("the log is past the limit of {limit:,} statements")
MANY_CARDS = Message("the deck is past the limit of {limit} cards")
MANY_PLAYERS = Message("the table is past the limit of {limit} players")
LONG_CELL = Message(
    "this row is past the limit of {limit:,} characters", "is one of its quotes never closed?"
)

# Exports
BAD_JSON = Message("not valid JSON at line {row}, column {column}: {why}")
HUGE_JSON = Message("the JSON is nested too deeply or has a huge number")
NOT_AN_EXPORT = Message("this JSON is not a log: export one with `cluedo fmt --json`")
AGAINST_SCHEMA = Message("in the JSON, {why}")
LINES_OUT_OF_ORDER = Message("in the JSON, log[{index}].line must be above {last}")

# Spreadsheets
UNKNOWN_COLUMN = Message(
    'no column is called "{name}"',
    "use Asker, Suspect, Weapon, Room, Passed, Shown by, Card, Notes or a player",
)
MISSING_COLUMN = Message("there is no {title} column", "add it, with `?` for a card not caught")
NO_COLUMN = Message("this cell has no column")
OPEN_QUOTE = Message("this row's quote isn't closed, so what follows is in its note")
PASS_OR_UNSEEN = Message(
    "this may be a pass or a card that wasn't seen, so nothing is taken from it"
)
READ_AS_UNSEEN = Message("this is read as a card that wasn't seen; for a pass, write `passes`")
