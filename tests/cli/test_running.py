from unittest import mock

import pytest

from cluedo_cli import Assistant
from cluedo_cli.cli.csv_writer import Sheet
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.game.errors import CluedoError
from tests.small_game import BEGUN, SOLVED


def test_each_option_reaches_the_assistant():
    assistant = Run(seed=7, tolerate=2, distrust=True, slips=0.25).open(
        Assistant(BEGUN).log.source, "a"
    )
    assert (assistant.seed, assistant.tolerate, assistant.distrust, assistant.slips) == (
        7,
        2,
        True,
        0.25,
    )


def test_several_logs_get_a_heading_each_and_an_early_status_is_not_lost(tmp_path, capsys):
    paths = [tmp_path / "begun.clue", tmp_path / "solved.clue"]
    for path, log in zip(paths, (BEGUN, SOLVED), strict=True):
        path.write_text(log)
    renderers = Renderers(
        lambda found: [str(found.solved)], status=lambda found: 0 if found.solved else 4
    )
    assert Run().answer(list(map(str, paths)), Assistant.deduce, renderers) == 4
    assert capsys.readouterr().out == "==> {} <==\nFalse\n\n==> {} <==\nTrue\n".format(*paths)


def test_with_no_file_it_does_not_wait_on_a_terminal(monkeypatch):
    monkeypatch.setattr("sys.stdin", mock.Mock(isatty=lambda: True))
    with pytest.raises(CluedoError) as refusal:
        Run().answer(None, Assistant.deduce, Renderers(lambda _: []))
    assert refusal.value.kind == "usage"


def test_one_result_goes_to_a_table_if_that_is_asked_for(capsys):
    renderers = Renderers(lambda _: ["text"], sheet=lambda _: Sheet(["card"], [["Plum"]], []))
    assert Run(as_csv=True).show(Assistant(BEGUN).deduce(), renderers) == 0
    assert capsys.readouterr().out.split() == ["card", "Plum"]
