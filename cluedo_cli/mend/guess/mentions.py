"""A refused line as the cards, players, numbers and cue words that it seems to mention."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cluedo_cli.game.deck import Card
from cluedo_cli.game.table import Seat
from cluedo_cli.log.game_setup import Setup
from cluedo_cli.log.syntax.tokens import is_number, phrase_of
from cluedo_cli.log.syntax.vocabulary import fold
from cluedo_cli.mend.guess.cues import cues_in, is_accented_cue, is_slip, language_of, misspelt_cue
from cluedo_cli.mend.guess.spelling import cue_rows, nearest_all, sounding_like

_ELISION = r"\b(?:[cdjlmns]|qu|nell)['’](?=\w)"  # the start of "n'a"
_TITLE = re.compile(r"(?i)\b(mrs?|ms|dr|col|prof|mme|mlle|srt?a|frl)\.")  # its dot ends nothing
_QUESTION = r"(?<=\w)\?+"  # with a space before it, the mark stands for a card
_LETTERS = r"[^\W_](?:[^\W_]|[\u0300-\u036f])*"  # some accents have no composed form
_WORD = re.compile(rf"(?i)({_QUESTION})|({_ELISION}|{_LETTERS}(?:['’]\w+)?|[-=<]+>|<-|-+|\?+|\S)")
_SEAT_NUMBER = re.compile(r"(?:p|player|seat)([0-9]{1,2})|([0-9]{1,2})(?:st|nd|rd|th)")
_MARKS = {"?": "lost", "-": "dash", "+": "plus"}
_LONGEST_PHRASE = 6
_BY_SOUND = 0.85  # the likeness of "Sid" to Cyd, or of "grn" to Green
_FAIR = 0.7  # the least likeness of a name


class Mention(NamedTuple):
    """One word or phrase. A suspect who is also a player has both a card and a seat."""

    word: str
    cue: str
    cards: tuple[Card, ...] = ()  # any of these may be meant
    seat: Seat | None = None
    number: int | None = None
    is_misspelt: bool = False
    resembles: tuple[Card, ...] = ()  # the cards that an unknown word is a little like


def mentions_in(text: str, setup: Setup) -> list[Mention]:
    """A mention for every word of the text. One that we don't know has the cue "unknown"."""
    text = unicodedata.normalize("NFC", text)
    typed = [word or "¿" for _, word in _WORD.findall(_TITLE.sub(r"\1 ", text))]
    typed = list(filter(_folded, typed))
    words = list(map(_folded, typed))
    lexer = _Lexer(setup, language_of(words, str(setup.value("edition") or "")))
    has_initials = any(len(w) == 1 and w.isupper() and w not in "AI" for w in typed)
    found: list[Mention] = []
    at = 0
    while at < len(words):
        length, mentions = lexer.phrase(words[at : at + _LONGEST_PHRASE])
        found += mentions or lexer.word(words[at], typed[at].isupper() and has_initials)
        at += length
    return _with_seat_numbers(found, setup)


def _folded(typed: str) -> str:
    if is_accented_cue(typed.lower()):
        return typed.lower()
    if typed[0].isalnum():
        return fold(typed.replace("’", "'"))
    return typed[0] if set(typed) in ({"?"}, {"-"}) else typed.strip("\ufe0f'_")


class _Lexer:
    """Looks words up among one table's cards and players, and one language's cues."""

    def __init__(self, setup: Setup, language: str) -> None:
        self.game, self.names, self.language = setup.game, setup.cards, language
        self.cues = cues_in(language)
        players = self.game.table.players
        self.players = {"".join(phrase_of(name)): seat for seat, name in enumerate(players)}
        self.whole_names: dict[str, Card] = {}
        self.spellings: dict[str, set[Card]] = {}  # also a name's words, and its initials
        for card, face in enumerate(setup.cards.faces):
            for name in map(phrase_of, (face.name, *face.also)):
                self.whole_names["".join(name)] = card
                telling = [word for word in name if len(word) > 2 and (word,) not in self.cues]
                initials = ["".join(word[0] for word in name)] if name[1:] else []
                for spelling in ("".join(name), *telling, *initials):
                    self.spellings.setdefault(spelling, set()).add(card)

    def phrase(self, words: Sequence[str]) -> tuple[int, list[Mention]]:
        """The length of the longest name or cue of several words that starts here, and it."""
        for length in range(len(words), 1, -1):
            phrase, joined = tuple(words[:length]), "".join(words[:length])
            if joined.isalnum() and (named := self._name(joined, phrase)):
                return length, [named]
            if phrase in self.cues:
                return length, self._cued(joined, self.cues[phrase])
        return 1, []

    def word(self, word: str, is_capital: bool) -> list[Mention]:
        """What one word may be. Exact matches come first, and then the nearest of all kinds."""
        drawn_out = re.sub(r"(\w)\1\1+", r"\1", word)  # "wronggg"
        cue = self.cues.get((word,)) or self.cues.get((drawn_out,))
        if named := self._name(word, (word,)):
            return [named]
        if word.endswith("s") and word[:-1] in self.players:
            return [self._player(word, self.players[word[:-1]])]
        if word == "¿":
            return [Mention(word, "question")]
        if cue == "number" or (is_number(word) and not cue):
            number = cue_rows()["number"].index((drawn_out,)) if cue else int(word[:3])
            return [Mention(word, "one" if number == 1 else "number", number=number)]
        initials = [seat for name, seat in self.players.items() if name[0] == word]
        if len(initials) == 1 and cue != "me" and (is_capital or not cue):
            return [self._player(word, initials[0])]
        if cue:
            return self._cued(word, cue)
        if not word[0].isalnum():
            return [Mention(word, _MARKS.get(word, "plain"))]
        return self._run_together(word) or self._misspelt(word)

    def _name(self, word: str, phrase: tuple[str, ...]) -> Mention | None:
        is_whole = word in self.whole_names
        cards = (self.whole_names[word],) if is_whole else self.names.in_full(phrase)
        if word in self.players:
            return self._player(word, self.players[word])._replace(cards=cards)
        return self._card(word, cards) if cards else None

    def _player(self, word: str, seat: Seat) -> Mention:
        return Mention(word, "me" if seat == self.game.me else "player", seat=seat)

    def _card(self, word: str, cards: Sequence[Card]) -> Mention:
        """A suspect may also stand for the player who has that token."""
        tokens = self.game.table.tokens
        seat = tokens.index(cards[0]) if len(cards) == 1 and cards[0] in tokens else None
        return Mention(word, "card", tuple(cards), seat)

    def _cued(self, word: str, cues: str) -> list[Mention]:
        me = self.game.me
        return [Mention(word, cue, seat=me if cue == "me" else None) for cue in cues.split("+")]

    def _run_together(self, word: str) -> list[Mention]:
        """The two words in "bobsuggests" or "showedme"."""
        for at in range(3, len(word) - 1):
            first, second = word[:at], word[at:]
            is_subject = first in self.players and len(second) > 2 and (second,) in self.cues
            is_object = self.cues.get((first,)) == "show" and second in ("me", *self.whole_names)
            if is_subject or is_object:
                return self.word(first, False) + self.word(second, False)
        return []

    def _misspelt(self, word: str) -> list[Mention]:
        card_likeness, cards = self._cards_like(word)
        seat_likeness, seats = nearest_all(word, self.players)
        if seat_likeness < 0.9 and not any(is_slip(word, name) for name in self.players):
            seat_likeness = 0  # "box" is no Bob
        heard = sounding_like(word, self.players) or sounding_like(
            re.sub("[se]$", "", word), self.players
        )
        if seat_likeness < _BY_SOUND and heard:
            seat_likeness, seats = _BY_SOUND, heard
        cue_likeness, cue = misspelt_cue(word, self.language)
        best = max(card_likeness, seat_likeness, cue_likeness)
        if best < _FAIR or len(word) < 2:  # in a trio, its place may yet make it a card
            return [Mention(word, "unknown", resembles=tuple(cards))]
        if seat_likeness == best:
            found = [self._player(word, seats[0]) if len(seats) == 1 else Mention(word, "unknown")]
        else:
            found = [self._card(word, cards)] if card_likeness == best else self._cued(word, cue)
        return [mention._replace(is_misspelt=True) for mention in found]

    def _cards_like(self, word: str) -> tuple[float, list[Card]]:
        """The cards that a word is most like, by spelling, sound, title or nickname."""
        likeness, spellings = nearest_all(word, {name: name for name in self.spellings})
        if likeness < _BY_SOUND and (heard := sounding_like(word, {n: n for n in self.spellings})):
            likeness, spellings = _BY_SOUND, heard
        cards = {card for name in spellings for card in self.spellings[name] if likeness >= 0.5}
        known = {*self.names.find((word,)), *self.names.by_title((word,))} if word[1:] else set()
        if known := known or set(self.names.nicknamed((word,))):
            return max(likeness, 0.9), sorted(known | cards if likeness >= 0.9 else known)
        return likeness, sorted(cards)


def _with_seat_numbers(found: list[Mention], setup: Setup) -> list[Mention]:
    """Read "P2", "player 2" and "2nd" as seats, and bare numbers in a turn that names nobody."""
    names_nobody = not any(m.cue in ("player", "me", "roll", "seat") for m in found)
    names_nobody = names_nobody and found != [] and is_number(found[0].word) and found[1:] != []
    mentions: list[Mention] = []
    is_listing = False  # as in "players 1 and 2"
    for mention in found:
        number = mention.number if is_listing or names_nobody else None
        if tagged := _SEAT_NUMBER.fullmatch(mention.word):
            number = int(tagged[1] or tagged[2])
        if mention.cue == "seat" or mention.word == "#":
            is_listing, mention = True, mention._replace(cue="plain")
        elif number is None and mention.cue not in ("and", "or"):
            is_listing = False
        if number and number - 1 in setup.game.table.seats:
            cue = "me" if number - 1 == setup.game.me else "player"
            mention = Mention(mention.word, cue, seat=number - 1)
        mentions.append(mention)
    return mentions
