"""The answer of `advise`: the move and its reason, with the odds and the best in each room."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from cluedo_cli.advice.ranking import Ranking, score_trios
from cluedo_cli.advice.reasons import Advice, Gamble, LastGuess, Why, WinsMost
from cluedo_cli.advice.rooms import RoomList
from cluedo_cli.assistant.inquiry import Inquiry
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.assistant.results.deduction import Deduction
from cluedo_cli.assistant.results.odds import NamedOdds
from cluedo_cli.assistant.results.suggestions import Suggestions, suggestions_of
from cluedo_cli.board.whereabouts import room_entered
from cluedo_cli.game.actions import Accuse, Pass, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card, Trio, as_trio
from cluedo_cli.game.errors import Remark
from cluedo_cli.game.game import Game
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.wording.advice import (
    next_step_text,
    order_text,
    reason_text,
    rests_on,
    suggestion_text,
)
from cluedo_cli.wording.habits import habit_texts
from cluedo_cli.wording.rooms import RoomsText, rooms_text
from cluedo_cli.wording.threat import threat_text

_KINDS = {Suggest: "suggest", Accuse: "accuse", Show: "show", Pass: "pass", Wait: "wait"}
_KINDS |= {RollDice: "roll", Walk: "move", TakePassage: "move"}


class NamedAction(NamedTuple):
    """An action as its JSON has it. What its kind doesn't have is None."""

    kind: str
    reason: str
    model: str
    card: str | None = None
    cards: tuple[str, ...] | None = None
    p: float | None = None
    path: tuple[str, ...] | None = None
    passage: bool | None = None
    reach: Mapping[str, float] | None = None
    plain_p: float | None = None  # of a gamble, by the exact odds
    standard_error: float | None = None  # of a gamble's `p`, from sampling alone

    def to_json(self) -> Json:
        given = ((key, value) for key, value in self._asdict().items() if value is not None)
        keys = {key: list(value) if isinstance(value, tuple) else value for key, value in given}
        if self.path is not None:
            keys["to"] = self.path[-1] if self.path else None
        return keys | ({"card": None} if self.kind == "pass" else {})


class HowSafe(NamedTuple):
    """How far an accusation can be trusted."""

    p: float  # an estimate: that the trio is right, allowing for a slip and for assumed hand sizes
    lines: tuple[int, ...]  # those that would allow another envelope, riskiest first
    rests_on: str


@dataclass(frozen=True, eq=False)
class Recommendation(Result):
    game: Game
    advice: Advice
    odds: NamedOdds
    next_suggestion: tuple[str, ...] | None  # as things stand
    _nearness: Callable[[], Mapping[str, float]]  # a solved log needs no other reading of rivals
    _scores: Callable[[], Suggestions]  # slower than the advice, and a screen doesn't need them
    _rooms: Callable[[], RoomList]
    _advice_in: Callable[[Card], Advice]
    here: Card | None  # my room, if I have said which and the log has no board
    learned: tuple[str, ...] = ()  # what earlier games make clear about these rivals

    @property
    def rooms(self) -> RoomList:
        """Every room for my next suggestion, best first. It has none if I won't be making one."""
        return self._rooms()

    @property
    def rooms_text(self) -> RoomsText | None:
        """The rooms in words, if the moves aren't noted and I haven't said where I am."""
        is_wanted = self.here is None and (self.game.has_unnoted_moves or self._has_lost_track)
        return rooms_text(self.game, self.rooms) if is_wanted and self.rooms.plans else None

    @property
    def _has_lost_track(self) -> bool:
        """Whether I am to move on the board, from a square that wasn't noted."""
        game = self.game
        if game.me is None or game.table.tokens[game.me] is None:
            return False
        return self.advice.reason is Why.PLACE_UNKNOWN and current_turn(game).phase != Phase.MOVED

    @property
    def leads_with_rooms(self) -> bool:
        """Whether `rooms_text` is the advice for now, since the `action` may be out of my reach."""
        is_my_move = isinstance(self.advice.reason, WinsMost) or self._has_lost_track
        return is_my_move and self.rooms_text is not None

    def in_room(self, room: Card) -> "Recommendation":
        """The advice once I am in a room, even a closed one. It takes next to no more work."""
        advice, planned = self._advice_in(room), None
        if isinstance(advice.action, Suggest) and self.next_suggestion:
            planned = tuple(self.game.table.deck.named(advice.action.trio))
        return replace(self, advice=advice, next_suggestion=planned, here=room)

    @property
    def deduction(self) -> Deduction:
        return Deduction(self.odds.known)

    @property
    def rivals(self) -> Mapping[str, float]:
        """The estimated chance that each rival who is still in wins on their next turn."""
        return self._nearness()

    @property
    def threat(self) -> str | None:
        """A sentence on who is close to winning and why, or None if nobody is."""
        return threat_text(self.game, self.rivals, self.places)

    @property
    def order(self) -> str:
        """The advised move as an order, such as "Move to T7, 3 steps from the Library"."""
        return order_text(self.game.table, self.advice)

    @property
    def next_step(self) -> str | None:
        """After a roll or a walk, the suggestion to make, and why if it names my own cards."""
        is_on_the_way = isinstance(self.advice.action, RollDice | Walk | TakePassage)
        if not is_on_the_way or (trio := self._next_trio) is None:
            return None
        return next_step_text(self.game, self.advice, trio)

    def next_suggestion_text(self, start: str) -> str | None:
        """My next suggestion after these words, and why if it names my own cards."""
        trio = self._next_trio
        return None if trio is None else suggestion_text(self.game, start, trio)

    @property
    def _next_trio(self) -> Trio | None:
        names = self.next_suggestion
        return None if names is None else as_trio(map(self.game.table.deck.names.index, names))

    @property
    def by_room(self) -> Suggestions:
        """The best suggestion in each room for my next turn, best first."""
        return self._scores()

    @property
    def path(self) -> tuple[Place, ...]:
        match self.advice.action:
            case Walk(path):
                return path
            case TakePassage(room):
                return (room,)
        return ()

    @property
    def action(self) -> NamedAction:
        table, advice, action = self.game.table, self.advice, self.advice.action
        plain = None
        if isinstance(action, Accuse) and advice.model == "behaviour":
            plain = dict(self.odds.arrays.likeliest())[action.trio]
        reason = reason_text(self.game, advice, plain, self.here is not None)
        named = NamedAction(_KINDS[type(action)], reason, advice.model, plain_p=plain)
        if isinstance(advice.reason, Gamble | LastGuess):
            named = named._replace(standard_error=advice.reason.standard_error)
        match action:
            case Show(card):
                named = named._replace(card=table.deck.names[card])
            case Suggest(trio) | Accuse(trio):
                named = named._replace(cards=tuple(table.deck.named(trio)), p=advice.chance)
            case Walk() | TakePassage():
                path = tuple(map(table.place_name, self.path))
                named = named._replace(path=path, passage=isinstance(action, TakePassage))
        if advice.reach is not None:
            named = named._replace(reach={table.deck.names[r]: p for r, p in advice.reach.items()})
        return named

    @property
    def safety(self) -> HowSafe | None:
        """How safe an accusation is, once the log is solved or a gamble is advised."""
        if (safety := self.advice.safety) is None:
            return None
        lines = tuple(risk.line for risk in safety.risks if risk.line)
        chance = safety.p * (self.advice.chance or 1)
        return HowSafe(chance, lines, rests_on(self.game, safety, self.places))

    @property
    def caveats(self) -> tuple[Remark, ...]:
        return self.odds.caveats

    def own_keys(self) -> Json:
        advice: Json = {"odds": self.odds.own_keys(), "action": self.action.to_json()}
        advice["rivals"] = dict(self.rivals)
        deck = self.game.table.deck
        advice["rooms"] = [
            {"room": deck.names[p.room], "cards": deck.named(p.trio), "win": p.win, "by": str(p.by)}
            for p in self.rooms.open_plans
        ]
        if safety := self.safety:
            advice["safety"] = safety._asdict() | {"lines": list(safety.lines)}
        learned = {"learned": list(self.learned)}
        return self.deduction.own_keys() | advice | self.by_room.own_keys() | learned


def recommendation(
    inquiry: Inquiry, think: float, slips: float, room: Card | None
) -> Recommendation:
    game, deck = inquiry.evidence.game, inquiry.evidence.game.table.deck
    adviser = inquiry.adviser(slips)
    adviser = adviser.given_time(think) if think > 0 else adviser
    if room is None and not game.board:
        room = room_entered(game)

    @cache
    def scores() -> Suggestions:
        plans, ranking = [option.trio for option in adviser.plans()], Ranking([], 0.0)
        if plans and game.me is not None:
            ranking = score_trios(game, game.me, inquiry.pool, inquiry.odds, plans, inquiry.seed)
        return suggestions_of(deck, ranking)

    @cache
    def nearness() -> dict[str, float]:
        return {game.table.players[seat]: p for seat, p in adviser.nearness().items()}

    planned = tuple(deck.named(adviser.next_suggestion(room))) if adviser.will_suggest() else None
    tells = inquiry.expectation().tells
    learned = tuple(text for name, rates in tells.items() for text in habit_texts(name, rates))
    return Recommendation(
        game,
        adviser.advice(room),
        NamedOdds(inquiry.odds),
        planned,
        nearness,
        scores,
        cache(lambda: adviser.rooms(room)),
        adviser.suggest_in if planned else adviser.advice,
        room,
        learned,
    )
