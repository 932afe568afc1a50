from types import SimpleNamespace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.cli.text.odds import envelopes_text, method_text, odds_text
from tests.small_game import BEGUN, SOLVED, plain


def test_exact_odds_have_a_chance_in_each_open_cell_and_the_count_of_deals():
    lines = plain(odds_text(Assistant(BEGUN).odds().arrays))
    assert {"Plum - - yes -", "Hall 33% - 22% 44%", "17% White, Rope, Hall"} <= set(lines)
    assert "Exact" in lines[-1] and " 18 " in lines[-1]


def test_one_envelope_is_not_the_likeliest_of_any():
    lines = plain(envelopes_text(Assistant(SOLVED).odds().arrays, 3))
    assert lines == ["1 possible envelope", "100% White, Wrench, Study"]


def test_an_estimate_says_so_and_its_error_is_rounded_up():
    odds = SimpleNamespace(deals=None, model="uniform", standard_error=0.01231)
    text = " ".join(plain(method_text(odds)))
    assert "Estimated" in text and "1.24 points" in text


@pytest.mark.parametrize("model", ["uniform", "behaviour"])
def test_only_the_behaviour_model_is_said_to_read_the_rivals(model):
    text = " ".join(plain(method_text(SimpleNamespace(deals=None, model=model, standard_error=0))))
    assert ("rivals" in text) == (model == "behaviour")
