"""What is typed, as changes to a log's lines. Nothing here touches the file."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from cluedo_cli.game.actions import Accuse, Action, Pass, RollDice, Show, Suggest, TakePassage, Walk
from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import (
    Event,
    Leaving,
    Move,
    Passed,
    Peek,
    Play,
    Reply,
    Showed,
    Suggestion,
)
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import noted_replies
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn, same_turn
from cluedo_cli.log.canonical import Added, added_by, canonical_text, header_text
from cluedo_cli.log.lines import Source
from cluedo_cli.log.outline import lines_upto, outline_of
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.reader import Log, read_log, read_on
from cluedo_cli.log.records import record_text, typed_text, with_comment_of
from cluedo_cli.log.storage.files import Changes, LogFile
from cluedo_cli.log.syntax.tokens import split_comment


def adding(log: Log, number: int, text: str, joins: bool = False, is_past: bool = False) -> Changes:
    """Append text as line `number`, in canonical form and with its comment.

    Replies in shorthand are written into their suggestion's line, and so are any if it `joins`.
    """
    later = read_on(log, {number: text})
    if number in later.notes and not any(map(str.isalpha, later.notes[number])):
        raise CluedoError("usage", f'"{text.strip()}" says nothing just now')
    added = added_by(later, number)
    if number in later.shorthand:
        replied = added.replied and with_my_card(log.game, added.replied, is_past)
        added = Added(replied, tuple(with_my_card(log.game, e, is_past) for e in added.events))
        joins = True
    if joins and added.replied and not added.events and later.game.table == log.game.table:
        return noting(log, number, added.replied, _comment_on(later, number))
    return {
        number: canonical_line(
            later, number, canonical_text(later.game.table, log.game, added, brief=True)
        )
    }


def canonical_line(log: Log, number: int, statement: str = "") -> str:
    """Line `number` as it is saved: this statement or else its own, and then its comment."""
    events = [event for event in log.game.events if event.line == number]
    statement = statement or header_text(log, number) or typed_text(events, log.game.table)
    if not statement and log.columns:
        return log.lines[number]  # a spreadsheet's header row gives the rows below their meaning
    return with_comment_of(_comment_on(log, number), statement)


def warnings_on(log: Log, number: int, text: str) -> list[Remark]:
    """What the reader says of the words as typed, which their canonical form won't bring up."""
    with suppress(CluedoError):
        own = (w for w in read_on(log, {number: text}).warnings if w.lines == (number,))
        # The line that is saved says how it was read.
        return [warning for warning in own if not warning.message.startswith('this is read as "')]
    return []


def _comment_on(log: Log, number: int) -> str:
    """A line's comment with its mark, led by any title or note that it has."""
    comment = log.comment_on(number)
    if comment is None:
        return ""
    return f"# {comment.strip()}" if number in log.notes else f"#{comment}"


def with_my_card(game: Game, event: Event, is_past: bool) -> Event:
    """Name the card that I showed if I hold just one. With a choice, wait for me to say which."""
    if not isinstance(event, Suggestion) or game.me is None or Showed(game.me) not in event.replies:
        return event
    mine, replies = [card for card in event.cards if card in game.hand], list(event.replies)
    at = replies.index(Showed(game.me))
    may_be_lost = any(
        game.table.deck.category(c) in game.table.deck.lost(event.cards) for c in game.hand
    )
    if len(mine) == 1 and not may_be_lost:
        replies[at] = Showed(game.me, mine[0])
    elif len(mine) > 1 and at == len(replies) - 1 and not is_past:
        del replies[at]
    return replace(event, replies=tuple(replies))


def noting(log: Log, number: int, event: Event, typed: str = "") -> Changes:
    """Put a new event on line `number`, or rewrite in place a suggestion that has more replies."""
    if not event.line:
        return {number: with_comment_of(typed, typed_text([event], log.game.table))}
    on_line = [earlier for earlier in log.game.events if earlier.line == event.line]
    at = max(i for i, earlier in enumerate(on_line) if type(earlier) is type(event))
    return rewriting(log, event.line, [*on_line[:at], event, *on_line[at + 1 :]], typed)


def rewriting(log: Log, line: int, events: Sequence[Event], typed: str = "") -> Changes:
    """Put these events on a line. Any lines of its replies give way, but every comment stays."""
    changes: dict[int, str | None] = {}
    for more in log.continued.get(line, ()):
        others = [event for event in log.game.events if event.line == more]
        changes[more] = with_comment_of(log.lines[more], typed_text(others, log.game.table)) or None
    text = with_comment_of(_comment_on(log, line), typed_text(events, log.game.table))
    return changes | {line: with_comment_of(typed, text)}


def event_of(game: Game, action: Action) -> Event:
    """The event to note once I have done this."""
    match action, game.me, current_turn(game).last:
        case Suggest(trio), int(me), _:
            return Suggestion(0, me, trio)
        case Walk(path), int(me), _:
            return Move(0, me, path[-1] if path else NOWHERE)
        case TakePassage(), int(me), _:
            return Move(0, me, None)
        case Show(card), int(me), Suggestion() as last:
            return replace(last, replies=(*last.replies, Showed(me, card)))
        case Pass(), int(me), Suggestion() as last:
            return replace(last, replies=(*last.replies, Passed(me)))
        case RollDice(), _, _:
            raise CluedoError("usage", "Type the number that you rolled.")
        case Accuse(), _, _:
            raise CluedoError("usage", "Type `wrong` or `right`.")
    raise CluedoError("usage", "No move is advised just now.")


def catching_up(log: Log, number: int, events: Sequence[Event]) -> Changes:
    """From line `number` on, add the plays and peeks that the log lacks. It must have no others."""
    noted: list[Event] = [e for e in log.game.events if isinstance(e, Play | Peek | Leaving)]
    changes: dict[int, str | None] = {}
    for at, event in enumerate(noted):
        true = replace(events[at], line=event.line) if at < len(events) else None
        if true and event is noted[-1] and _has_more_replies(true, event):
            changes |= noting(log, number, true)
        elif true != event:
            raise CluedoError(
                "usage", f"Line {event.line} was not played: delete it from the file."
            )
    turns: list[list[Event]] = []
    for event in events[len(noted) :]:
        last = turns[-1][-1] if turns else None
        if (
            isinstance(last, Play)
            and isinstance(event, Move | Suggestion)
            and same_turn(last, event)
        ):
            turns[-1].append(event)
        else:
            turns.append([event])
    return changes | {n: typed_text(turn, log.game.table) for n, turn in enumerate(turns, number)}


def _has_more_replies(later: Event, earlier: Event) -> bool:
    if not (isinstance(later, Suggestion) and isinstance(earlier, Suggestion)):
        return False
    return earlier == replace(later, replies=later.replies[: len(earlier.replies)]) != later


def unheard_passes(log: Log, text: str) -> frozenset[Seat]:
    """The seats that this line takes to have passed, going by the seating alone."""
    last = current_turn(read_on(log, {log.source.last + 1: text}).game).last
    replies = last.replies if isinstance(last, Suggestion) else ()
    return frozenset(r.seat for r in replies if isinstance(r, Passed) and r.implied)


def without_passes(log: Log, changes: Changes, seats: Collection[Seat]) -> Changes:
    """Drop the passes of these seats, which a suggestion needed only while it waited for me."""
    last = current_turn(log.game).last
    if not seats or not isinstance(last, Suggestion) or not (text := changes.get(last.line)):
        return changes
    for seat in seats:
        text = text.replace(f"; {log.game.table.players[seat]} passes;", ";", 1)
    return {**changes, last.line: text}


def mending(log: Log, repair: Changes) -> Changes:
    """A repair's changes, less the passes that it spells out though nobody typed them."""
    mended, changes = read_log(log.source.changed(repair), log.board_text).game, dict(repair)
    for line in (line for line, text in repair.items() if text):
        earlier = (e for e in log.game.events if e.line == line and isinstance(e, Suggestion))
        typed = [reply for suggestion in earlier for reply in noted_replies(suggestion)]
        events = [_with_only(typed, event) for event in mended.events if event.line == line]
        if any(isinstance(event, Suggestion) for event in events):
            changes[line] = with_comment_of(repair[line] or "", typed_text(events, mended.table))
    return changes


def _with_only(typed: Collection[Reply], event: Event) -> Event:
    if not isinstance(event, Suggestion) or not event.shows:
        return event
    replies = (
        Passed(r.seat, r not in typed) if isinstance(r, Passed) else r for r in event.replies
    )
    return replace(event, replies=tuple(replies))


def skipping(game: Game, who: str = "") -> str:
    """The line for a turn, or an awaited reply, that went by unnoted."""
    turn, names = current_turn(game), game.table.players
    if turn.seat is None:
        raise CluedoError("usage", "The game is over.")
    if turn.replier is not None:
        return f"{who or names[turn.replier]} is skipped"
    return f"{who or names[turn.seat]} skips"


def amending(log: Log, number: int, text: str) -> Changes:
    """Put new text on a line, be that a header or a turn."""
    if number in log.setup.header_lines:
        number, text = retyped_header(log, number, text)
        return {number: text}
    text = in_full_at(log, number, text)
    has_comment = split_comment(text)[1] is not None
    return {number: text if has_comment else with_comment_of(log.lines[number], text)}


def in_full_at(log: Log, number: int, text: str) -> str:
    """Text for an earlier line, with its shorthand read as it would have been there.

    A turn with no name stays that of whoever took the turn which it replaces.
    """
    was = next((e for e in log.game.events if e.line == number and isinstance(e, Play)), None)
    named = [f"{log.game.table.players[was.seat]} {text}"] if was else []
    with suppress(CluedoError):
        earlier = read_log(lines_upto(log.source, number - 1), log.board_text)
        is_terse = number in read_on(earlier, {number: text}).shorthand
        for attempt in [*named, text] if is_terse else [text]:
            with suppress(CluedoError):
                changes = adding(earlier, number, attempt, is_past=True)
                return changes.get(number) or text
    return text  # the whole log is checked next, and that tells what is wrong with it


def inserting(log: Log, file: LogFile, number: int, text: str) -> Changes:
    """Put the text on line `number`, and move the lines from there on down."""
    lines, number = file.source.lines, _clear_of_replies(log, number, text)
    moved = {n + 1: lines.get(n, "") for n in range(number, file.next_line)}
    events = tuple(event for event in log.game.events if event.line < number)
    earlier = replace(log, game=replace(log.game, events=events))
    is_header = number in log.setup.header_lines
    return {number: text if is_header else in_full_at(earlier, number, text), **moved}


def _clear_of_replies(log: Log, number: int, text: str) -> int:
    """The line for this text. A turn never comes between a suggestion and its replies."""
    for asking, replies in log.continued.items():
        if asking < number <= max(replies):
            with suppress(CluedoError):
                earlier = read_log(lines_upto(log.source, number - 1), log.board_text)
                added = added_by(read_on(earlier, {number: text}), number)
                if any(isinstance(event, Play) for event in added.events):
                    return asking
    return number


def turns_handed_on(before: Log, after: Log, changed: int) -> list[Remark]:
    """A warning if changing a line gave the nameless turns below it to other players."""

    def nameless(log: Log) -> list[Play]:
        plays = (event for event in log.game.events if isinstance(event, Play))
        return [play for play in plays if play.line in log.nameless]

    # They are matched from the end, since lines above them may have come or gone.
    pairs = zip(reversed(nameless(before)), reversed(nameless(after)), strict=False)
    for old, new in reversed(list(pairs)):
        was, now = before.game.table.players[old.seat], after.game.table.players[new.seat]
        is_same_line = before.lines[old.line] == after.lines[new.line]
        if is_same_line and old.line >= changed and was != now:
            message = f"this line names no player, so it is now {now}'s turn and not {was}'s"
            return [Remark(message, (new.line,))]
    return []


def place_of_missed(log: Log, text: str) -> int:
    """The line before which the latest missed turn belongs: of its player, if it names one."""
    table = log.game.table
    plays = [event for event in log.game.events if isinstance(event, Play)]
    for before, after in reversed(list(pairwise(plays))):
        seats = table.after(before.seat)
        missed = seats[: seats.index(after.seat)] if after.seat in seats else []
        if missed and before.line != after.line:
            with suppress(CluedoError):
                earlier = read_log(lines_upto(log.source, after.line - 1), log.board_text)
                play = current_turn(read_on(earlier, {after.line: text}).game).last
                if play and play.line == after.line and play.seat in missed:
                    return after.line
    raise CluedoError("usage", "No missed turn fits it. Say where, as in `insert 7 pl ro li d`.")


Seats = list[dict[str, Any]]


def retyped_header(log: Log, number: int, text: str) -> tuple[int, str]:
    """A new header for line `number`, in canonical form, and the line that it belongs on."""
    outline, headers = outline_of(Source({number: text}), Problems()), log.setup.headers
    if outline.others:
        raise CluedoError(
            "usage", f"Line {number} is `{log.lines[number]}`, not a turn. `log` lists the lines."
        )
    for key in outline.headers.keys() & headers.keys():
        number, was = headers[key]
        # The whole log is checked next, and that tells what is wrong with it.
        with suppress(CluedoError):
            value = read_log(log.source.changed({number: text}), log.board_text).setup.value(key)
            value = _reseated(was, value) if key == "players" else value
            text = with_comment_of(text, record_text({"header": key, "value": value}))
    return number, text


def _reseated(old: Seats, new: Seats) -> Seats:
    """The new seats. If only their order is new, each keeps their token and hand size."""
    by_name = {seat["name"]: seat for seat in old}
    names = [seat["name"] for seat in new]
    is_bare = all(s == {"name": s["name"], "token": None, "hand_size": None} for s in new)
    is_moved = names != list(by_name) and set(names) == set(by_name)
    return [by_name[name] for name in names] if is_bare and is_moved else new


def changing_setup(
    log: Log, number: int, values: Mapping[str, object], names: Sequence[str]
) -> Changes:
    """Give headers new values, and each seat one of these names throughout the log.

    A value of None deletes its header, and a new header goes from line `number` on.
    """
    changes: dict[int, str | None] = {}
    table = replace(log.game.table, players=tuple(names))
    if table != log.game.table:
        renamed = replace(log, game=replace(log.game, table=table))
        for line, events in groupby(log.game.events, lambda event: event.line):
            changes |= rewriting(renamed, line, list(events))
    for key, value in values.items():
        text = "" if value is None else record_text({"header": key, "value": value})
        if line := log.setup.line(key):
            changes[line] = with_comment_of(log.lines[line], text) or None
        elif text:
            changes[number], number = text, number + 1
    return {line: text for line, text in changes.items() if text != log.lines.get(line)}
