import re

import pytest

from cluedo_cli.cli.play.layout import Showing, screen_lines
from cluedo_cli.cli.play.pager import Pager
from cluedo_cli.cli.play.responses import Responder
from cluedo_cli.cli.terminal import Styled, line_width, text_of
from cluedo_cli.live.opening import open_game
from cluedo_cli.wording.prose import percent
from tests import brute
from tests.helpers import CASES, ROOT

FRIDAY, BOARD = ((ROOT / f"examples/{name}.clue").read_text() for name in ("friday", "board"))


LOGS = {
    "friday": FRIDAY,
    "board": BOARD,
    "solved": FRIDAY + "envelope has Peacock, Candlestick, Library\n",
    "spectator": brute.random_game(1, 3, 5, spectator=True, up=1, down=2).text,
    "thirty cards": brute.random_game(1, 4, 1, (10, 8, 12), everyone=True).text,
    "sixty-four cards": brute.random_game(1, 3, 0, (20, 20, 24)).text,
    "long names": "edition: hogwarts\nplayers: Christopher A, Christopher B, 王小明\nme: 王小明\n"
    "hand: Goyle, Portkey, Owlery, Library, Mandrake, Umbridge\n",
}


SIZES = [(45, 20), (46, 33), (79, 24), (80, 24), (100, 20), (110, 30), (140, 45)]


SAVED = Styled("Saved line 99: Bob suggests Peacock, Candlestick, Billiard Room; Cyd shows ?")


def game_at(folder, text):
    (path := folder / "game.clue").write_text(text)
    return open_game(str(path))


def drawn(showing, columns, rows):
    lines = screen_lines(showing, columns, rows - 1)
    assert len(lines) == rows - 1
    assert max(map(line_width, lines)) <= columns
    return "\n".join(map(text_of, lines))


@pytest.mark.parametrize("log", LOGS)
def test_it_fits_and_has_the_odds_and_the_move(tmp_path, log):
    game = game_at(tmp_path, LOGS[log])
    view = game.view
    showing = Showing(view, game.outlook(), [SAVED])
    chances = view.odds.cards[view.game.table.envelope]
    for size in SIZES:
        text = drawn(showing, *size)
        for card, chance in zip(view.game.table.deck.names, chances, strict=True):
            starts = "|".join(word[:2] for word in card.split())
            value = "(100%|yes)" if chance == 1 else percent(chance)
            assert not chance or re.search(f"({starts})[^%\n]* {value}", text), (card, text)
        assert ("You are watching" if log == "spectator" else "move: ") in text
        assert "shows ?" in " ".join(text.split())
        for typed in ("help", "why", "notes", "log"):
            drawn(showing._replace(pager=Pager(Responder(game).enter(typed).page, False)), *size)


def test_a_screen_too_small_to_use_is_no_error(tmp_path):
    view = game_at(tmp_path, FRIDAY).view
    for size in [(1, 0), (1, 1), (10, 3), (30, 8), (200, 2)]:
        assert len(screen_lines(Showing(view, notes=[SAVED]), *size)) <= max(size[1], 1)


def test_with_room_it_has_the_rest(tmp_path):
    game = game_at(tmp_path, BOARD)
    text = drawn(Showing(game.view, game.outlook()), 140, 45)
    parts = [
        "envelope Ann Bob",
        "Ann: White, Knife or Conservatory",
        "You have shown",
        "Ann: Lounge",
    ]
    parts += ["13 Bob rolls 7", "2 K K K K K K", "Path: "]
    assert [part for part in parts if part not in " ".join(text.split())] == []


def test_the_advice_on_the_board_names_each_room_once(tmp_path):
    game = game_at(tmp_path, BOARD.removesuffix("Bob rolls 7\n") + "Bob moves to J17\nAnn skips\n")
    advice = "\n".join(map(text_of, Responder(game).enter("advise").page())).split("\n\n")[0]
    assert advice.startswith("Roll")
    advice = advice.partition("Then suggest")[0]
    assert [advice.count(room) for room in ("Hall", "Lounge", "Ballroom")] == [1, 1, 1]


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_says_who_is_close_to_winning(tmp_path, size):
    game = game_at(tmp_path, (CASES / "review/threat-not-told.clue").read_text())
    text = drawn(Showing(game.view, game.outlook(), [SAVED]), *size)
    assert "Lily may well win next turn" in text
    assert "15." in text
    assert size[0] < 100 or size[1] < 30 or "May win next turn (estimate)" in text
