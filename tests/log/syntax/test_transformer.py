import pytest

from tests.helpers import TABLE, cluedo, meaning


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Bob rolls 3 and 4; enters Hall", "Bob rolls 7\nBob enters Hall"),
        ("Bob has Rope; he lacks Plum", "Bob has Rope\nBob lacks Plum"),
        ("Bob has the Rope, not Plum", "Bob has Rope\nBob lacks Plum"),
        ("Bob has Rope/Plum", "Bob has one of Rope, Plum"),
    ],
)
def test_a_clause_takes_what_it_leaves_out_from_the_one_before(typed, clean):
    assert meaning(TABLE + typed) == meaning(TABLE + clean)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("Bob and Cyd lack Rope; he has Plum", 'who is "he"?'),
        ("Bob has Rope and Plum or Lounge", '"and" with "or"'),
        ("Bob has Rope -> Cyd has Plum", 'may mean "if"'),
    ],
)
def test_what_the_grammar_allows_but_is_unclear_is_refused(line, says):
    assert says in cluedo("check", log=TABLE + line).err
