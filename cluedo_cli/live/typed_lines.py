"""A typed line as edits. The log's own reader parses it, as it would read it at that place."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.game.corrections import with_my_card
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Play, Suggestion
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.outcomes import HalfTyped
from cluedo_cli.live.turn_edits import replacing
from cluedo_cli.log.canonical import added_by, content_of, players_text
from cluedo_cli.log.edits import Edit, Events, Insert, Note, Remove, Replace, Unsettled, Verbatim
from cluedo_cli.log.line_kinds import lines_upto
from cluedo_cli.log.reader import Log, read_entered, read_log
from cluedo_cli.log.syntax.tokens import split_comment
from cluedo_cli.log.unsettled import gap_before
from cluedo_cli.wording.errors import playing, turns


class TypedLine(NamedTuple):
    edits: list[Edit]  # an `Insert` at its line, or the `Replace` of a suggestion that it joins
    warnings: list[Remark]  # of its words as typed, which its canonical form won't bring up


def log_above(log: Log, line: int) -> Log:
    """The log as it stood before this line, with all the players that it has now."""
    if line > log.source.last:
        return log
    source = lines_upto(log.source, line - 1)
    if not log.setup.line("players"):
        source = source.changed({log.source.last + 1: players_text(log)})
    return read_log(source, log.board_text)


def read_typed(assistant: Assistant, line: int, text: str, joins: bool = True) -> TypedLine:
    """What this text adds to the log at this line.

    A reply is written into its suggestion's line if it `joins`, and always if it is shorthand.
    """
    entered = assistant.entered
    above = log_above(entered, line)
    later = read_entered(above, line, text)
    typed, added = _placed(assistant, above, later, line), added_by(later, line)
    own = [w for w in later.warnings if w.lines == (line,)]
    warnings = [w for w in own if not w.is_a(turns.READ_AS)]
    if added.replied and not added.events and later.game.table == above.game.table:
        is_last_reply = max(entered.continued.get(added.replied.line, [0])) <= line
        if is_last_reply and (joins or line in later.shorthand):
            joined = replacing(later, added.replied, [with_my_card(later.game, added.replied)])
            return TypedLine([replace(joined, comment=typed.comment)], warnings)
    return TypedLine([typed], warnings)


def _placed(assistant: Assistant, above: Log, later: Log, line: int) -> Insert:
    """As `as_edit`, but an error if an unsettled entry leaves it in doubt whose line this is."""
    gap = gap_before(assistant.log, assistant.entered, line)
    if gap and gap.swallows(later, line, added_by(later, line)):
        raise CluedoError("rules", Remark(playing.NAMES_NO_PLAYER, (line,)))
    return as_edit(above, later, line)


def as_edit(above: Log, later: Log, line: int) -> Insert:
    """The insertion of the line that `later` has, and the log `above` it lacks."""
    content, comment = content_of(above.game, later, line), later.comment_on(line)
    if isinstance(content, Note):
        if line in later.notes and not any(map(str.isalpha, later.notes[line])):
            raise CluedoError("usage", playing.SAYS_NOTHING(text=later.lines[line].strip()))
        # A spreadsheet's header row gives the rows below it their meaning.
        is_kept = line not in later.notes or later.shapes_later_lines
        return Insert(line, Verbatim(later.lines[line].strip()) if is_kept else content)
    if isinstance(content, Events):
        events = tuple(with_my_card(later.game, event) for event in content.events)
        content = replace(content, events=events)
    return Insert(
        line, content, f" {comment.strip()}" if comment and line in later.notes else comment
    )


def in_place_of(line: int, edits: Sequence[Edit]) -> list[Edit]:
    """The edits of a typed line, so that it replaces this one."""
    match edits:
        case [Insert(_, content, comment)]:
            return [Replace(line, content, comment)]
    return [*edits, Remove(line)]


def retyping(assistant: Assistant, line: int, text: str) -> list[Edit]:
    """Put new text on a line. A turn with no name stays that of whoever took the old one."""
    log = assistant.entered
    was = next((e for e in log.game.events if e.line == line and isinstance(e, Play)), None)
    above = log_above(log, line)
    later = read_entered(above, line, text)
    if was and line in later.nameless and line in later.shorthand:
        with suppress(CluedoError):
            later = read_entered(above, line, f"{log.game.table.players[was.seat]} {text}")
    return in_place_of(line, [_placed(assistant, above, later, line)])


def inserting(assistant: Assistant, line: int | None, text: str) -> list[Edit]:
    """Put a missed line before this one or, with None, where the log has a gap for it."""
    log = assistant.entered
    line = _place_of_missed(log, text) if line is None else line
    # A turn never comes between a suggestion and its replies.
    for asking, replies in log.continued.items():
        if asking < line <= max(replies) and _play_typed(log, asking, text):
            line = asking
    above = log_above(log, line)
    try:
        return [_placed(assistant, above, read_entered(above, line, text), line)]
    except CluedoError as error:
        if error.kind == "limit":
            raise
        return [Insert(line, Unsettled(Verbatim(text)))]


def _place_of_missed(log: Log, text: str) -> int:
    """The line before which the latest missed turn belongs: of its player, if it names one."""
    plays = [event for event in log.game.events if isinstance(event, Play)]
    for before, after in reversed(list(pairwise(plays))):
        seats = log.game.table.after(before.seat)
        missed = seats[: seats.index(after.seat)] if after.seat in seats else []
        if missed and before.line != after.line:
            play = _play_typed(log, after.line, text)
            if play and play.seat in missed:
                return after.line
    raise CluedoError("usage", playing.NO_GAP_FITS)


def _play_typed(log: Log, line: int, text: str) -> Play | None:
    """The play that this text would make before a line, if any."""
    with suppress(CluedoError):
        play = current_turn(read_entered(log_above(log, line), line, text).game).last
        return play if play and play.line == line else None
    return None


def half_typed(log: Log, line: int, text: str) -> HalfTyped | None:
    """The suggestion that this text begins, found by adding a `?` for each card that it lacks."""
    settled, _, last = split_comment(text)[0].rpartition(" ")
    # One letter may yet become any name, and it is more often a suspect's than their player's.
    if sum(name.lower().startswith(text.lower()) for name in log.game.table.deck.suspects) > 1:
        starts = [settled]
    else:
        starts = [text, settled] if len(last) == 1 else [text]
    for start in starts:
        for missing in (1, 2, 3):
            play = _play_typed(log, line, start + " ?" * missing)
            if isinstance(play, Suggestion) and len(play.cards) < 3 and not play.replies:
                return HalfTyped(play.seat, play.cards)
    return None
