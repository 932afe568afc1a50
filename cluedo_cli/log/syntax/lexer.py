"""Finding every word of the grammar that each run of tokens might spell.

Nothing is dropped here. A token that spells no word leaves a gap, which no parse can cross.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, Protocol

from cluedo_cli.game.errors import Remark
from cluedo_cli.log.syntax.statements import Name
from cluedo_cli.log.syntax.tokens import MARKS, SIGN, Tokens, is_number
from cluedo_cli.log.syntax.vocabulary import (
    ARTICLES,
    ENGLISH,
    HEADINGS,
    ME,
    PRONOUNS,
    TURNS,
    WORDS,
    Phrase,
)

# A reading that takes one of these liberties counts only if the line has no other.
AS_NICKNAME, AS_CHOICES = "a nickname", "a list of choices"
PRONOUN = ("he or she",)  # the phrase of any pronoun, which no name can have

CARD_AS_ASKER = "a card as the asker"
JOINERS = {"and", "then", "but", "or", "nor"}
_PUNCTUATION = (MARKS | JOINERS) - {"?"}
_LONGEST_WORD = max(map(len, WORDS))
_SQUARE = re.compile(r"(?:square)?([a-z][0-9]{1,2})")
_NUMBERING = re.compile(r"[0-9]+(?:st|nd|rd|th|am|pm)?")
_TAG = re.compile(r"[tr][0-9]+")
_LETTERING = re.compile(r"[a-z]|[ivx]+")


class NameMatch(Enum):
    """Whether a phrase is a whole name, or only a prefix, a title, a colour or a nickname."""

    NICKNAME = auto()
    LOOSE = auto()
    EXACT = auto()


class Spellings(Protocol):
    """The names of one kind that a log has."""

    names: Sequence[str]
    longest: int  # in words
    punctuated: frozenset[Phrase]  # those with marks in them, marks included

    def match_of(self, phrase: Phrase) -> NameMatch | None: ...

    def nearest(self, phrase: Phrase) -> str | None: ...

    def unknown(self, name: Name, beside: Sequence[Phrase] = ()) -> Remark: ...


class Word(NamedTuple):
    """A terminal of the grammar that the tokens from `start` to `end` may spell."""

    start: int
    end: int
    kind: str
    phrase: Phrase = ()
    loose: bool = False
    liberty: str = ""
    cost: int = 0  # above 0 for a mistake, which is only ever reported


class Lexer:
    """Finds the words in a line, given the names of one deck and one table."""

    def __init__(
        self, cards: Spellings, players: Spellings, vocabulary: Mapping[Phrase, list[str]] = WORDS
    ) -> None:
        self.cards, self.players, self._vocabulary = cards, players, vocabulary
        self.names = frozenset([*cards.names, *players.names])
        self._punctuated = cards.punctuated | players.punctuated
        self._inner_marks = {".", *(word for name in self._punctuated for word in name)} & MARKS
        longest_name = max(
            cards.longest + 3, players.longest + 2, *(len(name) + 1 for name in self._punctuated)
        )
        self._window_size = max(longest_name, _LONGEST_WORD)
        self._cached_words_starting = lru_cache(maxsize=8192)(self._words_starting)

    def words(self, tokens: Tokens, terse: bool = False) -> list[Word]:
        """Every word that the tokens may spell, overlapping ones included.

        In `terse` lines two letters are a name's start, even if they make an English word.
        """
        spelt = tuple(token.word for token in tokens)
        found = [Word(0, end, "LABEL", liberty="label") for end in label_ends(spelt)]
        stop = len(spelt)
        for at in reversed(range(len(spelt))):
            if spelt[at] in _PUNCTUATION or spelt[at] == "?":
                found += _marks_starting(spelt, at)
            if spelt[at : at + 3] == ("n", "/", "a"):  # never "no", and then Ann
                found += (w._replace(start=at, end=at + 1) for w in self._names(("n",), terse))
                continue
            if spelt[at] == "," and "or" in spelt[at + 2 :]:
                found.append(Word(at, at + 1, "_OR_COMMA", liberty=AS_CHOICES))
            if tokens[at].is_name:
                whole = list(self._whole_names(at, (spelt[at].strip('"'),)))
                found += whole
                if at > 0 and spelt[at - 1] in ARTICLES and not terse:
                    found += (word._replace(start=at - 1) for word in whole if word.kind == "CARD")
                stop = at
            elif spelt[at] not in MARKS:
                window = spelt[at : min(stop, at + self._window_size)]
                in_window = self._cached_words_starting(window, terse)
                found += [
                    Word(at, at + length, kind, phrase, loose, liberty)
                    for _, length, kind, phrase, loose, liberty, _ in in_window
                ]
            elif spelt[at] not in self._inner_marks:
                stop = at
        return found

    def _whole_names(self, at: int, phrase: Phrase) -> Iterator[Word]:
        """The card or the player that a name token stands for."""
        is_card = self.cards.match_of(phrase) is NameMatch.EXACT
        if is_card:
            yield Word(at, at + 1, "CARD", phrase)
        if self.players.match_of(phrase):
            yield Word(at, at + 1, "PLAYER", phrase)
            yield Word(at, at + 1, "ASKER", phrase, liberty=CARD_AS_ASKER if is_card else "")

    def _words_starting(self, window: Phrase, terse: bool) -> list[Word]:
        """The words that start at the window's first token, with offsets into the window."""
        length = next((n for n in range(len(window), 0, -1) if window[:n] in self._vocabulary), 0)
        # A phrase of the language hides the names inside it: "a card" is never the card A.
        ends = range(max(length, 1), len(window) + 1)
        names = [word for end in ends for word in self._names(window[:end], terse)]
        if window[0] in ("a", "an") and not terse and self._starts_with_a_card(window[1:]):
            names = [word for word in names if not (word.kind == "CARD" and word.loose)]
        is_declared = any(word.end == length and not word.loose for word in names)
        liberty = "a name as a word" if is_declared else ""
        is_short_name = terse and length == 1 and window[0] not in ENGLISH  # "can"
        kinds = () if is_short_name else self._vocabulary.get(window[:length], ())
        return [*names, *(Word(0, length, kind, liberty=liberty) for kind in kinds)]

    def _starts_with_a_card(self, window: Phrase) -> bool:
        """Whether a card comes next, so that "a" before it is an article and not the Attic."""
        return bool(window) and len(window[0]) > 2 and self.cards.match_of(window[:1]) is not None

    def _names(self, spelt: Phrase, terse: bool) -> Iterator[Word]:
        """Each card, player, number or square that the whole of this phrase may be."""
        end, phrase = len(spelt), tuple(word for word in spelt if word not in MARKS)
        is_punctuated = self._punctuated & {spelt, _without_article(spelt, terse)}
        if spelt[-1] in MARKS or (set(spelt) & MARKS - {"."} and not is_punctuated):
            return
        card, bare = self._match(self.cards, phrase, terse), phrase
        if card is None and (bare := _without_article(phrase, terse)) != phrase:
            card = self._match(self.cards, bare, False)
            if card is NameMatch.LOOSE and phrase[0] in ("a", "an"):
                card = None
        if (
            terse
            and card is NameMatch.LOOSE
            and end > 1
            and all(self.cards.match_of((w,)) for w in bare[1:])
        ):
            card = None  # a word for each card is the rule, so "ca st" is no Candle Stick
        if card is NameMatch.NICKNAME:
            yield Word(0, end, "CARD", bare, liberty=AS_NICKNAME)
        elif card:
            liberty = "a short phrase" if card is NameMatch.LOOSE and len(bare) > 1 else ""
            yield Word(0, end, "CARD", bare, card is NameMatch.LOOSE, liberty)
        player = self._match(self.players, phrase, terse)
        if player is None and end == 2 and phrase[0].endswith("s") and phrase[1] in TURNS:
            phrase = (phrase[0][:-1],)
            player = self.players.match_of(phrase)
        elif player is not NameMatch.EXACT and end == 1 and phrase[0] in (*ME, "ive"):
            player = NameMatch.EXACT
            if phrase == ("ive",):
                phrase = ("me",)
        elif player is None and end == 1 and phrase[0] in PRONOUNS:
            player, phrase = NameMatch.EXACT, PRONOUN
        if player:
            liberty = AS_NICKNAME if player is NameMatch.NICKNAME else ""
            yield Word(0, end, "PLAYER", phrase, player is NameMatch.LOOSE, liberty)
            liberty = CARD_AS_ASKER if card is NameMatch.EXACT else liberty
            yield Word(0, end, "ASKER", phrase, player is NameMatch.LOOSE, liberty)
        if is_number(phrase[-1]) and len(phrase[-1]) < 4 and phrase[:-1] in ((), ("a",), ("an",)):
            yield Word(0, end, "NUMBER", phrase[-1:])
        if card is not NameMatch.EXACT and (square := _SQUARE.fullmatch("".join(phrase))):
            yield Word(0, end, "SQUARE", (square[1],))

    @staticmethod
    def _match(names: Spellings, phrase: Phrase, terse: bool) -> NameMatch | None:
        """How a phrase matches these names. An English word doesn't count as a prefix."""
        match = names.match_of(phrase) if phrase else None
        shortest = 3 if terse and phrase not in WORDS else 2
        if match is NameMatch.LOOSE and phrase[-1] in ENGLISH and len(phrase[-1]) >= shortest:
            return None
        return match


def _without_article(phrase: Phrase, terse: bool) -> Phrase:
    """The bare name in a phrase such as "the Rope card". In shorthand "a" stays: it may be Ann."""
    has_article = phrase[0] in ARTICLES and not (terse and len(phrase[0]) < 3)
    bare = phrase[1:] if has_article else phrase
    if has_article and bare[:1] == ("card",):
        bare = bare[1:]
    return bare[:-1] if bare[-1:] == ("card",) else bare


def _is_lone_dash(spelt: Phrase, at: int) -> bool:
    return spelt[at] == "-" and (at + 1 == len(spelt) or spelt[at + 1] in ",;.)]|")


def _marks_starting(spelt: Phrase, at: int) -> Iterator[Word]:
    """The punctuation from `at` on as one word, once for each kind that it could be."""
    if spelt[at] == "?" or _is_lone_dash(spelt, at):
        yield Word(at, at + 1, spelt[at])
        return
    end = at + 1
    while end < len(spelt) and spelt[end] in _PUNCTUATION and not _is_lone_dash(spelt, end):
        end += 1
    yield from (Word(at, end, kind) for kind in _kinds_of_punctuation(spelt[at:end]))


def _kinds_of_punctuation(run: Phrase) -> list[str]:
    marks = set(run)
    if marks & {"or", "nor"}:
        is_or = marks <= {"or", "nor", ",", ".", "("} or marks == {"and", "/", "or"}
        return ["or"] if is_or else []
    kinds = [";", "_MARKS"]
    if marks.isdisjoint({"and", "but", "&", "!", SIGN}):
        kinds.append(":")
    if "but" in marks and marks <= {"but", ",", ";", "-"}:
        kinds.append("but")
    if "and" in marks and marks <= {"and", ",", "."}:
        kinds.append("and")
    if run == ("-",) or (marks <= {",", "&", "+", "."} and marks != {"."}):
        kinds.append(",")
    if run in (("/",), ("|",)):
        kinds.append("/")
    return kinds


def label_ends(spelt: Phrase) -> Iterator[int]:
    """The places where a leading bullet, turn number or time may end."""
    for at, word in enumerate(spelt):
        following = spelt[at + 1 : at + 2]
        is_label = (
            (word in MARKS and word not in "?!")
            or word in HEADINGS
            or (word in ("then", "and", "so", "ok", "okay", "next") and following)
            or _NUMBERING.fullmatch(word)
            or _TAG.fullmatch(word)
            or (_LETTERING.fullmatch(word) and following in ((")",), ("]",)))
        )
        if not is_label:
            return
        yield at + 1
