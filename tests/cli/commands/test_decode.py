import pytest

from tests.helpers import cluedo
from tests.small_game import BEGUN, BOB_HAS_ROPE, printed


def model(deal):
    """A solver's answer, in which the variables run through the cards for each holder in turn."""
    true = {holder * 9 + card + 1 for card, holder in enumerate(deal)}
    return f"s SATISFIABLE\nv {' '.join(str(n if n in true else -n) for n in range(1, 37))} 0\n"


@pytest.fixture
def begun(tmp_path):
    (path := tmp_path / "game.clue").write_text(BEGUN)
    return path


def test_a_model_is_printed_as_hands(begun):
    lines = printed("decode", begun, log=model(BOB_HAS_ROPE))
    assert lines[1:] == [
        "Ann Green, Knife",
        "Bob Plum, Rope",
        "Cyd Hall, Lounge",
        "envelope White, Wrench, Study",
    ]


def test_a_fact_is_forced_or_has_a_deal_against_it(begun):
    forced = printed("decode", begun, "--prove", "Bob has Plum", log="s UNSATISFIABLE\n")
    refuted = printed("decode", begun, "--prove", "Bob has Hall", log=model(BOB_HAS_ROPE))
    assert [forced[0].split(":")[0], refuted[0].split(":")[0]] == ["Forced", "Not forced"]


def test_standard_input_cannot_be_both_the_log_and_the_answer():
    status, _, err = cluedo("decode", "-", log=BEGUN)
    assert (status, "both" in err) == (2, True)
