import pytest

from cluedo_cli.game.events import Sighting
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log, read_on
from tests.helpers import CASES, GAME, TABLE, answer, cluedo, game_of, meaning
from tests.logs import SHEETS


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_spreadsheet_reads_like_the_clean_log(sheet):
    headers = "".join(f'"{line}",,,\n' for line in TABLE.splitlines())
    log = f"{headers}{SHEETS[sheet]}\n{GAME.splitlines()[-1]}"
    assert meaning(log) == meaning(GAME) == meaning(cluedo("fmt", log=log).out)
    assert ("he grinned" in cluedo("fmt", log=log).out) == ("he grinned" in log)


def test_a_spreadsheet_needs_no_players_line():
    assert answer("deduce", log=SHEETS["commas"])["holders"]["Rope"] == ["Cyd"]


SAVED_BY_LIBREOFFICE = sorted((CASES / "sheets").iterdir())
TITLES = "Asker,Suspect,Weapon,Room,Shown by"
ROW, ASKED = "Bob,Plum,Rope,Library", "Bob suggests Plum, Rope, Library; "
SHOWN = ASKED + "Dee shows"


@pytest.mark.parametrize("path", SAVED_BY_LIBREOFFICE, ids=lambda path: path.name)
def test_a_saved_spreadsheet_reads_rightly_and_its_notes_become_comments(path):
    text = cluedo("fmt", path).out
    assert meaning(path.read_text()) == meaning(GAME) == meaning(text)
    comments = [line.partition("#")[2] for line in text.splitlines()]
    for note in ("he grinned", "Cyd has Green", "Dee has Lounge"):
        assert sum(note in comment for comment in comments) == 1


@pytest.mark.parametrize("path", SAVED_BY_LIBREOFFICE, ids=lambda path: path.name)
def test_a_note_is_no_fact_when_lines_come_one_at_a_time(path):
    lines = numbered(path.read_text())
    log = read_log(Source({number: lines[number] for number in (1, 2, 3)}))
    for number in list(lines)[3:]:
        log = read_on(log, {number: lines[number]})
        assert not any(isinstance(event, Sighting) for event in log.game.events)
    assert log.game == game_of(path.read_text())


def test_a_quote_that_is_never_closed_gets_a_warning():
    log = f'{TABLE}{TITLES},Notes\n{ROW},Dee,"hm\nCyd has Green'
    assert meaning(log) == meaning(TABLE + SHOWN)
    assert "quote isn't closed" in cluedo("check", log=log).err


def test_an_error_points_to_its_cell():
    err = cluedo("check", log=f'{TABLE}Notes,{TITLES}\n"a, ""b""",Bob,Plum,Rpe,Hall,Dee').err
    assert err.startswith('<stdin>:5:21: no card is called "Rpe"')


def test_a_quote_that_swallows_too_much_is_refused_at_its_row():
    log = f'{TABLE}{TITLES},Notes\n{ROW},Dee,"hm\n' + f"{'so ' * 300}\n" * 200
    error = answer("check", log=log, status=5)["error"]
    assert error["lines"] == [5] and "past the limit" in error["message"]


def test_a_stray_quote_above_many_rows_swallows_none():
    log = f'{TABLE}{TITLES},Notes\n{ROW},Dee,"hm\n' + f"{ROW},Dee,{'so ' * 300}\n" * 200
    assert len(game_of(log).events) == 201
