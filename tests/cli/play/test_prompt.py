"""What the line prompt says."""

import re

import pytest

from cluedo_cli.cli.play.prompt import Prompt
from cluedo_cli.cli.play.responses import Responder
from cluedo_cli.cli.running import Run
from cluedo_cli.live.opening import open_game
from cluedo_cli.live.outcomes import Saved
from tests.helpers import GAME, TABLE, answer


def test_it_resumes_and_says_what_is_new(play):
    out, log = play("bob has green # saw it")
    assert log == GAME + "Bob has Green  # saw it\n"
    assert "New: Bob holds Green. Dee holds the Lounge." in out


def test_a_warning_is_shown_once_as_its_line_is_saved(play):
    out, _ = play("Cyd suggests Plum, Knife, Library; Bob shows", "Bob has Green", log=TABLE)
    first, second = " ".join(out.split()).split("> Bob has Green")
    assert "game.clue:4: warning: you hold the Knife but the asking went past you" in first
    assert "warning:" not in second


def test_questions_and_what_ifs_save_nothing(play):
    out, log = play(
        "if Bob has Green", "why Rope", "why rope, bob", "help", "log", "advise", "notes"
    )
    assert log == GAME
    assert all(
        s in out for s in ("Dee holds the Lounge", "Bob lacks the Rope", "mend N", "each room")
    )


def test_it_knows_who_replies_and_notes_the_advised_card(play):
    out, log = play("cyd mu ro ha", "pass", "ok", log=TABLE, advised=True)
    assert out.index("Dee replies>") < out.index("Show the Hall") < out.index("Ann replies>")
    assert log == TABLE + "Cyd suggests Mustard, Rope, Hall; Dee passes; Ann shows Hall\n"


def test_undo_never_takes_a_line_from_outside_along_with_ours(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(GAME)
    session = Prompt(Run().terminal, open_game(str(path)))
    session.enter("Bob has Green")
    answer("add", path, "# from another window")
    for typed in ("Cyd has Plum", "undo", "undo"):
        session.enter(typed)
    assert path.read_text() == GAME + "# from another window\n"


@pytest.fixture
def responder(tmp_path):
    (path := tmp_path / "game.clue").write_text(
        f"{TABLE}Ann suggests Plum, Rope, Library; Cyd shows Rope\n"
    )
    return Responder(open_game(str(path)))


def test_why_explains_the_advice_for_my_next_turn(play):
    out = play("pl ro li c ro", "why", log=TABLE)[0].split("> why")[1]
    assert re.search(r"On your next turn[\s\S]*best room[\s\S]*may be[\s\S]*Next best", out)


@pytest.mark.parametrize("spoiler", ["Bob has Rpe", "Bob has Rope"])
def test_a_bad_line_from_outside_is_named_and_can_be_deleted(responder, tmp_path, capsys, spoiler):
    path = tmp_path / "game.clue"
    prompt, before = Prompt(Run().terminal, responder.game), path.read_text()
    path.write_text(f"{before}{spoiler}\n")
    for typed in ("Bob has Green", "notes", "why", "delete 5"):
        prompt.enter(typed)
    assert "Put the log right" in capsys.readouterr().out
    assert path.read_text() == f"{before}Bob has Green\n"


def test_a_clash_from_outside_can_be_mended(responder, tmp_path):
    with (tmp_path / "game.clue").open("a") as file:
        file.write("Bob has Plum\n")
    assert "Put the log right" in responder.refresh().notes[0].text
    assert isinstance(responder.enter("mend 1").view.outcome, Saved)
    assert answer("check", tmp_path / "game.clue")["ok"]


def test_a_file_deleted_from_outside_comes_back_with_undo(responder, tmp_path):
    before = (path := tmp_path / "game.clue").read_text()
    path.unlink()
    assert "`undo`" in responder.refresh().notes[0].text
    for typed in ("Bob suggests Plum, Knife, Hall; Cyd shows ?", "undo"):
        responder.enter(typed)
    assert path.read_text() == before
