"""The live prompt."""

import os
import re

import pexpect
import pytest

from cluedo_cli.assistant.notebook import Notebook
from cluedo_cli.cli.play.prompt import Prompt
from cluedo_cli.cli.running import Run
from tests import brute
from tests.helpers import COMMAND, GAME, TABLE, answer, cluedo, keys_for


def test_a_whole_game_in_a_real_terminal(tmp_path):
    story, path = brute.random_game(5, 4, 40), tmp_path / "friday.clue"
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    arguments = [*COMMAND[1:], "play", str(path)]
    table = pexpect.spawn(COMMAND[0], arguments, env=environment, encoding="utf-8", timeout=20)
    table.delaybeforesend = None
    hand = ", ".join(story.truth[story.me])
    setup = [("Edition", ""), ("Players", "Ann, Bob, Cyd, Dee"), ("is you", story.me)]
    setup += [(f"{name}'s token", "") for name in story.players]
    setup += [("Hand sizes", "9"), ("give 4 numbers.*Hand sizes", ""), (r"Your \d cards", hand)]
    for question, reply in [*setup, ("Who starts", ""), ("dice", "")]:
        table.expect(question)
        table.send(reply + "\r")
    for line in story.lines[3:]:
        table.expect(f"{line.split()[0]}'s turn>")
        table.send(keys_for(line) + "\r")
        table.expect(r"Saved line \d+")
    table.expect("turn>")
    table.send("why Cons\t")
    table.expect("ervatory")
    table.send("\r")
    table.expect("the Conservatory.*turn>")
    solution = ", ".join(story.truth["envelope"])
    table.send(f"I accuse {solution}, right\r")
    table.expect("Game over>")
    table.sendeof()
    table.expect(pexpect.EOF)
    assert table.wait() == 0
    whole = f"{story.text}{story.me} accuses {solution}; right"
    assert answer("odds", path)["cards"] == answer("odds", log=whole)["cards"]


@pytest.fixture
def play(tmp_path):
    path = tmp_path / "game.clue"

    def sitting(*typed, log=GAME):
        path.write_text(log)
        status, out, _ = cluedo("play", path, log="\n".join(typed) + "\n")
        assert status == 0
        return out, path.read_text()

    return sitting


def test_it_resumes_and_says_what_is_new(play):
    out, log = play("bob has green # saw it")
    assert log == GAME + "Bob has Green  # saw it\n"
    assert "New: Bob holds Green. Dee holds the Lounge." in out


def test_undo_restores_the_bytes_even_from_an_earlier_sitting(play):
    assert play("Bob has Green", "undo")[1] == GAME
    assert play("undo", "undo", "undo", "undo", "undo")[1] == TABLE


def test_questions_and_what_ifs_save_nothing(play):
    out, log = play(
        "if Bob has Green", "why Rope", "why rope, bob", "help", "log", "advise", "notes"
    )
    assert log == GAME
    assert all(
        s in out for s in ("Dee holds the Lounge", "Bob lacks the Rope", "mend N", "each room")
    )


@pytest.mark.parametrize(
    "typed",
    ["Bob has Rpe", "mend 1", "edit 99 x", "edit 5", "delete", "why", "board", "wrong", "if"],
)
def test_a_mistake_costs_nothing(play, typed):
    assert play(typed, "Bob has Green")[1] == GAME + "Bob has Green\n"


def test_an_impossible_line_is_refused_and_the_earlier_one_can_be_mended(play):
    out, log = play("Bob has Plum")
    assert log == GAME
    assert "lines 4 and 8 can't both be true" in out
    number = re.search(r"(\d)\) Bob overlooked", out)[1]
    log = play("Bob has Plum", f"mend {number}")[1].splitlines()
    assert (log[3], log[7]) == (
        "Ann suggests Plum, Rope, Library; Bob shows ?; Cyd has Rope",
        "Bob has Plum",
    )


def test_a_line_can_be_edited_or_deleted(play):
    log = play("edit 5 Bob has Green", "delete 7")[1].splitlines()
    assert (log[4], len(log)) == ("Bob has Green", 6)


def test_it_knows_who_replies_and_notes_the_advised_card(play):
    out, log = play("cyd mu ro ha", "pass", "ok", log=TABLE)
    assert out.index("Dee replies>") < out.index("Show the Hall") < out.index("Ann replies>")
    assert log == TABLE + "Cyd suggests Mustard, Rope, Hall; Dee passes; Ann shows Hall\n"


def test_a_turn_on_the_board_by_following_the_advice(play):
    out, log = play("8", "board", "ok", "ok", "-", log=TABLE + "board: classic\n")
    assert "1 Ann: H25" in out
    assert re.search(r"Ann rolls 8\nAnn enters Lounge\nAnn suggests .*Lounge; nobody shows\n$", log)


def test_an_advised_accusation_is_noted_by_its_verdict(play):
    log = play("pl ro li -", "a pl ro li -", "right", log=TABLE)[1]
    assert log.endswith("Ann accuses Plum, Rope, Library; right\n")


def test_undo_never_takes_a_line_from_outside_along_with_ours(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(GAME)
    (notebook := Notebook(str(path), Run().open)).resume()
    session = Prompt(Run().terminal, notebook)
    session.enter("Bob has Green")
    answer("add", path, "# from another window")
    for typed in ("Cyd has Plum", "undo", "undo"):
        session.enter(typed)
    assert path.read_text() == GAME + "# from another window\n"
