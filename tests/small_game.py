"""A game of nine cards, whose answers can be worked out by hand."""

import numpy as np

from cluedo_cli.cli.terminal import text_of
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.rivals.notepads import hands_in
from tests.helpers import cluedo, game_of

GREEN, PLUM, WHITE, KNIFE, ROPE, WRENCH, HALL, LOUNGE, STUDY = range(9)
ANN, BOB, CYD, ENVELOPE = range(4)

# Four lines.
WATCHED = """\
suspects: Green, Plum, White
weapons: Knife, Rope, Wrench
rooms: Hall, Lounge, Study
players: Ann (2), Bob (2), Cyd (2)
"""
# Six lines. There are 12 envelopes, each with 6 ways to share the rest: 72 deals.
DEALT = WATCHED + "me: Ann\nhand: Green, Knife\n"
# It is White. There are 6 envelopes, each with 3 choices of Bob's other card: 18 deals.
BEGUN = DEALT + "Ann suggests Plum, Rope, Hall; Bob shows Plum\n"
SOLVED = DEALT + "Ann suggests White, Wrench, Study; nobody shows\n"
# Lines 7 and 8 can't both be true.
CLASHING = BEGUN + "Bob lacks Plum\n"
# On line 10, I ask for the card that I was shown on line 7.
WASTED = BEGUN + "Bob skips\nCyd skips\nAnn suggests Plum, Rope, Hall; Bob shows Plum\n"

# Two deals of `BEGUN`, by card. They differ only in their weapons.
BOB_HAS_ROPE = (ANN, BOB, ENVELOPE, ANN, BOB, ENVELOPE, CYD, CYD, ENVELOPE)
BOB_HAS_WRENCH = (ANN, BOB, ENVELOPE, ANN, ENVELOPE, BOB, CYD, CYD, ENVELOPE)

SMALL_TABLE = game_of(WATCHED).table


def facts_in(log):
    return fact_set_of(game_of(log))


def hands_for(*deals):
    """Each holder's cards as a mask, shaped (holders, deals)."""
    return hands_in(SMALL_TABLE, np.array(deals, np.int8).T)


def plain(lines):
    """The text of each line, with single spaces."""
    return [" ".join(text_of(line).split()) for line in lines]


def printed(*arguments, log=""):
    """The lines that a command prints as it succeeds, with single spaces."""
    ran = cluedo(*arguments, log=log)
    assert ran.status == 0, ran.err
    return plain(ran.out.splitlines())
