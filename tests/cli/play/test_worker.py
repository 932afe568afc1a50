from queue import SimpleQueue
from types import SimpleNamespace
from unittest import mock

import pytest

from cluedo_cli.cli.play.worker import Worker

PATIENCE = 60  # seconds, which only a broken worker uses up


def response(revision):
    view = SimpleNamespace(revision=revision, shows_advice=True, warnings=())
    return SimpleNamespace(view=view, notes=(f"note {revision}",), page=None, summary=None)


@pytest.fixture
def started():
    """A worker, its stand-in responder, and a function that waits for what it next reports."""
    responder, reports = mock.Mock(), SimpleQueue()
    responder.opening.return_value, responder.refresh.return_value = response(0), None
    responder.enter.side_effect = lambda text: response(int(text))
    worker = Worker(responder, lambda: reports.put("redraw"), reports.put)
    worker.start()
    yield worker, responder, lambda: reports.get(timeout=PATIENCE)
    worker.enter("quit")


def test_lines_are_taken_in_order_before_leaving(started):
    worker, _, report = started
    for text in ("1", "2", "quit"):
        worker.enter(text)
    assert [report(), report(), report()] == ["redraw", "redraw", "quit"]
    assert (worker.showing.notes, worker.is_busy) == (("note 2",), False)


def test_advice_is_shown_only_for_the_game_that_it_was_given_for(started):
    worker, responder, report = started
    worker.drawn()
    report()
    assert worker.showing.outlook is responder.game.outlook.return_value
    worker.enter("1")
    report()
    assert worker.showing.outlook is None


def test_a_bug_on_a_thread_is_handed_to_the_screen(started):
    worker, _, report = started
    worker.enter("not a number")
    assert isinstance(report(), ValueError)
