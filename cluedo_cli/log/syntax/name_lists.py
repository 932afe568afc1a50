"""The words of a header that declares new names: where each name ends, and what is said of it."""

from collections.abc import Iterator
from itertools import groupby

from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.syntax.lexer import Word
from cluedo_cli.log.syntax.tokens import Token, Tokens, is_number, name_token, trimmed, words_in

_AND = ("and", "&")
_UNITS = ("card", "cards")
_DEPTH_CHANGE = {"(": 1, ")": -1}

Stretch = tuple[int, int]  # the start and end of a run of tokens


def quotes_joined(tokens: Tokens) -> list[Token]:
    """Make one token of each stretch in double quotes."""
    joined: list[Token] = []
    opened = None
    for token in tokens:
        if token.word != '"':
            joined.append(token)
        elif opened is None:
            opened = len(joined), token.start
        else:
            at, start = opened
            joined[at:] = [name_token(joined[at:], (start, token.end))]
            opened = None
    return list(trimmed(joined))


def deck_words(tokens: Tokens) -> list[Word]:
    """The grammar's words for a list of new cards."""
    return _listed([[Word(*item, "NAME")] for item in _items(tokens, are_seats=False)])


def seat_words(tokens: Tokens, suspects: CardNames) -> list[Word]:
    """The grammar's words for a list of players, with their suspects and hand sizes."""
    items = _items(tokens, are_seats=True)
    if len(items) == 1:
        items = list(_spaced(tokens, suspects))
    # "Ann 5, Bob 4" gives hand sizes, but "Player 1, Player 2" gives names.
    stems = [
        words_in(tokens[start : _name_end(tokens, start, end, sized=True)]) for start, end in items
    ]
    are_sizes = all(stems) and len(set(stems)) == len(stems)
    return _listed([list(_seat(tokens, *item, are_sizes, suspects)) for item in items])


def has_unclear_and(tokens: Tokens) -> bool:
    """Whether an "and" before the last comma may join a team, or may part two players."""
    spelt = [token.word for token in quotes_joined(tokens)]
    commas = [at for at, word in enumerate(spelt) if word in ",;"]
    ands = (at for at, word in enumerate(spelt[: max(commas, default=0)]) if word in _AND)
    return any(at - 1 not in commas for at in ands)


def _items(tokens: Tokens, are_seats: bool) -> list[Stretch]:
    """Split a list at its commas, or else at its other marks, and at an "and" that parts items."""
    spelt = [token.word for token in tokens]
    outside, depth = [], 0  # a comma in a seat's brackets parts no seats
    for at, word in enumerate(spelt):
        if are_seats:
            depth += _DEPTH_CHANGE.get(word, 0)
        if depth <= 0:
            outside.append(at)
    cuts = [at for at in outside if spelt[at] in ",;"]
    ands = [at for at in outside if spelt[at] in _AND]
    if not cuts:
        marks = (at for at in outside if tokens[at].is_mark and spelt[at] not in "()[].?")
        cuts = [at for at in marks if not is_number("".join(spelt[at + 1 : at + 2]))]
    # Whoever ends a list of players with "and" uses it to part them elsewhere too.
    last = [at for at in ands if at > max(cuts, default=0) or at - 1 in cuts]
    parting = set(cuts + (ands if are_seats and last else last))
    groups = groupby(range(len(spelt)), lambda at: at in parting)
    runs = (list(run) for is_parting, run in groups if not is_parting)
    return [(run[0], run[-1] + 1) for run in runs if words_in(tokens[run[0] : run[-1] + 1])]


def _spaced(tokens: Tokens, suspects: CardNames) -> Iterator[Stretch]:
    """Split seats typed with no commas: a hand size ends each one, or else each name does."""
    sized = any(is_number(token.word) for token in tokens)
    start = depth = 0
    for at, token in enumerate(tokens):
        before = tokens[at - 1].word
        if at and not depth and not token.is_mark and token.word not in ("as", *_UNITS):
            if sized:
                is_whole = is_number(before) or before in _UNITS
            else:
                last = words_in(tokens[start:at])[-1:]
                is_whole = last not in ((), ("as",)) and not suspects.is_title(last)
            if before == ")" or is_whole:
                yield start, at
                start = at
        depth += _DEPTH_CHANGE.get(token.word, 0)
    yield start, len(tokens)


def _name_end(tokens: Tokens, start: int, end: int, sized: bool) -> int:
    """Where a seat's name ends. If `sized`, a number at the end is no part of it."""
    spelt = [token.word for token in tokens]
    end = next((at for at in range(start + 1, end) if spelt[at] in ("(", "as", "?")), end)
    last = end - 2 if spelt[end - 1] in (*_UNITS, "]") else end - 1
    if sized and last > start and is_number(spelt[last]):
        end = last
    while end > start + 1 and tokens[end - 1].is_mark and spelt[end - 1] != "]":
        end -= 1
    return end


def _seat(
    tokens: Tokens, start: int, end: int, are_sizes: bool, suspects: CardNames
) -> Iterator[Word]:
    """The words of one seat: its name, then what is said of it.

    A mark between two parts of a seat says nothing, and nor does "cards" after a size.
    """
    sized = are_sizes and not _sized_in_brackets(tokens[start:end])
    name_end = _name_end(tokens, start, end, sized)
    for at in range(start + 1, name_end - 1):  # "Ann - Scarlet", "Ann: Scarlet"
        if tokens[at].word in "-:=/[" and suspects.suspect(words_in(tokens[at:name_end])):
            name_end = at
            break
    yield Word(start, name_end, "NAME")
    for kind, run in groupby(range(name_end, end), lambda at: _note_kind(tokens, at)):
        places = list(run)
        if kind == "TOKEN" and all(tokens[at].is_mark for at in places):
            continue  # the full stop of "Ann B."
        if kind in ("TOKEN", "SIZE"):
            yield Word(places[0], places[-1] + 1, kind)
        elif kind:
            yield from (Word(at, at + 1, kind) for at in places)


def _sized_in_brackets(seat: Tokens) -> bool:
    spelt = [token.word for token in seat]
    return "(" in spelt and any(map(is_number, spelt[spelt.index("(") :]))


def _note_kind(tokens: Tokens, at: int) -> str:
    """The kind of word that a token after a player's name is, or "" if it says nothing."""
    token, before = tokens[at], tokens[at - 1].word
    is_unknown_size = token.word in ("?", "unknown") and before in "(,"
    is_in_a_range = token.word in ("or", "to", "-", "/") and is_number(before)
    if is_unknown_size or is_in_a_range:
        return "SIZE"
    if token.word in ("(", ")", "as", "?"):
        return token.word
    if token.word in _UNITS or (token.is_mark and token.word != "."):
        return ""
    if token.word in ("me", "you", "myself"):
        return "me"
    return "SIZE" if is_number(token.word) else "TOKEN"


def _listed(items: list[list[Word]]) -> list[Word]:
    """The items' words in order, with commas between. Each keeps its own start and end."""
    words: list[Word] = []
    for item in items:
        if words:
            words.append(Word(item[0].start, item[0].start, ","))
        words += item
    return words
