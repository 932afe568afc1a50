import json

import pytest

from cluedo_cli import Assistant
from tests.helpers import GAME, answer, cluedo, game_of, meaning


def date_of(log):
    return Assistant(log).log.setup.value("date")


@pytest.mark.parametrize(
    ("line", "date"),
    [
        ("date: 2026-12-29", "2026-12-29"),
        ("Date = 2026-12-29T20:30  # at Gran's", "2026-12-29 20:30"),
        ("DATE: 2024-02-29 09:05:59,,,", "2024-02-29 09:05:59"),
    ],
)
@pytest.mark.parametrize("log", ["{}\n" + GAME, GAME + "{}\n", "{}\nFamily night\n" + GAME])
def test_a_date_is_kept_by_fmt_and_by_an_export(line, date, log):
    log = log.format(line)
    tidy, export = cluedo("fmt", log=log).out, cluedo("fmt", "--json", log=log).out
    assert date_of(log) == date_of(tidy) == date_of(export) == date
    assert meaning(log) == meaning(GAME) and f"date: {date}" in tidy
    assert answer("fmt", log=export)["warnings"] == []


@pytest.mark.parametrize("line", ["Date: last Friday", "date: 5/1/2026", "date: 2026-13-01"])
def test_any_other_date_is_a_title_at_the_top_and_an_error_below(line):
    (warning,) = answer("check", log=f"{line}\n{GAME}")["warnings"]
    assert "date: 2026-12-29" in str(warning) and date_of(f"{line}\n{GAME}") is None
    status, _, err = cluedo("check", log=f"{GAME}{line}\n")
    assert status == 2 and "date: 2026-12-29" in err


def test_of_two_dates_at_the_top_the_first_counts():
    assert date_of(f"date: 2026-01-01\ndate: 2026-01-02\n{GAME}") == "2026-01-01"


def test_an_export_with_a_day_that_never_was_is_refused():
    export = cluedo("fmt", "--json", log=f"date: 2026-02-28\n{GAME}").out
    assert cluedo("check", log=export.replace("02-28", "02-30")).status == 2


@pytest.mark.parametrize(
    ("own", "english"),
    [
        ("Deutsch", "german"),
        ("français", "french"),
        ("Espanol", "spanish"),
        ("italiano", "italian"),
        ("nederlands", "dutch"),
    ],
)
def test_an_edition_answers_to_its_own_language(own, english):
    assert f"edition: {english}\n" in cluedo("fmt", log=f"edition: {own}\nplayers: Ann, Bob").out


def test_the_rules_of_movement_are_kept_by_fmt_and_by_an_export():
    log = f"Stay = Yes\n{GAME}Movement: FREE\n"
    tidy, export = cluedo("fmt", log=log).out, json.dumps(answer("fmt", log=log))
    assert "movement: free\nstay: yes\n" in tidy and cluedo("fmt", log=export).out == tidy
    game = Assistant(export).game
    assert game.moves_freely and game.may_stay
    for game in map(game_of, [GAME, f"movement: board\nstay: no\n{GAME}"]):
        assert not (game.moves_freely or game.may_stay)


@pytest.mark.parametrize("title", ["Stay: Hotel Bristol", "Stay at Gran's", "Moment: truth"])
def test_an_old_title_that_looks_like_a_newer_header_is_still_a_title(title):
    assert meaning(f"{title}\n{GAME}") == meaning(GAME)


@pytest.mark.parametrize("log", [GAME + "movement: fre", "movment: free\n" + GAME])
def test_a_mistyped_rule_of_movement_is_refused(log):
    assert cluedo("check", log=log).status == 2
