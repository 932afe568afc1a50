"""What `advise` says to do, and what `replay` says of it afterwards."""

import xml.dom.minidom
from itertools import count

import pytest

import cluedo_cli
from cluedo_cli.mend.safety import Safety
from cluedo_cli.rivals.reading import Reader
from tests import brute
from tests.helpers import CASES, GAME, TABLE, answer, cluedo


def action(log):
    return answer("advise", log=log)["action"]


def test_on_my_turn_it_gives_the_best_suggestion_and_one_for_each_room():
    advice = answer("advise", log=GAME)
    assert advice["action"]["cards"] == advice["suggestions"][0]["cards"]
    assert len({score["cards"][2] for score in advice["suggestions"]}) == 9
    assert advice["holders"] == answer("deduce", log=GAME)["holders"]
    assert advice == cluedo_cli.advise(GAME) | {"source": "<stdin>"}


def test_a_player_with_no_board_can_say_which_room_they_are_in():
    assert answer("advise", "--room", "lib", log=GAME)["action"]["cards"][2] == "Library"
    assert cluedo("advise", "--room", "lib", log=GAME + "board: classic").status == 2


def test_it_says_so_where_a_room_has_nothing_to_teach():
    found = answer("advise", "--room", "kit", log=NEARLY + "Bob has Kitchen")["action"]
    assert "No suggestion in this room would help" in found["reason"]


def test_it_waits_on_a_rivals_turn_and_for_a_spectator():
    assert action(TABLE + "first: Cyd") == {
        "kind": "wait",
        "reason": "It is Cyd's turn.",
        "model": "logic",
    }
    watching = answer("advise", CASES / "spectator.clue")
    assert (watching["action"]["kind"], watching["suggestions"]) == ("wait", [])
    assert cluedo("suggest", CASES / "spectator.clue").status == 2


def test_it_passes_or_shows_when_a_suggestion_waits_on_me():
    assert action(TABLE + "Dee suggests Plum, Rope, Library")["kind"] == "pass"
    assert action(TABLE + "Dee suggests Plum, Rope, Hall")["card"] == "Hall"
    assert action(TABLE + "Cyd suggests Plum, Rope, Hall")["kind"] == "wait"


def test_it_shows_a_card_that_the_rival_has_seen_before():
    log = TABLE + "Dee suggests Plum, Knife, Library; Ann shows Knife\n"
    found = action(log + "Dee suggests Mustard, Knife, Hall")
    assert (found["card"], found["reason"]) == (
        "Knife",
        "Dee has seen it before, so learns nothing.",
    )


def test_it_shows_the_card_that_tells_least():
    # One of nine rooms says less than one of six suspects.
    assert action(TABLE + "Dee suggests Mustard, Rope, Hall")["card"] == "Hall"


def test_it_accuses_as_soon_as_it_is_certain_of_a_log_that_it_trusts():
    log = TABLE + "Ann suggests Plum, Rope, Library; nobody shows"
    found = answer("advise", "--slips", 0, log=log)["action"]
    assert (found["kind"], found["cards"], found["p"]) == ("accuse", ["Plum", "Rope", "Library"], 1)


NEARLY = TABLE + "envelope has Plum, Rope\nenvelope has one of Library, Lounge\n"
MY_TURN = "Ann suggests Mustard, Knife, Hall; nobody shows\n"


def test_it_gambles_only_when_a_rival_is_about_to_win(monkeypatch):
    assert action(NEARLY + MY_TURN)["kind"] == "wait"
    exposed = "Bob reveals Scarlet, White, Candlestick, Kitchen, Ballroom\n"
    exposed += "Cyd reveals Green, Lead Pipe, Conservatory\n"
    exposed += "Dee reveals Peacock, Revolver, Billiard Room, Dining Room\n"
    exposed += "Ann reveals Mustard, Knife, Wrench, Hall, Study\n"
    found = action(NEARLY + exposed + MY_TURN)
    assert found["kind"] == "accuse"
    assert found["p"] == pytest.approx(0.5, abs=0.1)
    assert found["plain_p"] == 0.5
    assert "plain odds it is 50%" in found["reason"]
    read = answer("odds", "--model", "behaviour", log=NEARLY + exposed + MY_TURN)
    (same,) = [one["p"] for one in read["envelopes"] if one["cards"] == found["cards"]]
    assert abs(found["p"] - same) < 4 * (found["standard_error"] + read["standard_error"]) < 0.1
    monkeypatch.setattr("cluedo_cli.advice.adviser.Adviser.safety", Safety(1e-9))
    assert action(NEARLY + exposed + MY_TURN)["kind"] == "wait"


def best_suggestion(log):
    return action(log)["cards"]


def test_with_one_category_open_it_names_its_own_cards_for_the_others():
    """Then only the room can be shown, and either reply settles it."""
    known = "envelope has Plum, Rope\nenvelope has one of Library, Lounge\n"
    suspect, weapon, room = best_suggestion(TABLE + known)
    assert suspect in ("Mustard", "Plum") and weapon in ("Knife", "Wrench", "Rope")
    assert room in ("Library", "Lounge")
    assert "should settle the room" in action(TABLE + known)["reason"]


def test_it_does_not_name_a_card_that_the_next_seat_can_hide_behind():
    known = "envelope has Library\nBob has Scarlet, White, Rope, Candlestick\n"
    assert not set(best_suggestion(TABLE + known)) & {"Scarlet", "White", "Rope", "Candlestick"}


def test_it_tries_the_likelier_of_two_rooms_when_that_wins_at_once():
    known = "envelope has Plum, Rope\nenvelope has one of Library, Lounge, Kitchen\n"
    known += (
        "Bob has one of Lounge, Green\nCyd has one of Kitchen, White\nBob and Cyd lack Library\n"
    )
    assert best_suggestion(TABLE + known)[2] == "Library"


def test_when_everyone_is_wrong_the_case_is_unsolved():
    log = TABLE + "".join(f"{p} accuses Plum, Rope, Hall; wrong\n" for p in brute.NAMES[:4])
    assert "unsolved" in action(log)["reason"]


def test_more_time_buys_more_deals(monkeypatch):
    drawn, read = [], Reader.read
    monkeypatch.setattr(Reader, "read", lambda self, n, rng: drawn.append(n) or read(self, n, rng))
    monkeypatch.setattr("cluedo_cli.advice.adviser.perf_counter", count().__next__)
    assert answer("advise", "--think", 5, log=GAME)["action"]["kind"] == "suggest"
    assert max(drawn) >= 3 * drawn[0]


@pytest.mark.parametrize("seed", range(3))
def test_replay_agrees_with_the_log_cut_at_each_line(seed):
    log = brute.random_game(seed, 3 + seed, 36, odd=seed == 1).text
    found, placed = answer("replay", log=log), set()
    solved = []
    for turn in [{"line": 3, "learned": None}, *found["turns"]]:
        odds = cluedo_cli.find_odds("\n".join(log.splitlines()[: turn["line"]]))
        now = {(c, h) for c, chances in odds["cards"].items() for h, p in chances.items() if p == 1}
        if turn["learned"] is not None:
            assert {(fact["card"], fact["holder"]) for fact in turn["learned"]} == now - placed
            assert turn["envelopes_left"] == len(odds["envelopes"])
            bits = brute.entropy([envelope["p"] for envelope in odds["envelopes"]])
            assert turn["bits_left"] == pytest.approx(bits, abs=1e-9)
            solved += [turn["line"]] * (len(odds["envelopes"]) == 1)
        placed = now
    assert len(found["turns"]) == len(log.splitlines()) - 3
    assert found["solved_at"] == min(solved, default=None)


def test_replay_sets_my_suggestion_beside_the_best():
    grade = answer("replay", log=GAME)["turns"][0]["suggestion"]
    assert grade["mine"]["cards"] == ["Plum", "Rope", "Library"]
    assert grade["best"] == answer("suggest", "--upto", 3, log=GAME)["suggestions"][0]


@pytest.mark.parametrize("board", ["none", "classic"])
def test_replay_never_marks_down_a_move_that_advise_gave(board, tmp_path):
    answer("simulate", "--games", 1, "--board", board, "--logs", tmp_path, "--jobs", 1)
    turns = answer("replay", tmp_path / "game-000000.clue")["turns"]
    lost = [turn["win"]["lost"] for turn in turns if turn["suggestion"]]
    assert len(lost) > 1
    assert max(lost) < 1e-6


def test_replay_says_what_a_wasted_turn_and_a_wild_accusation_lost():
    log = TABLE + MY_TURN + "Ann accuses Plum, Rope, Lounge; wrong"
    wasted, wild = (turn["win"] for turn in answer("replay", log=log)["turns"])
    assert wasted["best_move"] == "Suggest " + ", ".join(best_suggestion(TABLE))
    assert 0.02 < wasted["lost"] < 0.3 < wild["lost"]
    assert (wild["best_move"], wild["kept"]) == ("Wait", pytest.approx(1 / 140, abs=0.006))
    assert "points: Wait." in " ".join(cluedo("replay", log=log).out.split())


def test_an_abridged_replay_says_so_and_still_finds_the_solving_line(monkeypatch):
    log = brute.random_game(0, 3, 36).text
    whole = answer("replay", log=log)
    monkeypatch.setattr("cluedo_cli.advice.review._ODDS_WORK", 100_000)
    abridged = answer("replay", log=log)
    assert len(abridged["turns"]) < len(whole["turns"])
    assert "left out" in abridged["warnings"][0]["message"]
    assert abridged["solved_at"] == whole["solved_at"] is not None


def test_plots_are_pictures_in_which_names_stay_text(tmp_path):
    log = "rooms: _Den, $x^$ <b>, Hall\nplayers: Ann, Bob, Cyd\nBob has Hall"
    for name in ("odds.png", "odds.svg"):
        assert cluedo("replay", "--plot", tmp_path / name, log=log).status == 0
    assert (tmp_path / "odds.png").read_bytes().startswith(b"\x89PNG")
    assert "_Den" in xml.dom.minidom.parse(str(tmp_path / "odds.svg")).toxml()
    assert cluedo("replay", "--plot", tmp_path / "game.clue", log=log).status == 2
