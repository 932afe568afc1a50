"""What is wrong with a folder of earlier games, or with one of its logs."""

from cluedo_cli.wording.message import Message

NO_FOLDER = Message("there is no folder of earlier games at {folder}")
NO_SUCH_PATH = Message("can't read {path}: there is no such file or folder")
UNREADABLE_FOLDER = Message("can't read {path}: {cause}")
UNREADABLE = Message("{cause}")
NO_TURNS = Message("it has no turns")
SKIPPED = Message("skipped {path}: {cause}")
SKIPPED_AT = Message("skipped {path}:{line}: {cause}")
NOT_LEARNED_FROM = Message("skipping the earlier game {path}: {cause}")
NOT_JUDGED = Message("no move is judged in {path}: {cause}")
DIVERGED = Message("{copy} and {fullest} are one game, but they differ; only {fullest} counts")
