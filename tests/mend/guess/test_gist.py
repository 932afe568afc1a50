import pytest

from tests.mend.guess.written import gist


@pytest.mark.parametrize(
    ("line", "cues"),
    [
        ("well, Bob just has the Rope, lol.", "player has card"),
        ("Bob doesn't just have Rope", "player not doubt has card"),
        ("the Professor Plumm", "card"),
        ("is Rope in the envelope", "question card at envelope"),
        ("Rope is in the envelope", "card at envelope"),
        ("Bob has a thing for Scarlet", "player has unknown card"),
        ("Cyd passes, pizza time", "player pass stop chat"),
        ("Cyd passes, she fumes", "player pass stop unknown"),
        ("thanks Cyd", "player padding"),
        ("Cyd -; Dee +", "player pass stop player yes"),
        ("Plum has Green", "player has card"),
        ("Plum is held by Bob", "card has by player"),
    ],
)
def test_only_what_bears_on_the_meaning_is_left(line, cues):
    assert " ".join(mention.cue for mention in gist(line)) == cues
