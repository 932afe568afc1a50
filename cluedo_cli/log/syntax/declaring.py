"""The words of a header that declares new names: where each name ends, and what is said of it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Protocol

from cluedo_cli.log.syntax.forgiveness import Word
from cluedo_cli.log.syntax.pieces import Piece, Pieces, is_number, trimmed, words_in
from cluedo_cli.log.syntax.vocabulary import Phrase

_AND = ("and", "&")
_UNITS = ("card", "cards")

Stretch = tuple[int, int]  # of pieces


class Suspects(Protocol):
    def is_title(self, phrase: Phrase) -> bool: ...

    def suspect(self, phrase: Phrase) -> tuple[int, ...]: ...


def quotes_joined(pieces: Pieces) -> list[Piece]:
    """Make one piece of each stretch in double quotes."""
    joined: list[Piece] = []
    opened = None
    for piece in pieces:
        if piece.word != '"':
            joined.append(piece)
        elif opened is None:
            opened = len(joined), piece.start
        else:
            at, start = opened
            joined[at:] = [Piece('"' + "".join(words_in(joined[at:])) + '"', start, piece.end)]
            opened = None
    return list(trimmed(joined))


def deck_words(pieces: Pieces) -> list[Word]:
    return _listed([[Word(*item, "NAME")] for item in _items(pieces, False)])


def seat_words(pieces: Pieces, suspects: Suspects) -> list[Word]:
    items = _items(pieces, True)
    if len(items) == 1:
        items = list(_spaced(pieces, suspects))
    # "Ann 5, Bob 4" gives hand sizes, but "Player 1, Player 2" gives names.
    stems = [words_in(pieces[start : _name_end(pieces, start, end, True)]) for start, end in items]
    are_sizes = all(stems) and len(set(stems)) == len(stems)
    return _listed([list(_seat(pieces, *item, are_sizes, suspects)) for item in items])


def has_unclear_and(pieces: Pieces) -> bool:
    """Whether an "and" before the last comma may join a team, or may part two players."""
    spelt = [piece.word for piece in pieces]
    commas = [at for at, word in enumerate(spelt) if word in ",;"]
    ands = (at for at, word in enumerate(spelt[: max(commas, default=0)]) if word in _AND)
    return any(at - 1 not in commas for at in ands)


def _items(pieces: Pieces, are_seats: bool) -> list[Stretch]:
    spelt, depth, outside = [piece.word for piece in pieces], 0, []
    for at, word in enumerate(spelt):
        depth += are_seats * ((word == "(") - (word == ")"))
        outside += [at] * (depth <= 0)
    cuts = [at for at in outside if spelt[at] in ",;"]
    ands = [at for at in outside if spelt[at] in _AND]
    if not cuts:
        marks = (at for at in outside if pieces[at].is_mark and spelt[at] not in "()[].?")
        cuts = [at for at in marks if not is_number("".join(spelt[at + 1 : at + 2]))]
    # Whoever ends a list of players with "and" uses it to part them elsewhere too.
    last = [at for at in ands if at > max(cuts, default=0) or at - 1 in cuts]
    parting = set(cuts + (ands if are_seats and last else last))
    runs = (list(run) for cut, run in groupby(range(len(spelt)), parting.__contains__) if not cut)
    return [(run[0], run[-1] + 1) for run in runs if words_in(pieces[run[0] : run[-1] + 1])]


def _spaced(pieces: Pieces, suspects: Suspects) -> Iterator[Stretch]:
    """Seats typed with no commas: a hand size ends each one, or else each name does."""
    sized, start, depth = any(is_number(piece.word) for piece in pieces), 0, 0
    for at, piece in enumerate(pieces):
        before = pieces[at - 1].word
        if at and not depth and not piece.is_mark and piece.word not in ("as", *_UNITS):
            so_far = words_in(pieces[start:at])
            is_whole = bool(so_far) and so_far[-1] != "as" and not suspects.is_title(so_far[-1:])
            if before == ")" or (is_number(before) or before in _UNITS if sized else is_whole):
                yield start, at
                start = at
        depth += (piece.word == "(") - (piece.word == ")")
    yield start, len(pieces)


def _name_end(pieces: Pieces, start: int, end: int, sized: bool) -> int:
    spelt = [piece.word for piece in pieces]
    end = next((at for at in range(start + 1, end) if spelt[at] in ("(", "as", "?")), end)
    last = end - 1 - (spelt[end - 1] in (*_UNITS, "]"))
    if sized and last > start and is_number(spelt[last]):
        end = last
    while end > start + 1 and pieces[end - 1].is_mark and spelt[end - 1] != "]":
        end -= 1
    return end


def _seat(
    pieces: Pieces, start: int, end: int, are_sizes: bool, suspects: Suspects
) -> Iterator[Word]:
    """A mark between two parts of a seat says nothing, and nor does "cards" after a size."""
    name_end = _name_end(
        pieces, start, end, are_sizes and not _sized_in_brackets(pieces[start:end])
    )
    for at in range(start + 1, name_end - 1):  # "Ann - Scarlet", "Ann: Scarlet"
        if pieces[at].word in "-:=/[" and suspects.suspect(words_in(pieces[at:name_end])):
            name_end = at
            break
    yield Word(start, name_end, "NAME")
    for kind, run in groupby(range(name_end, end), lambda at: _note_kind(pieces, at)):
        places = list(run)
        if kind in ("TOKEN", "SIZE"):
            yield Word(places[0], places[-1] + 1, kind)
        elif kind:
            yield from (Word(at, at + 1, kind) for at in places)


def _sized_in_brackets(seat: Pieces) -> bool:
    spelt = [piece.word for piece in seat]
    return "(" in spelt and any(map(is_number, spelt[spelt.index("(") :]))


def _note_kind(pieces: Pieces, at: int) -> str:
    piece, before = pieces[at], pieces[at - 1].word
    if (piece.word in ("?", "unknown") and before in "(,") or (
        piece.word in ("or", "to", "-", "/") and is_number(before)
    ):
        return "SIZE"
    if piece.word in ("(", ")", "as", "?"):
        return piece.word
    if piece.word in _UNITS or (piece.is_mark and piece.word != "."):
        return ""
    if piece.word in ("me", "you", "myself"):
        return "me"
    return "SIZE" if is_number(piece.word) else "TOKEN"


def _listed(items: list[list[Word]]) -> list[Word]:
    """In order, with commas. Each word's start and end are its own, gaps and all."""
    words: list[Word] = []
    for item in items:
        words += [Word(item[0].start, item[0].start, ",")] * bool(words) + item
    return words
