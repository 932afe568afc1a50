"""Looking up players and the other holders by name."""

from collections.abc import Sequence

from cluedo_cli.game.deck import Card
from cluedo_cli.game.editions import Face
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.table import Seat
from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.names.errors import ambiguous_name, unknown_name
from cluedo_cli.log.names.lexicon import ANY_TITLE, Lexicon
from cluedo_cli.log.syntax.lexer import NameMatch
from cluedo_cli.log.syntax.statements import Name
from cluedo_cli.log.syntax.vocabulary import ME, Phrase
from cluedo_cli.wording.errors import names

OFF_SEAT = ("envelope", "pile", "table")


def off_seat(phrase: Phrase) -> str | None:
    """The holder that is no player, such as the envelope, if the phrase names one."""
    bare = "".join(phrase).removeprefix("the")
    return bare if bare in OFF_SEAT else None


def _surname(name: str) -> tuple[str, ...]:
    """The name without its title, if it has one: Mr Okafor also answers to Okafor."""
    title, _, rest = name.partition(" ")
    return (rest,) if title.lower().rstrip(".") in ANY_TITLE else ()


class PlayerNames:
    """Looks up a seat by its player's name, by its token or, if it is mine, by "I"."""

    def __init__(
        self,
        cards: CardNames,
        players: Sequence[str],
        tokens: Sequence[Card | None],
        me: Seat | None = None,
    ) -> None:
        self.players, self.me = players, me
        self.names = players
        self._cards = cards
        self._by_token = {token: seat for seat, token in enumerate(tokens) if token is not None}
        self._lexicon = Lexicon([Face(name, _surname(name)) for name in players])
        self.longest = max(self._lexicon.longest, cards.longest)
        self.punctuated = self._lexicon.punctuated

    def nearest(self, phrase: Phrase) -> str | None:
        return self._lexicon.nearest(phrase)

    def match_of(self, phrase: Phrase) -> NameMatch | None:
        if self._in_full(phrase):
            return NameMatch.EXACT
        if self._by_start(phrase):
            return NameMatch.LOOSE
        return NameMatch.NICKNAME if self.find(phrase) else None

    def is_token(self, phrase: Phrase) -> bool:
        """Whether a phrase means a player only because of the suspect that they play."""
        if self._lexicon.exact(phrase) or "".join(phrase) in ME:
            return False
        if self._lexicon.find(phrase) and not self._in_full(phrase):
            return False
        found, suspects = self.find(phrase), self._cards.deck.names
        tokens = {self.players[seat]: suspects[card] for card, seat in self._by_token.items()}
        return any(tokens.get(player, player) != player for player in found)

    def find(self, phrase: Phrase) -> list[str]:
        """The holders that a phrase may mean."""
        if (found := self._in_full(phrase)) or "".join(phrase) in ME or not phrase:
            return found
        seats = self._by_start(phrase) or self._with_token(self._cards.nicknamed(phrase))
        return [self.players[seat] for seat in seats]

    def _by_start(self, phrase: Phrase) -> Sequence[Seat]:
        if not phrase or "".join(phrase) in ME:
            return ()
        return self._lexicon.find(phrase) or self._with_token(self._cards.find(phrase))

    def _in_full(self, phrase: Phrase) -> list[str]:
        seats: Sequence[Seat] = self._lexicon.exact(phrase)
        if not seats and (holder := off_seat(phrase)):
            return [holder]
        if not seats and self.me is not None and "".join(phrase) in ME:
            seats = [self.me]
        return [self.players[s] for s in seats or self._with_token(self._cards.in_full(phrase))]

    def _with_token(self, cards: Sequence[Card]) -> list[Seat]:
        return [self._by_token[card] for card in cards if card in self._by_token]

    def holder(self, name: Name) -> str:
        """The one holder that a name means. An unknown or ambiguous name is an error."""
        if not (found := self.find(name.words)):
            raise CluedoError("syntax", self.unknown(name))
        is_keyword = off_seat(name.words) or "".join(name.words) in ME
        rivals = (
            [] if is_keyword else [self.players[s] for s in self._lexicon.with_words(name.words)]
        )
        if len(candidates := list(dict.fromkeys(found + rivals))) > 1:
            raise CluedoError("syntax", ambiguous_name(name, candidates, len(found) == 1))
        return found[0]

    def unknown(self, name: Name, beside: Sequence[Phrase] = ()) -> Remark:
        """The error for a name that is no player's."""
        if not name.text:
            return Remark(names.NO_PLAYER, span=name.span)
        if "".join(name.words) in ME:
            return Remark(names.UNKNOWN_ME(name=name.text), span=name.span)
        hint = names.THE_PLAYERS(players=tuple(self.players))
        return unknown_name(names.UNKNOWN_PLAYER, name, self.nearest(name.words), hint)


def no_players(cards: CardNames) -> PlayerNames:
    return PlayerNames(cards, (), ())
