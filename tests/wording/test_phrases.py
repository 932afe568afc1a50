from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.wording.phrases import Phrases
from tests.helpers import GAME, game_of

SAY = Phrases(game_of(GAME))
ANN, BOB, DEE = 0, 1, 3
PLUM, ROPE = map(SAY.deck.names.index, ("Plum", "Rope"))


def test_a_verb_agrees_with_its_holder_or_its_cards():
    both, envelope = mask_of([PLUM, ROPE]), SAY.table.envelope
    assert SAY.claim(ANN, False, both) == "you lack Plum and the Rope"
    assert SAY.claim(BOB, True, 1 << ROPE) == "Bob holds the Rope"
    assert SAY.claim(envelope, False, both) == "Plum and the Rope are not in the envelope"


def test_what_a_reply_told_is_said_as_a_reply():
    assert SAY.noted(BOB, False, 1 << PLUM, [4]) == "Bob passed on Plum"
    assert SAY.noted(BOB, False, 1 << PLUM, [4, 7]) == "Bob lacks Plum"
    assert SAY.fact(HoldsOneOf(DEE, (PLUM, ROPE), 5)) == "Dee showed one of Plum, Rope"
    assert SAY.fact(HoldsOneOf(DEE, (PLUM, ROPE), 7)) == "Dee holds one of Plum, Rope"
