"""Ways to run the product from a test."""

import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple
from unittest import mock

import pytest
from jsonschema import Draft202012Validator

from cluedo_cli.cli.app import run
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from cluedo_cli.logic.solver import is_possible

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests/cases"
COMMAND = [sys.executable, "-m", "cluedo_cli"]
SCHEMA = json.loads((ROOT / "docs/schema.json").read_text("utf-8"))

TABLE = """\
players: Ann as Scarlet (5), Bob as Green (5), Cyd as White (4), Dee as Plum (4)
me: Ann
hand: Mustard, Knife, Wrench, Hall, Study
"""
GAME = f"""{TABLE}\
Ann suggests Plum, Rope, Library; Bob passes; Cyd shows Rope
Bob suggests Green, Knife, Lounge; Cyd passes; Dee shows ?
Cyd suggests Peacock, Revolver, Kitchen; nobody shows
Dee accuses Peacock, Revolver, Kitchen; wrong
"""


def sized(quick, thorough):
    """A property test's size. `THOROUGH=1 pytest` takes the larger one."""
    return thorough if os.environ.get("THOROUGH") else quick


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def cluedo(*arguments, log=""):
    """Run a command line in this process, with `log` as standard input."""
    data = log if isinstance(log, bytes) else dedent(log).encode("utf-8", "replace")
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BytesIO(data))
    with mock.patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        status = run([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


def answer(command, *arguments, log="", status=0):
    """A command's one JSON document, which must match the schema."""
    ran = cluedo(command, "--json", *arguments, log=log)
    assert ran.status == status, ran.err
    document = json.loads(ran.out)
    kind = "failure" if "error" in document else command
    Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{kind}"}).validate(document)
    return document


def process(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def require(*programs):
    """Skip a test that needs a missing program, except in CI."""
    for program in programs:
        if not shutil.which(program):
            assert not os.environ.get("CI"), f"CI must have {program}"
            pytest.skip(f"{program} is not installed")


def game_of(text):
    return read_log(Source(numbered(dedent(text)))).game


def possible(text):
    return is_possible(fact_set_of(game_of(text)))


def keeping(text, lines):
    """The log's headers and these lines, which keep their numbers."""
    rows = enumerate(text.splitlines(), 1)
    return "\n".join(row if n in lines or ":" in row else "" for n, row in rows)


def keys_for(line):
    """A turn in shorthand."""
    head, *replies = line.split("; ")
    cards = head.split(" suggests ")[1].split(", ")
    shower, _, shown = replies[-1].partition(" shows ")
    ending = [shower[0], shown[:3].strip("?")] if shown else ["-"]
    return " ".join([*(card[:2] for card in cards), *ending]).lower().strip()


def action(log, *options):
    return answer("advise", *options, log=log)["action"]


def best_suggestion(log):
    return action(log)["cards"]


def meaning(log):
    game = game_of(log)
    return game.table, [
        repr(event).split(",", 1)[1].replace("True", "False") for event in game.events
    ]
