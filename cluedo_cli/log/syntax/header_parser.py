"""Which lines are headers, and what each says."""

from itertools import pairwise
from typing import NamedTuple

from cluedo_cli.game.editions import DECK_HEADERS
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.names.players import no_players
from cluedo_cli.log.syntax.error_recovery import mistakes_in
from cluedo_cli.log.syntax.lexer import Lexer, Word, label_ends
from cluedo_cli.log.syntax.name_lists import deck_words, quotes_joined, seat_words
from cluedo_cli.log.syntax.parser import parses
from cluedo_cli.log.syntax.statements import Header
from cluedo_cli.log.syntax.tokens import (
    Token,
    Tokens,
    error_in,
    trimmed,
    unquoted,
    with_quoted_names,
    words_in,
)
from cluedo_cli.log.syntax.transformer import Statements
from cluedo_cli.log.syntax.vocabulary import HEADERS, WORDS, Phrase
from cluedo_cli.wording.errors import headers

_LONGEST_KEY = 5  # in tokens, as in "players (in order)"
_FIRST_WORDS = {phrase[0] for phrase in HEADERS}


class Opening(NamedTuple):
    """A line that starts like a header."""

    key: str
    has_colon: bool
    text: str
    value: Tokens


def opening_of(text: str, tokens: Tokens) -> Opening | None:
    """The line's key and value, if it starts like a header."""
    spelt = tuple(token.word for token in tokens)
    if _starts_with_a_quoted_subject(spelt):
        return None
    for start in (0, *label_ends(spelt)):
        if spelt[start : start + 1] and spelt[start] in _FIRST_WORDS:
            for end in range(min(start + _LONGEST_KEY, len(spelt)), start, -1):
                is_whole = not tokens[end - 1].is_mark and not set(spelt[start:end]) & {*":=,;"}
                if is_whole and (key := HEADERS.get(words_in(tokens[start:end]))):
                    return _opening(key, text, tokens[end:], is_quoted='"' in spelt[:start])
    return None


def _starts_with_a_quoted_subject(spelt: Phrase) -> bool:
    """Whether a line is about a player whose name is in quotes, as in `"Rooms" has Rope`."""
    if spelt[:1] != ('"',) or '"' not in spelt[1:]:
        return False
    rest = spelt[spelt.index('"', 1) + 1 :]
    return rest[:1] == ("or",) or any(rest[:length] in WORDS for length in (1, 2))


def _opening(key: str, text: str, rest: Tokens, is_quoted: bool) -> Opening:
    if rest and rest[0].word == ")":
        rest = rest[1:]
    if is_quoted:  # quotes round the key are a spreadsheet's, and mark no names
        rest = unquoted(rest)
    if rest and rest[0].word in ("is", "are"):
        rest = rest[1:]
    has_colon = bool(rest) and rest[0].word in ":="
    return Opening(key, has_colon, text, trimmed(rest))


def parse_header(opening: Opening, cards: CardNames) -> list[Header]:
    """The readings of a header. Only a list of cards with no commas can have several."""
    key, _, text, value = opening
    if key in ("players", "me", "first", *DECK_HEADERS):
        value = quotes_joined(value)
    else:
        value = with_quoted_names(text, unquoted(value), cards.names)
    if not _phrase(value):
        raise CluedoError("syntax", headers.EMPTY(key=key))
    if (value[0].word, value[-1].word) == ("[", "]") and sum(t.word == "[" for t in value) == 1:
        value = value[1:-1]
    for token, colon in pairwise(value):
        if colon.word == ":" and (token.word,) in HEADERS and token is not value[0]:
            raise error_in([token], headers.TWO_ON_A_LINE)
    if key in ("hand", "face up"):
        return _card_list(key, text, value, cards)
    if key == "players":
        words = seat_words(value, cards)
    elif key in DECK_HEADERS:
        words = deck_words(value)
    else:
        words = [Word(0, len(value), "NAME")]
        if value[-1].word == "?":
            words.append(Word(0, len(value), "?"))
    words = [w._replace(phrase=_phrase(value[w.start : w.end])) for w in words]
    words.insert(0, Word(0, 0, f"{key}:"))
    # These words come in one order only, so the parser need only count them off.
    in_order = [word._replace(start=at, end=at + 1) for at, word in enumerate(words)]
    for _, tree, _ in parses("header", in_order, len(words)):
        assert tree is not None
        header: Header = Statements(text, value, words).transform(tree)
        return [header._replace(key=key)]
    raise error_in(value, headers.BAD_PLAYERS if key == "players" else headers.IN_DOUBT(key=key))


def _phrase(tokens: Tokens) -> Phrase:
    words = (word.strip('"') for word in words_in(tokens))
    return tuple(word for word in words if word)


def _card_list(key: str, text: str, value: Tokens, cards: CardNames) -> list[Header]:
    """The readings of a list of cards, shortest first. Those that lack no comma are preferred."""
    tokens = [Token(":", value[0].start, value[0].start), *value]
    lexer = Lexer(cards, no_players(cards))
    spelt = (w for w in lexer.words(value) if w.kind != "LABEL")
    words = [Word(0, 1, f"{key}:"), *(w._replace(start=w.start + 1, end=w.end + 1) for w in spelt)]
    found = [
        ("BLANK" in path, Statements(text, tokens, words).transform(tree).names)
        for path, tree, _ in parses("header", words, len(tokens))
        if tree is not None
    ]
    if not found:
        raise mistakes_in(text, tokens, lexer, words)
    separated = [names for lacks_a_comma, names in found if not lacks_a_comma]
    lists = separated or [names for _, names in found]
    return [Header(key, names) for names in sorted(lists, key=len)]
