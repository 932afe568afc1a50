"""Look up a card, a holder or a box that a question names, by the same rules as in the log."""

from collections.abc import Collection

from cluedo_cli.game.deck import CATEGORIES, Card, Trio, as_trio
from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.table import Holder
from cluedo_cli.log.header_values import CHOICES
from cluedo_cli.log.line_kinds import lines_upto
from cluedo_cli.log.names.declared import key_of
from cluedo_cli.log.reader import Log, read_entered, read_log
from cluedo_cli.log.syntax.statements import Name, name_of
from cluedo_cli.wording.errors import asking, command_line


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
        raise unplaced(error) from None
    if category is not None and card not in wanted:
        raise CluedoError("usage", asking.WRONG_CATEGORY(name=name, category=CATEGORIES[category]))
    return card


def trio_called(log: Log, text: str) -> Trio:
    """Three cards, read as they would be on the first line of the game."""
    start = read_log(lines_upto(log.source, 0), log.board_text)
    if len(text.replace(",", " ").split()) >= 3:
        try:
            events = read_entered(start, log.source.last + 1, " ".join(text.split())).game.events
        except CluedoError as error:
            raise unplaced(error) from None
        match events:
            case [Suggestion(cards=[_, _, _] as cards, replies=())]:
                return as_trio(cards)
    raise CluedoError("usage", asking.NAME_A_TRIO)


def holder_called(log: Log, name: str) -> Holder:
    """The holder that a name stands for: a player, the envelope, the pile or the table."""
    try:
        holder = log.setup.players.holder(_name(name))
    except CluedoError as error:
        raise unplaced(error) from None
    if holder not in log.game.table.holder_names:
        raise CluedoError("usage", asking.NO_SUCH_HOLDER(holder=holder))
    return log.game.table.holder_names.index(holder)


def edition_called(name: str) -> str:
    """The built-in box that a name stands for, as it would in `edition:`."""
    known = CHOICES["edition"]
    if (key := key_of(name[:MAX_LINE_LENGTH])) not in known:
        boxes = list(dict.fromkeys(known.values()))
        raise CluedoError("usage", command_line.UNKNOWN_EDITION(name=name, known=boxes))
    return known[key]


def unplaced(error: CluedoError) -> CluedoError:
    """The reader's error as one about what was typed, which is on no line of the log."""
    return CluedoError("usage", *(remark.what for remark in error.remarks))


def _name(text: str) -> Name:
    if not (name := name_of(text[:MAX_LINE_LENGTH].strip())).words:
        raise CluedoError("usage", asking.NAME_IS_MISSING)
    return name
