"""Hand sizes that the log leaves out, and spare cards that it doesn't account for."""

from collections.abc import Sequence

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.table import Seat, Table, even_split
from cluedo_cli.wording.errors import headers
from cluedo_cli.wording.prose import counted


def hand_sizes(
    stated: Sequence[int | None], dealt: int, me: Seat | None, my_cards: int
) -> tuple[list[int], tuple[Seat, ...]]:
    """Each hand's size, and the seats whose size is a guess.

    `my_cards` is the size of my hand, or 0 if that is unknown.
    """
    left = dealt - sum(size or 0 for size in stated)
    unstated = [seat for seat, size in enumerate(stated) if size is None]
    if dealt < 0:
        raise CluedoError("rules", headers.TOO_MANY_UNDEALT)
    if left < 0 or (left and not unstated):
        message = headers.WRONG_TOTAL(total=dealt - left, cards=counted(dealt, "card"))
        raise CluedoError("rules", message)
    sizes = [size or 0 for size in stated]
    if me in unstated and me is not None and my_cards in even_split(left, len(unstated)):
        unstated.remove(me)
        sizes[me] = my_cards
        left -= my_cards
    split = even_split(left, len(unstated))
    for seat, size in zip(unstated, split, strict=True):
        sizes[seat] = size
    guessed = tuple(unstated) if len(set(split)) > 1 else ()
    return sizes, guessed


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


def guessed_sizes_warning(table: Table, line: int) -> Remark:
    sizes = ", ".join(map("{} {}".format, table.players, table.hand_sizes))
    return Remark(headers.SIZES_ASSUMED(sizes=sizes), (line,) if line else ())
