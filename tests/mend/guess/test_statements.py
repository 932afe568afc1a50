import random

from cluedo_cli.mend.guess.spelling import cue_rows
from tests.mend.guess.written import offered

ASKED = "Ann suggests Plum, Rope, Library\n"


def test_a_line_may_be_the_awaited_reply_or_else_a_fact():
    assert offered("Bob's got the rpoe", ASKED) == ["Bob shows Rope", "Bob has Rope"]


def test_a_fact_about_a_later_seat_makes_no_passes():
    assert offered("Dee's got the rpoe", ASKED) == ["Dee has Rope"]


def test_no_jumble_of_cues_with_a_doubt_in_it_gives_a_fact():
    rng = random.Random(1)
    rows = [phrases for row, phrases in cue_rows().items() if " " not in row]
    names = ["Bob", "Cyd", "I", "Plum", "Rope", "Library", ",", "has", "shows"]
    for _ in range(200):
        words = [rng.choice([*names, " ".join(rng.choice(rng.choice(rows)))]) for _ in range(6)]
        words = words[: rng.randint(1, 6)]
        offered(" ".join(words), ASKED)
        words.insert(rng.randint(0, len(words)), "allegedly")
        for offer in offered(" ".join(words), ASKED):
            assert offer.startswith("#") or ("suggests" in offer and ";" not in offer)
