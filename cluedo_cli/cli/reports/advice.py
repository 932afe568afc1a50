"""The one screen of `advise`: what is known, the odds, and what to do."""

from collections.abc import Iterator

from cluedo_cli.advice.advice import Advice
from cluedo_cli.advice.adviser import Adviser
from cluedo_cli.advice.ranking import Ranking, score_trios
from cluedo_cli.advice.tactics import Tactics
from cluedo_cli.assistant.reasons import reason_text
from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.reports.notepad import known_data, solution_text
from cluedo_cli.cli.reports.odds import envelopes_text, method_text, odds_data
from cluedo_cli.cli.reports.report import Data, Report
from cluedo_cli.cli.reports.scores import scores_data, scores_text
from cluedo_cli.cli.terminal import Line, heading, wrapped
from cluedo_cli.game.actions import (
    Accuse,
    Action,
    Pass,
    RollDice,
    Show,
    Suggest,
    TakePassage,
    Wait,
    Walk,
)
from cluedo_cli.game.board import Place
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import percent
from cluedo_cli.game.table import Table


def adviser_of(inquiry: Inquiry) -> Adviser:
    return Adviser(inquiry.evidence, inquiry.odds.known, Tactics(), inquiry.seed)


def advice_report(inquiry: Inquiry, with_map: bool = False, think: float = 0) -> Report:
    game, odds, player = inquiry.game, inquiry.odds, adviser_of(inquiry)
    if with_map and game.board is None:
        raise CluedoError("usage", "this log has no board to draw: add `board: classic` to it")
    if think > 0:
        player = player.given_time(think)
    action, plans = player.advice(), [option.trio for option in player.plans()]
    ranking = Ranking([], 0.0)
    if plans and game.me is not None:
        ranking = score_trios(game, game.me, inquiry.pool, odds, plans, inquiry.seed)

    def data() -> Data:
        advice = {"odds": odds_data(odds), "action": action_data(game, action)}
        return known_data(player.known) | advice | scores_data(game.table.deck, ranking)

    def text() -> Iterator[Line]:
        yield from (*action_text(game, action), "", *solution_text(player.known))
        if not player.known.solved:
            yield from ("", *envelopes_text(odds, 3), *method_text(odds))
        if plans:
            yield from ("", *scores_text(game.table.deck, ranking, "Best suggestion in each room"))
            yield "They are in order of your chance to win. `cluedo suggest` goes by bits alone."
        if with_map:
            from cluedo_cli.cli.reports.board_map import board_map

            yield from ("", *board_map(game, path_of(action.action)))

    return Report(data, text)


KINDS = {Suggest: "suggest", Accuse: "accuse", Show: "show", Pass: "pass", Wait: "wait"}
KINDS |= {RollDice: "roll", Walk: "move", TakePassage: "move"}


def path_of(action: Action) -> tuple[Place, ...]:
    return (
        action.path
        if isinstance(action, Walk)
        else (action.to,)
        if isinstance(action, TakePassage)
        else ()
    )


def action_data(game: Game, advice: Advice) -> Data:
    table, action = game.table, advice.action
    data: Data = {
        "kind": KINDS[type(action)],
        "reason": reason_text(game, advice),
        "model": advice.model,
    }
    match action:
        case Show() | Pass():
            data["card"] = table.deck.names[action.card] if isinstance(action, Show) else None
        case Suggest(trio) | Accuse(trio):
            data["cards"] = table.deck.named(trio)
        case Walk() | TakePassage():
            path = [table.place_name(place) for place in path_of(action)]
            data |= {
                "to": path[-1] if path else None,
                "path": path,
                "passage": isinstance(action, TakePassage),
            }
    if advice.chance is not None:
        data["p"] = advice.chance
    if advice.reach is not None:
        data["reach"] = {table.deck.names[room]: chance for room, chance in advice.reach.items()}
    return data


def action_text(game: Game, advice: Advice) -> Iterator[Line]:
    table, action = game.table, advice.action
    yield heading(f"{_order(table, action)}.")
    yield from wrapped(reason_text(game, advice))
    if isinstance(action, Walk) and action.path:
        yield from wrapped(" ".join(map(table.place_name, action.path)), "Path: ")
    reach = sorted((advice.reach or {}).items(), key=lambda room: -room[1])
    if rooms := [f"{table.deck.names[room]} {percent(p)}" for room, p in reach if p]:
        yield from wrapped(", ".join(rooms), "In reach of a roll: ")


def _order(table: Table, action: Action) -> str:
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
