from types import SimpleNamespace

import pytest

from cluedo_cli.site.giving_way import can_give_way


@pytest.mark.parametrize(
    ("calls", "can"),
    [
        (["cluedo_cli.web.game_page", "cluedo_cli.advice.adviser"], True),
        (["cluedo_cli.rivals.posterior", "numpy._core.fromnumeric"], False),
        (["cluedo_cli.advice.adviser", "cluedo_cli.logic.solver"], False),
        (["cluedo_cli.assistant.past", "cluedo_cli.assistant.cache_file"], False),
        (["cluedo_cli.live.undo_and_save", "cluedo_cli.log.storage.saving"], False),
        (["importlib._bootstrap", "cluedo_cli.odds.graph"], False),
        ([], False),
    ],
)
def test_only_arithmetic_gives_way(calls, can):
    frame = None
    for module in calls:
        frame = SimpleNamespace(f_globals={"__name__": module}, f_back=frame)
    assert can_give_way(frame) is can
