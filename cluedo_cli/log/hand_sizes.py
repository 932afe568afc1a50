"""Hand sizes that the log leaves out, and spare cards that it doesn't account for."""

from collections.abc import Sequence

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.wording.errors import headers
from cluedo_cli.wording.prose import counted


def check_total(stated: Sequence[int | None], dealt: int) -> None:
    """Raise an error unless the stated sizes can add up to the cards that are dealt."""
    total = sum(size or 0 for size in stated)
    if dealt < 0:
        raise CluedoError("rules", headers.TOO_MANY_UNDEALT)
    if total > dealt or (total < dealt and None not in stated):
        raise CluedoError("rules", headers.WRONG_TOTAL(total=total, cards=counted(dealt, "card")))


def check_my_hand(table: Table, me: Seat, listed: int) -> None:
    """Raise an error unless my hand may have so many cards, by the sizes in `players:` alone."""
    sizes = sorted({n for case in table.cases for n in (case.sizes[me], case.largest[me])})
    if listed not in sizes:
        cards, player = counted(listed, "card"), table.players[me]
        raise CluedoError("rules", headers.WRONG_HAND_SIZE(cards=cards, player=player, sizes=sizes))


def known_sizes(stated: Sequence[int | None], me: Seat | None, my_cards: int) -> list[int | None]:
    """The stated hand sizes, and mine as well if only `hand:` gives it."""
    known = list(stated)
    if me is not None and known[me] is None and my_cards:
        known[me] = my_cards
    return known


def spare_cards_warning(table: Table, side: str, line: int) -> Remark:
    """Say that the log doesn't tell what became of the spare cards, and which line would."""
    cards = counted(table.face_down, "spare card")
    advice = headers.ADD_FACE_UP if side == "face up" else headers.ADD_FACE_DOWN
    message = headers.SPARE_IN_DOUBT if table.is_in_doubt else headers.SPARE_LAID_ASIDE
    return Remark(message(cards=cards, side=side, advice=advice(count=table.face_down)), (line,))
