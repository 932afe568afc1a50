import pytest

from cluedo_cli.game.deck import cards_in, mask_of
from cluedo_cli.logic.notepad import fill_notepad
from tests import brute
from tests.small_game import (
    ANN,
    BOB,
    CYD,
    DEALT,
    ENVELOPE,
    HALL,
    LOUNGE,
    PLUM,
    STUDY,
    WHITE,
    WRENCH,
    facts_in,
)


def notepad_of(lines):
    return fill_notepad(facts_in(DEALT + lines))


@pytest.mark.parametrize(
    ("lines", "holder", "held"),
    [
        ("Bob has Plum", ENVELOPE, [WHITE]),
        ("Bob has one of Green, Hall", BOB, [HALL]),
        ("Bob lacks Hall\nCyd lacks Hall", ENVELOPE, [HALL]),
        ("Bob lacks Plum, White, Rope, Wrench, Hall", BOB, [LOUNGE, STUDY]),
        (
            "envelope has Plum, Hall\nBob accuses Plum, Rope, Hall; wrong",
            ENVELOPE,
            [PLUM, WRENCH, HALL],
        ),
    ],
)
def test_an_easy_rule_places_a_card(lines, holder, held):
    assert cards_in(notepad_of(lines).held[holder]) == held


@pytest.mark.parametrize(
    "lines",
    ["Bob has Green", "Bob has Plum\nBob has Rope\nBob has Hall", "envelope lacks Plum, White"],
)
def test_an_easy_clash_gives_no_notepad(lines):
    assert notepad_of(lines) is None


def test_only_what_is_open_is_kept():
    notepad = notepad_of(
        "Bob has one of Green, Plum, Hall\nCyd has one of Rope, Study\nCyd has Rope"
    )
    assert notepad.one_of == [[], [mask_of([PLUM, HALL])], [], []]
    assert [notepad.need(holder) for holder in (ANN, BOB, CYD, ENVELOPE)] == [0, 2, 1, 2]


@pytest.mark.parametrize("seed", range(8))
def test_it_rules_out_no_deal_that_fits(seed):
    story = brute.random_game(seed, 3, 4, (3, 3, 3), spectator=True, odd=True)
    notepad = fill_notepad(facts_in(story.text))
    names, holders = notepad.table.deck.names, notepad.table.holder_names
    for card, name in {pair for deal in brute.all_deals(story) for pair in deal.items()}:
        holder = holders.index(name)
        assert names.index(card) in cards_in(notepad.held[holder] | notepad.maybe[holder])
