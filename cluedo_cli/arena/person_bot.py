"""Bots that play as people do, each by its `Personality`."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from math import prod

from cluedo_cli.arena.bots import Bot, Candidates, Logic, Pencil
from cluedo_cli.arena.personalities import FAMILIES, Personality, random_personality
from cluedo_cli.game.actions import Accuse, Action, Show, Wait
from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.events import Accusation, Passed, Suggestion
from cluedo_cli.game.game import Game, cards_shown
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn


class Person(Logic):
    """A bot that plays by the personality of its `family`, or with none by a new one each game."""

    family: Personality | None = None

    def __init__(self, seat: Seat, rng: random.Random) -> None:
        super().__init__(seat, rng)
        self.personality = self.family or random_personality(rng)
        self.overlooks = self.personality.overlooks
        self._forgotten: dict[tuple[int, Card], bool] = {}  # by event and card shown

    def _does(self, chance: float) -> bool:
        """Draw whether the person acts on a habit that has this chance."""
        return self.rng.random() < chance

    def candidates(self, game: Game) -> Candidates:
        if self.personality.deduces:
            return super().candidates(game)
        noted: dict[Card, bool] = {}
        for at, event in enumerate(game.events):
            if isinstance(event, Suggestion) and event.seat == self.seat:
                for card in (show.card for show in event.shows if show.card is not None):
                    forgot = self._forgotten.setdefault(
                        (at, card), self._does(self.personality.forgets)
                    )
                    noted[card] = noted.get(card, False) or not forgot
        category, ticking = game.table.deck.category, Pencil.candidates(self, game)
        for card in (card for card, is_noted in noted.items() if not is_noted):
            if len(ticking[category(card)]) > 1:
                ticking[category(card)].append(card)
        return ticking

    def act(self, game: Game) -> Action:
        action, last = super().act(game), current_turn(game).last
        if isinstance(action, Show) and isinstance(last, Suggestion):
            mine = [card for card in last.cards if card in game.hand]
            choices = {"again": action.card, "first": mine[0], "last": mine[-1]}
            return Show(choices.get(self.personality.shows, self.rng.choice(mine)))
        if action == Wait() and (trio := self._gamble(game)):
            return Accuse(trio)
        return action

    def _gamble(self, game: Game) -> Trio | None:
        """The trio that the person accuses without being sure, or None if they wait."""
        candidates = self.candidates(game)
        tried = {event.cards for event in game.events if isinstance(event, Accusation)}
        for recent in _suggestions(game)[-len(game.table.seats) :]:
            by_category = zip(recent.cards, candidates, strict=True)
            may_be_right = all(card in cards for card, cards in by_category)
            is_tempting = may_be_right and not recent.shows and recent.cards not in tried
            if is_tempting and self._does(self.personality.pounces):
                return as_trio(recent.cards)
        trio = as_trio(self.rng.choice(cards) for cards in candidates)
        envelopes_left = prod(map(len, candidates))
        return trio if envelopes_left <= self.personality.gambles and trio not in tried else None

    def plans(
        self, game: Game, candidates: Candidates
    ) -> tuple[dict[Card, float], Callable[[Card | None], Trio]]:
        rooms = game.table.deck.categories[ROOM]

        def trio_in(room: Card | None) -> Trio:
            still_open = [at for at in range(3) if len(candidates[at]) > 1]
            asks_one = self._does(self.personality.singles)
            asked = [self.rng.choice(still_open)] if asks_one else range(3)
            named = [
                self._card_to_name(game, cards, at in asked) for at, cards in enumerate(candidates)
            ]
            named[ROOM] = self._room_to_name(game, named[ROOM]) if room is None else room
            return as_trio(named)

        wanted = self._card_to_name(game, candidates[ROOM], is_asking=True)
        gains = {
            room: 1 if room in candidates[ROOM] else self.personality.dull_room for room in rooms
        }
        return gains | {wanted: gains[wanted] + 0.2}, trio_in

    def _room_to_name(self, game: Game, wanted: Card) -> Card:
        """The room to name without a board: the last one, one near it, or the one `wanted`."""
        rooms, mine = game.table.deck.categories[ROOM], _suggestions(game, self.seat)
        here = mine[-1].cards[ROOM] if mine else self.rng.choice(rooms)
        if self._does(self.personality.stays):
            return here
        near = rooms[(here - rooms.start + self.rng.choice((-2, -1, 1, 2))) % len(rooms)]
        return near if self._does(self.personality.wanders) else wanted

    def _card_to_name(self, game: Game, candidates: Sequence[Card], is_asking: bool) -> Card:
        """Choose the card to name in one category.

        The first habit that the person feels like, and that has a card to offer, decides.
        """
        personality, deck = self.personality, game.table.deck
        category = deck.categories[deck.category(candidates[0])]
        own = [card for card in category if card in game.hand]
        others = [card for card in category if card not in candidates]
        earlier, mine = _suggestions(game), _suggestions(game, self.seat)
        seen = cards_shown(game, self.seat).keys() - set(own)
        passes = Counter(
            card
            for suggestion in earlier
            for reply in suggestion.replies
            if isinstance(reply, Passed)
            for card in suggestion.cards
        )
        my_last = mine[-1].cards if mine else ()
        latest = earlier[-1].cards if earlier else ()
        most = max(passes[card] for card in candidates)
        habits: list[tuple[float, Sequence[Card]]] = [
            (personality.whims, category),
            (0 if is_asking else 1, own),
            (personality.hides if len(candidates) == 1 else 0, own or others),
            (personality.pets, own[:1]),
            (personality.repeats, [c for c in my_last if c in category and c not in seen]),
            (personality.copies, [card for card in latest if card in category]),
            (personality.bluffs, own),
            (personality.decoys, [card for card in others if card not in own]),
            (personality.chases, [card for card in candidates if passes[card] == most]),
            (personality.in_order, candidates[:1]),
        ]
        offers = (cards for chance, cards in habits if cards and self._does(chance))
        return self.rng.choice(next(offers, candidates))


def _suggestions(game: Game, seat: Seat | None = None) -> list[Suggestion]:
    return [e for e in game.events if isinstance(e, Suggestion) and seat in (None, e.seat)]


def _family(name: str) -> type[Bot]:
    """Make the subclass of `Person` that plays as this family."""
    # Named in this module, so that it can be sent to another process.
    kind = type(name.title(), (Person,), {"family": FAMILIES[name], "__module__": __name__})
    globals()[kind.__name__] = kind
    return kind


PEOPLE: dict[str, type[Bot]] = {"anyone": Person} | {name: _family(name) for name in FAMILIES}
