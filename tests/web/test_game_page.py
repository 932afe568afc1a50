import gzip
import re
from threading import Event, Thread
from unittest import mock
from urllib.parse import urljoin

import pytest
from filelock import FileLock

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.log.storage import saving
from tests.helpers import GAME, TABLE
from tests.web.site import Site

TURN = {"do": "suggest", "seat": 0, "cards": [2, 6, 13], "shows": [[1, 6]]}
LINE = "Ann suggests White, Candlestick, Ballroom; Bob shows Candlestick\n"


@pytest.mark.parametrize(
    ("tap", "line"), [(TURN, LINE), ({"do": "note", "text": "tea"}, "# tea\n")]
)
def test_a_tap_sent_again_is_obeyed_once_even_after_a_restart(site, path, tmp_path, tap, line):
    letter = {"id": "one", "seen": site.state()["mark"]}
    answers = [one.tap(tap, **letter).json for one in (site, site, Site(path.parent, tmp_path))]
    assert path.read_text() == GAME + line
    assert {answer["after"] for answer in answers} == {site.state()["mark"]}


@pytest.mark.parametrize("tap", [TURN, {"do": "undo"}, {"do": "delete", "line": 5}])
@pytest.mark.parametrize("changed", [GAME + "Ann skips\n", GAME.replace("Lounge", "Hall")])
def test_a_tap_on_a_stale_page_changes_nothing(site, path, tap, changed):
    seen = site.state()["mark"]
    path.write_text(changed)
    assert site.tap(tap, seen=seen).json["isStale"]
    assert path.read_text() == changed


def test_the_state_is_sent_only_when_it_has_changed(site, path):
    address = f"/game/game.clue/state?version={site.state()['version']}"
    assert site.client.get(address).status_code == 204
    path.write_text(GAME + LINE)
    assert site.client.get(address).json["lastLine"] == LINE.strip()


def test_a_log_that_is_spoilt_from_outside_leads_to_mending_and_back(site, path):
    site.state()
    path.write_text(GAME + "Ann sugests plum rope\n")
    assert site.client.get("/game/game.clue/state").status_code == 409
    assert "needs mending" in site.text("/game/game.clue")
    path.write_text(GAME)
    assert site.state()["pad"]["inTurn"] == 0


def test_advice_blocks_no_tap_and_is_never_for_an_older_log(site, path, monkeypatch):
    is_thinking, may_finish, answers, advise = Event(), Event(), [], Assistant.advise

    def slowly(assistant, **options):
        is_thinking.set()
        may_finish.wait(120)
        return advise(assistant, **options)

    monkeypatch.setattr(Assistant, "advise", slowly)
    address = f"/game/game.clue/advice?version={site.state()['version']}&key={site.key}"
    asking = Thread(target=lambda: answers.append(site.stranger.get(address).json))
    asking.start()
    assert is_thinking.wait(120)
    site.tap(TURN)
    assert path.read_text() == GAME + LINE and asking.is_alive()
    may_finish.set()
    asking.join()
    assert answers[0]["awaitsAdvice"] and answers[0]["pad"]["advice"] is None


def test_the_advice_is_that_of_the_command_line(site):
    advised = site.client.get(f"/game/game.clue/advice?version={site.state()['version']}").json
    found = Assistant(GAME).advise()
    assert all(row.label in advised["parts"]["advice"] for row in found.rooms_text.rows)
    assert advised["pad"]["rooms"][0]["cards"] == list(found.advice.action.trio)
    assert advised["pad"]["advice"]["cards"] == list(found.advice.action.trio)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("why", "likeliest envelopes"),
        ("why rope", "Cyd holds the Rope"),
        ("why rope, bob", "turn 1"),
        ("why zzz", "zzz"),
        ("if envelope has Plum", "Plum is in the envelope"),
        ("if Bob has Knife", "can&#39;t"),
        ("help", "How it works"),
    ],
)
def test_the_questions_of_play_can_be_typed(site, path, typed, said):
    assert said in site.text(site.tap({"do": "type", "text": typed}).json["sheet"])
    assert path.read_text() == GAME


@pytest.mark.parametrize(
    ("typed", "key", "where"),
    [
        ("log", "tab", "turns"),
        ("review", "goTo", "/game/game.clue/review"),
        ("New", "goTo", "/new?like=game.clue"),
    ],
)
def test_the_words_of_play_that_lead_elsewhere(site, typed, key, where):
    assert site.tap({"do": "type", "text": typed}).json[key] == where


def test_the_first_load_is_under_60_kb_as_sent(site):
    sizes, waiting = {}, ["/game/game.clue"]
    while waiting:
        address = waiting.pop()
        with site.client.get(address, headers={"Accept-Encoding": "gzip"}) as response:
            sizes[address] = len(response.data) + len(str(response.headers))
            text = gzip.decompress(response.data) if response.content_encoding else response.data
        links = re.findall(r'"((?:/static|\.)/[\w./]+)"', text.decode())
        waiting += {urljoin(address, link) for link in links} - {*sizes, *waiting}
    assert "/static/steps/editing.js" in sizes
    assert sum(sizes.values()) < 60_000


CLASH = {"do": "suggest", "seat": 1, "cards": [3, 10, 19], "shows": [[3, None]]}
FIRST = f"{TABLE}Ann suggests Plum, Rope, Library; Cyd shows Rope\n"


@pytest.mark.parametrize("shows", [[[3, None]], []])
def test_a_clash_waits_across_a_restart_and_who_showed_can_be_changed(site, path, tmp_path, shows):
    path.write_text(FIRST)
    site.tap(CLASH | {"shows": shows})
    again = Site(path.parent, tmp_path)
    state = again.state()
    assert "Who showed instead?" in state["parts"]["problem"] and state["pad"]["inTurn"] == 2
    assert "line " not in state["parts"]["problem"].lower().replace("&#34;line&#34;", "")
    again.tap({"do": "change-replies", "line": 5, "shows": [[2, None]]})
    assert path.read_text() == f"{FIRST}Bob suggests Green, Rope, Lounge; Cyd shows ?\n"


def test_a_repair_that_makes_me_the_one_who_showed_names_my_card(site, path):
    path.write_text(f"{TABLE}Dee lacks Green, Knife, Lounge\n")
    site.tap({"do": "suggest", "seat": 2, "cards": [3, 7, 19], "shows": [[3, None]]})
    assert "Lounge; Ann shows Knife" in site.state()["parts"]["problem"]


def test_an_undo_after_a_restart_does_what_its_label_says_or_nothing(site, path, tmp_path):
    site.tap({"do": "change-card", "line": 5, "category": 2, "card": 13})
    edited, undo = path.read_text(), site.state()["pad"]["undo"]
    assert undo["name"] == "the change to turn 2"
    again = Site(path.parent, tmp_path)
    assert again.tap({"do": "undo", "to": undo["to"]}).json["message"]["tone"] == "bad"
    assert path.read_text() == edited
    undo = again.state()["pad"]["undo"]
    again.tap({"do": "undo", "to": undo["to"]})
    assert undo["name"] == "Dee's turn" and path.read_text() == edited.partition("Dee accuses")[0]


def test_a_tap_that_the_disk_refuses_is_not_acknowledged(site, path):
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        refusal = site.tap(TURN, id="one")
    assert refusal.status_code == 503 and "No space left" in refusal.text
    assert path.read_text() == GAME
    site.tap(TURN, id="one")
    assert path.read_text() == GAME + LINE


def test_a_held_lock_holds_up_only_the_saving_of_its_own_game(site, path, monkeypatch):
    monkeypatch.setattr(saving, "LOCK_SECONDS", 0.05)
    path.with_name("other.clue").write_text(GAME)
    with FileLock(saving.beside(path, "lock")):
        assert site.tap(TURN).status_code == 503 and site.state()["pad"]["inTurn"] == 0
        assert site.tap(TURN, "other.clue").status_code == 200


def test_a_folder_that_takes_no_writing_opens_for_reading(site, path, monkeypatch):
    site.client.post("/practice", data={"name": "p.clue", "bot": "pencil", "count": 2})
    monkeypatch.setattr(FileLock, "acquire", mock.Mock(side_effect=OSError(30, "Read-only")))
    again = Site(path.parent, path.parent.parent)
    for page in ("game.clue", "game.clue/review", "game.clue/download", "p.clue"):
        assert "Sorry" not in again.text(f"/game/{page}")
    assert "Read-only" in again.tap(TURN).text


def test_a_practice_games_deal_is_on_no_page_until_it_is_over(site):
    site.client.post("/practice", data={"name": "p.clue", "bot": "pencil", "count": 2})
    so_far = site.text("/game/p.clue/review")
    assert "Nobody has won yet" in so_far and "The deal" not in so_far
    site.tap({"do": "resign"}, "p.clue")
    assert "The deal" in site.text("/game/p.clue/review")


def test_the_switch_puts_estimates_on_the_notepad_and_says_so(site):
    assert "These are estimates" not in site.state()["parts"]["notes"]
    parts = site.tap({"do": "estimate"}).json["state"]["parts"]
    assert "These are estimates" in parts["notes"] and "estimated from the play" in parts["news"]


def test_why_in_a_poor_room_says_what_it_can_still_teach(site, path):
    path.write_text(f"{TABLE}Cyd has Library\n")
    assert "Cyd holds the Library, but Bob can still" in site.text(
        "/game/game.clue/ask?word=why&room=16"
    )
