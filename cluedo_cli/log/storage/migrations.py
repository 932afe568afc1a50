"""What earlier releases saved, made into what this one reads."""

import re
from collections.abc import Sequence
from typing import Any

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def unmix_encodings(data: bytes) -> bytes:
    """Make a mix of Windows-1252 and UTF-8, which version 1.0 could write, all UTF-8."""
    if data.isascii() or data.startswith(_UTF_16_MARKS) or b"\0" in data:
        return data
    text = data.decode("utf-8", "surrogateescape")
    if _STRAY_BYTE.sub("", text).isascii():
        return data
    return _STRAY_BYTE.sub(_as_windows_1252, text).encode("utf-8")


def skip_leavers_in_export(records: Sequence[dict[str, Any]]) -> None:
    """Add the reply "is skipped" for a player who left in mid-turn, which version 2.0 left out.

    Read back, the gap in the replies would be a pass.
    """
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


def _as_windows_1252(stray: re.Match[str]) -> str:
    return stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")
