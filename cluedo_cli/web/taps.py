"""What the page's script sends for a tap, checked and made into a command."""

from collections.abc import Mapping
from typing import Any, get_args

from flask import abort
from werkzeug.exceptions import BadRequest

from cluedo_cli.game.actions import Accuse, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.board import NOWHERE, Place
from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import (
    Accusation,
    Event,
    EveryoneMoves,
    Leaving,
    Move,
    Roll,
    Showed,
    Sighting,
    Skip,
)
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.live import clue_cards, commands, turn_edits
from cluedo_cli.live.commands import Act, Change, Command
from cluedo_cli.live.settling import Snapshot
from cluedo_cli.live.typed_commands import drop_command, fix_command, retyping
from cluedo_cli.live.view import View
from cluedo_cli.log.edits import Edit, Events, Insert, Remove
from cluedo_cli.log.marks import Mark
from cluedo_cli.wording.errors import playing

Tap = Mapping[str, Any]

_PLAIN: dict[str, Command] = {
    "undo": commands.Undo(),
    "redo": commands.Redo(),
    "advice": commands.TakeAdvice(),
    "hint": commands.Hint(),
    "cover": commands.Cover(),
    "estimate": commands.SwitchOdds(),
    "nudge": commands.AskNudge(),
    "resign": commands.Resign(),
}


def is_timeless(tap: Tap, view: View) -> bool:
    """Whether a tap means the same whatever has been saved since, so a stale page may make it."""
    is_my_card = tap["do"] == "show" and view.awaits_my_card is not None
    return is_my_card or tap["do"] in ("hint", "cover", "estimate", "note", "mark", "help")


def command_of(tap: Tap, view: View, now: Snapshot) -> Command | str:
    """The command, or the text that was typed. Anything that our script can't send gets a 400."""
    game = view.game
    match tap:
        case {"do": str(word)} if word in _PLAIN:
            return _PLAIN[word]
        case {"do": "type", "text": str(text)}:
            return text
        case {"do": "note", "text": str(text)}:
            return commands.Enter(f"# {' '.join(text.split())}")
        case {"do": "fix", "number": int(number)}:
            return fix_command(view.problem, number)
        case {"do": "mark", "holder": holder, "card": card, "holds": bool() | None as holds}:
            cell = _among(holder, game.table.holders), _among(card, game.table.deck.cards)
            return commands.MakeMarks([Mark(*cell, holds)])
        case {"do": "help", "isFair": bool(is_fair)}:
            return commands.SetHelp(is_fair)
        case {"do": "drop"}:
            return drop_command(view.problem)
        case {"do": "show", "card": card}:
            return Act(Show(_among(card, game.table.deck.cards)))
    return _my_move(tap, view) if view.is_refereed else Change(_edits(tap, now))


def _my_move(tap: Tap, view: View) -> Command:
    match tap:
        case {"do": "suggest", "cards": cards}:
            return Act(Suggest(_trio(view.game, cards)))
        case {"do": "accuse", "cards": cards}:
            return Act(Accuse(_trio(view.game, cards)))
        case {"do": "roll"}:
            return Act(RollDice())
        case {"do": "passage"} if view.choices.passage is not None:
            return Act(TakePassage(view.choices.passage))
        case {"do": "move", "place": place}:
            return commands.HeadFor(_place(view.game, place)) if place != NOWHERE else Act(Walk(()))
        case {"do": "skip"}:
            return Act(Wait())
    raise CluedoError("usage", playing.MOVES_STAND)


def _edits(tap: Tap, now: Snapshot) -> list[Edit]:
    log = now.sound().entered
    game, table, lines = log.game, log.game.table, range(1, now.file.next_line)
    before = now.file.next_line if tap.get("before") is None else _among(tap["before"], lines)
    line = _among(tap["line"], lines) if "line" in tap else 0
    match tap:
        case {"do": "suggest", "seat": seat, "cards": cards}:
            seat, cards = _among(seat, table.seats), _cards(game, cards)
            return [turn_edits.new_suggestion(log, before, seat, cards, _who_showed(game, tap))]
        case {"do": "reveals", "revealed": [_, *_] as pairs}:
            events = clue_cards.revealing(game, [_revealed(game, pair) for pair in pairs])
            return [Insert(before, Events(table, tuple(events)))]
        case {"do": "show-next", "shown": shown, "seen": seen}:
            events = clue_cards.showing_the_next(game, _card(game, shown), _card(game, seen))
            return [Insert(before, Events(table, tuple(events)))] if events else []
        case {"do": "all-move"}:
            return [turn_edits.adding(log, before, EveryoneMoves(0))]
        case {"do": "reply"}:
            return [turn_edits.more_replies(log, _who_showed(game, tap))]
        case {"do": "change-replies"}:
            return [turn_edits.change_who_showed(log, line, _who_showed(game, tap))]
        case {"do": "change-verdict", "right": bool(right)}:
            return [turn_edits.change_verdict(log, line, right)]
        case {"do": "change-player", "seat": seat}:
            play = turn_edits.play_on(log, line)
            return [turn_edits.change_player(log, play, _among(seat, table.seats))]
        case {"do": "change-card", "category": category, "card": card}:
            cards = table.deck.categories[_among(category, range(3))]
            card = None if card is None else _among(card, cards)
            return [turn_edits.change_card(log, line, category, card)]
        case {"do": "amend", "text": str(text)} if line in now.lines and text.strip():
            return retyping(now, line, text.strip())
        case {"do": "amend" | "delete"} if line in now.lines:
            return [Remove(line)]
    return [turn_edits.adding(log, before, _event(tap, game))]


def _event(tap: Tap, game: Game) -> Event:
    table = game.table
    match tap:
        case {
            "do": "fact",
            "holder": holder,
            "verb": "has" | "lacks" | "reveals" as verb,
            "card": card,
        }:
            return Sighting(
                0, _among(holder, table.holders), verb, (_among(card, table.deck.cards),)
            )
    seat = _among(tap.get("seat"), table.seats)
    match tap:
        case {"do": "accuse", "cards": cards, "right": bool(right)}:
            return Accusation(0, seat, _cards(game, cards), right)
        case {"do": "skip"}:
            return Skip(0, seat)
        case {"do": "leave"}:
            return Leaving(0, seat)
        case {"do": "roll", "total": int(total)}:
            return Roll(0, seat, total)
        case {"do": "passage"}:
            return Move(0, seat, None)
        case {"do": "move", "place": place}:
            return Move(0, seat, _place(game, place))
    raise BadRequest


def _who_showed(game: Game, tap: Tap) -> turn_edits.WhoShowed:
    shows, ending = [], tap.get("ending", "all heard")
    for show in tap["shows"] if isinstance(tap.get("shows"), list) else abort(400):
        match show:
            case [seat, card]:
                shows.append(Showed(_among(seat, game.table.seats), _card(game, card)))
            case _:
                abort(400)
    if ending not in get_args(turn_edits.Ending):
        abort(400)
    return turn_edits.WhoShowed(shows, ending, bool(tap.get("outOfTurn")))


def _revealed(game: Game, pair: object) -> tuple[Seat | None, Card]:
    match pair:
        case [seat, card]:
            by = None if seat is None else _among(seat, game.table.seats)
            return by, _among(card, game.table.deck.cards)
    raise BadRequest


def _card(game: Game, card: object) -> Card | None:
    return None if card is None else _among(card, game.table.deck.cards)


def _among(number: object, allowed: range) -> int:
    return number if type(number) is int and number in allowed else abort(400)


def _cards(game: Game, cards: object) -> tuple[Card, ...]:
    """A suspect, a weapon and a room, less any that is null."""
    if not isinstance(cards, list) or len(cards) != 3:
        abort(400)
    pairs = zip(cards, game.table.deck.categories, strict=True)
    return tuple(_among(card, category) for card, category in pairs if card is not None)


def _trio(game: Game, cards: object) -> Trio:
    trio = _cards(game, cards)
    return as_trio(trio) if len(trio) == 3 else abort(400)


def _place(game: Game, place: object) -> Place:
    if isinstance(place, str) and (
        place == NOWHERE or (game.board and place in game.board.neighbours)
    ):
        return place
    return _among(place, game.table.deck.categories[ROOM])
