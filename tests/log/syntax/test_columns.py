import pytest

from tests.helpers import GAME, TABLE, answer, cluedo, meaning
from tests.logs import SHEETS


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_spreadsheet_reads_like_the_clean_log(sheet):
    headers = "".join(f'"{line}",,,\n' for line in TABLE.splitlines())
    log = f"{headers}{SHEETS[sheet]}\n{GAME.splitlines()[-1]}"
    assert meaning(log) == meaning(GAME) == meaning(cluedo("fmt", log=log).out)
    assert ("he grinned" in cluedo("fmt", log=log).out) == ("he grinned" in log)


def test_a_spreadsheet_needs_no_players_line():
    assert answer("deduce", log=SHEETS["commas"])["holders"]["Rope"] == ["Cyd"]
