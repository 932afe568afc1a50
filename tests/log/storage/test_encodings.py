import re
import unicodedata

import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log.storage.encodings import decode
from tests.helpers import GAME, TABLE, answer, game_of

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


@pytest.mark.parametrize("encoding", ["utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"])
def test_the_encoding_is_named_so_that_more_lines_can_be_added_in_it(encoding):
    text = "• Мария has Rope\n"
    assert decode(f"\ufeff{text}".encode(encoding)) == (text, encoding, True)
    if "32" not in encoding:
        assert decode(text.encode(encoding)) == (text, encoding, False)


@pytest.mark.parametrize(
    ("start", "size", "says"),
    [
        (b"#", 1_000_001, "log is past the limit of 1 MB"),
        (b"#", 8_000_001, "log is past the limit of 1 MB"),
        (b"{", 8_000_001, "export is past the limit of 8 MB"),
    ],
)
def test_a_refusal_names_the_limit_that_was_passed(start, size, says):
    with pytest.raises(CluedoError, match=says):
        decode(start.ljust(size))


@pytest.mark.parametrize(
    "log",
    [
        'players: "Zoë and Al", René-Luc\n"Zoë and Al" lacks Rope\nRené-Luc has Rope',
        'players: Ann, Bob\nrooms: Hall, "Café (old)"\nBob has Café (old)',
        "ÉD,Plum,Rope,Hall,René-Luc\nRené-Luc,Plum,Rope,Hall,ÉD",
        "Asker,Suspect,Weapon,Room,Zoë,René-Luc\nZoë,Plum,Rope,Hall,,yes",
        "players: Zoë, Bob\nrooms: Hall, Café\nZoë Plum Rope Café?",
    ],
)
def test_composed_and_decomposed_accents_are_one_name(log):
    assert game_of(unicodedata.normalize("NFD", log)) == game_of(log)
