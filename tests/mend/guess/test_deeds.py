import pytest

from tests.mend.guess.written import offered


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("I threw a double four", "Ann rolls 8"),
        ("Bob walked into the Library", "Bob enters Library"),
        ("Bob went down the tunnel", "Bob takes the passage"),
        ("Bob didn't make it to a room", "Bob skips"),
        ("Dee has gone home", "Dee leaves"),
        ("Cyd got eliminated lol", "Cyd is out"),
    ],
)
def test_a_deed_in_free_words(line, deed):
    assert offered(line) == [deed]


@pytest.mark.parametrize(
    "line", ["Dee might leave", "Dee isn't leaving", "is Cyd out", "Bob is right", "did Bob skip"]
)
def test_a_deed_that_is_not_stated_is_not_offered(line):
    assert offered(line) == []
