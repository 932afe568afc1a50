"""Choosing the one meaning of a line from all its readings."""

from collections.abc import Sequence
from dataclasses import replace

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Event, Showed, Suggestion
from cluedo_cli.log.entry import Entry, Progress
from cluedo_cli.log.headers import Setup
from cluedo_cli.log.records import events_text
from cluedo_cli.log.syntax.statements import Reading
from cluedo_cli.log.to_events import to_events


def entry_for(setup: Setup, progress: Progress, line: int, readings: Sequence[Reading]) -> Entry:
    """The entry for a line, which has an error if no reading is legal or several disagree.

    Of the readings that keep the rules, those that take no needless liberty must agree.
    """
    tried = [(to_events(setup, progress, line, reading), reading) for reading in readings]
    sound = [(entry, reading) for entry, reading in tried if not entry.errors]
    if not sound:
        return min((entry for entry, _ in tried), key=lambda e: (len(e.liberties), len(e.errors)))
    likely = [(entry, reading) for entry, reading in sound if not _is_far_fetched(entry)] or sound
    plain = [
        (entry, reading)
        for entry, reading in likely
        if not any(other.liberties < entry.liberties for other, _ in likely)
    ]
    plain.sort(key=_number_of_warnings)
    entry, reading = plain[0]
    meanings = list(dict.fromkeys(other.meaning for other, _ in plain))

    def quoted(meaning: Sequence[Event]) -> str:
        return f'"{events_text(meaning, setup.game.table)}"'

    if len(meanings) > 1:
        choices = f"{quoted(meanings[0])} or {quoted(meanings[1])}"
        # If they differ only in the card that was seen, the one that names no card is safe.
        common = {tuple(map(_with_no_card_seen, meaning)) for meaning in meanings}
        cautious = next((e for e, _ in plain if {e.meaning} == common), None)
        if cautious is None:
            message = f"this is ambiguous: it could be {choices}"
            remark = Remark(message, hint="write it out in full")
            return replace(entry, errors=[CluedoError("syntax", remark)])
        message = f"this could be {choices}, so the card is left out"
        cautious.warnings.append(Remark(message, (line,)))
        return cautious
    if (reading.is_risky or len(likely) < len(sound)) and entry.meaning:
        entry.warnings.append(Remark(f"this is read as {quoted(entry.meaning)}", (line,)))
    return entry


def _number_of_warnings(candidate: tuple[Entry, Reading]) -> int:
    entry, _ = candidate
    return len(entry.warnings)


def _is_far_fetched(entry: Entry) -> bool:
    """Whether a reading needs both a lost card and a trio that is out of order.

    A `?` can stand for any category, so "pl ro li ?" could also be a turn of whoever plays Plum.
    """
    has_lost = any(isinstance(e, Suggestion) and len(e.cards) < 3 for e in entry.meaning)
    return has_lost and "out of order" in entry.liberties


def _with_no_card_seen(event: Event) -> Event:
    if not isinstance(event, Suggestion):
        return event
    replies = (Showed(r.seat) if isinstance(r, Showed) else r for r in event.replies)
    return replace(event, replies=tuple(replies))
