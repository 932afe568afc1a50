import pytest

from cluedo_cli.mend.guess.trios import trio_in
from tests.helpers import TABLE
from tests.mend.guess.written import gist, log_of

DECK = log_of(TABLE).game.table.deck


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("Bob showed Rope when I asked Green, Rope, Hall", "Green, Rope, Hall"),
        ("Green, rev, Hall", "Green, Revolver, Hall"),
        ("Green with the Rope, no sorry, the Knife, Hall", "Green, Knife, Hall"),
        ("Green or Plum, Rope, Hall", "Rope, Hall"),
        ("Green, Rope, Cyd shows Hall", "Green, Rope"),
        ("Green Rope consrv", "Green, Rope, Conservatory"),
    ],
)
def test_the_cards_that_were_surely_named(line, cards):
    assert ", ".join(DECK.named(trio_in(DECK, gist(line)).cards)) == cards
