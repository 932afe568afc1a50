"""The fact of `--prove`, read just as a line of the log would be."""

from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.game.events import HeldAmong, Sighting
from cluedo_cli.game.facts import Plain, facts_of_event
from cluedo_cli.log.choosing import entry_for
from cluedo_cli.log.entry import Entry, Progress
from cluedo_cli.log.reader import Log
from cluedo_cli.log.syntax.pieces import pieces_of, split_comment, unquoted
from cluedo_cli.logic.dimacs import Conjecture

_WHAT_IT_TAKES = 'it takes who has or lacks a card, as in "Dee has Lounge"'


def conjecture_of(log: Log, text: str) -> Conjecture:
    try:
        events = _entry(log, text).events
    except CluedoError as error:
        raise CluedoError("usage", f"--prove: {error}") from None
    facts = [fact for event in events for fact in facts_of_event(event, log.game.table)]
    if not facts or not all(isinstance(event, Sighting | HeldAmong) for event in events):
        raise CluedoError("usage", f"--prove: {_WHAT_IT_TAKES}")
    return Conjecture(text.strip(), tuple(fact for fact in facts if isinstance(fact, Plain)))


def _entry(log: Log, text: str) -> Entry:
    """With no turns before it, so that it can't be taken for a reply."""
    bare, parser = split_comment(text)[0], log.setup.parser
    if len(bare) > MAX_LINE_LENGTH or not (pieces := tuple(unquoted(pieces_of(bare)))):
        raise CluedoError("usage", _WHAT_IT_TAKES)
    if not (readings := parser.readings(bare, pieces, False)):
        raise parser.mistakes(bare, pieces)
    if (entry := entry_for(log.setup, Progress(), 0, readings)).errors:
        raise entry.errors[0]
    return entry
