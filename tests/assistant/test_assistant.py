import dataclasses
import json

import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.log.syntax import line_parser
from tests import brute
from tests.helpers import GAME, ROOT, TABLE, answer, cluedo

QUESTIONS = {
    "deduce": lambda assistant: assistant.deduce(),
    "odds": lambda assistant: assistant.odds(),
    "sample -n 3": lambda assistant: assistant.sample(3),
    "suggest --room Hall --top 2": lambda assistant: assistant.suggest(["Hall"], top=2),
    "advise": lambda assistant: assistant.advise(),
    "explain --card Rope": lambda assistant: assistant.explain("Rope"),
    "check": lambda assistant: assistant.check(),
    "dimacs": lambda assistant: assistant.dimacs(),
    "replay": lambda assistant: assistant.replay(),
    "fmt": lambda assistant: assistant.export(),
}


@pytest.mark.parametrize("command", QUESTIONS)
def test_each_result_is_frozen_and_has_its_commands_json(command):
    result = QUESTIONS[command](Assistant(GAME, seed=3, name="<stdin>"))
    assert result.to_json() == answer(*command.split(), "--seed", 3, log=GAME)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.source = ""


def test_results_are_in_the_games_names():
    assistant = Assistant(GAME.encode("utf-16"))
    assert assistant.deduce().holders["Rope"] == ("Cyd",)
    assert assistant.odds().cards["Rope"]["Cyd"] == 1
    assert assistant.advise().action.cards == assistant.advise().by_room.suggestions[0].cards
    assert assistant.sample().samples[0]["Ann"] == ["Mustard", "Knife", "Wrench", "Study", "Hall"]


def test_a_clash_is_an_answer_to_check_and_an_error_to_the_rest():
    slipped = Assistant(GAME, name="<stdin>").with_line("Bob has Plum")
    assert slipped.check().to_json() == answer("check", log=GAME + "Bob has Plum", status=3)
    assert {repair.line for repair in slipped.check().repairs} == {4, 8}
    with pytest.raises(CluedoError, match="lines 4 and 8"):
        slipped.odds()
    assert Assistant(GAME, tolerate=1).with_line("Bob has Plum").deduce().holders["Knife"] == (
        "Ann",
    )


LOGS = {
    "random": brute.random_game(1, 4, 30, odd=True).text,
    "board": (ROOT / "examples/board.clue").read_text().replace("\n\n", "\n").split("\n", 1)[1],
    "late headers": "players: Ann, Bob, Cyd\nAnn rolls 2\nBob has Rope\ndice: 1\nme: Bob",
    "no table": "Ann asks Plum, Rope, Hall; Bob passes\nBob has Green\nCyd has Knife\nb gr kn st c",
    "replies": TABLE
    + "Bob asks Plum, Rope, Hall\nno\nCyd asks Plum, Rope, Hall\nDee shows\npl ro li -",
}


@pytest.mark.parametrize("name", LOGS)
def test_line_by_line_is_the_same_as_all_at_once(name):
    lines = LOGS[name].splitlines()
    assistant = Assistant(lines[0])
    for at, line in enumerate(lines[1:], 2):
        before, game = assistant, assistant.game
        assistant, whole = assistant.with_line(line), Assistant("\n".join(lines[:at]))
        assert (assistant.game, assistant.export()) == (whole.game, whole.export())
        assert before.game is game


def test_one_more_line_parses_only_that_line(monkeypatch):
    assistant, parsed = Assistant(brute.random_game(2, 4, 50).text), []
    assistant.log.setup.parser.readings.cache_clear()
    parses = line_parser.parses
    monkeypatch.setattr(line_parser, "parses", lambda *line: parsed.append(line) or parses(*line))
    assistant.with_line("Bob lacks Rope, Hall, Plum, Green")
    assert len(parsed) == 1


def test_an_export_is_not_parsed_as_text(monkeypatch):
    export = cluedo("fmt", "--json", ROOT / "tests/format1/everything.clue").out
    monkeypatch.setattr("cluedo_cli.log.syntax.parser._parses", None)
    assert Assistant(export).export().to_json()["log"] == json.loads(export)["log"]


def test_the_board_may_be_named_or_given(tmp_path):
    board = (ROOT / "cluedo_cli/board/classic.board").read_text().replace("H25", "G19")
    (path := tmp_path / "mine.board").write_text(board)
    reach = [
        Assistant(TABLE, board=b).advise().action.reach["Lounge"] for b in ("classic", board, path)
    ]
    assert reach == [pytest.approx(15 / 36), 1, 1]


def test_a_path_is_read_as_that_file():
    path = ROOT / "examples/friday.clue"
    assert Assistant(path).deduce().to_json() == answer("deduce", path)


@pytest.mark.parametrize("log", [ROOT / "missing.clue", ROOT, ROOT / "a\0b", None, 0, [GAME]])
def test_what_is_no_log_is_a_usage_error(log):
    with pytest.raises(CluedoError, match=r"can't read|text, bytes or a path") as raised:
        Assistant(log)
    assert raised.value.kind == "usage"
