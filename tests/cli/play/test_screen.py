import os
import signal
import sys
from statistics import median

import pytest

from cluedo_cli import Assistant
from tests.emulator import Emulator
from tests.helpers import GAME, TABLE
from tests.whole_games import hand_keys, play_whole, story_for

SMALL, USUAL, LARGE = (45, 20), (80, 24), (140, 45)


@pytest.fixture
def log(tmp_path):
    (path := tmp_path / "game.clue").write_text(GAME)
    return path


def patched(code):
    """The program, with something done to it first."""
    start = "from cluedo_cli.cli.main import main; main()"
    return [sys.executable, "-c", f"from cluedo_cli import Assistant\n{code}\n{start}"]


@pytest.mark.parametrize(
    ("players", "size", "later"), [(2, LARGE, SMALL), (4, USUAL, LARGE), (6, SMALL, USUAL)]
)
def test_a_whole_game_with_a_resize(tmp_path, players, size, later):
    story, path = story_for(players, players, 6), tmp_path / "friday.clue"
    assert median(play_whole(path, story, size, later, advice_every=5)) <= 12
    whole = Assistant(f"{story.text}{story.me} accuses {', '.join(story.truth['envelope'])}; right")
    facts = [
        [(e.seat, e.cards, getattr(e, "replies", ())) for e in game.events]
        for game in (whole.game, Assistant(path.read_text()).game)
    ]
    assert facts[0] == facts[1]


def test_clicks_pages_pastes_and_the_next_game(log):
    with Emulator(log, size=SMALL) as table:
        table.until("Ann's turn>")
        for word in ("Cyd", "Plum", "Rope", "Billiard"):
            table.click(word)
        table.until(r"saves: Cyd suggests Plum, Rope,\s+Billiard")
        table.send("\x03und\t")
        table.until(r"Enter undoes: Dee accuses[\s\S]*> undo$")
        table.send("\x03")
        table.click("help")
        table.until("pl ro li d ro[\\s\\S]*Enter: more")
        table.enter("", "PgUp")
        table.send("\x1b")
        table.until("Candlestick +\\d+%")
        table.enter("Bob has Rpe", "Did you mean")
        table.send("\x1b[200~Bob has Green\nCyd lacks Plum\n\x1b[201~")
        table.until("Saved line 10")
        assert log.read_text() == f"{GAME}# unsettled: Bob has Rpe\nBob has Green\nCyd lacks Plum\n"
        story, table.keys = story_for(1, 4, 0), 0
        table.send("new\r")
        table.answer("Your 4 or 5 cards", hand_keys(story))
        table.until("Ann's turn>")
        assert table.keys < 30
        table.send("quit\r")
        assert table.ending() == 0
    game = Assistant(log.with_name("game-2.clue").read_text()).game
    assert set(game.table.deck.named(game.hand)) == story.truth[story.me]


def test_typing_and_saving_never_wait_for_advice(log):
    never = "import threading; Assistant.advise = lambda *_, **__: threading.Event().wait()"
    with Emulator(log, command=patched(never)) as table:
        table.until("Thinking")
        table.enter("Bob has Green", "Saved line 8")
        table.until("Green +- +- +yes")
        table.send("\x03")
        assert table.ending() == 130


def test_lines_from_outside_are_shown_and_a_kill_loses_none(log):
    with Emulator(log) as table, log.open("a") as writer:
        table.until("Ann's turn>")
        table.enter("Bob has White", "Saved line 8")
        table.enter("edit 8 Bob has Green", "Saved line 8: Bob has Green")
        print("Cyd has Plum", file=writer, flush=True)  # to a file that has been replaced
        table.until("Plum +- +- +- +yes")
        table.enter("Bob lacks Scarlet", "Saved line 10")
        table.child.kill(signal.SIGKILL)
    assert log.read_text() == f"{GAME}Bob has Green\nCyd has Plum\nBob lacks Scarlet\n"


@pytest.mark.parametrize(
    ("text", "number"), [(GAME, signal.SIGTERM), (GAME, signal.SIGINT), ("", signal.SIGHUP)]
)
def test_a_signal_leaves_the_terminal_as_it_was(log, text, number):
    log.write_text(text)
    with Emulator(log) as table:
        table.until("turn>|Edition")
        os.kill(table.child.pid, number)
        assert table.ending() == 128 + number


@pytest.mark.parametrize(
    "bug",
    [
        "Assistant.advise = None",
        "import cluedo_cli.cli.play.panes as panes; panes.move_pane = None",
    ],
)
def test_a_bug_of_ours_leaves_the_terminal_as_it_was(log, bug):
    with Emulator(log, command=patched(bug)) as table:
        assert table.ending() == 1
        assert b"a bug of ours" in table.output and b"Traceback" not in table.output


def test_text_from_the_file_is_never_a_terminal_command(log):
    log.write_text(f"{TABLE}# \x1b]0;title\x07\x1b[2J\x9b31m <b>\n")
    with Emulator(log, NO_COLOR="1") as table:
        table.until(r"\]0;title.*<b>")
        assert table.screen.title == ""
        cells = (cell for row in table.screen.buffer.values() for cell in row.values())
        assert {cell.fg for cell in cells} == {"default"}


@pytest.mark.parametrize(("options", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_the_line_prompt_stays(log, options, term):
    with Emulator(log, *options, TERM=term) as table:
        table.answer("Ann's turn>", "Bob has Green")
        table.until("Saved line 8")
        table.answer("Ann's turn>", "quit")
        assert table.ending() == 0
        assert b"\x1b[?1049h" not in table.output


@pytest.mark.parametrize("size", [(45, 20), (80, 24)])
def test_a_refusal_in_a_paste_stays_in_sight_and_one_key_accepts_its_offer(log, size):
    log.write_text(TABLE)
    with Emulator(log, size=size) as table:
        table.until("Ann's turn>")
        table.send("\x1b[200~pl ro li c pl\rgr rp lo d\rpe re ki d\r\x1b[201~")
        table.until(r"Unsettled: gr rp lo d[\s\S]*Press 1[\s\S]*waiting")
        table.send("1")
        table.until("Dee's turn>")
        table.enter("qq", "Unsettled: qq")
        table.send("\x1b")
        table.until("Deleted line 7: qq")
    assert [line[:3] for line in log.read_text().splitlines()[3:]] == ["Ann", "Bob", "Cyd"]


def test_a_wrong_asker_card_or_reply_is_mended_in_at_most_ten_keys(log):
    log.write_text(f"{TABLE}Bob suggests Green, Rope, Lounge; Dee shows ?\n")
    with Emulator(log) as table:
        table.until("Cyd's turn>")
        for keys, line in [
            ("was ann", "Ann suggests Green, Rope, Lounge; Dee shows"),
            ("was bil", "Ann suggests Green, Rope, Billiard Room; Dee shows"),
            ("by c ro", "Ann suggests Green, Rope, Billiard Room; Cyd shows Rope"),
        ]:
            before = table.keys
            table.enter(keys, f"Saved line 4: {line}")
            assert table.keys - before <= 10
        table.enter("edit", "> edit Ann suggests Green")
