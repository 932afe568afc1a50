"""Looking up cards by name. A name that could mean two cards is an error, and never a guess."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise, product

from cluedo_cli.game.deck import CATEGORIES, SUSPECT, Card, Deck
from cluedo_cli.game.editions import Face, edition_names, load_edition
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.names.errors import ambiguous_name, unknown_name
from cluedo_cli.log.names.later_names import json_names
from cluedo_cli.log.names.lexicon import ANY_TITLE, Lexicon, Things
from cluedo_cli.log.syntax.lexer import NameMatch
from cluedo_cli.log.syntax.statements import LOST, Name, Names, error_at
from cluedo_cli.log.syntax.tokens import phrase_of
from cluedo_cli.log.syntax.vocabulary import ARTICLES, ENGLISH, WORDS, Phrase
from cluedo_cli.wording.errors import names as messages
from cluedo_cli.wording.message import Message

_COMMON_WORDS = {"room", "against", "del", "van", "von", "der", "des", "les"}


class CardNames(Lexicon):
    """Looks up the cards of one deck by whatever people call them."""

    def __init__(self, faces: Sequence[Sequence[Face]]) -> None:
        self.faces = [face for category in faces for face in category]
        self.deck = Deck(*(tuple(face.name for face in category) for category in faces))
        self.json_names = json_names(self.faces)
        super().__init__(self.faces)
        self._exact = _unique_runs(self._own) | self._exact
        self._later_words = [(w, card) for name, card in self._own for w in name[1:] if _tells(w)]
        nicknames = ((face.nickname, card) for card, face in enumerate(self.faces))
        self._nicknames = {phrase_of(nickname): card for nickname, card in nicknames if nickname}

    def match_of(self, phrase: Phrase) -> NameMatch | None:
        if not phrase:
            return None
        return super().match_of(phrase) or (NameMatch.NICKNAME if self.nicknamed(phrase) else None)

    def nicknamed(self, phrase: Phrase) -> Things:
        """The card that has this nickname, if any."""
        return (self._nicknames[phrase],) if phrase in self._nicknames else ()

    def nickname_warnings(self, names: Names, possible: Collection[Card]) -> Iterator[Message]:
        """A warning for each nickname of a possible card that is read as another card."""
        for name in names:
            for card in self.nicknamed(name.words):
                if card in possible and (read := self.card(name, possible)) != card:
                    one, other = self.names[read], self.names[card]
                    yield messages.NICKNAME(name=name.text, card=one, other=other)

    def _find(self, phrase: Phrase) -> Things:
        return super()._find(phrase) or self._by_later_word(phrase)

    def _by_later_word(self, phrase: Phrase) -> Things:
        """The cards with a later word that starts like this: "don" for the Poisoned Donut."""
        if len(phrase) != 1 or len(phrase[0]) < 2:
            return ()
        return tuple(
            sorted({card for word, card in self._later_words if word.startswith(phrase[0])})
        )

    def _among(self, name: Name, likely: Collection[Card]) -> Things:
        """The likely cards that a name may mean, by their starts, a later word or a nickname."""
        found = tuple(card for card in self._meanings(name) if card in likely)
        if found or self.exact(name.words):
            return found
        found = tuple(card for card in self._by_later_word(name.words) if card in likely)
        return found or tuple(card for card in self.nicknamed(name.words) if card in likely)

    def card(self, name: Name, likely: Collection[Card] = ()) -> Card:
        """The one card that a name means. Only a `likely` card can be meant by a short prefix."""
        meanings = self._among(name, likely) or self._meanings(name)
        if len(meanings) > 1:
            raise self._ambiguous(name, meanings)
        return meanings[0]

    def cards(self, names: Names) -> tuple[Card, ...]:
        """The cards of a list, in the deck's order. Naming one twice is an error."""
        cards: list[Card] = []
        for name in names:
            if (card := self.card(name)) in cards:
                raise error_at((name,), messages.NAMED_TWICE(card=self.deck.names[card]), "rules")
            cards.append(card)
        return tuple(sorted(cards))

    def check_titles(self, names: Names) -> None:
        """Refuse "Colonel Plum", which with no comma may be one muddled name and not two."""
        for title, name in pairwise(names):
            titled = self.by_title(title.words)
            if titled and titled == self.find(title.words) and self.suspect(name.words):
                message = messages.ONE_SUSPECT_OR_TWO(title=title.text, name=name.text)
                raise error_at((title, name), message)

    def trio(self, names: Names) -> tuple[Card, ...]:
        """The suspect, weapon and room that are named in any order, less any that was lost."""
        names = tuple(name for name in names if name != LOST)
        meanings = [self._meanings(name) for name in names]
        category = self.deck.category
        trios = self._trios(meanings) or self._trios(
            [(*self._meanings(name), *self.nicknamed(name.words)) for name in names]
        )
        if len(trios) == 1:
            return trios.pop()
        for name, cards in zip(names, meanings, strict=True):
            possible = tuple(card for card in cards if any(card in trio for trio in trios))
            if len(possible or cards) > 1 and (len(possible) > 1 or not trios):
                raise self._ambiguous(name, possible or cards, bool(trios))
        pairs = combinations((cards[0] for cards in meanings), 2)
        pair = next(pair for pair in pairs if category(pair[0]) == category(pair[1]))
        message = messages.SAME_CATEGORY(
            cards=self.deck.named(pair), category=CATEGORIES[category(pair[0])]
        )
        raise error_at(names, message, "rules")

    def _trios(self, meanings: Sequence[Things]) -> set[tuple[Card, ...]]:
        """Each choice of one meaning for every name that has no two cards of one category."""
        return {
            tuple(sorted(cards))
            for cards in product(*meanings)
            if len(set(map(self.deck.category, cards))) == len(cards)
        }

    def trio_in_order(self, names: Names) -> tuple[Card, ...] | None:
        """The trio, if it is named in the order suspect, weapon, room, and else None.

        Shorthand keeps that order, so that a letter or two will do for each card.
        """
        slots = zip(names, self.deck.categories, strict=True)
        pairs = [(name, kind) for name, kind in slots if name != LOST]
        if not all(self._among(name, kind) for name, kind in pairs):
            return None
        needs_a_nickname = any(
            card in kind for n, kind in pairs for card in self.nicknamed(n.words)
        )
        if needs_a_nickname and self._trios([self.find(name.words) for name, _ in pairs]):
            return None  # "Krusty, Necklace, pl" has the Studios and Plum in it
        return tuple(self.card(name, kind) for name, kind in pairs)

    def suspect(self, phrase: Phrase) -> tuple[Card, ...]:
        """The suspects whose whole name this is."""
        return tuple(card for card in self.in_full(phrase) if self.deck.category(card) == SUSPECT)

    def is_title(self, phrase: Phrase) -> bool:
        return phrase[0] in ANY_TITLE or bool(self.by_title(phrase))

    def on_board(self, name: str, category: int) -> Card | None:
        """The card that a board file means, which in another language stands in for that one."""
        stand_ins = [card for card, face in enumerate(self.faces) if name and face.replaces == name]
        found = [*self.exact(phrase_of(name)), *stand_ins]
        return next((card for card in found if self.deck.category(card) == category), None)

    def unknown(self, name: Name, beside: Sequence[Phrase] = ()) -> Remark:
        """The error for a name that is no card's. The cards `beside` it tell its category."""
        taken = {self.deck.category((self.find(p) or self.nicknamed(p))[0]) for p in beside}
        free = [kind for kind in range(3) if kind not in taken] if len(taken) == 2 else []
        if not name.text and free:
            return Remark(
                messages.NO_CARD_OF_CATEGORY(category=CATEGORIES[free[0]]), span=name.span
            )
        if not name.text:
            return Remark(messages.NO_CARD, span=name.span)
        if boxes := [
            f"`edition: {e}`" for e in edition_names() if edition_cards(e).exact(name.words)
        ]:
            hint = messages.OTHER_EDITION(headers=boxes)
            return unknown_name(messages.UNKNOWN_CARD, name, None, hint)
        near = self.nearest(name.words, self.deck.categories[free[0]]) if free else None
        return unknown_name(messages.UNKNOWN_CARD, name, near or self.nearest(name.words))

    def _meanings(self, name: Name) -> Things:
        """The cards that a name matches best, and any other that has it as a whole word."""
        words = self._bare(name.words)
        if not (found := words and (self.find(words) or self.nicknamed(words))):
            raise CluedoError("syntax", self.unknown(name))
        # A box's other names for its cards are already known not to clash.
        is_whole = self.exact(words) and self.faces[found[0]].is_printed
        rivals = (c for c in self.with_words(words) if not (is_whole and self.faces[c].is_printed))
        return tuple(sorted({*found, *rivals}))

    def _bare(self, words: Phrase) -> Phrase:
        has_article = len(words) > 1 and words[0] in ARTICLES and not self.match_of(words)
        return words[1:] if has_article else words

    def _ambiguous(self, name: Name, cards: Sequence[Card], any_fits: bool = True) -> CluedoError:
        best = set(cards).intersection(self.find(self._bare(name.words)))
        remark = ambiguous_name(name, self.deck.named(cards), any_fits and len(best) == 1)
        return CluedoError("syntax", remark)


def _tells(word: str) -> bool:
    """Whether a word of a long name could tell which card is meant."""
    return len(word) > 2 and not (word in ENGLISH or word in _COMMON_WORDS or (word,) in WORDS)


def _unique_runs(names: Sequence[tuple[Phrase, Card]]) -> dict[str, Things]:
    """The runs of words that only one card has, such as "Shrieking Shack", without spaces."""
    cards: dict[str, set[Card]] = {}
    for words, card in names:
        for first, last in combinations(range(len(words)), 2):
            if _tells(words[first]) and _tells(words[last]):
                cards.setdefault("".join(words[first : last + 1]), set()).add(card)
    return {run: tuple(some) for run, some in cards.items() if len(some) == 1}


@lru_cache(maxsize=32)
def card_names(faces: tuple[tuple[Face, ...], ...]) -> CardNames:
    return CardNames(faces)


def edition_cards(edition: str) -> CardNames:
    return card_names(load_edition(edition).faces)
