"""What becomes of a freely written line whose meaning is known."""

import re

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from cluedo_cli.log.records import events_text
from cluedo_cli.mend.guess.offers import with_offers
from tests.helpers import TABLE


def said_by(text):
    """A log's table and events, however its lines are broken."""
    game = read_log(Source(numbered(text))).game
    return game.table, [events_text([event], game.table) for event in game.events]


def fate_of(case):
    """One of read, warned, misread, first, later and missed, and the offers for the last line."""
    start = "".join(f"{line}\n" for line in case.get("before", ()))
    typed, meant = (
        re.sub("^(?!players:)", TABLE + start, case[key], count=1) for key in ("typed", "meant")
    )
    lines = numbered(typed)
    try:
        log = read_log(Source(lines))
    except CluedoError as error:
        offers = with_offers(error, lines, read_log).remarks[-1].offers
        above = "".join(f"{line}\n" for line in list(lines.values())[:-1])
        hits = [said_by(above + offer) == said_by(meant) for offer in offers]
        return "first" if hits[:1] == [True] else "later" if any(hits) else "missed", offers
    if said_by(typed) == said_by(meant):
        return "read", ()
    is_warned = any(max(lines) in warning.lines for warning in log.warnings)
    return "warned" if is_warned else "misread", said_by(typed)[1]
