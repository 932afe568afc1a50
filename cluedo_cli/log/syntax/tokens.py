"""Splitting a line into tokens: its words and marks, before any of them has a meaning."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.vocabulary import Phrase, fold
from cluedo_cli.wording.message import Message

Span = tuple[int, int]

SIGN = "−"  # a dash stuck to the front of a word, which may mean "not"
QUOTES = '"“”„«»'
MARKS = frozenset(',;.:=/|&+>!()[]?"-' + SIGN)

# One character for one, so that offsets still point into what the user typed.
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚′´", "'")
    | dict.fromkeys(QUOTES, '"')
    | dict.fromkeys("‐‑‒−", "-")
    | dict.fromkeys("–―", "—")
    | dict.fromkeys("•·‣◦▪●→⇒➡", ">")
    | dict.fromkeys("\u200b\ufeff\x1a*#@", " ")
    | dict(zip("，、،；：？（）。…", ",,,;:?()..", strict=True))
)
_TOKEN = re.compile(r'[^\s,;.:=/|&+>!()\[\]?"—✓✔✅✗✘❌👍👎-]+|\?+|\S')
_QUOTED = re.compile(f"[{QUOTES}]([^{QUOTES}]+)[{QUOTES}]")
_NOT_A_COMMENT = (
    r"\b(?:team|player|seat|bot|cpu|turn|round|game) ?#[0-9]",  # Team #1
    r'(?<= )["“][^"“”]+["”](?!\w)',  # a name in quotes
    r'^["“][^"“”]+["”](?= +\w)',  # with no words after it, it would be a spreadsheet's cell
)
_COMMENT = re.compile("|".join([*_NOT_A_COMMENT, "(#)"]), re.IGNORECASE)


class Token(NamedTuple):
    """A word or a punctuation mark, with its offsets in the line."""

    word: str  # folded
    start: int
    end: int

    @property
    def is_mark(self) -> bool:
        return self.word in MARKS

    @property
    def is_name(self) -> bool:
        """Whether the token is a whole name, and so is never a word of the language."""
        return len(self.word) > 1 and self.word[0] == '"'


Tokens = Sequence[Token]


def split_comment(line: str) -> tuple[str, str | None]:
    """The text before a line's comment, and the comment without its #, or None."""
    if "#" in line:
        for match in _COMMENT.finditer(line):
            if match[1]:
                return line[: match.start()], line[match.end() :]
    return line, None


def tokens_of(text: str) -> list[Token]:
    text = text.translate(_PLAIN)
    found = []
    for match in _TOKEN.finditer(text):
        word = match[0]
        start, end = match.span()
        if word in "-—":
            before, after = follows_a_word(text, start), text[end : end + 1].isalnum()
            if before and after and word == "-":
                continue  # a hyphen, as in "no-one"
            word = SIGN if after and not before else "-"
        elif word[0] == "?":
            word = "?"
        elif not (word := fold(word)):
            continue
        found.append(Token(word, start, end))
    return found


def follows_a_word(text: str, at: int) -> bool:
    """Whether a letter, its accent or a digit comes just before this offset."""
    return at > 0 and (text[at - 1].isalnum() or unicodedata.combining(text[at - 1]) > 0)


def phrase_of(name: str) -> Phrase:
    """A name as the folded words by which it is looked up."""
    return words_in(tokens_of(name))


def words_in(tokens: Tokens) -> Phrase:
    """The folded words of these tokens, without the marks."""
    return tuple(token.word for token in tokens if not token.is_mark)


def span_of(tokens: Tokens) -> Span:
    return tokens[0].start, tokens[-1].end


def typed(text: str, span: Span) -> str:
    """What the user typed in this span, with single spaces and composed accents."""
    return unicodedata.normalize("NFC", " ".join(text[slice(*span)].split()))


def unquoted(tokens: Tokens) -> list[Token]:
    return [token for token in tokens if token.word != '"']


def name_token(name: Tokens, span: Span) -> Token:
    """One token for all those of a name. Its word is their words, joined and put in quotes."""
    return Token('"' + "".join(words_in(name)) + '"', *span)


def with_quoted_names(text: str, tokens: Tokens, names: Collection[str]) -> list[Token]:
    """The tokens, with just one for each of these names that the text has in quotes.

    A name with brackets in it needs none, as version 1.0's `fmt` wrote it so.
    """
    spans = [
        found.span() for found in _QUOTED.finditer(text) if typed(text, found.span(1)) in names
    ]
    for bracketed in sorted((name for name in names if "(" in name), key=len, reverse=True):
        forms = "|".join(re.escape(unicodedata.normalize(f, bracketed)) for f in ("NFC", "NFD"))
        spans += (found.span() for found in re.finditer(rf"(?<!\w)(?:{forms})(?!\w)", text))
    joined = list(tokens)
    for start, end in spans:
        inside = [at for at, token in enumerate(joined) if start <= token.start < end]
        if inside and not any(joined[at].is_name for at in inside):
            name = slice(inside[0], inside[-1] + 1)
            joined[name] = [name_token(joined[name], (start, end))]
    return joined


def without_names(text: str, tokens: Tokens) -> str:
    """The text with its name tokens blotted out, so that a mark in a name means nothing."""
    for token in tokens:
        if token.is_name:
            text = text[: token.start] + "x" * (token.end - token.start) + text[token.end :]
    return text


def trimmed(tokens: Tokens) -> Tokens:
    """The tokens without punctuation at either end, but for brackets, quotes and question marks."""
    kept = [at for at, token in enumerate(tokens) if not token.is_mark or token.word in '()[]"?']
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def error_in(tokens: Tokens, message: Message) -> CluedoError:
    """An error that points at these tokens in the line."""
    return CluedoError("syntax", Remark(message, span=span_of(tokens)))


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()
