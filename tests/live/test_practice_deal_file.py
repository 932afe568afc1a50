import numpy as np
import pytest

from cluedo_cli.game.actions import Accuse, Pass, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.live.practice_deal_file import Secrets, bytes_of, secrets_in

MOVES = RollDice(), Walk(("H17", 19)), Suggest((0, 6, 12)), Show(np.int8(3)), Pass(), Wait()
MOVES += TakePassage(12), Accuse((1, 7, 13))
SECRETS = Secrets(("logic",), 7, MOVES, True, 4)


def test_every_kind_of_move_is_read_back():
    found = secrets_in(bytes_of(SECRETS))
    assert found == SECRETS and list(map(type, found.moves)) == list(map(type, MOVES))


@pytest.mark.parametrize(
    "wrong",
    [
        {"bots": ()},
        {"bots": ("nobody",)},
        {"face_down": 3},
        {"moves": [Show(99)]},
        {"moves": [Suggest((0, 1, 12))]},
    ],
)
def test_what_no_referee_wrote_is_refused(wrong):
    with pytest.raises(ValueError, match=r"no (secrets|move)"):
        secrets_in(bytes_of(SECRETS._replace(**wrong)))
