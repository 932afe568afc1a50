"""The names that a header declares: where each ends, and how output will show it."""

import unicodedata
from itertools import pairwise

from lark import Token

from cluedo_cli.log.lexer import (
    Tokens,
    error_at,
    is_number,
    phrase_of,
    token,
    trimmed,
    typed,
)
from cluedo_cli.log.words import RESERVED

_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in emoji


def declared_name(text: str, words: Tokens) -> str:
    """A new name as output will show it. Quotes keep it as it is."""
    name = typed(text, words)
    quoted = words[0].value.startswith('"')
    name = unicodedata.normalize("NFC", name[1:-1].strip() if quoted else name).replace("’", "'")
    name = "".join(c for c in name if unicodedata.category(c) != "Cf" or c in _JOINERS)
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cs") or letter in ';"':
            raise error_at(words, f"a name can't have the character U+{ord(letter):04X} in it")
    if not phrase_of(name) or "".join(phrase_of(name)) in RESERVED:
        raise error_at(words, f'"{name}" can\'t be a name: the log language uses it')
    if not quoted and (name.islower() or text.isupper()) and name.replace(" ", "").isalpha():
        return name.title()
    return name


def separated(value: Tokens, parentheses: bool) -> list[Token]:
    """The words of a list of new names, with a `_COMMA` wherever one ends."""
    tokens = _quoted(value)
    commas = [i for i, t in enumerate(tokens) if t.value in (",", ";")]
    found: list[Token] = []
    depth = 0
    for at, piece in enumerate(tokens):
        kind = piece.type
        if parentheses and kind in ("_OPEN", "_CLOSE"):
            depth += 1 if kind == "_OPEN" else -1
        elif depth:
            kind = "WORD" if kind == "WORD" else ""
        elif piece.value in ("and", "&"):
            kind = "_COMMA" if at > max(commas, default=0) else "WORD" if kind == "WORD" else ""
        elif at in commas or (kind == "COMMA" and not commas):
            kind = "_COMMA"
        elif parentheses and piece.value == "as":
            kind = "_AS"
        elif kind != "WORD":
            kind = ""
        if kind and not (kind == "_COMMA" and found and found[-1].type == kind):
            found.append(token(kind, piece.value, piece))
    found = trimmed(found)
    return _spaced(found) if parentheses and not any(t.type == "_COMMA" for t in found) else found


def _spaced(tokens: list[Token]) -> list[Token]:
    """Seats typed with no commas: a hand size ends each one, or else each word is one."""
    sized = any(is_number(token) for token in tokens)
    spaced = tokens[:1]
    for before, after in pairwise(tokens):
        ended = before.type == "_CLOSE" or (is_number(before) if sized else before.type == "WORD")
        if ended and after.type == "WORD" and after not in ("card", "cards"):
            spaced.append(token("_COMMA", ",", after))
        spaced.append(after)
    return spaced


def _quoted(value: Tokens) -> list[Token]:
    """Make one word of each stretch in double quotes."""
    tokens: list[Token] = []
    opened = None
    for piece in value:
        if piece.type != "QUOTE":
            tokens.append(piece)
        elif opened is None:
            opened = len(tokens), piece
        else:
            start, quote = opened
            tokens[start:] = [token("WORD", '"' + "".join(tokens[start:]), quote, piece)]
            opened = None
    return tokens
