from itertools import product

import pytest

from tests.mend.guess.written import offered


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("btw Bob's got the rpoe", "Bob has Rope"),
        ("I saw Dee's Ballroom", "Dee has Ballroom"),
        ("Bob doesn't have Plum but Cyd does", "Bob lacks Plum; Cyd has Plum"),
        ("neither Bob nor Cyd has Rope", "Bob lacks Rope; Cyd lacks Rope"),
        ("Dee holds either Plum or Rope", "Dee has one of Plum, Rope"),
        ("Rope is with Bob or Cyd", "Bob or Cyd has Rope"),
        ("Cyd dropped the Rope face up", "Cyd reveals Rope"),
        ("Bob hat mir die Rope gezeigt", "Bob has Rope"),
        *[(f"Bob {has} Rope", "Bob has Rope") for has in ("hat", "tiene", "heeft", "possède")],
        *[(f"Bob {no} Rope", "Bob lacks Rope") for no in ("hat kein", "n'a pas", "heeft geen")],
        *[(f"Bob {no} Rope", "Bob lacks Rope") for no in ("no tiene", "non ha")],
    ],
)
def test_a_fact_in_free_words(line, fact):
    assert offered(line) == [fact]


@pytest.mark.parametrize(
    "line",
    [
        *["does Bob have Rope", "Bob has Rope?", "Cyd thinks Bob has Rope", "if Bob has Rope"],
        *["Bob says he has Rope", "Bob will show Rope", "Bob has seen Rope", "Bob saw Rope"],
        *["Bob didn't show Rope", "Bob doesn't have both Plum and Rope", "Bob has all but Rope"],
        *["Bob has Rope, sorry, Pipe", "Bob has Rope or Cyd has Plum", "Bob hätte Rope"],
    ],
)
def test_a_line_that_states_no_fact_is_offered_as_a_note(line):
    assert offered(line) == [f"# {line}"]


def test_an_unknown_word_anywhere_is_no_ground_for_a_fact():
    lines = ["Bob has Rope", "Cyd doesn't have Plum or Rope", "Rope is with Dee"]
    for words, unknown in product(map(str.split, lines), ["quxzy", ", quxzy ,"]):
        for at in range(len(words) + 1):
            line = " ".join([*words[:at], unknown, *words[at:]])
            assert offered(line) == [f"# {line}"]
