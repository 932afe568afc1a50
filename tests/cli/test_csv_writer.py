import csv
import io
import re

import pytest

from tests.helpers import CASES, GAME, ROOT, answer, cluedo

FRIDAY = ROOT / "examples/friday.clue"


FORMULAS = """\
suspects: "=1+1", "@SUM(A1)", Plum
weapons: "+Rope", "-Knife", Pipe
rooms: "Hall, East", Study, Attic
players: "=Ann" (2), "-Bob" (2), "card" (2)
me: "=Ann"
hand: Plum, Study
"=Ann" suggests "=1+1", "+Rope", Attic; "-Bob" shows "=1+1"
"""


def table(*arguments, log="", status=0):
    ran = cluedo(*arguments, "--csv", log=log)
    assert ran.status == status, ran.err
    header, *rows = csv.reader(io.StringIO(ran.out))
    assert {len(row) for row in rows} <= {len(header)}
    return header, rows


def records(*arguments, **options):
    header, rows = table(*arguments, **options)
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_odds_have_a_row_for_each_card_and_a_column_for_each_holder():
    header, rows = table("odds", FRIDAY)
    assert header == ["card", "Ann", "Bob", "Cyd", "Dee", "envelope"]
    cards = {card: dict(zip(header[1:], map(float, ps), strict=True)) for card, *ps in rows}
    assert cards == answer("odds", FRIDAY)["cards"]


def test_deduce_says_yes_no_or_maybe():
    rows = {
        card: marks for card, *marks in table("deduce", "--require-solved", FRIDAY, status=4)[1]
    }
    assert rows["Lounge"] == ["no", "no", "no", "yes", "no"]
    assert rows["Scarlet"] == ["no", "maybe", "maybe", "maybe", "maybe"]


def test_samples_suggestions_turns_and_bots_are_those_of_the_json():
    deals = answer("sample", "-n", 3, FRIDAY)["samples"]
    assert records("sample", "-n", 3, FRIDAY) == [
        {card: holder for holder, hand in deal.items() for card in hand} for deal in deals
    ]
    assert [
        ([row["suspect"], row["weapon"], row["room"]], float(row["information_bits"]))
        for row in records("suggest", FRIDAY)
    ] == [(s["cards"], s["information_bits"]) for s in answer("suggest", FRIDAY)["suggestions"]]

    rows, turns = records("replay", log=GAME), answer("replay", log=GAME)["turns"]
    assert [float(row["bits_left"]) for row in rows] == [turn["bits_left"] for turn in turns]
    assert [row["suggestion.mine.cards"] for row in rows] == ["Plum, Rope, Library", "", "", ""]
    assert (rows[0]["line"], rows[0]["learned"]) == ("4", "Rope: Cyd")

    options = "simulate", "--bots", "pencil,logic,pencil", "--games", 3, "--jobs", 1
    assert [
        (row["bot"], int(row["wins"]), [float(row["low"]), float(row["high"])])
        for row in records(*options)
    ] == [(bot["name"], bot["wins"], bot["interval"]) for bot in answer(*options)["bots"]]


@pytest.mark.parametrize("command", ["deduce", "odds", "sample", "suggest", "replay"])
def test_no_name_becomes_a_formula(command):
    header, rows = table(command, log=FORMULAS)
    cells = [cell for row in (header, *rows) for cell in row]
    assert any(cell.startswith(("'=1+1", "'@SUM")) for cell in cells)
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_many_logs_make_one_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "=a;=b").write_text(FORMULAS)
    header, rows = table("deduce", FRIDAY, "missing.clue", "=a;=b", status=2)
    assert header[5:] == ["envelope", "'=Ann", "'-Bob", "card", "source", "log"]
    assert len(rows) == 21 + 9
    assert rows[23] == ["Plum", "", "", "", "", "no", "yes", "no", "no", "'=a;'=b", "1"]
    exports = cluedo("fmt", "--json", FRIDAY, CASES / "two-players.clue").out
    assert [row["log"] for row in records("sample", log=exports)] == ["1", "2"]


@pytest.mark.parametrize("command", ["odds", "sample"])
def test_only_a_table_with_other_letters_is_marked_as_utf_8(command):
    assert cluedo(command, "--csv", log="players: Zoë, Bob, Cyd").out.startswith("\ufeff")
    assert cluedo(command, "--csv", FRIDAY).out.isascii()


def test_json_and_csv_are_not_given_together():
    assert answer("odds", "--csv", FRIDAY, status=2)["error"]["kind"] == "usage"


@pytest.mark.parametrize(
    "command",
    ["deduce", "odds", "odds --follow", "sample", "suggest", "replay"],
)
def test_a_decimal_comma_changes_the_numbers_and_the_separator_alone(command):
    log = FORMULAS.replace("Attic", '"St. Ives"')
    header, rows = table(*command.split(), log=log)
    out = cluedo(*command.split(), "--csv", "--decimal-comma", log=log).out

    def expected(cell):
        is_number = re.fullmatch(r"[-\d.e]+", cell)
        return cell.replace(".", ",") if is_number else re.sub(r",(?= [-=+@])", ",'", cell)

    found = list(csv.reader(io.StringIO(out), delimiter=";"))
    assert found == [list(map(expected, row)) for row in (header, *rows)]


def test_with_a_decimal_comma_no_formula_starts_after_a_comma():
    log = FORMULAS.replace("Hall, East", "Hall,=1+1")
    assert "\nHall,'=1+1;" in cluedo("odds", "--csv", "--decimal-comma", log=log).out


def test_a_decimal_comma_needs_csv():
    assert cluedo("odds", "--decimal-comma", log=GAME)[:2] == (2, "")
