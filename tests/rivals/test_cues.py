from math import log

import pytest

from cluedo_cli.rivals.cues import CUES, Onlooker
from tests.helpers import TABLE, game_of

PLAYED = f"""{TABLE}\
Ann suggests Plum, Rope, Library; Bob passes; Cyd shows Rope
Bob suggests Plum, Knife, Lounge; Cyd passes; Dee shows ?
Cyd suggests Peacock, Revolver, Kitchen; nobody shows
Dee suggests Plum, Rope, Hall; Ann shows Hall
Bob suggests White, Knife, Ballroom; Cyd shows ?
Cyd suggests Green, Revolver, Study; Dee passes; Ann shows Study
"""


def cues_for_bob(played):
    """For each cue, the cards that have it, as Bob makes his next suggestion."""
    game = game_of(played + "Bob suggests Scarlet, Candlestick, Conservatory; Cyd shows ?")
    *_, (_, cues) = Onlooker(game).watch(game)
    return {
        cue: {card: x for card, x in zip(game.table.deck.names, column, strict=True) if x}
        for cue, column in zip(CUES, cues.T, strict=True)
    }


def each(cards, value):
    return dict.fromkeys(cards.split(", "), value)


@pytest.mark.parametrize(
    ("cue", "cards"),
    [
        ("they named it last time", each("White, Knife, Ballroom", 1)),
        (
            "how often they have named it",
            each("Plum, White, Lounge, Ballroom", log(2)) | each("Knife", log(3)),
        ),
        ("it was in the suggestion just before", each("Green, Revolver, Study", 1)),
        (
            "how often the others have named it",
            each("Peacock, Green, Library, Kitchen, Hall, Study", log(2))
            | each("Plum, Rope, Revolver", log(3)),
        ),
        (
            "how many of the others have passed on it",
            each("Plum, Green, Knife, Lounge, Study", 1 / 3)
            | each("Peacock, Revolver, Kitchen", 2 / 3),
        ),
        (
            "how often it has drawn a card",
            each("White, Green, Revolver, Library, Lounge, Hall, Ballroom, Study", log(2))
            | each("Rope, Knife", log(3))
            | each("Plum", log(4)),
        ),
        ("another's suggestion of it went unanswered", each("Peacock, Revolver, Kitchen", 1)),
        ("they were dragged to this room", each("Study", 1)),
        ("how hard this room is to reach", {}),
    ],
)
def test_each_cue_marks_the_cards_that_its_name_says(cue, cards):
    assert cues_for_bob(PLAYED)[cue] == pytest.approx(cards)


def test_each_category_is_a_list_that_runs_from_0_to_1():
    place = cues_for_bob(TABLE)["how far down its list it is"]
    assert not {"Scarlet", "Candlestick", "Kitchen"} & set(place)
    assert (place["Plum"], place["Wrench"], place["Library"]) == (1, 1, 0.5)


def test_being_dragged_counts_only_until_that_players_next_suggestion():
    later = PLAYED + "Bob suggests Green, Rope, Study; Cyd shows ?\n"
    assert cues_for_bob(later)["they were dragged to this room"] == {}
