import pytest

from cluedo_cli.mend.guess.spelling import nearest_all, typos_between


@pytest.mark.parametrize(
    ("typed", "typos"), [("rope", 0), ("rpoe", 1), ("rop", 1), ("roppe", 1), ("ripe", 1), ("", 4)]
)
def test_a_swap_of_two_letters_is_one_typo(typed, typos):
    assert typos_between(typed, "rope") == typos


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("lnge", ["Lounge"]), ("libary", ["Library"]), ("lo", ["Lounge"]), ("tea", [])],
)
def test_the_nearest_name(typed, meant):
    assert nearest_all(typed, {"lounge": "Lounge", "library": "Library"})[1] == meant
