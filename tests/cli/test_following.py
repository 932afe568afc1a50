from dataclasses import replace
from unittest import mock

from cluedo_cli import Assistant
from cluedo_cli.assistant.question import Update
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.cli.following import show_updates
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.terminal import Terminal
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.wording.message import Message
from tests.small_game import BEGUN, SOLVED


def status_after(*outcomes):
    updates = (Update(outcome, {}) for outcome in outcomes)
    renderers = Renderers(lambda _: [], status=lambda found: 0 if found.solved else 4)
    with mock.patch("gc.freeze"), mock.patch("gc.set_threshold"):
        return show_updates(updates, Terminal(), renderers, None)


def failure(kind):
    return Failure(CluedoError(kind, Message("no good")()))


def test_the_status_is_that_of_the_worst_error_or_else_of_the_last_answer():
    begun, solved = Assistant(BEGUN).deduce(), Assistant(SOLVED).deduce()
    assert (status_after(begun, solved), status_after(solved, begun)) == (0, 4)
    assert status_after(failure("contradiction"), failure("syntax"), begun) == 3


def test_a_warning_is_told_once_for_as_long_as_it_holds(capsys):
    warned = replace(Assistant(BEGUN).deduce(), warnings=(Remark(Message("odd")()),))
    status_after(warned, warned)
    assert capsys.readouterr().err.count("odd") == 1


def test_a_gap_comes_between_answers_and_the_collector_is_turned_up_once(capsys):
    updates = iter([Update(Assistant(BEGUN, name="a").deduce(), {7: ""})] * 3)
    with mock.patch("gc.freeze") as freeze, mock.patch("gc.set_threshold"):
        show_updates(updates, Terminal(), Renderers(lambda _: []), None)
    assert (capsys.readouterr().out, freeze.call_count) == ("\n".join(["==> a:7 <==\n"] * 3), 1)
