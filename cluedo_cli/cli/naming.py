"""A card or a holder named on the command line, read just as in the log."""

from cluedo_cli.game.deck import CATEGORIES, Card
from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.game.table import Holder
from cluedo_cli.log.lexer import Lexer, Tokens, pieces
from cluedo_cli.log.reader import Log


def card_called(log: Log, name: str, category: int | None = None) -> Card:
    deck = log.game.table.deck
    wanted = deck.cards if category is None else deck.categories[category]
    try:
        cards = log.cards.cards(name, _words(log, name), likely=wanted)
    except CluedoError as error:
        raise CluedoError("usage", str(error)) from None
    if len(cards) != 1 or cards[0] not in wanted:
        kind = "card" if category is None else CATEGORIES[category]
        raise CluedoError("usage", f'"{name}" is not one {kind}')
    return cards[0]


def holder_called(log: Log, name: str) -> Holder:
    try:
        holder = log.players.holder(name, _words(log, name))
    except CluedoError as error:
        raise CluedoError("usage", str(error)) from None
    if holder not in log.game.table.holder_names:
        raise CluedoError("usage", f"this game has no {holder}")
    return log.game.table.holder_names.index(holder)


def _words(log: Log, name: str) -> Tokens:
    lexer = Lexer([*log.game.table.players, *log.game.table.deck.names])
    tokens = lexer.tokens(pieces(name[:MAX_LINE_LENGTH]), numbered=False)
    words = [token for token in tokens if token.type != "DOT"]
    if not words:
        raise CluedoError("usage", "a name is missing")
    return words
