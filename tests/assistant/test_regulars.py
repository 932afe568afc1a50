import re

import pytest

from cluedo_cli import Assistant
from cluedo_cli.assistant.regulars import LATEST_GAMES, habits_by_name, habits_of, latest_of
from tests.seasons import season


def logs_of(texts):
    return [Assistant(text).log for text in texts]


def test_a_bluffer_is_told_from_an_honest_player_though_their_hands_are_hidden():
    habits = habits_by_name(["Bob", "Cyd", "Zed"], logs_of(season("trickster")))
    assert re.fullmatch(
        r"Bob (nearly always )?names a card from their own hand .*\(8 games\)", habits["Bob"][0]
    )
    assert all("hardly ever" in habit for habit in habits["Cyd"])
    assert habits["Zed"] == []


@pytest.mark.parametrize(
    ("bot", "habit"),
    [("terrier", "twice running"), ("copycat", "copies"), ("homebody", "the same room")],
)
def test_each_plain_habit_is_put_into_words(bot, habit):
    assert any(habit in text for text in habits_of("bob", logs_of(season(bot, 12))))


def test_nothing_is_said_on_a_few_games_or_on_practice():
    practice = "# Dealt by cluedo, for practice against: trickster, logic, pencil\n"
    assert habits_of("Bob", logs_of(season("trickster")[:3])) == []
    assert habits_of("Bob", logs_of(practice + text for text in season("trickster"))) == []


def test_only_a_players_latest_games_are_read():
    tables = [["Ann", "Zed"]] + [["Ann", "Bob"]] * (LATEST_GAMES + 2)
    assert latest_of(["Bob", "zed"], tables) == [0, *range(3, len(tables))]
