"""`check --fix`: ask about each refused line and each clash."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.cli.inputs import STDIN
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Line, Styled, wrapped
from cluedo_cli.cli.text.errors import failure_text
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.fixing import Problem, next_problem, save_fix


def fix_files(run: Run, paths: Sequence[str]) -> None:
    if not paths or STDIN in paths or run.follow or run.assume or run.upto is not None:
        message = "--fix takes files, with no --follow, --assume or --upto"
        raise CluedoError("usage", message)
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        run.terminal.tell(["cluedo: --fix asks its questions on a terminal, so nothing is changed"])
        return
    with suppress(EOFError):
        for path in filter(os.path.isfile, paths):  # the check that follows tells of any other
            passed_over: set[int] = set()
            while problem := next_problem(path, run.open, passed_over):
                run.terminal.tell(_problem_text(path, problem))
                if number := _chosen(len(problem.fixes)):
                    save_fix(path, problem, problem.fixes[number - 1])
                    run.terminal.tell([[Styled("Saved.", "green")], ""])
                else:
                    passed_over.update(problem.error.lines)


def _problem_text(path: str, problem: Problem) -> Iterator[Line]:
    error, lines = problem.error, problem.file.source.lines
    if isinstance(error, Clash):
        yield [Styled(f"{path}:", "bold"), f" {error}"]
        yield from (f"{number:4}  {lines[number].strip()}" for number in error.lines)
    else:
        remarks = (replace(remark, offers=()) for remark in error.remarks)
        yield from failure_text(CluedoError(error.kind, *remarks), path, lines)
        yield "Did you mean:"
    for number, (reason, changes) in enumerate(problem.fixes, 1):
        line = min(changes, key=lambda n: (changes[n] is None, n))
        change = f"Line {line}: {changes[line]}" if changes[line] else f"Delete line {line}."
        yield from wrapped(f"{reason} {change}" if reason else changes[line] or "", f"{number:3}) ")


def _chosen(count: int) -> int:
    """The number that the player types, or 0 for none. Raises `EOFError` if they are done."""
    numbers = [str(number) for number in range(1, count + 1)]
    while True:
        print(
            f"Type {', '.join(numbers)} to accept, Enter to leave it, or q: ",
            end="",
            file=sys.stderr,
            flush=True,
        )
        typed = sys.stdin.buffer.readline().decode("utf-8", "replace").lower()
        if not typed or typed.strip() in ("q", "quit"):
            raise EOFError
        answer = {"y": "1", "yes": "1", "n": "", "no": ""}.get(typed.strip(), typed.strip())
        if answer in ("", *numbers):
            return int(answer or 0)
