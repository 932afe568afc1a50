import pytest

from cluedo_cli import Assistant
from tests.small_game import BEGUN


def test_exact_odds_are_by_name_with_the_count_as_text_and_no_error():
    keys = Assistant(BEGUN).odds().own_keys()
    assert (keys["method"], keys["deals"], "standard_error" in keys) == ("exact", "18", False)
    rope = {"Ann": 0, "Bob": 1 / 6, "Cyd": 1 / 3, "envelope": 1 / 2}
    assert keys["cards"]["Rope"] == pytest.approx(rope)
    assert [envelope["p"] for envelope in keys["envelopes"]] == pytest.approx([1 / 6] * 6)


def test_an_estimate_has_an_error_and_no_count_and_no_warning_if_it_was_asked_for():
    found = Assistant(BEGUN).odds("sample", 200)
    keys = found.own_keys()
    assert (keys["method"], keys["deals"], found.caveats) == ("sample", None, ())
    assert keys["standard_error"] > 0
