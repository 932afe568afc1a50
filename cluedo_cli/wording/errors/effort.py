"""Why the engines have no answer, or only a rougher one."""

from cluedo_cli.wording.message import Message

NO_DEAL = Message("no deal fits the log")
TOO_MANY_SAMPLES = Message("{count:,} is past the limit of {most:,} samples")
TOO_HARD_TO_DEDUCE = Message("this log is past the limit of effort for deduction")
TOO_MANY_SLIPS = Message("the odds under so many slips are past the limit of effort")
TOO_HARD_TO_SAMPLE = Message("this log is past the limit of what sampling can reach")
TOO_LARGE_TO_COUNT = Message(
    "counting this table is past the limit of {most:,} steps;"
    " leave out `--method exact` for an estimate"
)
OUT_OF_MEMORY = Message("the machine ran out of memory")

SAMPLED = Message("this table is too large to count, so it is sampled")
ABRIDGED = Message("this game is too large to review in full, so some lines or grades are left out")
