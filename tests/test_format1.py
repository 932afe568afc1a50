"""What was saved or scripted against format 1 must keep working. Never change its files."""

import json

import pytest
import typer

import cluedo_cli
from cluedo_cli.cli.app import build_app
from tests.helpers import ROOT, answer, cluedo, meaning

FROZEN = ROOT / "tests/format1"
RUNS = [json.loads(line) for line in (FROZEN / "answers.jsonl").read_text().splitlines()]
# Better advice and better wording break no promise, so only these keys' types are fixed.
MAY_IMPROVE = {"action", "suggestions", "suggestion", "samples", "steps", "repairs", "deal", "bots"}
MAY_IMPROVE |= {"message", "answer", "dimacs", "method", "error_bits", "unsolved"}


def assert_honours(now, then, exactly=True):
    if isinstance(then, dict):
        for key, value in then.items():
            if exactly or key not in ("cards", "to", "path", "passage", "reach", "p", "text"):
                assert_honours(now[key], value, exactly and key not in MAY_IMPROVE)
    elif isinstance(then, list):
        assert isinstance(now, list)
        for new, old in zip(now, then, strict=exactly):
            assert_honours(new, old, exactly)
    elif exactly:
        assert now == (pytest.approx(then, abs=1e-9) if isinstance(then, float) else then)
    else:
        assert type(now) is type(then)


@pytest.mark.parametrize("run", RUNS, ids=lambda run: " ".join(run["arguments"]))
def test_old_answers_are_still_given(run, monkeypatch):
    monkeypatch.chdir(FROZEN)
    assert_honours(answer(*run["arguments"], status=run["status"]), run["document"])


@pytest.mark.parametrize("log", sorted(FROZEN.glob("*.clue")), ids=lambda path: path.name)
def test_old_logs_and_exports_open_whole(log):
    export = log.with_suffix(".export.json")
    assert_honours(answer("fmt", log)["log"], json.loads(export.read_text())["log"])
    assert cluedo("fmt", export).out == cluedo("fmt", log).out


@pytest.mark.parametrize("path", sorted(FROZEN.glob("interface*.json")), ids=lambda path: path.name)
def test_old_commands_flags_and_names_are_still_there(path):
    interface = json.loads(path.read_text())
    commands = typer.main.get_command(build_app()).commands
    for name, flags in interface["commands"].items():
        assert set(flags) <= {flag for option in commands[name].params for flag in option.opts}
    assert set(interface["python"]) <= set(cluedo_cli.__all__) <= set(dir(cluedo_cli))


def old_lines(name):
    return [json.loads(line) for line in (FROZEN / name).read_text("utf-8").splitlines()]


@pytest.mark.parametrize("name", ["saved-by-1.0.jsonl", "old-lines.jsonl", "passes-it.jsonl"])
def test_a_line_that_a_release_read_rightly_keeps_its_meaning(name):
    for case in old_lines(name):
        assert meaning(case["typed"]) == meaning(case["meant"]), case["typed"]


def test_a_player_who_left_in_mid_turn_has_not_passed_in_an_old_export():
    replies = cluedo("fmt", FROZEN / "left-in-mid-turn.json").out.splitlines()[3:]
    assert replies == [
        "Bob suggests Plum, Rope, Library; Cyd is skipped; Dee shows ?; Cyd leaves",
        "Ann suggests Green, Rope, Lounge; Bob is skipped; Dee passes",
        "Bob leaves",
    ]
