"""The migration of lines that version 1.0 saved, which ignored filler words: "Dee can't either".

It is tried only on a line that is refused, and the grammar still judges what it leaves. A word
stays in wherever dropping it could change the meaning, so such a line is still refused.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.names.players import no_players
from cluedo_cli.log.syntax.header_parser import Opening, parse_header
from cluedo_cli.log.syntax.lexer import CARD_AS_ASKER, JOINERS, Lexer, NameMatch, Spellings, Word
from cluedo_cli.log.syntax.line_parser import LineParser
from cluedo_cli.log.syntax.statements import Header, Reading, Shows
from cluedo_cli.log.syntax.tokens import (
    Span,
    Token,
    Tokens,
    name_token,
    span_of,
    unquoted,
    with_quoted_names,
    words_in,
)
from cluedo_cli.log.syntax.vocabulary import (
    DOUBT,
    ENGLISH,
    FIRST_NAMES,
    ME,
    TRADE,
    WORDS,
    by_spelling,
    read_rows,
)

OLD_ROWS = read_rows(Path(__file__).with_name("words-1.0.txt").read_text("utf-8"))
_OLD_WORDS = by_spelling(OLD_ROWS)
# A spelling of each verb that takes no more after it than 1.0's did.
_VERBS = {
    "SUGGESTS": "suggests",
    "ACCUSES": "accuses",
    "PASSES": "cant",
    "SHOWS": "shown",
    "HAS": "holds",
    "LACKS": "lacks",
    "HAS_ONE_OF": "holds one of",
    "REVEALS": "reveals",
    "ROLLS": "rolls",
    "MOVES": "enters",
    "PASSAGE": "takes the passage",
}
_FACTS = ("HAS", "LACKS", "HAS_ONE_OF", "REVEALS")
_HANDS_OVER = ("pass", "passes", "passed")  # "Bob passes me one" is a show
_VAGUE = {"one", "something", "anything", "some", "unknown", "unseen", "either"}
NAME, FILLER, MARK, OTHER = "name", "filler", "mark", "other"


class _Part(NamedTuple):
    """A run of tokens that is one name, verb, filler or mark."""

    kind: str
    tokens: Tokens
    is_card: bool = False
    is_player: bool = False

    @property
    def word(self) -> str:
        return " ".join(token.word for token in self.tokens)

    @property
    def is_keyword(self) -> bool:
        return self.kind.isupper()


def readings_as_1_0(parser: LineParser, text: str, tokens: Tokens) -> list[Reading]:
    """The readings of a refused line once its fillers are dropped. Each gets a warning."""
    with suppress(CluedoError):
        if kept := _migrated(list(_parts(text, tokens, parser.lexer.cards, parser.lexer.players))):
            return [_as_migrated(reading, tokens) for reading in parser.parsed("turn", text, kept)]
    return []


def card_lists_as_1_0(opening: Opening, cards: CardNames) -> list[Header]:
    """The same for a header's list of cards, which reads as it would after "has"."""
    parts = _parts(opening.text, unquoted(opening.value), cards, no_players(cards))
    with suppress(CluedoError):
        if kept := _migrated([_Part("HAS", [Token("has", 0, 0)]), *parts]):
            return parse_header(opening._replace(value=kept[1:]), cards)
    return []


def _as_migrated(reading: Reading, typed: Tokens) -> Reading:
    """A reading of a line without its fillers, marked as one that needs a warning.

    In "shows Plum his card" they were what made Plum the asker, so that is no liberty.
    """
    askers = [s.to for s in reading.statements if isinstance(s, Shows) and s.to and not s.card]
    if any(_is_only_followed_by_fillers(asker.span, typed) for asker in askers if asker.span):
        reading = reading._replace(liberties=reading.liberties - {CARD_AS_ASKER})
    return reading._replace(is_risky=True)


def _is_only_followed_by_fillers(span: Span, tokens: Tokens) -> bool:
    """Whether a filler comes just after this span, and none just before it."""
    start, end = span
    before = tuple(token.word for token in tokens if token.end <= start)[-1:]
    after = tuple(token.word for token in tokens if token.start >= end)[:1]
    if after == ("to",):  # "shows Plum to Ann"
        return False
    return after in OLD_ROWS[FILLER] and before not in OLD_ROWS[FILLER]


def _migrated(parts: list[_Part]) -> list[Token] | None:
    parts = [_as_a_subject(parts, at) for at in range(len(parts))]
    if any(part.kind == OTHER for part in parts):
        return None
    runs = [list(run) for _, run in groupby(parts, lambda part: part.kind == FILLER)]
    kept: list[_Part] = []
    for at, run in enumerate(runs):
        following = [part for later in runs[at + 1 :] for part in later]
        kept += _needed(run, kept, following) if run[0].kind == FILLER else run
    return [token for at in range(len(kept)) for token in _respelt(kept, at)]


def _as_a_subject(parts: Sequence[_Part], at: int) -> _Part:
    """The part, where "me" is no filler in "me shows", "Dee/me pass" and "refuted by me"."""
    before, after = parts[max(at - 2, 0) : at], parts[at + 1 :]
    is_listed = [part.kind for part in before[1:]] == [MARK] and before[0].is_player
    is_listed = is_listed and not before[0].is_card
    has_verb = bool(after) and after[0].kind in _VERBS and not _is_passive(after)
    is_shower = [part.word for part in before[1:]] == ["by"] and before[0].kind == "SHOWS"
    is_shower = is_shower and not any(part.is_player for part in parts[max(at - 3, 0) : at - 2])
    if parts[at].word == "me" and (is_listed or has_verb or is_shower):
        return parts[at]._replace(kind="word", is_player=True)
    return parts[at]


def _is_passive(parts: Sequence[_Part]) -> bool:
    """Whether these parts start as "refuted by Dee" does."""
    if len(parts) < 3:
        return False
    verb, by, who = parts[:3]
    return verb.kind == "SHOWS" and by.word == "by" and (who.is_player or who.word == "me")


def _parts(text: str, tokens: Tokens, cards: Spellings, players: Spellings) -> Iterator[_Part]:
    """The longest word at each place, of those that the lexer finds with 1.0's vocabulary."""
    lexer = Lexer(cards, players, _OLD_WORDS)
    tokens = with_quoted_names(text, tokens, lexer.names)
    words, at = lexer.words(tokens), 0
    while at < len(tokens):
        part = _part_at(text, tokens, at, [word for word in words if word.start == at], lexer)
        yield part
        at += len(part.tokens)


def _part_at(text: str, tokens: Tokens, at: int, words: list[Word], lexer: Lexer) -> _Part:
    """A whole name, or else a keyword, a mark or some other word."""
    first = tokens[at]
    names = [word for word in words if word.kind in ("CARD", "PLAYER")]
    keyword = next((word for word in reversed(words) if word.kind in OLD_ROWS), None)

    def named(kind: str, end: int) -> _Part:
        kinds = {name.kind for name in names if name.end == end}
        return _Part(kind, tokens[at:end], "CARD" in kinds, "PLAYER" in kinds)

    def is_whole(name: Word) -> bool:
        is_listed = name.kind == "CARD" or (bool(lexer.players.names) and first.word not in ME)
        return is_listed and not name.loose and name.phrase == words_in(tokens[at : name.end])

    if first.is_mark or first.word in JOINERS:
        return _Part(MARK, [first])
    if whole := max(filter(is_whole, names), key=lambda name: name.end, default=None):
        known = lexer.cards if whole.kind == "CARD" else lexer.players
        is_one_word = known.match_of(("".join(whole.phrase),)) is NameMatch.EXACT
        return named(NAME if is_one_word else "word", whole.end)
    length = _length_of_a_first_name(text, tokens[at:], lexer)
    if length and (keyword is None or at + length >= keyword.end):
        return _Part(NAME, tokens[at : at + length], is_player=True)
    if keyword:
        return _Part(keyword.kind, tokens[at : keyword.end])
    kinds = {kind for n in (1, 2) for kind in WORDS.get(words_in(tokens[at : at + n]), ())}
    if kinds & {DOUBT, TRADE} or (first.word in ENGLISH and first.word not in ME):
        return _Part(OTHER, [first])
    return named("word", at + 1)


def _length_of_a_first_name(text: str, tokens: Tokens, names: Lexer) -> int:
    """The tokens in a name that would pass for English or for a card: Will, Mary Lou, Ann B.

    Only its capitals tell it apart, and only a log with no `players:` line has the longer ones.
    """
    length = 0
    for at, token in enumerate(tokens[: 1 if names.players.names else 4]):
        is_initial = at > 0 and len(token.word) == 1
        is_english = token.word in ENGLISH and token.word not in FIRST_NAMES and not is_initial
        if token.word == "." and at > 0 and len(tokens[at - 1].word) < 3:
            continue
        is_card = names.cards.match_of((token.word,)) is NameMatch.EXACT
        if token.is_mark or is_english or is_card or not text[token.start].isupper():
            break
        length = at + 1
    words, following = words_in(tokens[:length]), words_in(tokens[length : length + 1])
    if not words or (len(words) == 1 and words[0] not in FIRST_NAMES):
        return 0
    is_modal = words[-1] == "may" and following in (("have",), ("hold",), ("show",))
    is_card = names.cards.match_of(words) is not None and words[0] not in FIRST_NAMES
    return length if not (is_modal or is_card) and names.players.match_of(("".join(words),)) else 0


def _needed(run: list[_Part], before: Sequence[_Part], after: Sequence[_Part]) -> list[_Part]:
    """What must stay of a run of fillers."""
    verb_at = max((at for at, part in enumerate(before) if part.is_keyword), default=None)
    if verb_at is None or before[verb_at].kind not in _VERBS:
        return run
    verb, since = before[verb_at], before[verb_at + 1 :]
    words = {part.word for part in run}
    if any(part.word == ";" for part in since) or _is_in_the_next_clause(verb, words, since, after):
        return run
    if verb.word in _HANDS_OVER:
        return [] if words <= {"either", "that"} or words == {"it"} else run
    if verb.kind in _FACTS:
        return run if _bears_on_the_fact(verb.kind, words, since, _clause(after)) else []
    if after and after[0].is_player and verb.kind in ("SHOWS", "PASSES"):
        has_subject = verb_at > 0 and before[verb_at - 1].is_player
        is_passive = [part.word for part in run] == ["by"] and not since and verb.kind == "SHOWS"
        is_to_the_asker = run[-1].word == "to" and not _starts_a_clause(after)
        if is_to_the_asker or (is_passive and not (has_subject and _starts_a_clause(after))):
            return run[-1:]
    return []


def _is_in_the_next_clause(
    verb: _Part, words: set[str], since: Sequence[_Part], after: Sequence[_Part]
) -> bool:
    """Whether fillers go with what follows: "Dee was shown", "has the Rope that Cyd showed"."""
    if after and after[0].kind in _VERBS:
        return not _is_passive(after)
    follows_a_mark = bool(since) and since[-1].kind == MARK
    is_relative = verb.kind in _FACTS and "that" in words
    return _starts_a_clause(after) and (is_relative or (follows_a_mark and not after[0].is_card))


def _starts_a_clause(parts: Sequence[_Part]) -> bool:
    """Whether these parts are a player and then a verb."""
    subject = _clause(parts)
    is_one_player = (
        bool(subject) and subject[0].is_player and all(p.word == "." for p in subject[1:])
    )
    return is_one_player and any(part.kind in _VERBS for part in parts[len(subject) :][:1])


def _clause(parts: Sequence[_Part]) -> Sequence[_Part]:
    """The parts up to the next verb or semicolon."""
    ends = (at for at, part in enumerate(parts) if part.is_keyword or part.word == ";")
    return parts[: next(ends, len(parts))]


def _bears_on_the_fact(
    verb: str, words: set[str], before: Sequence[_Part], after: Sequence[_Part]
) -> bool:
    """Whether fillers may weaken a fact, as in "has one in Plum, Rope" and "has Rope or a card"."""
    is_a_choice = verb == "HAS_ONE_OF" or any(part.word == "or" for part in (*before, *after))
    follows_a_card = any(part.is_card for part in before)
    is_an_item = follows_a_card and before[-1].kind == MARK and not (after and after[0].is_card)
    if is_a_choice and verb != "LACKS":
        return is_an_item or ("unknown" in words and follows_a_card)
    if verb == "LACKS":
        harmless = {"either", "anything"}
    elif is_an_item and not any(part.is_card for part in after):
        harmless = _VAGUE if words - {"unknown", "unseen"} else set()  # "and some card"
    else:
        harmless = set()
    if follows_a_card and not is_an_item and before[-1].is_card:
        harmless = harmless | {"one"}  # "the Rope one"
    return bool(words & _VAGUE - harmless)


def _respelt(parts: Sequence[_Part], at: int) -> Tokens:
    """A part as the tokens that today's grammar knows it by."""
    part, span = parts[at], span_of(parts[at].tokens)
    if part.kind == NAME and (len(part.tokens) > 1 or part.word in ENGLISH):
        return [name_token(part.tokens, span)]
    if part.kind in _VERBS and part.word not in _HANDS_OVER:
        return [Token(word, *span) for word in _VERBS[part.kind].split()]
    if part.word in ("/", "|", "then") and _is_among_those_with_none(parts, at):
        return [Token(",", *span)]
    if part.word in (":", ".") and _is_after_the_asker(parts, at):
        return []
    return part.tokens


def _is_among_those_with_none(parts: Sequence[_Part], at: int) -> bool:
    """Whether a mark parts players who pass or lack, as in "Cyd/Dee pass"."""
    subject = _clause(parts[at + 1 :])
    verb = parts[at + 1 + len(subject) :][:1]
    are_players = all(part.is_player or part.kind == MARK for part in subject)
    has_none = any(part.kind in ("PASSES", "LACKS") for part in verb)
    follows_a_player = any(part.is_player for part in parts[max(at - 2, 0) : at])
    return follows_a_player and bool(subject) and are_players and has_none


def _is_after_the_asker(parts: Sequence[_Part], at: int) -> bool:
    """Whether this is the mark in "shows Ann: Rope" or in "shows Ann B. the Rope"."""
    if at < 2 or at + 1 == len(parts):
        return False
    verb, asker, card = parts[at - 2], parts[at - 1], parts[at + 1]
    is_card = card.is_card and not _starts_a_clause(parts[at + 1 :])
    return verb.kind == "SHOWS" and asker.is_player and is_card
