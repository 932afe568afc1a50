"""The one screen of `advise`: what is known, the odds, and what to do."""

from collections.abc import Iterator

from cluedo_cli.assistant.advice_wording import move_text
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.cli.terminal import Line, heading, wrapped
from cluedo_cli.cli.text.board_map import board_map
from cluedo_cli.cli.text.notepad import solution_text
from cluedo_cli.cli.text.odds import envelopes_text, method_text
from cluedo_cli.cli.text.suggestions import scores_text
from cluedo_cli.game.prose import about, percent


def advice_text(found: Recommendation, with_map: bool = False) -> Iterator[Line]:
    odds = found.odds.arrays
    yield from (*action_text(found), "", *solution_text(odds.known))
    if not odds.known.solved:
        yield from ("", *envelopes_text(odds, 3), *method_text(odds))
    if found.by_room.suggestions:
        yield from ("", *scores_text(found.by_room, "Best suggestion in each room"))
        yield from wrapped(
            "They are in order of your chance to win, an estimate that may be 10 points out."
            " `cluedo suggest` goes by bits alone."
        )
    if with_map:
        yield from ("", *board_map(found.game, found.path))


def action_text(found: Recommendation) -> Iterator[Line]:
    yield heading(f"{move_text(found.game.table, found.advice.action)}.")
    yield from reasons_text(found)


def reasons_text(found: Recommendation, in_brief: bool = False) -> Iterator[Line]:
    action = found.action
    yield from wrapped(action.reason)
    if safety := found.safety:
        is_at_risk = safety.p < (action.p or 1)
        trust = f"Allowing for a slip, it is {about(safety.p)} safe. " * is_at_risk
        if text := trust + safety.rests_on * (not in_brief):
            yield from wrapped(text)
    if action.path and not action.passage:
        yield from wrapped(" ".join(action.path), "Path: ")
    reach = sorted((action.reach or {}).items(), key=lambda room: -room[1])
    rooms = [f"{room} {percent(p)}" for room, p in reach if p and room not in action.reason]
    if rooms and not in_brief:
        label = "In reach" if len(rooms) == sum(p > 0 for _, p in reach) else "Also in reach"
        yield from wrapped(", ".join(rooms), f"{label} of a roll: ", "  ")
