import json
import unicodedata

import pytest

from cluedo_cli import Assistant
from tests.helpers import CASES, answer, cluedo
from tests.web.site import Site

GERMAN = (CASES / "orchidee.clue").read_text("utf-8").partition("#")[0]
START = GERMAN.partition("Ann suggests")[0]
FRENCH = "edition: french\nplayers: Ann, Bob, Cyd\nme: Ann\nBob has Docteur Orchidée\n"
COMMANDS = ["deduce", "odds", "advise", "suggest --top 0", "sample", "fmt", "dimacs"]


@pytest.mark.parametrize("command", [*COMMANDS, "explain --card Weiss"])
def test_no_text_has_the_card_that_the_box_lacks(command):
    status, out, err = cluedo(*command.split(), log=GERMAN)
    assert status == 0 and "Weiß" not in out + err and "Orchidee" in out


@pytest.mark.parametrize("command", ["deduce", "odds", "advise", "replay", "sample", "fmt"])
def test_json_keeps_the_old_key_and_its_sentences_have_the_logs_name(command):
    found = answer(command, log=GERMAN)
    assert found.pop("card_names") == {"Weiß": "Orchidee"}
    text = json.dumps(found, ensure_ascii=False)
    assert '"Orchidee"' not in text and text.count("Weiß") == text.count('"Weiß"') > 0


@pytest.mark.parametrize("log", [GERMAN, FRENCH])
def test_an_export_keeps_the_name(log):
    export = cluedo("fmt", "--json", log=log).out
    assert cluedo("fmt", log=export).out == cluedo("fmt", log=log).out


def test_the_two_names_are_one_card_in_python_too():
    assistant = Assistant(GERMAN + "Bob lacks Frau Weiß")
    holders, chances = assistant.deduce().holders, assistant.odds().cards
    assert holders["Weiß"] == holders["Orchidee"] == ("envelope",)
    assert chances["Weiß"]["envelope"] == 1


def test_a_log_has_the_older_name_until_a_line_has_the_later():
    before = Assistant(START + "# Orchidee?")
    assert "Weiß" in before.game.table.deck.names and "card_names" not in before.deduce().to_json()
    assert "Orchidee" in before.with_line("Bob has orch").game.table.deck.names


def test_add_saves_the_name_as_it_was_typed(tmp_path):
    (path := tmp_path / "game.clue").write_text(START, "utf-8")
    assert cluedo("add", path, "Bob has dr orchidee").status == 0
    assert path.read_text("utf-8").endswith("Bob has Orchidee\n")


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_an_offer_has_the_name_of_its_line(form):
    line = unicodedata.normalize(form, "Ann fragt Orchidee, Seil, Küche")
    (detail, *_) = answer("check", log=START + line, status=2)["error"]["details"]
    assert detail["offers"] == ["Ann suggests Orchidee, Seil, Küche"]


def test_the_page_has_only_the_logs_name(tmp_path):
    (folder := tmp_path / "games").mkdir()
    (folder / "game.clue").write_text(GERMAN, "utf-8")
    site = Site(folder, tmp_path)
    shown = site.text("/game/game.clue") + json.dumps(site.state(), ensure_ascii=False)
    assert "Orchidee" in shown and "Weiß" not in shown and "Wei\\u00df" not in shown
