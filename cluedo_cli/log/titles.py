"""The lines that say nothing of the game: headings anywhere, and titles at the top."""

import re

from cluedo_cli.log.header_values import CHOICES, LATER_KEYS
from cluedo_cli.log.line_kinds import RawLine
from cluedo_cli.log.names.players import PlayerNames
from cluedo_cli.log.syntax.error_recovery import likely_verb
from cluedo_cli.log.syntax.lexer import label_ends
from cluedo_cli.log.syntax.line_parser import LineParser
from cluedo_cli.log.syntax.tokens import error_in, is_number, span_of, typed, unquoted, words_in
from cluedo_cli.log.syntax.vocabulary import (
    HEADERS,
    HEADINGS,
    PLAY_VERBS,
    SETTINGS,
    VERBS,
    nearest,
    verbs_in,
)
from cluedo_cli.wording.errors import headers

_DATE_OR_TIME = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}|\d{1,2}[:.]\d\d(:\d\d)?")
_SPREADSHEET_HINT = re.compile(r"sep=.")


def is_heading(line: RawLine) -> bool:
    """Whether a line is only a rule, a date or a heading such as "Round 2".

    A row of bare numbers is not one, since it may be a turn in some code.
    """
    spelt = tuple(token.word for token in line.tokens)
    if max(label_ends(spelt), default=0) < len(spelt):
        return bool(_SPREADSHEET_HINT.fullmatch(line.text.strip()))
    numbers = re.findall(r"\d+", _DATE_OR_TIME.sub("", line.text))
    return len(numbers) < 2 or not HEADINGS.isdisjoint(spelt)


def starts_a_game(line: RawLine) -> bool:
    """Whether a heading announces a game, as "Game 2" does."""
    words = words_in(line.tokens)
    return "game" in words and HEADINGS.isdisjoint(set(words) - {"game", "log"})


def looks_like_a_turn(line: RawLine, parser: LineParser, players: PlayerNames | None) -> bool:
    """Whether a line at the top is too much like a turn to be passed over as a title."""
    tokens = unquoted(line.tokens)
    words = words_in(tokens)
    spelt = parser.lexer.words(tokens)
    cards = [word for word in spelt if word.kind == "CARD"]
    named = len({word.end for word in cards if not word.loose})
    verbs = {word.kind for word in spelt} & VERBS
    if named > 1 or (named and verbs) or verbs & PLAY_VERBS or len({w.end for w in cards}) > 2:
        return True
    if players is None or not words:
        return bool(verbs)
    if named and players.nearest(words[:1]):
        return True
    by_a_player = any(word.kind == "PLAYER" and word.start == 0 for word in spelt)
    return by_a_player and bool(verbs or named or any(map(likely_verb, words[1:5])))


def check_not_a_header(line: RawLine) -> None:
    """Refuse a line such as `plyers: Ann, Bob`."""
    colon = next((at for at, token in enumerate(line.tokens[:4]) if token.word == ":"), 0)
    key, rest = words_in(line.tokens[:colon]), words_in(line.tokens[colon:])
    if not key or key in HEADERS or not PLAY_VERBS.isdisjoint(verbs_in(rest)):
        return
    name = typed(line.text, span_of(line.tokens[:colon]))
    known = {"".join(phrase): header for phrase, header in HEADERS.items()}
    counts_cards = "cards" in key and any(map(is_number, rest))
    if counts_cards or {"size", "sizes", "hands", "dealt"} & set(key):
        raise error_in(line.tokens[:colon], headers.SIZES_AS_HEADER(name=name))
    near = nearest("".join(key), known, cutoff=0.75)
    if near and (near not in LATER_KEYS or "".join(rest) in CHOICES[near]):
        raise error_in(line.tokens[:colon], headers.UNKNOWN(name=name, key=near))


def may_be_a_setting(line: RawLine, players: PlayerNames) -> bool:
    """Whether a title seems to state a rule or hand sizes, and so deserves a warning."""
    words = words_in(line.tokens)
    names = {name for word in words if len(word) > 2 for name in players.find((word,))}
    return not SETTINGS.isdisjoint(words) or (len(names) > 1 and any(map(is_number, words)))
