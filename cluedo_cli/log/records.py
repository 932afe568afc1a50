"""Headers and events as records, which an export is made of, and records as canonical text."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import (
    Accusation,
    Event,
    EveryoneMoves,
    HeldAmong,
    Leaving,
    MayHaveShown,
    Move,
    Passed,
    Peek,
    Reply,
    Roll,
    Showed,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
)
from cluedo_cli.game.replies import asked, noted_replies, went_unanswered
from cluedo_cli.game.table import Table
from cluedo_cli.log.names.quoting import declaring, mentioning

Record = dict[str, Any]

FORMAT = 1  # of every JSON document, exports included


def event_record(event: Event, table: Table) -> Record:
    """An event as it appears in an export."""
    deck, names = table.deck, table.holder_names
    if isinstance(event, Sighting):
        return {"kind": event.verb, "holder": names[event.holder], "cards": deck.named(event.cards)}
    if isinstance(event, HeldAmong):
        return _held_among(event, table)
    if isinstance(event, EveryoneMoves):
        return {"kind": "everyone moves"}
    details: Record
    match event:
        case Suggestion():
            kind, details = "suggestion", {"cards": _trio(event.cards, table)}
            # Past somebody who may have shown, an implied pass may never have been asked for.
            unsure = [at for at, r in enumerate(event.replies) if isinstance(r, MayHaveShown)]
            between = event.replies[unsure[0] : unsure[-1]] if unsure else ()
            unasked = [r for r in between if isinstance(r, Passed) and r.implied]
            details["replies"] = [
                _reply_record(r, table) for r in event.replies if r not in unasked
            ]
            details["nobody_shows"] = went_unanswered(table, event)
            if len(unsure) == len(asked(table, event)) > 0:
                details["someone_shows"] = True
            if event.is_out_of_turn:
                details["out_of_turn"] = True
        case Accusation():
            kind, details = "accusation", {"cards": _trio(event.cards, table), "right": event.right}
        case Skip():
            kind, details = "skip", {}
        case Leaving():
            kind, details = "leave", {}
        case Peek(_, _, holder, card):
            kind, details = "peek", {"holder": names[holder]}
            if card is not None:
                details["card"] = deck.names[card]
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


def _trio(cards: tuple[Card, ...], table: Table) -> list[str | None]:
    names = {table.deck.category(card): table.deck.names[card] for card in cards}
    return [names.get(category) for category in range(3)]


def _reply_record(reply: Reply, table: Table) -> Record:
    """A reply as it appears in an export, with `showed` null where we don't know."""
    showed = isinstance(reply, Showed) if isinstance(reply, Passed | Showed) else None
    record: Record = {"player": table.players[reply.seat], "showed": showed}
    if isinstance(reply, Showed | MayHaveShown) and reply.card is not None:
        record["card"] = table.deck.names[reply.card]
    if showed is None:
        record["skipped" if isinstance(reply, Skipped) else "may_have_shown"] = True
    return record


def _held_among(event: HeldAmong, table: Table) -> Record:
    record: Record = {"kind": "someone has", "cards": table.deck.named(event.cards)}
    if event.holders == tuple(table.holders[table.envelope :]):
        record["kind"] = "nobody has"
    elif event.holders != tuple(table.seats):
        record["holders"] = [table.holder_names[holder] for holder in event.holders]
    return record


def events_text(events: Iterable[Event], table: Table) -> str:
    """The events as one canonical line."""
    return record_text({"events": [event_record(event, table) for event in events]})


def typed_text(events: Iterable[Event], table: Table) -> str:
    """The events as one line, less the passes and skips that follow only from the seating."""
    return record_text({"events": [_as_typed(event, table) for event in events]})


def replies_text(suggestion: Suggestion, table: Table, brief: bool = False) -> str:
    """A suggestion's replies without its cards, for a line of their own."""
    record = (_as_typed if brief or suggestion.is_out_of_turn else event_record)(suggestion, table)
    return "; ".join(_reply_clauses(record))


def _as_typed(event: Event, table: Table) -> Record:
    record = event_record(event, table)
    if isinstance(event, Suggestion):
        kept = {table.players[reply.seat] for reply in noted_replies(event)}
        if implied := [r for r in event.replies if table.players[r.seat] not in kept]:
            record["nobody_shows"] = False
            # Where everyone answers, "others pass" implies my own pass, and ends the replies.
            is_whole = table.all_answer and len(event.replies) == len(asked(table, event))
            record["others_pass"] = is_whole and implied == [Passed(event.replies[-1].seat)]
        record["replies"] = [reply for reply in record["replies"] if reply["player"] in kept]
    return record


def record_text(record: Mapping[str, Any]) -> str:
    """The canonical line for a record, with its comment."""
    if "header" in record:
        statement = f"{record['header']}: {_header_text(record['header'], record['value'])}"
    else:
        statement = "; ".join(_clauses(record.get("events", ())))
    if record.get("comment") is None:
        return statement
    return f"{statement}  # {record['comment']}".strip()


def short_lines(record: Mapping[str, Any]) -> Iterator[str]:
    """A record without its comment, with a line for each event and for each reply."""
    if "header" in record:
        yield record_text({**record, "comment": None})
    for event in record.get("events", ()):
        line = record_text({"events": [event]})
        # Said late, "Cyd or Dee shows" would clash with the passes that the lines above imply.
        is_sure = event["kind"] == "suggestion" and not any(
            reply.get("may_have_shown") for reply in event["replies"]
        )
        yield from line.split("; ") if is_sure else [line]


def _clauses(events: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    mover = None
    for event in events:
        subject = event.get("player") or event.get("holder")
        named = _either([subject] if subject else event.get("holders", ()))
        # "Ann rolls 7; enters Library" names Ann once, but "is out" always takes a name.
        is_a_bare_verdict = event["kind"] == "accusation" and not any(event["cards"])
        if not named or ("player" in event and named == mover and not is_a_bare_verdict):
            yield _event_text(event)
        else:
            yield f"{named} {_event_text(event)}"
        mover = named if event["kind"] in ("roll", "move", "passage") else None


def _either(names: Iterable[str]) -> str:
    return " or ".join(map(mentioning, names))


def _card_text(name: str | None) -> str:
    return mentioning(name) if name else "?"


def _event_text(event: Mapping[str, Any]) -> str:
    cards = ", ".join(map(_card_text, event.get("cards", ())))
    match event["kind"]:
        case "suggestion":
            return "; ".join([f"suggests {cards}", *_reply_clauses(event)])
        case "accusation" if not any(event["cards"]):
            return "wins" if event["right"] else "is out"
        case "accusation":
            return f"accuses {cards}; {'right' if event['right'] else 'wrong'}"
        case "everyone moves":
            return "everyone moves"
        case "skip" | "leave":
            return f"{event['kind']}s"
        case "peek" if "card" in event:
            return f"peeks at {mentioning(event['holder'])} and sees {mentioning(event['card'])}"
        case "peek":
            return f"peeks at {mentioning(event['holder'])}"
        case "someone has" if "holders" in event:
            return f"has {cards}"
        case "roll":
            return f"rolls {event['total']}"
        case "move" if "room" in event:
            return f"enters {mentioning(event['room'])}"
        case "move":
            return f"moves to {event['square']}"
        case "passage":
            return "takes the passage"
        case "stay":
            return "stays put"
    return f"{event['kind']} {cards}"


def _reply_clauses(suggestion: Mapping[str, Any]) -> list[str]:
    replies = suggestion["replies"]
    if suggestion.get("nobody_shows") and all(reply["showed"] is False for reply in replies):
        return ["nobody shows"]
    clauses = list(_replies_text(replies, suggestion.get("someone_shows", False)))
    endings = {"others_pass": "others pass", "out_of_turn": "out of turn"}
    return clauses + [words for key, words in endings.items() if suggestion.get(key)]


def _replies_text(replies: list[Record], is_everyone: bool) -> Iterator[str]:
    unsure = [reply for reply in replies if reply.get("may_have_shown")]
    for reply in replies:
        shows = f"shows {_card_text(reply.get('card'))}"
        if reply not in unsure:
            if reply["showed"] is None:
                verb = "is skipped"
            else:
                verb = shows if reply["showed"] else "passes"
            yield f"{mentioning(reply['player'])} {verb}"
        elif reply is unsure[-1]:
            if is_everyone and len(unsure) == len(replies):
                who = "someone"
            else:
                who = _either(other["player"] for other in unsure)
            yield f"{who} {shows}"


def _header_text(key: str, value: Any) -> str:
    if key == "players":
        return ", ".join(_seat_text(seat) for seat in value)
    if key in ("suspects", "weapons", "rooms"):
        return ", ".join(map(declaring, value))
    if isinstance(value, list):
        return ", ".join(map(mentioning, value)) or "none"
    return mentioning(value) if key in ("me", "first") else str(value)


def _seat_text(seat: Mapping[str, Any]) -> str:
    name, token = seat["name"], seat.get("token")
    text = declaring(name) if token in (None, name) else f"{declaring(name)} as {declaring(token)}"
    size = "?" if seat.get("size_unknown") else seat.get("hand_size")
    return text if size is None else f"{text} ({size})"
