"""Headers and events as records, which an export is made of, and records as canonical text."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from cluedo_cli.game.events import Accusation, Event, Move, Roll, Showed, Sighting, Suggestion
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.table import Table
from cluedo_cli.log.syntax.pieces import split_comment

Record = dict[str, Any]

FORMAT = 1  # of every JSON document, exports included
_NEEDS_NO_QUOTES = re.compile(r"(?!.*\b(?i:and|as|cards?)\b)[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def event_record(event: Event, table: Table) -> Record:
    deck, names = table.deck, table.holder_names
    if isinstance(event, Sighting):
        return {"kind": event.verb, "holder": names[event.holder], "cards": deck.named(event.cards)}
    details: Record
    match event:
        case Suggestion():
            replies = [
                {"player": names[r.seat], "showed": isinstance(r, Showed)}
                | (
                    {"card": deck.names[r.card]}
                    if isinstance(r, Showed) and r.card is not None
                    else {}
                )
                for r in event.replies
            ]
            nobody = went_unanswered(table, event)
            kind, details = "suggestion", {"cards": deck.named(event.trio), "replies": replies}
            details["nobody_shows"] = nobody
        case Accusation():
            kind, details = "accusation", {"cards": deck.named(event.trio), "right": event.right}
        case Roll():
            kind, details = "roll", {"total": event.total}
        case Move(to=None):
            kind, details = "passage", {}
        case Move(to=""):
            kind, details = "stay", {}
        case Move(to=int(room)):
            kind, details = "move", {"room": deck.names[room]}
        case _:
            kind, details = "move", {"square": event.to}
    return {"kind": kind, "player": names[event.seat], **details}


def events_text(events: Iterable[Event], table: Table) -> str:
    """Events as one canonical line."""
    return record_text({"events": [event_record(event, table) for event in events]})


def with_comment_of(source: str, text: str) -> str:
    """New text for a line, keeping the comment that `source` has."""
    _, comment = split_comment(source)
    return text if comment is None else f"{text}  #{comment}".strip()


def record_text(record: Mapping[str, Any]) -> str:
    if "header" in record:
        statement = f"{record['header']}: {_header_text(record['header'], record['value'])}"
    else:
        clauses, mover = [], None
        for event in record.get("events", ()):
            # "Ann rolls 7; enters Library" names Ann once.
            named = event.get("holder") or event["player"]
            subject = "" if "player" in event and named == mover else f"{named} "
            clauses.append(subject + _event_text(event))
            mover = named if event["kind"] in ("roll", "move", "passage") else None
        statement = "; ".join(clauses)
    if record.get("comment") is None:
        return statement
    return f"{statement}  # {record['comment']}".strip()


def _event_text(event: Mapping[str, Any]) -> str:
    cards = ", ".join(event.get("cards", ()))
    match event["kind"]:
        case "suggestion":
            replies = [
                f"{r['player']} " + (f"shows {r.get('card') or '?'}" if r["showed"] else "passes")
                for r in event.get("replies", ())
            ]
            if event.get("nobody_shows") and not any(r["showed"] for r in event["replies"]):
                replies = ["nobody shows"]
            return "; ".join([f"suggests {cards}", *replies])
        case "accusation":
            return f"accuses {cards}; {'right' if event['right'] else 'wrong'}"
        case "roll":
            return f"rolls {event['total']}"
        case "move":
            return f"enters {event['room']}" if "room" in event else f"moves to {event['square']}"
        case "passage":
            return "takes the passage"
        case "stay":
            return "stays put"
    return f"{event['kind']} {cards}"


def _header_text(key: str, value: Any) -> str:
    if key == "players":
        return ", ".join(_seat_text(seat) for seat in value)
    if key in ("suspects", "weapons", "rooms"):
        return ", ".join(map(_quoted, value))
    return (", ".join(value) or "none") if isinstance(value, list) else str(value)


def _seat_text(seat: Mapping[str, Any]) -> str:
    name, token, size = seat["name"], seat.get("token"), seat.get("hand_size")
    text = _quoted(name) if token in (None, name) else f"{_quoted(name)} as {token}"
    return text if size is None else f"{text} ({size})"


def _quoted(name: str) -> str:
    plain = _NEEDS_NO_QUOTES.fullmatch(name) and not name.islower()
    return name if plain else f'"{name}"'
