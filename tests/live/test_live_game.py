"""A whole game through `live/` alone."""

import subprocess
import sys

from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.game.actions import Accuse, Show, Suggest
from cluedo_cli.game.events import Showed, Suggestion
from cluedo_cli.live.commands import Act, Change, TakeAdvice, Undo
from cluedo_cli.live.opening import open_game, start_game
from cluedo_cli.live.outcomes import Saved, Undone
from cluedo_cli.live.setup_questions import next_question
from cluedo_cli.live.turn_edits import adding
from cluedo_cli.live.view import Awaited

ANN, BOB, CYD = range(3)
LIBRARIES = {"typer", "click", "rich", "prompt_toolkit", "flask", "cheroot"}


def set_up(path):
    deal = "", "Ann, Bob, Cyd", "Ann", "", "mu gr kn wr ha st"
    answers = iter([*deal, "all", "no", "unknown", "no", "Ann"])
    assert open_game(path) is None
    step = next_question((), LogOptions().open)
    while step.field:
        assert not step.field.complaint
        step = next_question((*step.answers, next(answers)), LogOptions().open)
    return start_game(path, step.lines)


def play_a_whole_game(path):
    game = set_up(path)
    names = game.view.game.table.deck.names

    def cards(*named):
        return tuple(map(names.index, named))

    def noting(event):
        return Change([adding(game.assistant.log, game.editor.file.next_line, event)])

    view = game.do(Act(Suggest(cards("Plum", "Rope", "Library"))))
    assert view.waiting == (Awaited.REPLY, ANN, BOB)
    view = game.do("c ro")  # the slip: it was Bob who showed it
    assert view.news.startswith("Cyd holds the Rope.")

    asked = cards("Mustard", "Knife", "Lounge")
    view = game.do(noting(Suggestion(0, BOB, asked)))
    assert game.do("no").waiting == (Awaited.REPLY, BOB, ANN)
    view = game.do(Act(Show(*cards("Knife"))))
    assert (view.shown, view.waiting) == ({BOB: [*cards("Knife")]}, (Awaited.TURN, CYD, CYD))
    game.do("skip")

    turn = Suggestion(0, ANN, cards("Green", "Rope", "Hall"), (Showed(BOB, *cards("Rope")),))
    fixes = game.do(noting(turn)).problem.fixes
    (true,) = (fix for fix in fixes if str(fix.slip) == "It was Bob who showed, not Cyd.")
    view = game.do(Change(true.edits))
    assert view.odds.known.holder(*cards("Rope")) == BOB

    assert isinstance(game.do("wh ca ki c").outcome, Saved)
    assert isinstance(game.do(Undo()).outcome, Undone)
    line = max(game.do("wh re ki c").lines)
    assert "Lead Pipe" in game.do(f"edit {line} wh le ki c").lines[line]
    for text in ("skip", "pe ca ba -", "skip", "skip", "pe ca ba -"):
        game.do(text)
    assert game.advice().advice.action == Accuse(cards("Peacock", "Candlestick", "Ballroom"))
    assert game.do(TakeAdvice(right=True)).waiting.awaited is Awaited.NOTHING

    review = open_game(path).assistant.replay()
    assert game.view.lines[review.solved_at].endswith("Ballroom; nobody shows")
    assert sum(turn.judgement is not None for turn in review.turns) == 3


def test_a_game_is_set_up_played_mended_and_reviewed_with_no_terminal_library(tmp_path):
    script = f"""if True:
        import sys, threading
        from {__name__} import LIBRARIES, play_a_whole_game
        play_a_whole_game(sys.argv[1])
        print(sorted(LIBRARIES & set(sys.modules)), threading.active_count())
    """
    command = [sys.executable, "-c", script, str(tmp_path / "game.clue")]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ran.stderr, ran.stdout) == ("", "[] 1\n")
