"""Hand sizes that the log leaves out."""

from collections.abc import Sequence

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.prose import counted
from cluedo_cli.game.table import Seat, Table, even_split


def hand_sizes(
    stated: Sequence[int | None], dealt: int, me: Seat | None, my_cards: int
) -> tuple[list[int], tuple[Seat, ...]]:
    """Each hand's size, and the seats whose size is a guess.

    `my_cards` is the size of my hand, or 0 if that is unknown.
    """
    left = dealt - sum(size or 0 for size in stated)
    unstated = [seat for seat, size in enumerate(stated) if size is None]
    if dealt < 0:
        raise CluedoError("rules", "more cards lie face up and face down than the deck has to deal")
    if left < 0 or (left and not unstated):
        message = f"the hand sizes add up to {dealt - left}, but {counted(dealt, 'card')} are dealt"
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


def guessed_sizes_warning(table: Table, line: int) -> Remark:
    sizes = ", ".join(map("{} {}".format, table.players, table.hand_sizes))
    message = f"the cards don't split evenly, so assuming these hand sizes: {sizes}"
    advice = "Write `(?)` after each name whose size you don't know"
    return Remark(f"{message}. {advice}", (line,) if line else ())
