import re

import pytest

from cluedo_cli import Assistant
from cluedo_cli.assistant.regulars import LATEST_GAMES, latest_of, tells_by_name
from cluedo_cli.wording.habits import habit_texts
from tests.seasons import season


def logs_of(texts):
    return [Assistant(text).log for text in texts]


def habits_of(name, logs):
    return list(habit_texts(name, tells_by_name([name], logs)[name]))


def test_a_bluffer_is_told_from_an_honest_player_though_their_hands_are_hidden():
    tells = tells_by_name(["Bob", "Cyd", "Zed"], logs_of(season("trickster")))
    habits = {name: list(habit_texts(name, rates)) for name, rates in tells.items()}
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
