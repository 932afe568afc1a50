from datetime import datetime

from cluedo_cli.assistant.results.season import PastGame, Season, Series
from cluedo_cli.cli.terminal import text_of
from cluedo_cli.cli.text.season import season_text
from tests.small_game import plain


def text(*games):
    """The season of Ann's games, each of which is a winner and a loss."""
    history = tuple(
        PastGame("a.clue", datetime(2024, 5, 1), ("Ann", "Bob"), "Ann", winner, (), loss)
        for winner, loss in games
    )
    return list(season_text(Season(Series(history), Series(()), {"Ann": {}, "Bob": {}})))


def test_the_standings_mark_me_and_one_game_makes_no_chart():
    lines = plain(text(("Bob", 0.1)))
    assert lines[3:5] == ["Bob 1 1 0", "Ann (you) 1 0 0"]
    assert not any("|" in line for line in lines)


def test_the_chart_has_a_bar_for_each_judged_game_and_marks_my_wins():
    lines = text(("Bob", 0.2), ("Ann", None), ("Ann", 0.075), ("Bob", 0))
    assert [text_of(line).rstrip() for line in lines[-6:-1]] == [
        "  20 |#",
        "     |#",
        "     |# .",
        "     |# #",
        "   0 +--W--",
    ]


def test_my_moves_are_spoken_of_only_if_some_were_judged():
    assert len(text(("Bob", 0.1))) > len(text(("Bob", None))) == 5
