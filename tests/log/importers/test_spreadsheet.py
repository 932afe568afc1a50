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


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (f"# {TITLES.replace('Shown by', 'Passed')}\n{ROW},Cyd", ASKED + "Cyd passes"),
        (f"Turn #,{TITLES}\n#1,{ROW},Dee", SHOWN),
        (f"#1,{ROW},Dee", SHOWN),
        (f"#,{TITLES}\n1,{ROW},Dee\n#2,{ROW},Cyd", SHOWN),
        (f"{TITLES}\n{ROW},Dee  # late, again\n#{ROW},Cyd\n# a, b, c, d, e", SHOWN),
        (f"{TITLES},Card\n{ROW},Dee,#N/A", SHOWN),
        (f"{TITLES},Passed\n{ROW},Cyd,no one", ASKED + "Cyd shows"),
        (f'{TITLES},Passed\n{ROW},,"Cyd\nDee"', ASKED + "Dee passes"),
        (f"{TITLES}\n{ROW},n.a.", ASKED + "nobody shows"),
        (f"Asker,Suspect,Weapon,Room,Cyd,Dee,Ann\n{ROW},no,yes,N/A", SHOWN),
        (f"Asker,Suspect,Weapon,Room,To,Answer\n{ROW},Cyd,no", ASKED + "Cyd passes"),
        (f"Asker,Suspect,Weapon,Room,To,Card\n{ROW},Cyd,none", ASKED + "Cyd is skipped"),
        (f'Asker,Suspect,Weapon,Room,Reply\n{ROW},"Cyd no, Dee yes"', SHOWN),
        (f"Notes,{TITLES}\nme: Bob,{ROW},Dee\nCyd has Green,,,,,", SHOWN),
        (f'Notes,{TITLES}\n"so:\nCyd has Green",{ROW},Dee', SHOWN),
        (f'{TITLES},Notes\n{ROW},Dee,"a stray\n{ROW},Dee,', f"{SHOWN}\n{SHOWN}"),
        (f"{TITLES},Notes\nCyd has Green,,,,,he dropped it", "Cyd has Green"),
        (
            f"{TITLES},Notes\nBob lacks Plum, Rope, Hall, Study, White, Green",
            "Bob lacks Plum Rope Hall Study White Green",
        ),
        ("Bob, Plum, Rope, Library, N/A", ASKED + "nobody shows"),
        ("Bob, Plum, Rope, Library, Cyd, no", ASKED + "Cyd passes"),
        (f"{ROW},Cyd,no,Dee,yes", SHOWN),
        (f"{ROW},Dee,No", SHOWN),
    ],
)
def test_a_cell_means_what_its_column_says(typed, clean):
    assert meaning(TABLE + typed) == meaning(TABLE + clean)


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


def test_with_no_players_line_the_columns_name_the_players():
    log = "Asker,Suspect,Weapon,Room,Ann,Bob,Cyd\nAnn,Plum,Rope,Hall,,no,yes"
    assert meaning(log) == meaning("Ann suggests Plum, Rope, Hall; Bob passes; Cyd shows")
