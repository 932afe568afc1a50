"""In fair play, nothing that is sent to the browser depends on a deduction."""

import re

import pytest

from cluedo_cli.assistant.inquiry import Inquiry
from cluedo_cli.game.evidence import FactSet
from tests import brute
from tests.helpers import sized
from tests.web.site import Site

ASKED = ["ask?word=why", "ask?word=why&text=Plum", "ask?card=0&holder=1", "ask?word=clue"]
ASKED += ["ask?word=if&text=Bob+has+Plum", "ask?word=nudge", "choice?name=0", "choice", "review"]
ASKED += ["review/1", "lesson/1", "setup", "mend", "advice?version={}", "state"]


def all_that_is_sent(folder, story):
    """Every answer of the server, as a game is typed in turn by turn."""
    headers = [line for line in story.lines if ":" in line]
    (folder / "games").mkdir(parents=True)
    (folder / "games/game.clue").write_text("\n".join(["help: notes", *headers, ""]))
    site, sent = Site(folder / "games", folder), []
    for at, line in enumerate(line for line in story.lines if ":" not in line):
        answer = site.tap({"do": "type", "text": line})
        sent.append(answer.text)
        for asked in ASKED if at % 6 == 5 else ():
            address = f"/game/game.clue/{asked.format(answer.json['state']['version'])}"
            sent.append(site.client.get(address).text)
    return [
        re.sub(r'"version": ?"[^"]*"', "", text) for text in [*sent, site.text("/game/game.clue")]
    ]


@pytest.mark.parametrize("seed", range(sized(2, 20)))
def test_the_page_is_the_same_when_the_engines_are_told_no_facts(tmp_path, monkeypatch, seed):
    """Whatever rested on a deduction would then differ, as it does with all the help on."""
    story = brute.random_game(seed, 3 + seed % 4, 18)
    honest = all_that_is_sent(tmp_path / "honest", story)
    blind_the_engines(monkeypatch)
    assert all_that_is_sent(tmp_path / "blind", story) == honest


def test_with_all_the_help_on_the_blinding_shows(tmp_path, monkeypatch):
    def notes(name):
        (tmp_path / name).mkdir()
        (tmp_path / name / "game.clue").write_text(brute.random_game(0, 3, 12).text)
        return Site(tmp_path / name, tmp_path).state()["parts"]["notes"]

    honest = notes("honest")
    blind_the_engines(monkeypatch)
    assert notes("blind") != honest


def blind_the_engines(monkeypatch):
    """Every deduction and every chance starts from an inquiry, which now gets no facts."""
    start = Inquiry.__init__

    def without_facts(self, evidence, expect, seed, *rest, **more):
        versions = tuple(FactSet(version.table, ()) for version in evidence.versions)
        start(self, evidence._replace(versions=versions), expect, seed, *rest)

    monkeypatch.setattr(Inquiry, "__init__", without_facts)
