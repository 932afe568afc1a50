"""`check --fix`: ask about each refused line and each clash."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.cli.inputs import STDIN
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Line, Styled, wrapped
from cluedo_cli.cli.text.errors import failure_text
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.log_problems import Fix, Problem, keeping_the_old_text, next_problem
from cluedo_cli.live.undo_and_save import LogEditor
from cluedo_cli.log.edits import Remove
from cluedo_cli.log.lines import Lines
from cluedo_cli.wording.errors import saving


def fix_files(run: Run, paths: Sequence[str]) -> None:
    if not paths or STDIN in paths or run.follow or run.assume or run.upto is not None:
        raise CluedoError("usage", saving.FIX_TAKES_FILES)
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        run.terminal.tell(["cluedo: --fix asks its questions on a terminal, so nothing is changed"])
        return
    with suppress(EOFError):
        for path in filter(os.path.isfile, paths):  # the check that follows tells of any other
            _fix_file(run, LogEditor(path, run.open))


def _fix_file(run: Run, editor: LogEditor) -> None:
    editor.refresh()
    passed_over: set[int] = set()
    while problem := next_problem(editor.snapshot, passed_over):
        fixes = [*problem.fixes]
        if problem.is_unsettled and all(fix.edits != [Remove(problem.line)] for fix in fixes):
            fixes.append(Fix([Remove(problem.line)], problem.line, None))
        if fixes:
            run.terminal.tell(_problem_text(editor.path, problem, fixes, editor.lines))
        if fixes and (number := _chosen(len(fixes))):
            editor.change(keeping_the_old_text(problem, fixes[number - 1], editor.lines))
            run.terminal.tell([[Styled("Saved.", "green")], ""])
        else:
            passed_over.add(problem.line)


def _problem_text(
    path: str, problem: Problem, fixes: Sequence[Fix], lines: Lines
) -> Iterator[Line]:
    if isinstance(error := problem.error, Clash):
        yield [Styled(f"{path}:", "bold"), f" {error}"]
        yield from (f"{number:4}  {lines[number].strip()}" for number in error.lines)
    elif error:
        yield from failure_text(error, path, {**lines, problem.line: problem.text})
        yield "Did you mean:"
    else:
        yield [Styled(f"{path}:{problem.line}:", "bold"), " this unsettled entry fits the log now"]
    for number, fix in enumerate(fixes, 1):
        change = f"Delete line {fix.line}." if fix.text is None else fix.text
        if fix.slip:
            change = f"{fix.slip} {f'Line {fix.line}: ' if fix.text else ''}{change}"
        yield from wrapped(change, f"{number:3}) ")


def _chosen(count: int) -> int:
    """The number that the player types, or 0 for none. Raises `EOFError` if they are done."""
    numbers = [str(number) for number in range(1, count + 1)]
    question = f"Type {', '.join(numbers)} to accept, Enter to leave it, or q: "
    while True:
        print(question, end="", file=sys.stderr, flush=True)
        typed = sys.stdin.buffer.readline().decode("utf-8", "replace").lower()
        if not typed or typed.strip() in ("q", "quit"):
            raise EOFError
        answer = {"y": "1", "yes": "1", "n": "", "no": ""}.get(typed.strip(), typed.strip())
        if answer in ("", *numbers):
            return int(answer or 0)
