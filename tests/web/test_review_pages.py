import re
from dataclasses import replace
from html import unescape

import pytest

from cluedo_cli import Assistant
from cluedo_cli.wording.places import by_turns
from tests.helpers import ROOT

FINISHED = (ROOT / "examples/finished.clue").read_text()


@pytest.fixture
def replay(path):
    path.write_text(FINISHED)
    assistant = Assistant(FINISHED)
    return replace(assistant.replay(), places=by_turns(assistant.game))


def test_the_review_has_the_lessons_of_the_command_line(site, replay):
    page = unescape(site.text("/game/game.clue/review"))
    assert replay.lessons and replay.outcome in page
    assert all(lesson.text in page for lesson in replay.lessons)
    assert page.count("<figure") == 3


def test_the_review_counts_turns_and_not_lines(site, replay):
    page, last = (site.text(f"/game/game.clue/review{end}") for end in ("", "/22"))
    assert "You won at turn 21," in page and "<b>Turn 21</b>" in last
    assert not re.search(r"\blines? \d", page + last, re.IGNORECASE)
    assert re.findall(r'"middle">(\w+)<', page)[:3] == ["start", "4", "8"]


def test_each_turn_can_be_stepped_to(site, replay):
    for at, turn in enumerate(replay.turns, 1):
        assert replay.log.lines[turn.line] in unescape(site.text(f"/game/game.clue/review/{at}"))
    assert site.client.get(f"/game/game.clue/review/{at + 1}").status_code == 404


def test_a_move_that_is_tried_again_is_judged(site, replay):
    address, best = "/game/game.clue/lesson/1", replay.lessons[0].judgement.best_move
    cards = dict(zip(("suspect", "weapon", "room"), best.trio, strict=True))
    right = site.client.get(address, query_string=cards | {"verb": type(best).__name__.lower()})
    assert "That is the advised move" in right.text
    assert "That is the advised move" not in site.text(f"{address}?move=wait")
    for nonsense in ("verb=suggest", "verb=accuse&suspect=99&weapon=x", "move=zzz"):
        assert 'role="alert"' in site.text(f"{address}?{nonsense}")


@pytest.mark.parametrize("example", sorted(path.name for path in ROOT.glob("examples/*.clue")))
def test_every_example_has_every_page(site, path, example):
    path.write_bytes((ROOT / "examples" / example).read_bytes())
    page = site.text("/game/game.clue")
    if example == "slip.clue":
        assert 'name="fix"' in page and 'name="fix"' in site.text("/game/game.clue/review")
    else:
        assert 'id="pad"' in page and "Step through" in site.text("/game/game.clue/review")


def test_try_again_has_the_board_and_names_no_square(site, path):
    seats = "players: Ann as Scarlet, Bob as Plum, Cyd as Green\nme: Ann\nboard: classic\n"
    hand = "hand: Mustard, Knife, Wrench, Hall, Study, Rope\n"
    path.write_text(f"{seats}{hand}Ann rolls 12; moves to I14\nBob skips\n")
    page = site.text("/game/game.clue/lesson/1?move=I14")
    assert 'class="board"' in page and "You stopped in the corridor" in page
    assert not re.search(r"\b[A-X][0-9]+\b", re.sub("<[^>]*>", "", page))


def test_try_again_shows_the_odds_that_its_lesson_quotes(site, path):
    path.write_text((ROOT / "examples/finished.clue").read_text())
    lessons = Assistant(path).replay().lessons
    number, lesson = next((n, one) for n, one in enumerate(lessons, 1) if one.goes_by_play)
    card, chance = re.search(r"(\w+) was the card to test.*?(\d+%)", lesson.text).groups()
    assert f"{card}<small>{chance}</small>" in site.text(f"/game/game.clue/lesson/{number}")


def test_no_page_of_the_review_names_a_square(site, path):
    seats = "players: Ann as Scarlet, Bob as Plum, Cyd as Green\nme: Ann\nboard: classic\n"
    hand = "hand: Mustard, Knife, Wrench, Hall, Study, Rope\n"
    path.write_text(f"{seats}{hand}Ann rolls 12; moves to I14\nBob rolls 2\n")
    saved = site.tap({"do": "move", "seat": 1, "place": "V20"}).json["message"]["text"]
    pages = [site.text(f"/game/game.clue/review{end}") for end in ("", "/1", "/3")]
    for page in (saved, *pages):
        assert " stops " in page and not re.search(r"\b[A-X][0-9]+\b", re.sub("<[^>]*>", "", page))


def test_an_advised_walk_is_told_by_its_room(site, path):
    seats = "players: Ann as Scarlet, Bob as Plum, Cyd as Green\nme: Ann\nboard: classic\n"
    hand = "hand: Mustard, Knife, Wrench, Hall, Study, Rope\n"
    path.write_text(f"{seats}{hand}Ann rolls 5; moves to I23\n")
    assert "Walk toward" in site.text("/game/game.clue/review/1")
