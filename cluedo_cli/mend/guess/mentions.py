"""A refused line as the cards, players, numbers and cue words that it seems to mention."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cluedo_cli.game.deck import Card
from cluedo_cli.game.table import Seat
from cluedo_cli.log.headers import Setup
from cluedo_cli.log.syntax.tokens import is_number, phrase_of
from cluedo_cli.log.syntax.vocabulary import Phrase, fold
from cluedo_cli.mend.guess.spelling import cue_rows, is_plain, nearest_all, sounding_like

STOP = "stop"  # the cue of a mark that ends a clause
_WORD = re.compile(r"\w+(?:['’]\w+)?|[-=<]+>|<-|\?+|\S")
_SEAT_NUMBER = re.compile(r"(?:p|player|seat)([0-9]{1,2})|([0-9]{1,2})(?:st|nd|rd|th)")
_NOT_CUES = ("plain", "number", "ordinal", "seat")
_LONGEST_PHRASE = 4
_MOST_WORDS = 80
_BY_SOUND = 0.85  # the likeness of "Sid" to Cyd, or of "grn" to Green


class Mention(NamedTuple):
    """One word or phrase. A suspect who is also a player has both a card and a seat."""

    word: str
    cue: str = ""
    cards: tuple[Card, ...] = ()  # any of these may be meant
    seat: Seat | None = None
    number: int | None = None
    likeness: float = 1.0
    is_possessive: bool = False


@cache
def _cues() -> dict[Phrase, str]:
    rows = cue_rows().items()
    cues = {p: cue for cue, row in rows if cue not in _NOT_CUES and cue[-1] != ":" for p in row}
    return cues | {(mark,): STOP for mark in ".,;!()"} | {(mark,): mark for mark in "?-+"}


@cache
def _words(row: str) -> list[str]:
    return [phrase[0] for phrase in cue_rows()[row]]


@cache
def _misspelt_cues() -> dict[str, str]:
    return {p[0]: cue for p, cue in _cues().items() if len(p) == 1 and len(p[0]) > 2}


class Names:
    """The spellings of one table's cards and players."""

    def __init__(self, setup: Setup) -> None:
        self.setup, table = setup, setup.game.table
        self.players = {"".join(phrase_of(name)): seat for seat, name in enumerate(table.players)}
        self.cards: dict[str, Card] = {}
        for card, face in enumerate(setup.cards.faces):
            for name in map(phrase_of, (face.name, *face.also)):
                telling = [word for word in name if len(word) > 3 and word != "room"]
                initials = ["".join(word[0] for word in name)] if name[1:] else []
                self.cards = dict.fromkeys([*telling, *initials], card) | self.cards
                self.cards["".join(name)] = card


def mentions_in(text: str, names: Names) -> list[Mention]:
    typed = _WORD.findall(text)[:_MOST_WORDS]
    words = list(map(_folded, typed))
    typed, words = [t for t, w in zip(typed, words, strict=True) if w], [w for w in words if w]
    found: list[Mention] = []
    at = 0
    while at < len(words):
        length, mention = _phrase_at(words[at : at + _LONGEST_PHRASE], names)
        found += [mention] if mention else _word(words[at], typed[at], names)
        at += length
    return _with_seat_numbers(found, len(names.setup.game.table.seats))


def _folded(typed: str) -> str:
    if typed[0].isalnum():
        return fold(typed.replace("’", "'"))
    return "?" if typed[0] == "?" else typed.strip("\ufe0f'_")


def _phrase_at(words: Sequence[str], names: Names) -> tuple[int, Mention | None]:
    """The longest name or cue of several words that starts here, and its length."""
    for length in range(len(words), 1, -1):
        phrase = tuple(words[:length])
        joined = "".join(phrase)
        if joined.isalnum() and (seat := names.players.get(joined)) is not None:
            return length, Mention(joined, cards=names.setup.cards.in_full(phrase), seat=seat)
        if joined.isalnum() and (cards := names.setup.cards.in_full(phrase)):
            return length, Mention(joined, cards=cards, seat=_player_named(cards, names))
        if phrase in _cues():
            return length, Mention(joined, _cues()[phrase])
    return 1, None


def _player_named(cards: Sequence[Card], names: Names) -> Seat | None:
    """The player who goes by this suspect's name, or has that token."""
    tokens = names.setup.game.table.tokens
    return tokens.index(cards[0]) if len(cards) == 1 and cards[0] in tokens else None


def _word(word: str, typed: str, names: Names) -> list[Mention]:
    """What one word may be. Exact matches come first, and then the nearest of all kinds."""
    game, cards = names.setup.game, names.setup.cards
    if word in names.players:
        return [Mention(word, cards=cards.exact((word,)), seat=names.players[word])]
    if word.endswith("s") and word[:-1] in names.players:
        return [Mention(word, seat=names.players[word[:-1]], is_possessive=True)]
    if (exact := cards.exact((word,))) and (cards.in_full((word,)) or not is_plain(word)):
        return [Mention(word, cards=exact, seat=_player_named(exact, names))]
    if (cue := _cues().get((word,))) == "me":
        return [Mention(word, seat=game.me, is_possessive=word == "my")]
    if is_number(word) or word in _words("number"):
        return [
            Mention(word, number=int(word[:3]) if is_number(word) else _words("number").index(word))
        ]
    initials = [seat for name, seat in names.players.items() if name[0] == word]
    if len(initials) == 1 and (typed.isupper() or not (cue or word == "a")):
        return [Mention(word, seat=initials[0], likeness=0.7)]
    is_numbering = word in _words("seat") + _words("ordinal") or _SEAT_NUMBER.fullmatch(word)
    if cue or is_numbering or is_plain(word) or len(word) < 2:
        return [Mention(word, cue or "")]
    return _misspelt(word, names)


def _misspelt(word: str, names: Names) -> list[Mention]:
    for name, seat in names.players.items():  # "bobsuggests"
        if word.startswith(name) and (cue := _cues().get((word.removeprefix(name),))):
            return [Mention(name, seat=seat), Mention(word, cue)]
    card_likeness, cards = nearest_all(word, names.cards)
    if titled := names.setup.cards.by_title((word,)):
        cards = [*cards, *titled] if card_likeness > 0.8 else list(titled)  # "rev"
        card_likeness = max(card_likeness, 0.65)
    elif not cards and (cards := list(names.setup.cards.find((word,)))):
        card_likeness = 0.6  # a colour, or a later word of a name
    seat_likeness, seats = nearest_all(word, names.players)
    if card_likeness < _BY_SOUND and (heard := sounding_like(word, names.cards)):
        card_likeness, cards = _BY_SOUND, heard
    if seat_likeness < _BY_SOUND and (heard := _players_like(word, names)):
        seat_likeness, seats = _BY_SOUND, heard
    cue_likeness, cues = nearest_all(word, _misspelt_cues())
    # The start of a cue is seldom one, and there are so many that some will be near by chance.
    cue_likeness = min(cue_likeness, 0.78) if cue_likeness > 0.6 and len(word) > 2 else 0
    best = max(card_likeness, seat_likeness, cue_likeness)
    if best and card_likeness == best:
        also = seats[0] if seat_likeness == best else None
        return [Mention(word, cards=tuple(cards), seat=also, likeness=best)]
    if best and seat_likeness == best:
        return [Mention(word, seat=seats[0], likeness=best)]
    return [Mention(word, cues[0] if best else "", likeness=best)]


def _players_like(word: str, names: Names) -> list[Seat]:
    """Those who sound like the word, or like it without the s of "Sid's"."""
    return sounding_like(word, names.players) or sounding_like(
        word.removesuffix("s"), names.players
    )


def _with_seat_numbers(found: list[Mention], seats: int) -> list[Mention]:
    """Read "P2", "player 2" and "2nd" as seats, and a bare 2 in a line that names nobody."""
    names_nobody = all(mention.seat is None or mention.cards for mention in found)
    is_roll = any(mention.cue == "roll" for mention in found)
    mentions: list[Mention] = []
    is_listing = False  # as in "players 1 and 2"
    for mention in found:
        number: int | None = None
        if tagged := _SEAT_NUMBER.fullmatch(mention.word):
            number, names_nobody = int(tagged[1] or tagged[2]), False
        elif mention.word in _words("ordinal") and names_nobody:
            number = _words("ordinal").index(mention.word)
        elif is_listing or (names_nobody and not is_roll and is_number(mention.word)):
            number = mention.number
        if mention.word in (*_words("seat"), "#"):
            is_listing, names_nobody = True, False
        elif number is None and mention.word not in ("and", "or", "&"):
            is_listing = False
        is_seat = number is not None and 0 < number <= seats
        mentions.append(Mention(mention.word, seat=number - 1) if number and is_seat else mention)
    return mentions
