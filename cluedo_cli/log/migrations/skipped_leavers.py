"""Exports of version 2.0, which have no reply for a player who left in mid-turn."""

from collections.abc import Sequence
from typing import Any


def skip_leavers_in_export(records: Sequence[dict[str, Any]]) -> None:
    """Add the reply "is skipped" for each such player, since the gap would be a pass."""
    seats = next((r["value"] for r in records if r.get("header") == "players"), ())
    players = [seat["name"] for seat in seats]
    suggestion = None
    for event in (event for record in records for event in record.get("events", ())):
        if event["kind"] == "suggestion":
            suggestion = event
        elif event["kind"] == "leave" and suggestion:
            _skip(event["player"], suggestion, players)


def _skip(leaver: str, suggestion: dict[str, Any], players: list[str]) -> None:
    """Fill the leaver's place among a suggestion's replies, if the asking went past it."""
    replies, asker = suggestion["replies"], suggestion["player"]
    replied = [reply["player"] for reply in replies]
    if leaver in (asker, *replied) or not {leaver, asker, *replied} <= set(players):
        return
    order = players[players.index(asker) :] + players[: players.index(asker)]
    at = sum(order.index(player) < order.index(leaver) for player in replied)
    unsure = [n for n, reply in enumerate(replies) if reply.get("may_have_shown")]
    if unsure and unsure[0] < at <= unsure[-1] and not suggestion.get("someone_shows"):
        return  # no export lists a seat between two that may have shown
    if at < len(replies) or suggestion.get("nobody_shows"):
        replies.insert(at, {"player": leaver, "showed": None, "skipped": True})
