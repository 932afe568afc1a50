import pytest

from cluedo_cli import Assistant
from tests.small_game import printed

BOTS = "--bots", "pencil,pencil,pencil", "--jobs", 1


def test_the_games_take_their_seeds_from_the_one_given_and_every_win_is_listed():
    _, *bots, summary = printed("simulate", *BOTS, "--games", 2, "--seed", 5)
    assert summary.startswith("2 games on seeds 5 to 6")
    rows = [bot.split() for bot in bots]
    assert sum(int(wins) for _, wins, *_ in rows) == 2
    assert all(share == f"{int(wins) / 2:.1%}" for _, wins, share, *_ in rows)


@pytest.mark.parametrize(("options", "has_board"), [([], False), (["--board", "classic"], True)])
def test_there_is_a_board_only_if_it_is_asked_for(options, has_board, tmp_path):
    printed("simulate", *BOTS, "--games", 1, "--logs", tmp_path, *options)
    (log,) = tmp_path.iterdir()
    assert (Assistant(log).game.board is not None) == has_board
