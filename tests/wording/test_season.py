from datetime import date

from cluedo_cli.advice.trend import trend_of
from cluedo_cli.wording.season import games_text, practice_text, trend_text

FRIDAY, SUNDAY = date(2024, 3, 1), date(2024, 3, 3)


def test_the_games_are_dated_by_one_day_or_by_two():
    assert games_text([FRIDAY], 0) == "1 game on 2024-03-01."
    assert games_text([FRIDAY, FRIDAY, SUNDAY], 2) == (
        "3 games from 2024-03-01 to 2024-03-03, 2 with no winner."
    )


def test_wrong_accusations_are_named_only_if_there_were_any():
    assert practice_text(3, 1, 0) == "In practice, you won 1 of 3 games."
    assert practice_text(3, 1, 2).endswith("3 games, and accused wrongly in 2.")


def test_a_trend_is_told_only_with_a_direction():
    losses = [0.08, 0.07, 0.06, 0.05, 0.04, 0.03, 0.02, 0.01]
    assert "about 8.0 fewer" in trend_text(losses, trend_of(losses), "better")
    assert "about 4.5 fewer" in (unclear := trend_text(losses, trend_of(losses), None))
    assert unclear.endswith("no clear trend over 8 games.")
    assert "about 0.0 fewer" in trend_text([-0.01], None, None)
