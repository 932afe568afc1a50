"""Carrying out edits: the one place where a change to a log becomes text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, assert_never

from cluedo_cli.game.events import Suggestion
from cluedo_cli.log.edits import (
    Content,
    Edit,
    Events,
    Insert,
    Note,
    Remove,
    Replace,
    Setting,
    Unsettled,
    Verbatim,
)
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import events_text, record_text, replies_text, typed_text
from cluedo_cli.log.syntax.tokens import split_comment
from cluedo_cli.log.unsettled import MARK, entry_in


class LineChanges(NamedTuple):
    """What some edits do to a log's lines, by the numbers that those had before."""

    replaced: Mapping[int, str | None]  # None deletes the line
    inserted: Mapping[int, Sequence[str]]  # before the line

    def written(self) -> dict[int, str]:
        """The new texts, by the numbers that they have afterwards."""
        written, shift = {}, 0
        for line in sorted({*self.replaced, *self.inserted}):
            for text in self.inserted.get(line, ()):
                written[line + shift] = text
                shift += 1
            if (new := self.replaced.get(line)) is not None:
                written[line + shift] = new
            elif line in self.replaced:
                shift -= 1
        return written


def line_changes(edits: Iterable[Edit], lines: Lines, log: Log | None) -> LineChanges:
    """Work out the text of some edits. `log` is what the `lines` say, if they can be read."""
    replaced: dict[int, str | None] = {}
    inserted: dict[int, list[str]] = {}
    for edit in edits:
        if log and _takes_the_replies(edit):
            replaced = _without_replies(log, edit.line) | replaced
        match edit:
            case Insert(line, content, comment):
                inserted.setdefault(line, []).append(_commented(text_of(content), comment))
            case Replace(line, content, comment):
                kept = _comment_on(line, lines, log)
                replaced[line] = _commented(text_of(content), kept, comment)
            case Remove(line):
                replaced[line] = None
    changed = {line: text for line, text in replaced.items() if text != lines.get(line)}
    return LineChanges(changed, inserted)


def text_of(content: Content, brief: bool = True) -> str:
    """A line in canonical form. A `brief` one leaves out the passes that nobody noted."""
    match content:
        case Events(table, events, replies):
            clauses = [replies_text(replies, table, brief)] if replies else []
            write = typed_text if brief else events_text
            return "; ".join([*clauses, write(events, table)] if events else clauses)
        case Setting(key, value):
            return record_text({"header": key, "value": value})
        case Note(text):
            return f"# {text}".strip()
        case Verbatim(text):
            return text
        case Unsettled(entry):
            return f"{MARK} {text_of(entry).strip()}"
        case _:
            assert_never(content)


def _takes_the_replies(edit: Edit) -> bool:
    if not isinstance(edit, Replace):
        return isinstance(edit, Remove)
    content = edit.content.content if isinstance(edit.content, Unsettled) else edit.content
    if not isinstance(content, Events):
        return isinstance(content, Note)
    return all(event.replies for event in content.events if isinstance(event, Suggestion))


def _without_replies(log: Log, asking: int) -> dict[int, str | None]:
    """Each line with replies to this one, as it is with only its other events and its comment."""
    changes: dict[int, str | None] = {}
    for line in log.continued.get(asking, ()):
        others = tuple(event for event in log.game.events if event.line == line)
        text = text_of(Events(log.game.table, others))
        changes[line] = _commented(text, _comment_on(line, log.lines, log)) or None
    return changes


def _comment_on(line: int, lines: Lines, log: Log | None) -> str | None:
    """The comment that a line's new content keeps. A line that is all comment is replaced whole."""
    if log and line in log.notes and any(event.line == line for event in log.game.events):
        return f" {(log.comment_on(line) or '').strip()}"  # a spreadsheet's cell of notes
    text = lines.get(line, "")
    statement, comment = split_comment(entry_in(text) or text)
    return comment if statement.strip() else None


def _commented(text: str, *comments: str | None) -> str:
    for comment in comments:
        if comment is not None and not text.endswith(f"#{comment}"):
            text = f"{text}  #{comment}".strip()
    return text
