import re
from collections import Counter

import pytest

from cluedo_cli.mend.guess.cues import cues_in, is_accented_cue, language_of, misspelt_cue
from cluedo_cli.mend.guess.spelling import cue_rows


@pytest.mark.parametrize(
    ("words", "edition", "language"),
    [
        ("hat", "classic", "german"),
        ("has a", "french", "english"),
        ("a", "french", "french"),
        ("a", "classic", "english"),
        ("non ha la", "spanish", "italian"),
    ],
)
def test_a_line_is_in_the_language_that_knows_most_of_it(words, edition, language):
    assert language_of(words.split(), edition) == language


def test_a_false_friend_means_what_its_language_says_and_english_fills_the_gaps():
    assert (cues_in("english")["die",], cues_in("german")["die",]) == ("roll", "plain")
    assert (cues_in("english")["of",], cues_in("dutch")["of",]) == ("plain", "or")
    assert cues_in("german")["shows",] == "show"


def test_only_a_listed_accent_is_kept():
    assert is_accented_cue("hätte") and not is_accented_cue("küche")


@pytest.mark.parametrize(
    ("typed", "cue"),
    [
        *[("shwos", "show"), ("hsa", "has"), ("dosnt", "not"), ("sugests", "ask")],
        *[("hat", "unknown"), ("hates", "unknown"), ("dad", "unknown"), ("cut", "unknown")],
    ],
)
def test_a_slip_is_mended_and_another_word_is_not(typed, cue):
    assert misspelt_cue(typed, "english")[1] == cue


def test_no_word_has_two_cues_in_one_language():
    rows = {row: phrases for row, phrases in cue_rows().items() if not row.endswith(":")}
    uses = Counter((re.sub(r"\S+$", "", row), p) for row, phrases in rows.items() for p in phrases)
    assert [use for use, count in uses.items() if count > 1] == []
