"""What can go wrong with a log's file, and with a folder of games."""

from cluedo_cli.wording.message import Message

IS_AN_EXPORT = Message("this is a JSON export: make a log of it with `cluedo fmt`")
ONE_LINE_AT_A_TIME = Message("give one line at a time")
NOT_VALID_TEXT = Message("the line is not valid text")
NOT_A_FILE = Message("this is not an ordinary file")
UNREADABLE = Message("the log can't be read: {cause}")
DISK_REFUSED = Message("{cause}; the log is unchanged")
LOCKED = Message("another program has held the log's lock for {seconds} s; the log is unchanged")
CHANGED_OUTSIDE = Message("the file was changed from outside, so look again first")
FILE_IS_GONE = Message("the file is gone, or empty")
NEEDS_A_FILE = Message("`{command}` needs a file to keep, not standard input")
HOLDS_ANOTHER_GAME = Message(
    "it already holds another game: name a new file, or resume it with no options"
)
FIX_TAKES_FILES = Message("--fix takes files, with no --follow, --assume or --upto")

NO_FOLDER = Message("there is no folder called {folder}")
NO_FOLDER_OR_LOG = Message("there is no folder called {folder}; a log ends in {suffix}")
BAD_NAME = Message(
    'a name has 1 to {most} characters, with no dot first and none of / \\ : * ? " < > |'
)
NAME_TAKEN = Message("there is a game called {name} already")
NO_GAME_IN_IT = Message("there is no game in that")
BAD_ZIP = Message("that zip can't be read: unpack it, and choose its logs")
ZIP_TOO_LARGE = Message("that zip is past the limit of {most:,} logs, or 8 MB in all")
