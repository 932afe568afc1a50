import re

import pytest

from tests.helpers import GAME, TABLE, answer

CLEAN = answer("odds", log=GAME)["cards"]


SAVED = {
    "upper": GAME.upper(),
    "lower": GAME.lower(),
    "spaces": GAME.replace(" ", " \t\u00a0").replace("\n", "  \n\n"),
    "crlf": GAME.replace("\n", "\r\n"),
    "cr": GAME.replace("\n", "\r"),
    "full stops": GAME.replace("\n", ".\n"),
    "commas": GAME.replace(";", ","),
    "dashes": GAME.replace(";", " —"),
    "bullets": re.sub("(?m)^(?=.)", "• ", GAME),
    "numbers": "".join(f"{n}) {line}\n" for n, line in enumerate(GAME.splitlines(), 1)),
    "title": f"Christmas at the Hall\n=====\n{GAME}",
    "headers last": GAME.removeprefix(TABLE) + "\n".join(reversed(TABLE.splitlines())),
    "replies on their own lines": GAME.replace("; wrong", ", wrong").replace("; ", "\n  "),
    **{name: ("Zoë’s game\n" + GAME).encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")},
    **{
        f"an escape in {e}": f"# é\x1b[2J\n{GAME}".encode(e)
        for e in ("utf-8", "utf-16-le", "cp1252")
    },
    "utf-16 with no mark": GAME.encode("utf-16-be"),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_way_that_a_log_is_saved_changes_nothing(way):
    log = SAVED[way] if isinstance(SAVED[way], bytes) else SAVED[way].encode()
    assert answer("odds", log=log)["cards"] == CLEAN
