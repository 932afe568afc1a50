"""What to type next, after an error in `play`."""

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import asking, playing, saving
from cluedo_cli.wording.prose import sentence

_LISTS_THE_LINES = "`log` lists the lines."
_NEXT_STEPS = (
    (playing.NO_SUCH_LINE, _LISTS_THE_LINES),
    (playing.IS_A_HEADER, _LISTS_THE_LINES),
    (playing.NO_SUCH_FIX, "`edit N LINE` changes any line."),
    (playing.NO_MISSED_TURN, "Type it as in `insert cy pl ro li d`."),
    (playing.NO_GAP_FITS, "Say where, as in `insert 7 pl ro li d`."),
    (playing.LAST_TURN_UNCLEAR, "Type it again or `drop` it first, or use `edit N LINE`."),
    (playing.NAMED_ALREADY, "For the card shown, type `by d ro`."),
    (playing.PLAYER_OR_CARD, "Type more of it, or `was NAME's turn`."),
    (playing.NO_REPLY_GIVEN, "Type it as in `by d`, `by d ro` or `by -`."),
    (playing.INSTEAD_OR_ALSO, "For instead, type `by NAME`. For both, `NAME shows`."),
    (playing.ASKER_SHOWED, "Type `by NAME`, or retype it all with `edit LINE`."),
    (playing.VERDICT_IS_UNKNOWN, "Type `wrong` or `right`."),
    (playing.NO_HELP, "`nudge` gives a hint, and `help: all` leaves fair play."),
    (playing.REVIEW_WAITS, "Note who won, or type `help: all`."),
    (playing.ONLY_IN_FAIR_PLAY, "`help: notes` starts it."),
    (playing.MOVES_STAND, "`resign` ends the game."),
    (playing.GAME_IS_OVER, "`new` starts another."),
    (asking.NAME_A_TRIO, "Type them as in `pl ro li`."),
    (saving.FILE_IS_GONE, "`undo` writes it again."),
)


def with_next_step(error: CluedoError) -> str:
    """An error's first cause, and what can be typed about it."""
    step = next((step for message, step in _NEXT_STEPS if error.is_a(message)), "")
    return f"{sentence(str(error).splitlines()[0])} {step}".strip()
