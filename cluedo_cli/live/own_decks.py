"""The decks that were typed in for earlier games, which set-up offers beside the boxes."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.assistant.archive import game_files
from cluedo_cli.game.deck import Deck
from cluedo_cli.game.editions import DECK_HEADERS
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.edits import Setting
from cluedo_cli.log.edits_to_text import text_of
from cluedo_cli.log.names.cards import edition_cards
from cluedo_cli.log.reader import read_log
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.log.storage.saving import read_file

_DECK_LINE = re.compile(rf"(?im)^\W*(?:{'|'.join(DECK_HEADERS)})\s*:.*".encode())


class OwnDeck(NamedTuple):
    deck: Deck
    headers: Mapping[str, str]  # the lines that declare it, by their keys


def own_decks(folder: Path) -> dict[str, OwnDeck]:
    """Each deck of the folder's games, called by the first new card of each category.

    Of two with one name, the later game's is taken, so that a corrected spelling wins.
    """
    declared: dict[tuple[bytes, ...], Path] = {}  # so that each deck is read only once
    with suppress(CluedoError, OSError):
        for path in sorted(game_files(folder), key=lambda path: path.stat().st_mtime):
            with suppress(CluedoError):
                if lines := tuple(_DECK_LINE.findall(read_file(path))):
                    declared.pop(lines, None)
                    declared[lines] = path
    decks = (deck for path in declared.values() if (deck := _deck_in(path)))
    return {name: own for own in decks if (name := _name_of(own.deck))}


def _deck_in(path: Path) -> OwnDeck | None:
    try:
        log = read_log(LogFile(read_file(path)).source)
    except CluedoError:
        return None
    values = ((key, log.setup.value(key)) for key in ("edition", *DECK_HEADERS))
    lines = {key: text_of(Setting(key, value)) for key, value in values if value}
    return OwnDeck(log.game.table.deck, lines)


def _name_of(deck: Deck) -> str:
    classic = edition_cards("classic").deck.names
    new = ([name for name in deck.named(cards) if name not in classic] for cards in deck.categories)
    return ", ".join(names[0] for names in new if names)
