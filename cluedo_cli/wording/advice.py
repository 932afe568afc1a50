"""Advice in the words of the game: the move, its reason, and what an accusation rests on."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, assert_never

from cluedo_cli.advice.reasons import (
    Advice,
    BadRoll,
    CardNotCaught,
    Gamble,
    Heading,
    LastGuess,
    MayHoldMore,
    RoomsInReach,
    SpentRoom,
    Staying,
    SureRoom,
    TellsLeast,
    TooRisky,
    Why,
    WinsMost,
)
from cluedo_cli.game.actions import Accuse, Action, RollDice, Show, Suggest, TakePassage, Walk
from cluedo_cli.game.deck import CATEGORIES, Card, Deck, Trio
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.game import Game, seats_gone, seats_out
from cluedo_cli.game.table import Table
from cluedo_cli.game.turns import current_turn
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.prose import about, capitalised, counted, joined, on_lines, percent

if TYPE_CHECKING:
    from cluedo_cli.mend.safety import Risk, Safety

_RISKS_NAMED = 3
_WORTH_SAYING, _ALMOST_SURE = 0.1, 0.999


def reason_text(
    game: Game, advice: Advice, plain: float | None = None, is_in_a_room: bool = False
) -> str:
    """Say why this is advised. `plain` is a gamble's chance by the exact odds."""
    parts = [_main_reason(game, advice, plain)]
    if advice.reason is Why.TEST_FIRST and game.has_unnoted_moves and not is_in_a_room:
        parts.append("Another room will do. If you reach none, accuse all the same.")
    is_solved = advice.safety is not None and game.me is not None and game.me not in seats_out(game)
    if game.accuse_at and (isinstance(advice.action, Accuse) or is_solved):
        parts.append(f"In this box you can accuse only at {game.accuse_at}.")
    covers_own_cards = isinstance(advice.reason, WinsMost | Staying)
    if isinstance(advice.action, Suggest) and not covers_own_cards:
        parts.append(own_cards_text(game, advice.action.trio))
    return " ".join(filter(None, parts))


def _main_reason(game: Game, advice: Advice, plain: float | None) -> str:
    deck, reason = game.table.deck, advice.reason
    match reason:
        case Why.GAME_OVER:
            if len(seats_out(game)) == len(game.table.seats):
                return "The game is over: everyone accused wrongly, so the case is unsolved."
            return "The game is over."
        case Why.NOT_MY_TURN:
            return _whose_turn(game)
        case Why.NO_HAND:
            return "It is your reply, but your hand isn't noted."
        case CardNotCaught(may_be):
            mine = joined(deck.named(may_be), "or")
            return f"Ask which card you missed, and correct the suggestion: it may be your {mine}."
        case MayHoldMore(may_be):
            mine = joined(deck.named(may_be), "or")
            return (
                f"You hold it, but the card that you missed may be your {mine}. To choose among"
                " them all, ask which it was, and correct the suggestion."
            )
        case Why.NOTHING_TO_SHOW:
            return "You hold none of the three."
        case Why.ONLY_CARD:
            return "It is the only one of the three that you hold."
        case Why.ONLY_KNOWN_CARD:
            return "You hold it, and may hold another: your hand isn't noted."
        case Why.SHOWN_BEFORE:
            return f"{_in_turn(game)} has seen it before, so learns nothing."
        case TellsLeast():
            return f"It tells {_in_turn(game)} least about the envelope."
        case Why.SOLVED:
            return "The log leaves no other envelope."
        case Why.TEST_FIRST:
            return (
                "You may accuse: the log leaves one envelope. But a suggestion costs nothing and"
                " tests it, so accuse after that, unless one of its cards is shown."
            )
        case TooRisky(wins_by_testing):
            return (
                "You may accuse now: the log leaves one envelope. But a slip is a greater risk"
                " than your rivals are, and testing it on your next turn wins"
                f" {about(wins_by_testing)}."
            )
        case Gamble():
            chance, by_logic = about(advice.chance or 0), _by_plain_odds(plain)
            waiting, danger = about(reason.wins_by_waiting), about(reason.rival_wins_this_round)
            return (
                f"Going by how the rivals play, it is {chance} likely{by_logic}. Waiting wins"
                f" {waiting}, since a rival may solve it first ({danger} this round)."
            )
        case LastGuess():
            return (
                "No rival is left and no reply can tell you more, so guess, unless you may peek"
                f" at a card. It is {about(advice.chance or 0)} likely{_by_plain_odds(plain)}."
            )
        case WinsMost():
            if reason.is_idle:
                return "No suggestion in this room would help you, so any will do."
            return _worth(game, reason)
        case Staying(suggestion, was_dragged):
            why = "You were dragged here" if was_dragged else "You may stay here"
            return f"{why}, and no move does better. {_worth(game, suggestion)}"
        case Why.PLACE_UNKNOWN:
            return (
                f"{'Roll' if advice.action == RollDice() else 'Make your move'}; the log doesn't"
                " say where you are, so note your move, or which token is yours."
            )
        case BadRoll(total):
            return f"The dice can't roll {total}: check the roll that was noted."
        case RoomsInReach(best):
            return _rooms_in_reach(deck, best, advice.reach or {})
        case SureRoom(room):
            return f"A sure suggestion in {deck.spoken(room)} is worth more than the average roll."
        case Why.BLOCKED:
            return "Every way is blocked, so you stay put."
        case Why.BEST_ROOM:
            return "Of all the places in reach, it is best for this suggestion and the next."
        case Heading(room):
            return f"No room in reach is worth as much as heading for {deck.spoken(room)}."
    assert_never(reason)


def _by_plain_odds(plain: float | None) -> str:
    return "" if plain is None else f"; by the plain odds it is {percent(plain)}"


def _rooms_in_reach(deck: Deck, best: Sequence[Card], reach: Mapping[Card, float]) -> str:
    if not best:
        return "No room is in reach this turn."
    first, *others = best
    rooms = [f"{deck.names[first]} ({percent(reach[first])} of rolls)"]
    rooms += [f"{deck.names[room]} ({percent(reach[room])})" for room in others]
    return f"The best {'rooms in reach are' if others else 'room in reach is'} {joined(rooms)}."


def move_text(table: Table, action: Action) -> str:
    """An action as an order, such as "Show the Rope"."""
    deck = table.deck
    match action:
        case Suggest(trio) | Accuse(trio):
            return f"{type(action).__name__} {deck.listed(trio)}"
        case Show(card):
            return f"Show {deck.spoken(card)}"
        case TakePassage(room):
            return f"Take the passage to {deck.spoken(room)}"
        case Walk([*_, end]):
            return f"Move to {end if isinstance(end, str) else deck.spoken(end)}"
        case Walk():
            return "Stay put"
        case RollDice():
            return "Roll the dice"
    return type(action).__name__


def order_text(table: Table, advice: Advice) -> str:
    """The advised action as an order. A real board names no squares, so it adds a landmark."""
    order, reason = move_text(table, advice.action), advice.reason
    if isinstance(reason, Heading) and reason.steps is not None:
        return f"{order}, {counted(reason.steps, 'step')} from {table.deck.spoken(reason.room)}"
    return order


def own_cards_text(game: Game, trio: Trio) -> str:
    """Why a suggestion names cards of my own, or nothing if it names none."""
    deck = game.table.deck
    if not (own := joined(deck.named(card for card in trio if card in game.hand))):
        return ""
    if not (others := [deck.spoken(card) for card in trio if card not in game.hand]):
        return "All three are your own, so it gives none of your finds away."
    return f"Nobody can show your own {own}, so the reply is about {joined(others, 'or')}."


def suggestion_text(game: Game, start: str, trio: Trio) -> str:
    """A suggestion after these opening words, and why if it names my own cards."""
    return f"{start} {game.table.deck.listed(trio)}. {own_cards_text(game, trio)}".rstrip()


def next_step_text(game: Game, advice: Advice, trio: Trio) -> str:
    """The suggestion to make after the advised roll or walk."""
    when = "Once there," if isinstance(advice.reason, Heading) else "Then"
    return suggestion_text(game, f"{when} suggest", trio)


def how_safe_text(chance: float) -> str:
    return f"Allowing for a slip, it is {about(chance)} safe."


def rests_on(game: Game, safety: "Safety", places: Places = on_lines) -> str:
    """Name the lines that an accusation most depends on."""
    if not (risks := safety.risks):
        if safety.allows_slips:
            return "No one slip would allow another envelope."
        return "The log is taken to have no slip."
    parts = [_risk_text(game, risk, places([risk.line])) for risk in risks[:_RISKS_NAMED]]
    if others := risks[_RISKS_NAMED:]:
        parts.append(counted(len(others), "other"))
    return f"This rests on {joined(parts)}."


def _risk_text(game: Game, risk: "Risk", place: str) -> str:
    if risk.line == game.hand_line:
        return f"your hand at {place}"
    if risk.passer is not None:
        return f"{game.table.players[risk.passer]}'s pass at {place}"
    suggestions = (e for e in game.events if e.line == risk.line and isinstance(e, Suggestion))
    shows = [game.table.players[show.seat] for one in suggestions for show in one.shows]
    return f"{joined(shows)}'s reply at {place}" if shows else place


def _in_turn(game: Game) -> str:
    seat = current_turn(game).seat
    assert seat is not None
    return game.table.players[seat]


def _whose_turn(game: Game) -> str:
    replier = current_turn(game).replier
    text = f"It is {_in_turn(game)}'s turn."
    if replier is not None:
        text = f"{game.table.players[replier]} replies next."
    if game.me is None:
        return f"You are watching. {text}"
    if game.me in seats_gone(game):
        return f"You have left the table. {text}"
    return f"You are out, but still reply. {text}" if game.me in seats_out(game) else text


def _worth(game: Game, reason: WinsMost) -> str:
    """What a suggestion may do for me.

    My chance to win ranks the suggestions well, but its size depends on how strong the rivals are,
    so it goes unsaid.
    """
    deck, settles, unanswered = game.table.deck, reason.settles, reason.unanswered
    own = f"Naming your own {joined(deck.named(reason.own_cards))} narrows the reply."
    parts = []
    if sure := [name for name, p in zip(CATEGORIES, settles, strict=True) if p > _ALMOST_SURE]:
        parts.append(f"any reply should settle the {joined(sure)}")
    elif (best := max(settles)) >= _WORTH_SAYING:
        category = CATEGORIES[settles.index(best)]
        parts.append(f"it settles the {category} {about(best)} of the time")
    if _WORTH_SAYING <= unanswered < _ALMOST_SURE:
        parts.append(f"nobody can answer it {about(unanswered)} of the time")
    sentences = [
        _still_teaches(game.table, reason.spent_room) if reason.spent_room else "",
        own if reason.own_cards else "",
        f"{capitalised(', and '.join(parts))}." if parts else "",
    ]
    return (
        " ".join(filter(None, sentences)) or "It tries the cards that you have most to learn about."
    )


def _still_teaches(table: Table, spent: SpentRoom) -> str:
    """What can be learnt in a room whose card a rival holds."""
    room, cards = table.deck.spoken(spent.room), list(map(table.deck.spoken, spent.open_cards))
    if spent.holder is None:
        start = f"{capitalised(room)} isn't in the envelope, and may be the card that is shown"
        gain = f"about {joined(cards)}" if cards else "who holds it"
        return f"{start}. But you can still learn {gain}."
    holder = table.players[spent.holder]
    if not cards:
        return f"{holder} holds {room}, and may just show that."
    if not spent.unhindered:
        start = f"{holder} holds {room} and replies first, so may just show that"
        return f"{start}. You see {joined(cards, 'or')} only if {holder} shows it instead."
    others = joined(table.players[seat] for seat in spent.unhindered)
    return f"{holder} holds {room}, but {others} can still tell you about {joined(cards)}."
