import pytest

from cluedo_cli.advice.reasons import Advice, CardNotCaught, Heading, MayHoldMore, Why, WinsMost
from cluedo_cli.game.actions import Suggest, Wait, Walk
from cluedo_cli.mend.safety import Risk, Safety
from cluedo_cli.wording.advice import next_step_text, order_text, reason_text, rests_on
from cluedo_cli.wording.places import by_turns
from tests.helpers import GAME, cluedo, game_of

PLAYED = game_of(GAME)
PLUM, KNIFE, LIBRARY = TRIO = tuple(
    map(PLAYED.table.deck.names.index, ("Plum", "Knife", "Library"))
)


@pytest.mark.parametrize("reason", [*Why, CardNotCaught((KNIFE,)), MayHoldMore((KNIFE,))], ids=str)
def test_a_reason_is_a_sentence_with_nothing_to_type(reason):
    text = reason_text(PLAYED, Advice(Wait(), reason))
    assert text.endswith(".") and "`" not in text and "line" not in text


def test_the_terminal_adds_what_to_type():
    log = "players: Ann, Bob, Cyd\nme: Ann\nCyd suggests Plum, Rope, Hall"
    assert "your hand isn't noted. Add a `hand:` line." in cluedo("advise", log=log).out


def test_my_own_cards_are_explained_once():
    worth = WinsMost((KNIFE,), 0, (1, 0, 0))
    assert reason_text(PLAYED, Advice(Suggest(TRIO), worth)) == (
        "Naming your own Knife narrows the reply. Any reply should settle the suspect."
    )
    assert reason_text(PLAYED, Advice(Suggest(TRIO), Why.BEST_ROOM)).endswith(
        "Nobody can show your own Knife, so the reply is about Plum or the Library."
    )


def test_a_walk_that_ends_in_a_corridor_names_a_landmark():
    advice = Advice(Walk(("T6", "T7")), Heading(LIBRARY, 3))
    assert order_text(PLAYED.table, advice) == "Move to T7, 3 steps from the Library"
    assert next_step_text(PLAYED, advice, TRIO).startswith("Once there, suggest Plum, Knife, Lib")


def test_the_risks_are_placed_as_the_front_end_does():
    risks = (Risk(4, 0.1, passer=1), Risk(5, 0.1), Risk(3, 0.1), Risk(6, 0.1), Risk(7, 0.1))
    assert rests_on(PLAYED, Safety(0.5, risks), by_turns(PLAYED)) == (
        "This rests on Bob's pass at turn 1, Dee's reply at turn 2, your hand at the set-up and"
        " 2 others."
    )
