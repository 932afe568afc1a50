import pytest

from cluedo_cli.mend.guess.spelling import nearest_all, sounding_like, typos_between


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


@pytest.mark.parametrize(
    ("typed", "meant"), [("sid", ["cyd"]), ("rench", ["wrench"]), ("grn", ["green"]), ("sad", [])]
)
def test_a_name_is_known_by_its_sound_or_without_its_vowels(typed, meant):
    assert sounding_like(typed, {name: name for name in ("cyd", "wrench", "green")}) == meant
