"""The one screen of `advise`: what is known, the odds, and what to do."""

from collections.abc import Iterator

from cluedo_cli.advice.reasons import CardNotCaught, MayHoldMore, Reason, RoomsInReach, Why
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.cli.terminal import Line, aligned, columns, heading, painted, width, wrapped
from cluedo_cli.cli.text.board_map import board_map
from cluedo_cli.cli.text.notepad import solution_text
from cluedo_cli.cli.text.odds import envelopes_text, method_text
from cluedo_cli.wording.advice import how_safe_text
from cluedo_cli.wording.prose import percent
from cluedo_cli.wording.rooms import NEXT_TURN, RoomsText, best_room_text


def advice_text(found: Recommendation, with_map: bool = False) -> Iterator[Line]:
    odds = found.odds.arrays
    yield from action_text(found)
    yield from threat_lines(found.threat)
    yield ""
    yield from solution_text(odds.known)
    if not odds.known.solved:
        yield ""
        yield from envelopes_text(odds, 3)
        yield from method_text(odds)
    if found.rooms_text and not found.leads_with_rooms:
        yield from ("", heading(NEXT_TURN), *rooms_lines(found.rooms_text))
    elif not found.leads_with_rooms and found.rooms.plans:
        yield ""
        yield heading("Best suggestion in each room, best first")
        for plan in found.rooms.plans:
            yield from wrapped(found.game.table.deck.listed(plan.trio), "  ", "    ")
    if found.learned:
        yield from ("", heading("From earlier games"))
        for habit in found.learned:
            yield from wrapped(f"{habit}.", "  ", "    ")
    if with_map:
        yield ""
        yield from board_map(found.game, found.path)


def action_text(found: Recommendation) -> Iterator[Line]:
    """Yield the advised move as a heading, and then the reasons for it."""
    if found.leads_with_rooms and found.rooms_text:
        yield from rooms_lines(found.rooms_text, "bold")
        room = found.rooms.first_choice
        reason = found.in_room(room).action.reason
        yield from wrapped(best_room_text(found.game.table.deck, room, reason))
        return
    yield heading(f"{found.order}.")
    yield from reasons_text(found)
    if found.next_step:
        yield from wrapped(found.next_step)


def rooms_lines(text: RoomsText, style: str = "") -> Iterator[Line]:
    """Yield the rooms, best first, each with its suspect and weapon. The order is in `style`."""
    if text.shortcut:
        yield from painted(wrapped(f"{text.shortcut}."), style)
        yield from wrapped(text.shortcut_reason)
    if text.rows:
        yield from painted(wrapped(text.rolling), "" if text.shortcut else style)
    widest = max((width(row.label) for row in text.rows), default=0)
    if all(widest + width(row.pair) + 5 <= columns() for row in text.rows):
        yield from aligned([[f"  {row.label}", row.pair] for row in text.rows], "<", gap=3)
    else:
        for row in text.rows:
            yield from wrapped(f"{row.label}: {row.pair}", "  ", "    ")
    for note in text.notes:
        yield from wrapped(note)


def threat_lines(threat: str | None) -> list[Line]:
    return painted(wrapped(threat), "yellow") if threat else []


def reasons_text(found: Recommendation, in_brief: bool = False) -> Iterator[Line]:
    """Yield why the move is advised, how safe it is, its path, and the rooms in reach.

    `in_brief` leaves out the rooms, and what the safety rests on.
    """
    action = found.action
    reason = found.advice.reason
    yield from wrapped(f"{action.reason} {_what_to_type(reason)}".rstrip())
    if safety := found.safety:
        parts = [how_safe_text(safety.p)] if safety.p < (action.p or 1) else []
        if not in_brief:
            parts.append(safety.rests_on)
        if parts:
            yield from wrapped(" ".join(parts))
    if action.path and not action.passage:
        yield from wrapped(" ".join(action.path), "Path: ")
    reach = action.reach or {}
    in_reach = sorted((room for room in reach if reach[room] > 0), key=lambda room: -reach[room])
    named = found.game.table.deck.named(reason.best if isinstance(reason, RoomsInReach) else ())
    rooms = [f"{room} {percent(reach[room])}" for room in in_reach if room not in named]
    if rooms and not in_brief:
        label = "In reach" if len(rooms) == len(in_reach) else "Also in reach"
        yield from wrapped(", ".join(rooms), f"{label} of a roll: ", "  ")


def _what_to_type(reason: Reason) -> str:
    """How to give the log what a reason says that it lacks, or nothing."""
    match reason:
        case Why.NO_HAND | Why.ONLY_KNOWN_CARD:
            return "Add a `hand:` line."
        case CardNotCaught() | MayHoldMore():
            return "In `play`, `edit` changes the last line."
        case Why.PLACE_UNKNOWN:
            return "In `players:`, write it as in `Ann as Scarlet`."
    return ""
