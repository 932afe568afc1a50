"""Words to players and the other holders."""

from collections.abc import Sequence
from itertools import groupby

from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import Face
from cluedo_cli.game.prose import joined
from cluedo_cli.game.table import Seat
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.lexer import Tokens, error_at, typed
from cluedo_cli.log.lexicon import Lexicon
from cluedo_cli.log.words import Phrase

PRONOUNS = ("i", "me", "myself")
OFF_SEAT = ("envelope", "pile", "table")


class PlayerNames:
    """A seat goes by its player's name, by its token or, if it is mine, by "I"."""

    def __init__(
        self,
        cards: CardNames,
        players: Sequence[str],
        tokens: Sequence[Card | None],
        me: Seat | None = None,
    ) -> None:
        self.players = players
        self._cards = cards
        self._by_token = {token: seat for seat, token in enumerate(tokens) if token is not None}
        self._lexicon = Lexicon([Face(name) for name in players])
        self._me = me

    def find(self, phrase: Phrase) -> tuple[str, ...]:
        """The holders that a phrase may mean."""
        seats = self._lexicon.exact(phrase)
        if not seats:
            bare = "".join(phrase[phrase[0] == "the" :])
            if bare in OFF_SEAT:
                return (bare,)
            if bare in PRONOUNS:
                return () if self._me is None else (self.players[self._me],)
            suspects = self._cards.lexicon
            seats = (
                self._with_token(suspects.exact(phrase))
                or self._lexicon.find(phrase)
                or self._with_token(suspects.find(phrase))
            )
        return tuple(self.players[seat] for seat in seats)

    def nearest(self, phrase: Sequence[str]) -> str | None:
        return self._lexicon.nearest(phrase)

    def _with_token(self, cards: Sequence[Card]) -> tuple[Seat, ...]:
        return tuple(self._by_token[card] for card in cards if card in self._by_token)

    def holders(self, text: str, tokens: Tokens) -> list[str]:
        """The holders in a list such as "Bob, Cyd and Dee"."""
        holders = []
        for words in items_of(tokens):
            phrase = tuple(word.value for word in words)
            if not self.find(phrase) and all(self._lexicon.exact([word]) for word in phrase):
                holders += [self.find((word,))[0] for word in phrase]
            else:
                holders.append(self.holder(text, words))
        return holders

    def holder(self, text: str, words: Tokens) -> str:
        phrase = tuple(word.value for word in words)
        found, name = self.find(phrase), typed(text, words)
        if len(found) == 1:
            return found[0]
        if found:
            message = f'"{name}" is ambiguous: it could be {joined(found, "or")}'
            raise error_at(words, message, "write more of the name")
        if "".join(phrase) in PRONOUNS:
            raise error_at(words, f'the log doesn\'t say who "{name}" is', "add a `me:` line")
        near = self.nearest(phrase)
        hint = f"did you mean {near}?" if near else f"the players are {joined(self.players)}"
        raise error_at(words, f'no player is called "{name}"', hint)


def items_of(tokens: Tokens) -> list[Tokens]:
    """The runs of words between commas."""
    runs = groupby((t for t in tokens if t.type != "DOT"), lambda token: token.type == "WORD")
    return [list(run) for is_words, run in runs if is_words]


def suspect_called(cards: CardNames, phrase: Phrase) -> Card | None:
    """The suspect that a player is named after."""
    found = [card for card in cards.lexicon.exact(phrase) if cards.deck.category(card) == SUSPECT]
    return found[0] if len(found) == 1 else None
