from types import SimpleNamespace

from cluedo_cli import Assistant
from cluedo_cli.cli.play.pages import (
    notepad_text,
    open_facts_text,
    rivals_text,
    shown_text,
    summary_text,
)
from cluedo_cli.game.facts import HoldsOneOf
from tests.small_game import BEGUN, BOB, CYD, GREEN, KNIFE, PLUM, ROPE, SMALL_TABLE, SOLVED, plain


def summary(log, news=None):
    assistant = Assistant(log)
    return plain(summary_text(assistant.game, assistant.odds().arrays, news))


def test_a_summary_says_solved_only_of_a_certainty():
    assert summary(SOLVED, "Bob has Plum.") == [
        "New: Bob has Plum.",
        "Solved: White, Wrench, Study (100%)",
    ]
    (likeliest,) = summary(BEGUN)
    assert likeliest.startswith("Likeliest: White") and likeliest.endswith("(17%)")


def test_the_holders_are_named_over_each_category():
    assert plain(notepad_text(Assistant(BEGUN).odds().arrays)).count("envelope Ann Bob Cyd") == 3


def test_a_list_has_a_heading_only_if_it_has_entries():
    assert open_facts_text(SMALL_TABLE, []) == shown_text(SMALL_TABLE, {}) == []
    assert plain(open_facts_text(SMALL_TABLE, [HoldsOneOf(BOB, (PLUM, ROPE))]))[1:] == [
        "Bob: Plum or Rope"
    ]
    assert plain(shown_text(SMALL_TABLE, {CYD: [GREEN, KNIFE]}))[1:] == ["Cyd: Green, Knife"]


def test_a_rivals_chance_is_never_certain_and_a_tiny_one_is_left_out():
    found = SimpleNamespace(rivals={"Bob": 1.0, "Cyd": 0.001, "Dee": 0.25})
    assert plain(rivals_text(found))[1:] == ["Bob >99%, Dee 25%"]
