"""Look up a card or a holder that a question names, by the same rules as in the log."""

from collections.abc import Collection

from cluedo_cli.game.deck import CATEGORIES, Card, Trio, as_trio
from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.table import Holder
from cluedo_cli.log.outline import lines_upto
from cluedo_cli.log.reader import Log, read_log, read_on
from cluedo_cli.log.syntax.statements import Name, name_of


def card_called(
    log: Log, name: str, category: int | None = None, among: Collection[Card] = ()
) -> Card:
    """The card that a name stands for, which must be of the `category` if one is given.

    A short name is first tried `among` the likely cards.
    """
    deck = log.game.table.deck
    wanted = among or (deck.cards if category is None else deck.categories[category])
    try:
        card = log.setup.cards.card(_name(name), likely=wanted)
    except CluedoError as error:
        raise CluedoError("usage", str(error)) from None
    if category is not None and card not in wanted:
        raise CluedoError("usage", f'"{name}" is not a {CATEGORIES[category]}')
    return card


def trio_called(log: Log, text: str) -> Trio:
    """Three cards, read as they would be on the first line of the game."""
    start = read_log(lines_upto(log.source, 0), log.board_text)
    if len(text.replace(",", " ").split()) >= 3:
        match read_on(start, {log.source.last + 1: " ".join(text.split())}).game.events:
            case [Suggestion(cards=[_, _, _] as cards, replies=())]:
                return as_trio(cards)
    raise CluedoError("usage", "Name a suspect, a weapon and a room, as in `pl ro li`.")


def holder_called(log: Log, name: str) -> Holder:
    """The holder that a name stands for: a player, the envelope, the pile or the table."""
    try:
        holder = log.setup.players.holder(_name(name))
    except CluedoError as error:
        raise CluedoError("usage", str(error)) from None
    if holder not in log.game.table.holder_names:
        raise CluedoError("usage", f"this game has no {holder}")
    return log.game.table.holder_names.index(holder)


def _name(text: str) -> Name:
    if not (name := name_of(text[:MAX_LINE_LENGTH].strip())).words:
        raise CluedoError("usage", "a name is missing")
    return name
