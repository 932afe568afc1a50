"""Words to cards. Where words have two readings, say so instead of choosing."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations, groupby, product
from typing import NamedTuple

from cluedo_cli.game.deck import CATEGORIES, Card, Deck, Trio, as_trio
from cluedo_cli.game.editions import Face, edition_names, load_edition
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.prose import joined
from cluedo_cli.log.lexer import Tokens, error_at, phrase_of, typed
from cluedo_cli.log.lexicon import Lexicon
from cluedo_cli.log.words import FILLERS


class Mention(NamedTuple):
    """Some words, and the cards that they may mean."""

    words: Tokens
    cards: tuple[Card, ...]


class CardNames:
    def __init__(self, faces: Sequence[Sequence[Face]]) -> None:
        self.faces = [face for category in faces for face in category]
        self.deck = Deck(*(tuple(face.name for face in category) for category in faces))
        self.lexicon = Lexicon(self.faces)

    def on_board(self, name: str, category: int) -> Card | None:
        """The card that a board file means, which in another language stands in for that one."""
        stand_ins = [card for card, face in enumerate(self.faces) if name and face.replaces == name]
        found = [*self.lexicon.exact(phrase_of(name)), *stand_ins]
        return next((card for card in found if self.deck.category(card) == category), None)

    def mentions(self, tokens: Tokens) -> list[Mention]:
        """Split a list into cards, longest name first. Unknown words mention no card."""
        runs = groupby((t for t in tokens if t.type != "DOT"), lambda token: token.type == "WORD")
        return [m for is_words, run in runs if is_words for m in self._mentions(list(run))]

    def _mentions(self, words: Tokens) -> Iterator[Mention]:
        values = tuple(word.value for word in words)
        at = 0
        while at < len(words):
            is_filler = values[at] in FILLERS
            find = self.lexicon.exact if is_filler else self.lexicon.find
            ends = range(min(len(words), at + self.lexicon.longest), at, -1)
            end = next((end for end in ends if find(values[at:end])), at + 1)
            if (cards := find(values[at:end])) or not is_filler:
                yield Mention(words[at:end], cards)
            at = end

    def cards(self, text: str, tokens: Tokens, likely: Collection[Card] = ()) -> list[Card]:
        """A list of different cards. Only a `likely` card can be meant by a short prefix."""
        mentions = self._known(text, tokens)
        cards: list[Card] = []
        for words, meanings in mentions:
            meanings = tuple(card for card in meanings if card in likely) or meanings
            if len(meanings) > 1:
                raise self._ambiguous(text, Mention(words, meanings))
            if meanings[0] in cards:
                raise error_at(
                    words, f"{self.deck.names[meanings[0]]} is named twice", kind="rules"
                )
            cards.append(meanings[0])
            if len(mentions) > 1 and _is_bare(tokens):
                self._refuse_two_readings(text, words, meanings[0])
        return cards

    def trio(self, text: str, tokens: Tokens) -> Trio:
        """A suspect, a weapon and a room, in any order."""
        mentions = self._known(text, tokens)
        trios = self._trios([mention.cards for mention in mentions])
        if not trios and _is_bare(tokens) and len(tokens) <= 3 * self.lexicon.longest:
            # With no commas to go by, "rev green hall" has the Revolver in it.
            values = tuple(token.value for token in tokens)
            for i, j in combinations(range(1, len(values)), 2):
                parts = (values[:i], values[i:j], values[j:])
                trios |= self._trios([self.lexicon.find(part) for part in parts])
        if len(trios) == 1:
            return trios.pop()
        for words, meanings in mentions:
            fitting = tuple(card for card in meanings if any(card in trio for trio in trios))
            if len(fitting or meanings) > 1 and (len(fitting) > 1 or not trios):
                raise self._ambiguous(text, Mention(words, fitting or meanings))
        raise self._not_a_trio(tokens, mentions)

    def _trios(self, meanings: list[tuple[Card, ...]]) -> set[Trio]:
        if len(meanings) != 3:
            return set()
        choices = (as_trio(cards) for cards in product(*meanings))
        return {trio for trio in choices if tuple(map(self.deck.category, trio)) == (0, 1, 2)}

    def _known(self, text: str, tokens: Tokens) -> list[Mention]:
        mentions = self.mentions(tokens)
        if all(mention.cards for mention in mentions):
            return mentions
        # Blame the whole item between two commas: half of "Billard Room" is no help.
        items = (list(run) for is_mark, run in groupby(tokens, _is_comma) if not is_mark)
        errors: list[Remark] = []
        for item in items:
            unknown = [m.words for m in self.mentions(item) if not m.cards][:3]
            for words in [item] if unknown and len(item) <= 2 else unknown:
                errors += self._unknown(text, words).remarks
            if len(errors) >= 3:
                break
        raise CluedoError("syntax", *errors)

    def _unknown(self, text: str, words: Tokens) -> CluedoError:
        values = [word.value for word in words if word.type == "WORD" and word not in FILLERS]
        editions = [name for name in edition_names() if _lexicon_of(name).exact(values)]
        if editions:
            hint = "is this " + joined((f"`edition: {name}`" for name in editions), "or") + "?"
        else:
            near = self.lexicon.nearest(values)
            hint = f"did you mean {near}?" if near else ""
        return error_at(words, f'no card is called "{typed(text, words)}"', hint)

    def _ambiguous(self, text: str, mention: Mention) -> CluedoError:
        choices = joined(self.deck.named(mention.cards), "or")
        message = f'"{typed(text, mention.words)}" is ambiguous: it could be {choices}'
        return error_at(mention.words, message, "write more of the name")

    def _refuse_two_readings(self, text: str, words: Tokens, card: Card) -> None:
        apart = {self.lexicon.find((word.value,)) for word in words}
        if len(apart) == len(words) > 1 and all(len(cards) == 1 for cards in apart):
            both = joined(self.deck.named(sorted(cards[0] for cards in apart)))
            choices = f"{self.deck.names[card]} alone, or {both}"
            message = f'"{typed(text, words)}" is ambiguous: it could be {choices}'
            raise error_at(words, message, "put commas between the cards")

    def _not_a_trio(self, tokens: Tokens, mentions: list[Mention]) -> CluedoError:
        hint = "name one suspect, one weapon and one room"
        named: dict[int, Card] = {}
        for words, (card, *_) in mentions:
            category = self.deck.category(card)
            if category in named:
                both = joined(self.deck.named([named[category], card]))
                return error_at(words, f"{both} are both {CATEGORIES[category]}s", hint, "rules")
            named[category] = card
        missing = [name for category, name in enumerate(CATEGORIES) if category not in named]
        return error_at(tokens, f"no {joined(missing, 'or')} is named", hint, "rules")


def _is_comma(token: object) -> bool:
    return getattr(token, "type", "") in ("COMMA", "OR")


def _is_bare(tokens: Tokens) -> bool:
    return all(token.type == "WORD" and token.value not in FILLERS for token in tokens)


@cache
def _lexicon_of(edition: str) -> Lexicon:
    return CardNames(load_edition(edition).faces).lexicon
