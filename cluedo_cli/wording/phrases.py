"""The claims and facts of a game as pieces of sentences."""

from collections.abc import Iterable

from cluedo_cli.game.deck import CATEGORIES, cards_in
from cluedo_cli.game.events import MayHaveShown, Passed, Showed, Suggestion
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Fact, HoldsOneOf
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Holder
from cluedo_cli.wording.prose import joined


class Phrases:
    """Puts holders, cards and facts into words, speaking to the log's owner as "you"."""

    def __init__(self, game: Game) -> None:
        self.game, self.table, self.deck = game, game.table, game.table.deck
        suggestions = (event for event in game.events if isinstance(event, Suggestion))
        self._suggestions = {suggestion.line: suggestion for suggestion in suggestions}
        self._replies = {(n, r.seat) for n, s in self._suggestions.items() for r in s.replies}

    def name(self, holder: Holder) -> str:
        name = self.table.holder_names[holder]
        if holder == self.game.me:
            return "you"
        return name if holder in self.table.seats else f"the {name}"

    def whose(self, holder: Holder) -> str:
        return "your" if holder == self.game.me else f"{self.name(holder)}'s"

    def does(self, holder: Holder, verb: str) -> str:
        """A holder and a verb that agrees with it: "Bob holds", "you hold"."""
        return f"{self.name(holder)} {verb}{'' if holder == self.game.me else 's'}"

    def cards(self, mask: int, word: str = "and") -> str:
        return joined(map(self.deck.spoken, cards_in(mask)), word)

    def claim(self, holder: Holder, holds: bool, mask: int) -> str:
        """Say that a holder has or lacks these cards: "Bob lacks Plum and the Rope"."""
        if holder == self.table.envelope:
            verb = "is" if mask.bit_count() == 1 else "are"
            return f"{self.cards(mask)} {verb} {'' if holds else 'not '}in the envelope"
        return f"{self.does(holder, 'hold' if holds else 'lack')} {self.cards(mask)}"

    def noted(self, holder: Holder, holds: bool, mask: int, lines: Iterable[int]) -> str:
        """Say a claim that these lines make outright, as a reply if it was: "Bob showed Plum"."""
        if all((line, holder) in self._replies for line in lines):
            return f"{self.name(holder)} {'showed' if holds else 'passed on'} {self.cards(mask)}"
        return self.claim(holder, holds, mask)

    def _half_seen(self, suggestion: Suggestion) -> str:
        """Say what was caught of a suggestion that wasn't caught whole."""

        def names(kind: type, word: str = "and") -> str:
            return joined((self.name(r.seat) for r in suggestion.replies if type(r) is kind), word)

        lost = [
            f"a {CATEGORIES[kind]} that wasn't noted" for kind in self.deck.lost(suggestion.cards)
        ]
        cards = joined([*self.deck.named(suggestion.cards), *lost])
        if unsure := names(MayHaveShown, "or"):
            return f"{unsure} was the first to show one of {cards}"
        replies = [
            f"{who} {did}"
            for who, did in ((names(Passed), "passed"), (names(Showed), "showed"))
            if who
        ]
        return f"{joined(replies)} when asked for {cards}"

    def fact(self, fact: Fact) -> str:
        """Say a fact that is about several cards: "Bob showed one of Plum, Rope, Hall"."""
        if isinstance(fact, EnvelopeIsNot):
            return f"the accusation of {self.deck.listed(fact.trio)} was wrong"
        if isinstance(fact, Either):
            return self._half_seen(self._suggestions[fact.line])
        assert isinstance(fact, HoldsOneOf)
        start = self.does(fact.holder, "hold")
        if (fact.line, fact.holder) in self._replies:
            start = f"{self.name(fact.holder)} showed"
        return f"{start} one of {self.deck.listed(fact.cards)}"
