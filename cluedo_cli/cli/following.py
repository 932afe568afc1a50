"""`--follow`: keep reading, and show each answer as it comes."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from cluedo_cli.assistant.following import FileFollower, StreamFollower
from cluedo_cli.assistant.question import Question, Update
from cluedo_cli.assistant.results.base import Result
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.cli.forms import Forms
from cluedo_cli.cli.inputs import STDIN, opened, read_bytes, source_name
from cluedo_cli.cli.spreadsheet import SheetWriter, Value, one_sheet
from cluedo_cli.cli.terminal import Terminal, heading
from cluedo_cli.cli.text.failure import report_failure, warning_lines
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.storage.streams import lines_of, saves_of

R = TypeVar("R", bound=Result)


def updates_of(paths: Sequence[str], question: Callable[[str], Question[R]]) -> Iterator[Update[R]]:
    """Files are watched until we are stopped. Anything else is read until it ends."""
    streams = [path for path in paths if path == STDIN or not os.path.isfile(path)]
    if not streams:
        return _on_saves({path: question(path) for path in paths})
    if len(paths) > 1:
        name = source_name(streams[0])
        raise CluedoError("usage", f"--follow takes files or one stream, and {name} is no file")
    return _on_lines(paths[0], StreamFollower(question(source_name(paths[0]))))


def _on_lines(path: str, follower: StreamFollower[R]) -> Iterator[Update[R]]:
    with opened(path) as stream:
        for text in lines_of(stream):
            yield from follower.take(text)
    yield from follower.end()


def _on_saves(questions: dict[str, Question[R]]) -> Iterator[Update[R]]:
    followers = {path: FileFollower(question) for path, question in questions.items()}
    for path in saves_of(list(questions)):
        try:
            yield from followers[path].saved(read_bytes(path))
        except CluedoError as error:
            yield questions[path].failed(error, {})


def show_updates(
    updates: Iterator[Update[R]], terminal: Terminal, forms: Forms[R], as_csv: bool
) -> int:
    """The status is that of the worst error, or else of the last answer."""
    sheets, worst, latest, is_first = SheetWriter(terminal), 0, 0, True
    warned: tuple[Remark, ...] = ()
    for update in updates:
        if isinstance(found := update.outcome, Failure):
            worst = max(worst, report_failure(terminal, found, update.lines))
            continue
        terminal.tell(warning_lines(found.source, [w for w in found.warnings if w not in warned]))
        warned, latest = found.warnings, forms.status(found)
        if as_csv:
            tags: dict[str, list[Value]] = {"source": [found.source], "line": [update.line]}
            sheets.write(one_sheet([forms.sheet_of(found)], tags))
            continue
        if not terminal.as_json:
            title = heading(f"==> {found.source}:{update.line} <==")
            terminal.show([title] if is_first else ["", title])
        forms.show(found, terminal)
        is_first = False
    return worst or latest
