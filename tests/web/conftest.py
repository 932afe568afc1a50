import pytest

from tests.helpers import GAME
from tests.web.site import Site


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/game.clue").write_text(GAME)
    return tmp_path / "games/game.clue"


@pytest.fixture
def site(path, tmp_path):
    return Site(path.parent, tmp_path)
