"""`--follow`: keep reading, and show each answer as it comes."""

import os
from collections.abc import Callable, Iterator, Sequence

from cluedo_cli.assistant.following import FileFollower, StreamFollower
from cluedo_cli.assistant.question import Question, Update
from cluedo_cli.assistant.results.base import R
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.cli.csv_writer import SheetWriter, Value, one_sheet
from cluedo_cli.cli.inputs import STDIN, opened, read_bytes, source_name
from cluedo_cli.cli.main import collect_as_usual
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.terminal import Terminal, heading
from cluedo_cli.cli.text.errors import report_failure, warning_lines
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.storage.streams import lines_of, saves_of
from cluedo_cli.wording.errors import command_line


def updates_of(paths: Sequence[str], question: Callable[[str], Question[R]]) -> Iterator[Update[R]]:
    """The answers to a question, as its inputs change.

    Files are watched until we are stopped. Anything else is read until it ends.
    """
    streams = [path for path in paths if path == STDIN or not os.path.isfile(path)]
    if not streams:
        return _on_saves({path: question(path) for path in paths})
    if len(paths) > 1:
        name = source_name(streams[0])
        raise CluedoError("usage", command_line.STREAM_AMONG_FILES(name=name))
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
    updates: Iterator[Update[R]],
    terminal: Terminal,
    renderers: Renderers[R],
    sheets: SheetWriter | None,
) -> int:
    """Show each update, and return the exit status of the worst error, or else the last answer."""
    worst, latest = 0, 0
    warned: tuple[Remark, ...] = ()
    for at, update in enumerate(updates):
        if isinstance(found := update.outcome, Failure):
            worst = max(worst, report_failure(terminal, found, update.lines))
        else:
            news = [warning for warning in found.warnings if warning not in warned]
            terminal.tell(warning_lines(found.source, news))
            warned, latest = found.warnings, renderers.status(found)
            if sheets:
                tags: dict[str, list[Value]] = {"source": [found.source], "line": [update.line]}
                sheets.write(one_sheet([renderers.sheet_of(found)], tags))
            else:
                if not terminal.as_json:
                    title = heading(f"==> {found.source}:{update.line} <==")
                    terminal.show(["", title] if at > 0 else [title])
                renderers.show(found, terminal)
        if at == 0:
            collect_as_usual()
    return worst or latest
