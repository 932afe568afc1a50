"""A new entry, typed or tapped. It always ends up in the log, if need be as unsettled."""

from collections.abc import Sequence
from dataclasses import replace

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Accusation, Event, Play, Suggestion
from cluedo_cli.live.log_problems import is_typed_again, last_turn_line
from cluedo_cli.live.settling import Snapshot, as_unsettled, forgivingly
from cluedo_cli.live.typed_lines import log_above, read_typed
from cluedo_cli.live.undo_and_save import checked_line
from cluedo_cli.log.edits import Edit, Events, Insert, Remove, Replace
from cluedo_cli.log.unsettled import gap_before, unsettled_in
from cluedo_cli.mend.guess.offers import offers_after
from cluedo_cli.wording.errors import saving


def with_typed_entry(now: Snapshot, text: str) -> tuple[Snapshot, list[Remark]]:
    """The file with this line at its end, and the warnings about its words as typed."""
    kept = as_unsettled(checked_line(now.file, text))
    if not now.lines:
        raise CluedoError("usage", saving.FILE_IS_GONE)
    if now.assistant is None:
        return forgivingly(now, [kept]), []
    try:
        edits, warnings = read_typed(now.assistant, kept.line, text)
    except CluedoError as error:
        # A stray mark is no entry, unless it may be the reply to one that is unsettled.
        is_held_up = gap_before(now.assistant.log, now.assistant.entered, kept.line)
        if error.kind == "limit" or not (is_held_up or any(map(str.isalnum, text))):
            raise
        return forgivingly(now, [kept]), []
    gone = _without_first_try(now.assistant, edits, text)
    return forgivingly(now, [*edits, *gone], or_else=[kept, *gone]), warnings


def with_tapped_entry(now: Snapshot, new: Insert) -> Snapshot:
    """The file with these events at its end."""
    gone = _without_first_try(now.assistant, [new]) if now.assistant else []
    return forgivingly(now, [new, *gone], or_else=[as_unsettled(new), *gone])


def _without_first_try(assistant: Assistant, edits: Sequence[Edit], text: str = "") -> list[Edit]:
    """Remove the unsettled entry that the log ends with, if the new one is a second try at it."""
    entries = unsettled_in(assistant.log.lines)
    latest = [line for line in entries if line > last_turn_line(assistant)]
    if len(latest) != 1 or not (new := _events_of(edits)):
        return []
    line, entry = latest[0], entries[latest[0]]
    meanings = [[event for event in assistant.entered.game.events if event.line == line]]
    if not meanings[0]:
        offers = offers_after(log_above(assistant.entered, line), line, entry)
        meanings = [_events_of([offer.edit]) for offer in offers]
    if not meanings:
        return [Remove(line)] if is_typed_again(entry, text) else []
    is_same_play = any(_is_same_play(one, other) for one in meanings[0] for other in new)
    loses_nothing = all(isinstance(one, Play) for one in meanings[0])
    return [Remove(line)] if (is_same_play and loses_nothing) or new in meanings else []


def _events_of(edits: Sequence[Edit]) -> list[Event]:
    contents = (edit.content for edit in edits if isinstance(edit, Insert | Replace))
    events = (event for one in contents if isinstance(one, Events) for event in one.events)
    return [replace(event, line=0) for event in events]


def _is_same_play(one: Event, other: Event) -> bool:
    """Whether one player makes both, and they differ in one card or in who showed, at most."""
    if not (isinstance(one, Suggestion | Accusation) and isinstance(other, type(one))):
        return False
    showers = {
        tuple(show.seat for show in play.shows)
        for play in (one, other)
        if isinstance(play, Suggestion) and play.replies
    }
    alike = len(set(one.cards) & set(other.cards))
    return one.seat == other.seat and alike >= (3 if len(showers) > 1 else 2)
