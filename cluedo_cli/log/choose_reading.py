"""Choosing the one meaning of a line from all its readings."""

from collections.abc import Sequence
from dataclasses import replace

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Event, Showed, Suggestion
from cluedo_cli.log.game_setup import Setup
from cluedo_cli.log.line_events import Entry, Progress
from cluedo_cli.log.records import events_text
from cluedo_cli.log.syntax.lexer import AS_CHOICES, AS_NICKNAME
from cluedo_cli.log.syntax.statements import Reading, Suggests
from cluedo_cli.log.to_events import OUT_OF_ORDER, to_events
from cluedo_cli.wording.errors import turns

Candidate = tuple[Entry, Reading]


def entry_for(setup: Setup, progress: Progress, line: int, readings: Sequence[Reading]) -> Entry:
    """The entry for a line, which has an error if no reading is legal or several disagree.

    Of the readings that keep the rules, those that take no needless liberty must agree.
    """
    tried = [(to_events(setup, progress, line, reading), reading) for reading in readings]
    sound = [(entry, reading) for entry, reading in tried if not entry.errors]
    if not sound:
        return min((entry for entry, _ in tried), key=lambda e: (len(e.liberties), len(e.errors)))
    knows_its_asker = readings[0].knows_its_asker
    if not knows_its_asker and (unclear := _with_an_unclear_shower(tried, sound)):
        return unclear
    likely = [(entry, reading) for entry, reading in sound if not _is_far_fetched(entry)] or sound
    plain = [
        (entry, reading)
        for entry, reading in likely
        if not any(other.liberties < entry.liberties for other, _ in likely)
    ]
    plain.sort(key=lambda candidate: len(candidate[0].warnings))
    entry, reading = plain[0]
    meanings = list(dict.fromkeys(rival.meaning for rival, _ in plain))
    if len(meanings) > 1:
        one, other = (events_text(meaning, setup.game.table) for meaning in meanings[:2])
        # If they differ only in the card that was seen, the one that names no card is safe.
        common = {tuple(map(_with_no_card_seen, meaning)) for meaning in meanings}
        cautious = next((e for e, _ in plain if {e.meaning} == common), None)
        if cautious is None:
            error = CluedoError("syntax", turns.TWO_MEANINGS(one=one, other=other))
            return replace(entry, errors=[error])
        cautious.warn(turns.CARD_LEFT_OUT(one=one, other=other))
        return cautious
    first = reading.statements[0] if reading.statements else None
    if isinstance(first, Suggests) and first.may_be_nameless and first.who and not knows_its_asker:
        asker = first.who[0]
        if setup.players.is_token(asker.words) or _nameless_failures(tried):
            text = events_text(entry.meaning, setup.game.table)
            entry.warn(turns.TAKEN_FOR_ASKER(name=asker.text, text=text))
            return entry
    has_rivals = any(rival.meaning != entry.meaning for rival, _ in sound) and likely != sound
    if (reading.is_risky or has_rivals) and entry.meaning:
        entry.warn(turns.READ_AS(text=events_text(entry.meaning, setup.game.table)))
    return entry


def _nameless_failures(tried: Sequence[Candidate]) -> list[Entry]:
    """The entries that start with a whole trio and no asker, and fail only at a reply."""
    return [
        entry
        for entry, reading in tried
        if entry.errors
        and any(isinstance(said, Suggests) and not said.who for said in reading.statements)
        and any(isinstance(event, Suggestion) and len(event.cards) == 3 for event in entry.events)
        and OUT_OF_ORDER not in entry.liberties
    ]


def _with_an_unclear_shower(tried: Sequence[Candidate], sound: Sequence[Candidate]) -> Entry | None:
    """The entry for a line such as "pe wr lo m", where "m" could be several players.

    That is no reason to take Peacock for the asker and "m" for Mustard.
    """
    if not all(OUT_OF_ORDER in entry.liberties for entry, _ in sound):
        return None
    return next((e for e in _nameless_failures(tried) if e.errors[0].kind == "syntax"), None)


def _is_far_fetched(entry: Entry) -> bool:
    """Whether a reading counts only if the line has no other.

    That includes one with both a lost card and a trio that is out of order. A `?` can stand for
    any category, so "pl ro li ?" could also be a turn of whoever plays Plum.
    """
    if entry.liberties & {AS_NICKNAME, AS_CHOICES}:
        return True
    has_lost = any(isinstance(e, Suggestion) and len(e.cards) < 3 for e in entry.meaning)
    return has_lost and OUT_OF_ORDER in entry.liberties


def _with_no_card_seen(event: Event) -> Event:
    if not isinstance(event, Suggestion):
        return event
    replies = (Showed(r.seat) if isinstance(r, Showed) else r for r in event.replies)
    return replace(event, replies=tuple(replies))
