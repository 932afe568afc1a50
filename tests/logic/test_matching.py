import pytest

from tests import brute
from tests.helpers import answer


@pytest.mark.parametrize(("cards", "status"), [(30, 3), (31, 0)])
def test_a_pigeonhole_argument_does_not_stall_the_solver(cards, status):
    """Six players have 31 places between them, and can hold only so many cards."""
    story = brute.random_game(0, 12, 0, (20, 20, 24), spectator=True)
    lacked = [card for trio in zip(*story.kinds, strict=False) for card in trio][cards - 64 :]
    log = story.text + f"{', '.join(story.players[:6])} lack {', '.join(lacked)}"
    found = answer("deduce", log=log, status=status)
    assert status or set(found["holders"]["Scarlet"]) <= set(story.players[:6])
