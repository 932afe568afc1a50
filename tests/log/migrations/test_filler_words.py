import pytest

from cluedo_cli import Assistant, CluedoError
from tests.helpers import TABLE, meaning

ASKED = "Bob suggests Plum, Rope, Library; "


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        (ASKED + "Cyd can't; Dee can't either", ASKED + "Cyd passes; Dee passes"),
        (ASKED + "Cyd can't show Bob that either", ASKED + "Cyd passes"),
        ("Bob has the Rope and Plum cards", "Bob has Plum, Rope"),
    ],
)
def test_a_line_that_needs_its_fillers_dropped_is_spelt_out_in_a_warning(typed, says):
    assert [w.message for w in Assistant(TABLE + typed).log.warnings] == [
        f'this is read as "{says}"'
    ]


def test_a_hand_that_version_1_0_wrote_keeps_its_cards_with_brackets():
    deck = 'players: Ann, Bob, Cyd, Dee\nme: Ann\nrooms: Hall, "Bedroom (blue)", Attic\n'
    game = Assistant(deck + "hand: Rope, Bedroom (blue), Attic").game
    assert game.table.deck.named(game.hand) == ["Rope", "Bedroom (blue)", "Attic"]


@pytest.mark.parametrize(
    "typed",
    [
        ASKED + "Cyd passes me one of the cards",
        ASKED + "Cyd passes that card",
        ASKED + "Dee was shown the Rope cards",
        ASKED + "Cyd can't either, did Dee show",
        ASKED + "Cyd shows that card to Plum",
        ASKED + "Cyd shows the Rope or something",
        ASKED + "Cyd shows that it is not the Rope",
        ASKED + "Cyd refutes that, maybe",
        ASKED + "Cyd can't either?",
        ASKED + "Cyd has the Rope that Dee showed",
        ASKED + "Cyd passes; May have the Rope cards",
        "Bob has one of Rope, Plum, something",
        "Bob has Rope or some card",
        "Bob has something in Rope, Plum",
        "Bob has the cards either Rope, Plum",
        "Bob has Rope, Plum unknown",
        "Bob lacks one in Rope, Plum",
        "Bob lacks some Rope, Plum",
        "Bob has the Rope, -Plum cards",
        "// Bob has the Rope cards",
    ],
)
def test_a_word_that_may_bear_on_the_meaning_is_never_dropped(typed):
    with pytest.raises(CluedoError):
        Assistant(TABLE + typed)


def test_a_doubt_is_not_made_a_player():
    turn = "Ann suggests Plum, Rope, Hall; Bob passes; "
    assert meaning(turn + "Will shows") == meaning(f"players: Ann, Bob, Will\n{turn}Will shows")
    for doubt in ("May have Rope", "Probably shows", "Cyd may show"):
        with pytest.raises(CluedoError):
            Assistant(turn + doubt)
