import pytest

from cluedo_cli import Assistant
from cluedo_cli.live.legal_moves import Choices, repliers, sure_to_be_shown, table_choices
from tests import brute
from tests.helpers import TABLE, game_of

ON_BOARD = f"{TABLE}board: classic\n"
KITCHEN, STUDY, LOUNGE, CONSERVATORY = 12, 17, 19, 14


@pytest.mark.parametrize(
    ("log", "choices"),
    [
        (TABLE, Choices(can_suggest=True)),
        (f"{TABLE}Dee suggests Mustard, Knife, Lounge", Choices(cards_to_show=(1, 7))),
        (f"{TABLE}Dee suggests Plum, ?, Lounge", Choices(cards_to_show=(7, 11))),
        (f"{TABLE}Bob suggests Mustard, Knife, Lounge", Choices()),
        (ON_BOARD, Choices(can_roll=True)),
        (f"{ON_BOARD}Ann rolls 8", Choices(roll=8)),
        (f"{ON_BOARD}Ann rolls 8; enters Lounge", Choices(can_suggest=True, room=LOUNGE)),
        (
            f"{ON_BOARD}Dee suggests Scarlet, Rope, Kitchen; nobody shows",
            Choices(can_suggest=True, room=KITCHEN, can_roll=True, passage=STUDY),
        ),
    ],
)
def test_what_may_come_next(log, choices):
    assert table_choices(game_of(log)) == choices


@pytest.mark.parametrize("seed", range(10))
def test_the_true_reply_is_never_one_that_is_ruled_out(seed):
    story = brute.random_game(seed, 3 + seed % 4, 14)
    assistant = Assistant(story.text)
    game, known = assistant.game, assistant.deduce().certainties
    hands = [{game.table.deck.names.index(card) for card in story.truth[p]} for p in story.players]
    for asker in game.table.seats:
        before = set()
        for seat, may_hold, held_before in repliers(game, known, asker):
            assert hands[seat] <= may_hold and held_before <= before
            before |= hands[seat]
        assert set(sure_to_be_shown(game, known, asker)) <= before
        assert asker == game.me or set(game.hand) <= set(sure_to_be_shown(game, known, asker))
