"""The one screen of `advise`: what is known, the odds, and what to do."""

from collections.abc import Iterator

from cluedo_cli.advice.actions import Action
from cluedo_cli.advice.adviser import Adviser
from cluedo_cli.advice.ranking import Ranking, score_trios
from cluedo_cli.advice.tactics import Tactics
from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.reports.notepad import known_data, solution_text
from cluedo_cli.cli.reports.odds import envelopes_text, method_text, odds_data
from cluedo_cli.cli.reports.report import Data, Report
from cluedo_cli.cli.reports.scores import scores_data, scores_text
from cluedo_cli.cli.terminal import Line, heading, wrapped
from cluedo_cli.game.board import Place
from cluedo_cli.game.errors import CluedoError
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
    action, plans = player.action(), [option.trio for option in player.plans()]
    ranking = Ranking([], 0.0)
    if plans and game.me is not None:
        ranking = score_trios(game, game.me, inquiry.pool, odds, plans, inquiry.seed)

    def data() -> Data:
        advice = {"odds": odds_data(odds), "action": action_data(game.table, action)}
        return known_data(player.known) | advice | scores_data(game.table.deck, ranking)

    def text() -> Iterator[Line]:
        yield from (*action_text(game.table, action), "", *solution_text(player.known))
        if not player.known.solved:
            yield from ("", *envelopes_text(odds, 3), *method_text(odds))
        if plans:
            yield from ("", *scores_text(game.table.deck, ranking, "Best suggestion in each room"))
            yield "They are in order of your chance to win. `cluedo suggest` goes by bits alone."
        if with_map:
            from cluedo_cli.cli.reports.board_map import board_map

            yield from ("", *board_map(game, action.path))

    return Report(data, text)


def action_data(table: Table, action: Action) -> Data:
    names = table.deck.names
    data: Data = {"kind": action.kind, "reason": action.reason, "model": action.model}
    if action.kind in ("show", "pass"):
        data["card"] = None if action.card is None else names[action.card]
    if action.trio:
        data["cards"] = table.deck.named(action.trio)
    if action.chance is not None:
        data["p"] = action.chance
    if action.kind == "move":
        path = [table.place_name(place) for place in action.path]
        data |= {"to": path[-1] if path else None, "path": path, "passage": action.passage}
    if action.reach is not None:
        data["reach"] = {names[room]: chance for room, chance in action.reach.items()}
    return data


def action_text(table: Table, action: Action) -> Iterator[Line]:
    yield heading(f"{_order(table, action)}.")
    yield from wrapped(action.reason)
    if action.path and not action.passage:
        yield from wrapped(" ".join(map(table.place_name, action.path)), "Path: ")
    reach = sorted((action.reach or {}).items(), key=lambda room: -room[1])
    if rooms := [f"{table.deck.names[room]} {percent(p)}" for room, p in reach if p]:
        yield from wrapped(", ".join(rooms), "In reach of a roll: ")


def _order(table: Table, action: Action) -> str:
    deck = table.deck

    def spoken(place: Place) -> str:
        return place if isinstance(place, str) else deck.spoken(place)

    if action.trio:
        return f"{action.kind.title()} {deck.listed(action.trio)}"
    if action.card is not None:
        return f"Show {deck.spoken(action.card)}"
    if action.path:
        return f"{'Take the passage' if action.passage else 'Move'} to {spoken(action.path[-1])}"
    return {"roll": "Roll the dice", "move": "Stay put"}.get(action.kind, action.kind.title())
