"""A line of text to tokens. A token's value is its folded word, and it knows its offsets."""

import re
from collections.abc import Iterable, Mapping, Sequence

from lark import Token

from cluedo_cli.game.errors import CluedoError, Kind, Remark
from cluedo_cli.log.words import HEADERS, HEADINGS, KEYWORDS, Phrase, fold

Tokens = Sequence[Token]

# One character for one, so that offsets still point into what the user typed.
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚′´", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‐‑‒−", "-")
    | dict.fromkeys("–—―•·‣◦▪●→⇒…", "|")
    | dict.fromkeys("\u200b\ufeff\x1a*", " ")
    | dict(zip("，、،；：？（）。", ",,,;:?().", strict=True))
)
_MARKS = {";": "_SEMI", "?": "QUERY", "(": "_OPEN", ")": "_CLOSE", ".": "DOT", '"': "QUOTE"}
_MARKS |= dict.fromkeys(",:=/&+|>!-", "COMMA")
_PIECE = re.compile(r'[^\s;?()."' r",:=/&+|>!-]+|\S")
_NUMBERING = re.compile(r"\[?[0-9]+\]?|\[x?\]?|\]")  # 3, [21:05], a tick box
_LABEL = re.compile(r"[tr][0-9]+")
_LETTERING = re.compile(r"[a-z]|[ivx]+")

VERBS = set(KEYWORDS.values()) - {"OR", "AND", "COMMA"}


def token(kind: str, value: str, first: Token, last: Token | None = None) -> Token:
    """A token that stands where others stood."""
    return Token(kind, value, first.start_pos, end_pos=(last or first).end_pos)


def span(tokens: Tokens) -> tuple[int, int]:
    return tokens[0].start_pos or 0, tokens[-1].end_pos or 0


def typed(text: str, tokens: Tokens) -> str:
    start, end = span(tokens)
    return " ".join(text[start:end].split())


def error_at(tokens: Tokens, message: str, hint: str = "", kind: Kind = "syntax") -> CluedoError:
    return CluedoError(kind, Remark(message, span=span(tokens) if tokens else None, hint=hint))


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def pieces(text: str) -> list[Token]:
    """The words and marks of a text, before any of them has a meaning."""
    text = text.translate(_PLAIN)
    found = []
    for match in _PIECE.finditer(text):
        piece, (start, end) = match[0], match.span()
        if piece == "-" and text[start - 1 : start].isalnum() and text[end : end + 1].isalnum():
            continue  # a hyphen, as in "no-one"
        if value := fold(piece):
            found.append(Token(_MARKS.get(piece, "WORD"), value, start, end_pos=end))
    return found


def phrase_of(name: str) -> Phrase:
    return tuple(piece.value for piece in pieces(name) if piece.type == "WORD")


def trimmed(tokens: Tokens) -> list[Token]:
    """Without the punctuation at either end."""
    marks = ("COMMA", "DOT", "_SEMI", "_COMMA")
    kept = [i for i, token in enumerate(tokens) if token.type not in marks]
    return list(tokens[kept[0] : kept[-1] + 1]) if kept else []


def split_header(tokens: Tokens) -> tuple[str, bool, Tokens] | None:
    """If a line opens like a header: which one, whether a colon follows, and the rest."""
    words = (i for i, t in enumerate(tokens) if t.type == "WORD" and not is_number(t))
    tokens = tokens[next(words, 0) :]
    for length in (2, 1):
        if key := HEADERS.get(tuple(token.value for token in tokens[:length])):
            rest = tokens[length:]
            return key, bool(rest) and rest[0].value in (":", "="), trimmed(rest)
    return None


class Lexer:
    """Finds the keywords of a turn. A declared name is one word, whatever it contains."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._phrases: dict[Phrase, str] = dict(KEYWORDS)
        self._names: set[str] = set()
        for name in names:
            parts = pieces(name)
            words = [i for i, part in enumerate(parts) if part.type == "WORD"]
            self._names.add("".join(parts[i] for i in words))
            parts = parts[words[0] : words[-1] + 1]
            if any(token.type not in ("WORD", "DOT") for token in _merge(parts, KEYWORDS, {})):
                self._phrases[tuple(part.value for part in parts)] = "WORD"
        self._longest: dict[str, int] = {}
        for phrase in sorted(self._phrases, key=len):
            self._longest[phrase[0]] = len(phrase)

    def tokens(self, line: Tokens, numbered: bool = True) -> list[Token]:
        """The tokens of a turn, without its bullet or number. A heading has none."""
        if numbered and line[1:] and line[1].type == "_CLOSE" and _LETTERING.fullmatch(line[0]):
            line = line[2:]
        found = _merge(line, self._phrases, self._longest)
        found = trimmed([t for t in found if t.type not in ("QUOTE", "_OPEN", "_CLOSE")])
        found = [token("COMMA", t.value, t) if t.type == "AND" else t for t in found]
        while numbered and found and self._is_numbering(found[0], found[1:2]):
            del found[0]
        return found

    def _is_numbering(self, first: Token, following: Tokens) -> bool:
        if first.type in ("COMMA", "DOT", "_SEMI"):
            return True
        if first.type != "WORD" or (following and following[0].type in _AFTER_A_NAME):
            return False
        if first.value in self._names:
            return is_number(first) and bool(following) and following[0].type == "DOT"
        if _LABEL.fullmatch(first):  # with no mark after it, it may be a player's name
            return bool(following) and following[0].value in (":", ".")
        return bool(_NUMBERING.fullmatch(first)) or first.value in HEADINGS


_AFTER_A_NAME = VERBS - {"NOBODY", "OTHERS"}


def _merge(line: Tokens, phrases: Mapping[Phrase, str], longest: Mapping[str, int]) -> list[Token]:
    """Make one token of each longest phrase."""
    values = [piece.value for piece in line]
    merged, at = [], 0
    while at < len(line):
        most = min(longest.get(values[at], 0) if longest else 5, len(line) - at)
        for length in range(most, 0, -1):
            if kind := phrases.get(tuple(values[at : at + length])):
                parts = line[at : at + length]
                value = "".join(part for part in parts if part.type == "WORD")
                merged.append(token(kind, value, parts[0], parts[-1]))
                at += length
                break
        else:
            merged.append(line[at])
            at += 1
    return merged
