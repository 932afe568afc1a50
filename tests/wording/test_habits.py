import pytest

from cluedo_cli.rivals.tells import Rate, Tell
from cluedo_cli.wording.habits import habit_texts


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (0.04, "Bob hardly ever names the same room as last time (6 games)"),
        (0.68, "Bob names the same room as last time in 7 of 10 suggestions (6 games)"),
        (0.96, "Bob nearly always names the same room as last time (6 games)"),
    ],
)
def test_a_rate_is_told_in_tenths_and_never_as_always(share, text):
    assert habit_texts("Bob", {Tell.STAYS: Rate(share, 6)}) == (text,)


def test_each_tell_has_words_of_its_own():
    assert len(set(habit_texts("Bob", dict.fromkeys(Tell, Rate(0.5, 6))))) == len(Tell)
