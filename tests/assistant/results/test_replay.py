from dataclasses import replace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.assistant.results.replay import turn_json
from cluedo_cli.wording.places import by_turns
from tests.helpers import TABLE
from tests.small_game import BEGUN, SOLVED, WASTED


def test_a_turn_says_what_it_taught_and_what_is_left():
    (turn,) = map(turn_json, Assistant(BEGUN).replay().turns)
    learned = [{"card": "Plum", "holder": "Bob"}, {"card": "White", "holder": "envelope"}]
    assert (turn["line"], turn["learned"], turn["envelopes_left"]) == (7, learned, 6)
    assert (turn["method"], 2 ** turn["bits_left"]) == ("exact", pytest.approx(6))
    assert turn["suggestion"]["mine"]["cards"] == ["Plum", "Rope", "Hall"]


def test_the_winner_is_who_accused_rightly():
    found = Assistant(SOLVED + "Bob accuses White, Wrench, Study; right").replay()
    assert (found.winner, found.solved_at) == ("Bob", 7)
    assert Assistant(BEGUN + "Bob accuses White, Rope, Hall; wrong").replay().winner is None


def test_a_lesson_cites_its_lines_and_takes_the_place_of_the_verdict():
    found = Assistant(WASTED).replay()
    (lesson,) = (one.to_json() for one in found.lessons if one.line == 10)
    assert (lesson["because"], found.verdict) == ([7], None)


def test_my_suggestion_is_set_beside_a_better_one():
    suggestion = turn_json(Assistant(WASTED).replay().turns[-1])["suggestion"]
    assert suggestion["mine"]["cards"] == ["Plum", "Rope", "Hall"] != suggestion["best"]["cards"]


def test_other_places_do_not_judge_the_moves_again(monkeypatch):
    found = Assistant(TABLE + "Ann suggests Mustard, Knife, Hall; nobody shows").replay()
    assert found.lessons[0].title == "Line 4 cost you most."
    monkeypatch.delattr(type(found.judge), "is_mistake")
    in_turns = replace(found, places=by_turns(found.log.game))
    assert in_turns.lessons[0].title == "Turn 1 cost you most."
