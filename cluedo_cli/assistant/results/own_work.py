"""The review of a game of fair play: what I could have known, and what I made of it myself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.assistant.results.base import Json
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import Card
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.facts import Holds
from cluedo_cli.game.game import Game, winning_accusation
from cluedo_cli.game.table import Holder, Table
from cluedo_cli.game.turns import turn_numbers
from cluedo_cli.log.marks import Mark, help_changes_in, marks_in, nudges_in
from cluedo_cli.log.reader import Log


class Knowable(NamedTuple):
    """A card whose holder could be worked out before anybody showed it to me."""

    holder: Holder
    card: Card
    line: int  # after which it was certain
    turns_later: int | None  # until I marked it, or None if I never did. A guess before is 0.


class Groundless(NamedTuple):
    """A mark that the log didn't prove when I made it."""

    mark: Mark
    was_right: bool | None  # None if it never came out


class OwnWork(NamedTuple):
    table: Table
    knowable: Sequence[Knowable]
    groundless: Sequence[Groundless]
    nudges: Mapping[int, int]  # by line, how far each went
    help_changes: Mapping[int, bool]  # by line, whether it was to fair play

    def to_json(self) -> Json:
        def named(holder: Holder, card: Card) -> Json:
            return {"holder": self.table.holder_names[holder], "card": self.table.deck.names[card]}

        return {
            "knowable": [
                named(one.holder, one.card) | {"line": one.line, "turns_later": one.turns_later}
                for one in self.knowable
            ],
            "groundless": [
                named(*mark[:2]) | {"holds": mark.holds, "line": mark.line, "was_right": was_right}
                for mark, was_right in self.groundless
            ],
            "nudges": [{"line": line, "step": step} for line, step in self.nudges.items()],
            "help_changes": [
                {"line": line, "help": "notes" if is_fair else "all"}
                for line, is_fair in self.help_changes.items()
            ],
        }


def own_work(log: Log, certain_in: Callable[[Game], Certainties]) -> OwnWork | None:
    """Hold my marks against what was certain at each point, if it was a game of fair play."""
    marks, nudges, changes = marks_in(log), nudges_in(log.lines), help_changes_in(log.lines)
    if not (log.game.is_fair_play or marks or nudges or changes):
        return None
    game, at_the_end = log.game, certain_in(log.game)
    known_after = {0: certain_in(game.before(0))}
    for line, count in {event.line: at for at, event in enumerate(game.events, 1)}.items():
        known_after[line] = certain_in(replace(game, events=game.events[:count]))
        if known_after[line] == at_the_end:
            break
    groundless = [
        Groundless(mark, _is_true(mark, at_the_end))
        for mark in marks
        if mark.holds is not None
        and not _is_true(mark, known_after[max(n for n in known_after if n < mark.line)])
    ]
    return OwnWork(log.game.table, _knowable(log, known_after, marks), groundless, nudges, changes)


def _is_true(mark: Mark, known: Certainties) -> bool | None:
    if (mark.holder, mark.card) not in known.possible:
        return not mark.holds
    return bool(mark.holds) if known.holder(mark.card) == mark.holder else None


def _knowable(
    log: Log, known_after: Mapping[int, Certainties], marks: Sequence[Mark]
) -> list[Knowable]:
    numbers = turn_numbers(log.game)
    seen = [fact for fact in fact_set_of(log.game).facts if isinstance(fact, Holds)]
    found: dict[Card, Knowable] = {}

    def turn_at(line: int) -> int:
        return max((number for at, number in numbers.items() if at <= line), default=0)

    won = winning_accusation(log.game)
    for line, known in sorted(known_after.items()):
        if won and line >= won.line:  # it came too late to be of use
            break
        shown = {fact.card for fact in seen if fact.line <= line} | set(log.game.hand)
        for holder, card in sorted(known.placed()):
            if line and card not in found and card not in shown:
                of_the_cell = [m for m in marks if (m.holder, m.card) == (holder, card)]
                before = [m for m in of_the_cell if m.line < line][-1:]
                ticks = (m.line for m in of_the_cell if m.holds and (m.line > line or m in before))
                tick = next(ticks, None)
                later = None if tick is None else max(turn_at(tick) - turn_at(line), 0)
                found[card] = Knowable(holder, card, line, later)
    return list(found.values())
