"""What is typed, as changes to a log's lines."""

from dataclasses import replace

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Event, Showed, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.log.reader import Log, read_on
from cluedo_cli.log.records import events_text, with_comment_of
from cluedo_cli.log.storage.files import Changes


def adding(log: Log, number: int, text: str, tidy: bool = False) -> Changes:
    """Shorthand is written out in full, and so is any other turn if `tidy`."""
    later = read_on(log, {number: text})
    if number in later.notes and not any(map(str.isalpha, later.notes[number])):
        raise CluedoError("usage", f'"{text.strip()}" says nothing just now')
    if later.setup is not log.setup and later.game.table != log.game.table:
        return {number: text}
    count = len(log.game.events)
    old, new = later.game.events[:count], list(later.game.events[count:])
    replied = [now for now, was in zip(old, log.game.events, strict=True) if now != was]
    if number in later.shorthand:
        new, replied = ([_with_my_card(log.game, e) for e in events] for events in (new, replied))
    elif not tidy:
        return {number: text}
    if number in later.notes:
        text = f"# {later.notes[number]}" if new or replied else text
    if new and not replied:
        return {number: with_comment_of(text, events_text(new, log.game.table))}
    return noting(log, number, replied[0], text) if replied and not new else {number: text}


def _with_my_card(game: Game, event: Event) -> Event:
    """If I have one card to show, that is it. With a choice, the suggestion waits for me."""
    if not isinstance(event, Suggestion) or game.me is None or Showed(game.me) not in event.replies:
        return event
    mine, replies = [card for card in event.cards if card in game.hand], list(event.replies)
    at = replies.index(Showed(game.me))
    if len(mine) == 1:
        replies[at] = Showed(game.me, mine[0])
    elif mine and at == len(replies) - 1:
        del replies[at]
    return replace(event, replies=tuple(replies))


def noting(log: Log, number: int, event: Event, typed: str = "") -> Changes:
    """A new event goes on line `number`. A suggestion with more replies is rewritten in place."""
    table = log.game.table
    if not event.line:
        return {number: with_comment_of(typed, events_text([event], table))}
    on_line = [earlier for earlier in log.game.events if earlier.line == event.line]
    at = max(i for i, earlier in enumerate(on_line) if type(earlier) is type(event))
    text = events_text([*on_line[:at], event, *on_line[at + 1 :]], table)
    more = log.continued.get(event.line, ())
    comments: dict[int, str | None] = {n: with_comment_of(log.lines[n], "") or None for n in more}
    was = f"# {log.notes[event.line]}" if event.line in log.notes else log.lines[event.line]
    return comments | {event.line: with_comment_of(typed, with_comment_of(was, text))}
