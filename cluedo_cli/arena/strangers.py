"""Five kinds of people. All but the magpie were written without sight of the model of rivals.

Nothing is fitted on these, and nothing should be: they are kept for judging the advice.
Each draws its temperament afresh for every game.
"""

import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import prod

from cluedo_cli.arena.bots import Bot, Candidates
from cluedo_cli.board.routes import FAR, reachable, steps_from
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import Accuse, Action, Show, Suggest, Wait, Walk
from cluedo_cli.game.board import Board, Place, is_room
from cluedo_cli.game.deck import ROOM, SUSPECT, WEAPON, Card, Trio, as_trio, cards_in
from cluedo_cli.game.events import Accusation, Passed, Roll, Suggestion
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.game import Game, cards_shown, seats_out
from cluedo_cli.game.movement import Stay, best_start, piece_of
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, Turn, current_turn
from cluedo_cli.logic.notepad import Notepad, fill_notepad

_BEDTIME = 45  # suggestions of one's own, after which anybody guesses


def _suggestions(game: Game) -> list[Suggestion]:
    return [event for event in game.events if isinstance(event, Suggestion)]


def _left(game: Game, crossed: Collection[Card], ringed: Collection[Card]) -> Candidates:
    """What a sheet leaves open. A category that is all crossed off starts again."""
    return [
        [card for card in kind if card in ringed and card not in crossed]
        or [card for card in kind if card not in crossed]
        or [card for card in kind if card not in game.hand]
        or list(kind)
        for kind in game.table.deck.categories
    ]


class _Person(Bot):
    """The course of a turn. Each family fills in the choices."""

    stride = 0.85  # what a room keeps of its appeal for each step that it is still away
    shortcut = 0.7  # the share of the best appeal that a room needs, to be had without a roll

    def name(self, game: Game, candidates: Candidates, room: Card | None) -> Trio:
        """The suggestion in this room, or in any."""
        raise NotImplementedError

    def show(self, game: Game, asking: Suggestion, mine: list[Card]) -> Card:
        raise NotImplementedError

    def appeal(self, game: Game, candidates: Candidates, room: Card) -> float:
        raise NotImplementedError

    def nerve(self, game: Game) -> float:
        """The least chance that it will accuse on."""
        raise NotImplementedError

    def weights(self, game: Game) -> Mapping[Card, float]:
        """How guilty each card feels, if it isn't crossed off."""
        return dict.fromkeys(game.table.deck.cards, 1.0)

    def act(self, game: Game) -> Action:
        turn = current_turn(game)
        if turn.replier == self.seat and isinstance(turn.last, Suggestion):
            mine = [card for card in turn.last.cards if card in game.hand]
            return Show(self.show(game, turn.last, mine))
        candidates = self.candidates(game)
        ending = turn.seat != self.seat
        # A gamble waits for the end of the turn, which the last one left in never sees.
        if ending or all(len(cards) == 1 for cards in candidates):
            trio, chance = self.guess(game, candidates)
            if chance >= (0 if len(self.asked(game)) >= _BEDTIME else self.nerve(game)):
                self.confidence = chance
                return Accuse(trio)
        elif len(self.asked(game)) > _BEDTIME:
            trio, self.confidence = self.guess(game, candidates)
            return Accuse(trio)
        if ending:
            return Wait()
        if game.board is None:
            return Suggest(self.name(game, candidates, None))
        return self.travel(game, game.board, turn, candidates)

    def guess(self, game: Game, candidates: Candidates) -> tuple[Trio, float]:
        """Its best guess, and the chance that it gives it."""
        weights = self.weights(game)
        best = [max(cards, key=lambda c: (weights[c], self.rng.random())) for cards in candidates]
        trio = as_trio(best)
        chance = prod(
            weights[card] / sum(weights[other] for other in cards)
            for card, cards in zip(best, candidates, strict=True)
        )
        tried = any(isinstance(e, Accusation) and e.cards == trio for e in game.events)
        return trio, 0.0 if tried else chance

    def travel(self, game: Game, board: Board, turn: Turn, candidates: Candidates) -> Action:
        whereabouts = whereabouts_in(game, board)
        here = whereabouts.place(self.seat)
        if turn.phase == Phase.MOVED:
            return Suggest(self.name(game, candidates, here)) if isinstance(here, int) else Wait()
        if here is None:
            return Walk(()) if turn.phase == Phase.ROLLED else Wait()
        appeal = {room: self.appeal(game, candidates, room) for room in board.letters}
        if turn.phase == Phase.ROLLED and isinstance(turn.last, Roll):
            own = piece_of(game.table, self.seat)
            blocked = {at for p, at in whereabouts.places.items() if p != own and not is_room(at)}
            paths = reachable(board, here, turn.last.total, blocked)

            def worth(place: Place) -> float:
                if isinstance(place, int):
                    return appeal[place]
                return max(
                    value * self.stride ** (2 + steps_from(board, room).get(place, FAR))
                    for room, value in appeal.items()
                )

            end = max(paths, key=lambda place: (worth(place), self.rng.random()), default=None)
            return Walk(() if end is None else tuple(paths[end]))
        # The first room that is good enough will do, so no room counts for more than that.
        enough = self.shortcut * max(appeal.values())
        start = best_start(
            whereabouts.shortcuts(self.seat), lambda room: min(appeal[room], enough), lambda: enough
        )
        return Suggest(self.name(game, candidates, start.to)) if isinstance(start, Stay) else start

    def asked(self, game: Game) -> list[Suggestion]:
        return [s for s in _suggestions(game) if s.seat == self.seat]

    def seen(self, game: Game) -> set[Card]:
        return {*game.hand, *game.table.face_up, *cards_shown(game, self.seat)}

    def unanswered(self, game: Game) -> set[Card]:
        """The cards of its own suggestions that nobody could answer."""
        return {c for s in self.asked(game) if went_unanswered(game.table, s) for c in s.cards}

    def own(self, game: Game, category: int) -> list[Card]:
        return [card for card in game.hand if game.table.deck.category(card) == category]

    def scares(self, game: Game) -> list[Suggestion]:
        """The suggestions that nobody could answer, of rivals who are still in."""
        ignored = {self.seat, *seats_out(game)}
        return [
            s
            for s in _suggestions(game)
            if s.seat not in ignored and went_unanswered(game.table, s)
        ]


class _Scribe(_Person):
    """Keeps a full grid, and falls back on the cards it has seen if the grid goes wrong."""

    pad: Notepad | None = None

    def candidates(self, game: Game) -> Candidates:
        self.pad = pad = fill_notepad(fact_set_of(game))
        if pad is None:
            return _left(game, self.seen(game), self.unanswered(game))
        envelope = game.table.envelope
        possible = pad.held[envelope] | pad.maybe[envelope]
        return [cards_in(possible & kind) for kind in game.table.deck.category_masks]


class Aunt(_Person):
    """Has a theory, and asks it again and again, mending only the part that was disproved.

    She notes the cards she sees and who passes, but draws nothing from a card shown to another.
    A card that survives her asking grows on her, until she accuses on the strength of it.
    Now and then she drops the whole theory in a huff. She has a pet card that she loves to
    name and hates to show, and she rides the secret passages whenever she decently can.
    """

    def __init__(self, seat: Seat, rng: random.Random) -> None:
        super().__init__(seat, rng)
        self.huff = rng.uniform(0.03, 0.25)
        self.doting = rng.uniform(0.05, 0.3)
        self.faith = rng.uniform(1.15, 1.7)
        self.caution = rng.uniform(0.65, 1.0)
        self.fancy = rng.random()
        self.stride, self.shortcut = rng.uniform(0.75, 0.88), rng.uniform(0.3, 0.6)

    def pet(self, game: Game) -> Card | None:
        return game.hand[int(self.fancy * len(game.hand))] if game.hand else None

    def candidates(self, game: Game) -> Candidates:
        passes = {
            (reply.seat, card)
            for s in _suggestions(game)
            for reply in s.replies
            if isinstance(reply, Passed)
            for card in s.cards
        }
        rivals = game.table.after(self.seat)
        ringed = [c for c in game.table.deck.cards if all((r, c) in passes for r in rivals)]
        return _left(game, self.seen(game), ringed)

    def weights(self, game: Game) -> Mapping[Card, float]:
        survived = Counter(card for s in self.asked(game) for card in s.cards)
        return {card: self.faith ** min(survived[card], 4) for card in game.table.deck.cards}

    def name(self, game: Game, candidates: Candidates, room: Card | None) -> Trio:
        lately = [card for s in reversed(self.asked(game)[-2:]) for card in s.cards]
        theory = [] if self.rng.random() < self.huff else lately
        named = [
            next((card for card in theory if card in cards), self.rng.choice(cards))
            for cards in candidates
        ]
        if (pet := self.pet(game)) is not None and self.rng.random() < self.doting:
            named[game.table.deck.category(pet)] = pet
        return as_trio(named if room is None else [*named[:ROOM], room])

    def show(self, game: Game, asking: Suggestion, mine: list[Card]) -> Card:
        return self.rng.choice([card for card in mine if card != self.pet(game)] or mine)

    def appeal(self, game: Game, candidates: Candidates, room: Card) -> float:
        if room in candidates[ROOM]:
            return 1.0 if any(room in s.cards for s in self.asked(game)[-2:]) else 0.8
        return 0.5 if room in game.hand else 0.25

    def nerve(self, game: Game) -> float:
        return self.caution


class Lodger(_Scribe):
    """A card player, who reads the table and minds what the table reads of him.

    He opens with bluffs, suspects what his rivals keep coming back to, and asks about that.
    He hides a solved category behind his own cards, or behind those of whoever answers last.
    He hauls a dangerous rival's token across the board, shows whichever card he has shown
    most, and takes longer odds with each sign that somebody is close.
    """

    def __init__(self, seat: Seat, rng: random.Random) -> None:
        super().__init__(seat, rng)
        self.opening = rng.choice((0, 1, 1, 2))
        self.reading = rng.uniform(1.2, 1.8)
        self.focus = rng.uniform(1.0, 3.0)
        self.spite = rng.uniform(0.15, 0.6)
        self.caution = rng.uniform(0.8, 1.0)
        self.panic = rng.uniform(0.55, 0.85)
        self.stride, self.shortcut = rng.uniform(0.8, 0.9), rng.uniform(0.6, 0.85)

    def weights(self, game: Game) -> Mapping[Card, float]:
        times = Counter((s.seat, card) for s in _suggestions(game) for card in s.cards)
        weights = dict.fromkeys(game.table.deck.cards, 1.0)
        for (seat, card), count in times.items():
            if seat != self.seat and count > 1:
                weights[card] *= self.reading
        for card in {card for scare in self.scares(game) for card in scare.cards}:
            weights[card] *= self.reading**2
        if self.pad:
            for seat in game.table.after(self.seat):
                for card in cards_in(self.pad.maybe[seat]):
                    doubted = any(cards >> card & 1 for cards in self.pad.one_of[seat])
                    weights[card] *= 0.5 if doubted else 0.8
        return weights

    def name(self, game: Game, candidates: Candidates, room: Card | None) -> Trio:
        weights, bluffing = self.weights(game), len(self.asked(game)) < self.opening
        last = game.table.after(self.seat)[-1]
        borrowed = cards_in(self.pad.held[last]) if self.pad and len(game.table.seats) > 2 else []
        honest, named = self.rng.randrange(4), []  # 3 leaves no category honest
        for category, cards in enumerate(candidates):
            cover = self.own(game, category)
            if len(cards) == 1:
                cover += [card for card in borrowed if game.table.deck.category(card) == category]
            hides = self.rng.random() < 0.8 if len(cards) == 1 else bluffing and category != honest
            if cover and hides:
                named.append(self.rng.choice(cover))
            else:
                named += self.rng.choices(cards, [weights[card] ** self.focus for card in cards])
        if room is None:
            return as_trio(named)
        for scare in self.scares(game)[-1:]:
            token = game.table.tokens[scare.seat]
            if token is not None and room not in scare.cards and self.rng.random() < self.spite:
                named[SUSPECT] = token
        return as_trio([*named[:ROOM], room])

    def show(self, game: Game, asking: Suggestion, mine: list[Card]) -> Card:
        shown = [(s.seat, r.card) for s in _suggestions(game) for r in s.shows]
        times = Counter(card for _, card in shown)
        return max(mine, key=lambda c: ((asking.seat, c) in shown, times[c], self.rng.random()))

    def appeal(self, game: Game, candidates: Candidates, room: Card) -> float:
        if len(candidates[ROOM]) == 1:
            return 1.0 if room in game.hand else 0.7 if room in candidates[ROOM] else 0.3
        return 1.0 if room in candidates[ROOM] else 0.55 if room in game.hand else 0.25

    def nerve(self, game: Game) -> float:
        return max(0.35, self.caution * self.panic ** len(self.scares(game)))


class Nephew(_Person):
    """Plays from memory, and borrows his questions from whoever seems to be doing well.

    A card that he was shown only once may slip his mind, so that he asks for it again.
    He copies from the rival's suggestion that lately got furthest round, likes to name
    himself, shows the first card that he finds, and dives into any room in reach.
    He half believes a suggestion that nobody answers, and gets rasher as the game drags on.
    """

    def __init__(self, seat: Seat, rng: random.Random) -> None:
        super().__init__(seat, rng)
        self.span = rng.randint(3, 8)  # of his own suggestions
        self.leak = rng.uniform(0.1, 0.35)
        self.copying = rng.uniform(0.45, 0.85)
        self.vanity = rng.uniform(0.0, 0.2)
        self.credulity = rng.uniform(3.0, 10.0)
        self.boredom = rng.uniform(0.01, 0.035)
        self.from_left = rng.random() < 0.7
        self.stride, self.shortcut = rng.uniform(0.5, 0.7), rng.uniform(0.4, 0.9)
        self.slippery: dict[Card, bool] = {}

    def candidates(self, game: Game) -> Candidates:
        asked, crossed = self.asked(game), self.seen(game)
        shown = [(at, r.card) for at, s in enumerate(asked) for r in s.shows if r.card is not None]
        times = Counter(card for _, card in shown)
        for at, card in shown:
            if card not in self.slippery:
                self.slippery[card] = self.rng.random() < self.leak
            if self.slippery[card] and times[card] == 1 and len(asked) - at > self.span:
                crossed.discard(card)
        return _left(game, {*crossed, *game.hand}, self.unanswered(game))

    def weights(self, game: Game) -> Mapping[Card, float]:
        heard = {card for scare in self.scares(game)[-2:] for card in scare.cards}
        return {card: self.credulity if card in heard else 1.0 for card in game.table.deck.cards}

    def overheard(self, game: Game) -> tuple[Card, ...]:
        lately = [s for s in _suggestions(game)[-len(game.table.seats) :] if s.seat != self.seat]
        lately.sort(key=lambda s: sum(isinstance(reply, Passed) for reply in s.replies))
        return lately[-1].cards if lately else ()

    def name(self, game: Game, candidates: Candidates, room: Card | None) -> Trio:
        overheard, named = self.overheard(game), []
        for cards in candidates:
            copied = [card for card in cards if card in overheard]
            copies = copied and self.rng.random() < self.copying
            named.append(self.rng.choice(copied if copies else cards))
        if (token := game.table.tokens[self.seat]) is not None and self.rng.random() < self.vanity:
            named[SUSPECT] = token
        return as_trio(named if room is None else [*named[:ROOM], room])

    def show(self, game: Game, asking: Suggestion, mine: list[Card]) -> Card:
        return mine[0 if self.from_left else -1]

    def appeal(self, game: Game, candidates: Candidates, room: Card) -> float:
        if room in candidates[ROOM]:
            return 1.0 if room in self.overheard(game) else 0.8
        # With only rooms to go on asking about, even he will walk past a door.
        return 0.3 if len(candidates[SUSPECT]) + len(candidates[WEAPON]) > 2 else 0.005

    def nerve(self, game: Game) -> float:
        return max(0.3, 0.95 - self.boredom * len(self.asked(game)))


class Vicar(_Scribe):
    """Settles one category at a time, going down his sheet in order.

    He pads the rest of each question with the same cards of his own, or with what he has
    solved, so that it can have only one answer. He guards his rooms above all, walks past
    doors to get where he means to go, and gambles only on a coin toss, after two scares.
    """

    def __init__(self, seat: Seat, rng: random.Random) -> None:
        super().__init__(seat, rng)
        self.agenda = rng.sample((SUSPECT, WEAPON, ROOM), 3)
        self.direction = rng.choice((1, 1, -1))
        self.rigour = rng.uniform(0.65, 1.0)
        self.warmup = rng.randint(0, 3)  # plain questions, before the method begins
        self.serene = rng.random() < 0.5
        self.stride, self.shortcut = rng.uniform(0.88, 0.95), rng.uniform(0.75, 0.95)

    def topic(self, candidates: Candidates) -> int:
        return next((kind for kind in self.agenda if len(candidates[kind]) > 1), ROOM)

    def next_of(self, game: Game, cards: Sequence[Card]) -> Card:
        """The first on his sheet, of those that he has asked about least."""
        times = Counter(card for s in self.asked(game) for card in s.cards)
        return min(cards, key=lambda card: (times[card], self.direction * card))

    def name(self, game: Game, candidates: Candidates, room: Card | None) -> Trio:
        topic, named = self.topic(candidates), []
        if topic == ROOM and room is not None and room not in candidates[ROOM]:
            topic = self.topic([*candidates[:ROOM], []])
        strict = len(self.asked(game)) >= self.warmup
        for category, cards in enumerate(candidates):
            own = self.own(game, category)
            pads = own and category != topic and strict and self.rng.random() < self.rigour
            named.append(own[0] if pads else self.next_of(game, cards))
        return as_trio(named if room is None else [*named[:ROOM], room])

    def show(self, game: Game, asking: Suggestion, mine: list[Card]) -> Card:
        """Never a room if he can help it, and else from the category that he is richest in."""
        kind = game.table.deck.category
        return max(mine, key=lambda card: (kind(card) != ROOM, len(self.own(game, kind(card)))))

    def appeal(self, game: Game, candidates: Candidates, room: Card) -> float:
        if self.topic(candidates) == ROOM:
            return 1.0 if room in candidates[ROOM] else 0.3 if room in game.hand else 0.15
        if room in game.hand or candidates[ROOM] == [room]:
            return 1.0
        return 0.8 if room in candidates[ROOM] else 0.3

    def nerve(self, game: Game) -> float:
        return 1.0 if self.serene or len(self.scares(game)) < 2 else 0.5


class Magpie(_Scribe):
    """Lets the others do the work, and pounces on a suggestion that nobody could answer.

    She mends it with what she has solved herself. If her grid then allows it, she accuses it at
    once, or else asks it again to be sure. Otherwise she asks at random, with a bluff now and then.
    """

    def __init__(self, seat: Seat, rng: random.Random) -> None:
        super().__init__(seat, rng)
        self.daring = rng.uniform(0.4, 1.0)
        self.bluffing = rng.uniform(0.0, 0.3)

    def prize(self, game: Game, candidates: Candidates) -> Trio | None:
        """The solution that the latest unanswered suggestion of this round points to, if any."""
        lately = _suggestions(game)[-len(game.table.seats) :]
        for scare in reversed([scare for scare in self.scares(game) if scare in lately]):
            pairs = list(zip(scare.cards, candidates, strict=True))
            if all(card in cards or len(cards) == 1 for card, cards in pairs):
                return as_trio(card if card in cards else cards[0] for card, cards in pairs)
        return None

    def act(self, game: Game) -> Action:
        turn = current_turn(game)
        is_starting = turn.seat == self.seat and turn.phase == Phase.START and turn.replier is None
        prize = self.prize(game, self.candidates(game)) if is_starting else None
        if prize and self.rng.random() < self.daring:
            self.confidence = self.daring
            return Accuse(prize)
        return super().act(game)

    def name(self, game: Game, candidates: Candidates, room: Card | None) -> Trio:
        named = self.prize(game, candidates) or [
            self.rng.choice((self.rng.random() < self.bluffing and self.own(game, at)) or cards)
            for at, cards in enumerate(candidates)
        ]
        return as_trio(named if room is None else [*named[:ROOM], room])

    def show(self, game: Game, asking: Suggestion, mine: list[Card]) -> Card:
        return self.rng.choice(mine)

    def appeal(self, game: Game, candidates: Candidates, room: Card) -> float:
        return 1.0 if room in candidates[ROOM] else 0.4

    def nerve(self, game: Game) -> float:
        return 1.0


STRANGERS: dict[str, type[Bot]] = {
    "aunt": Aunt,
    "lodger": Lodger,
    "magpie": Magpie,
    "nephew": Nephew,
    "vicar": Vicar,
}
