"""What is wrong with a command's options, or with the files that it is given."""

from cluedo_cli.wording.message import Message

BAD_ARGUMENTS = Message("{cause} (see `{command} --help`)")
JSON_AND_CSV = Message("give --json or --csv, not both")
COMMA_WITHOUT_CSV = Message("--decimal-comma goes with --csv")
PAST_UNUSED = Message("--past counts only with --model behaviour")
TRY_WITH_OTHERS = Message("--try doesn't go with --all, --plot or --csv")
NO_BOARD_TO_DRAW = Message("this log has no board to draw: add `board: classic` to it")

NO_LOG = Message("name a log file, or pipe one in")
STDIN_CLOSED = Message("standard input is closed")
STDIN_TWICE = Message("the log and the answer can't both be standard input")
STREAM_AMONG_FILES = Message("--follow takes files or one stream, and {name} is no file")
CANT_READ = Message("can't read {path}: {cause}")
CANT_WRITE = Message("can't write {path}: {cause}")

PLOT_OF_MANY = Message("--plot draws one log at a time")
PLOT_SUFFIX = Message("a plot's name ends in .png or .svg, and {path} doesn't")
PLOT_EXTRA = Message("--plot needs the `plot` extra: in the checkout, run `pip install '.[plot]'`")

NO_BOARD_FOR_BOX = Message("this box has another board, so any room may be named on any turn")
NO_TIME = Message("--timeout is more than 0 seconds")
BOT_COUNT = Message("--bots names {fewest} to {most} players")
UNKNOWN_BOT = Message('no bot is called "{name}": use {known:or}')
NO_COMMAND = Message("`{prefix}` needs a command after it")
NO_PROGRAM = Message('no program that can be run is called "{name}"')
OTHER_GAME_THERE = Message("{path} holds another game: use another folder or --seed")
NOT_RECORDS = Message("{path} holds something other than records: name another file")

UNKNOWN_EDITION = Message('no edition is called "{name}": use {known:or}')
UNKNOWN_LEVEL = Message('no level is called "{name}": use {known:or}')
PLAYER_COUNT = Message("this box is for {fewest} to {most} players")
ONLY_EASY_FOR_TWO = Message(
    "two players see every card that is shown, so their puzzles are all easy",
    "use --level easy, or more --players",
)
ONLY_HARD_FOR_MANY = Message(
    "with {players} or more players the hands are so small that we make only hard puzzles",
    "use --level hard, or fewer --players",
)
NO_PUZZLE = Message("none of {deals:,} deals at this table made a puzzle of that level")
