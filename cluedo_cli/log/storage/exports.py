"""Reading the JSON of `fmt --json` straight into statements."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import fastjsonschema

from cluedo_cli.game.editions import DECK_HEADERS
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import Source
from cluedo_cli.log.migrations.skipped_leavers import skip_leavers_in_export
from cluedo_cli.log.names.later_names import renamed
from cluedo_cli.log.package_data import packaged_text
from cluedo_cli.log.records import Record, record_text
from cluedo_cli.log.syntax import statements as said
from cluedo_cli.log.syntax.statements import Header, Name, Names, Reading, Seated, name_of
from cluedo_cli.wording.errors import formats


def documents_in(text: str) -> Iterator[Any]:
    """Each JSON document of a text: `fmt --json` writes one for each log."""
    decoder = json.JSONDecoder(parse_float=_number)
    text = text.rstrip()
    at = 0
    while at < len(text):
        try:
            while text[at].isspace():
                at += 1
            document, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            message = formats.BAD_JSON(row=error.lineno, column=error.colno, why=error.msg)
            raise CluedoError("syntax", message) from None
        except (RecursionError, ValueError):
            raise CluedoError("syntax", formats.HUGE_JSON) from None
        yield document


def _number(text: str) -> float:
    """Parse a JSON float, as an int if it is whole, since to a schema 7.0 is an integer."""
    number = float(text)
    return int(number) if number.is_integer() else number


@cache
def _validator() -> Callable[[Any], Any]:
    schema = json.loads(packaged_text("docs/schema.json"))
    validator: Callable[[Any], Any] = fastjsonschema.compile(
        {"$defs": schema["$defs"], "$ref": "#/$defs/export"}
    )
    return validator


def source_of_export(document: Any) -> Source:
    """Check an export against the schema, and give its lines with their statements."""
    if not isinstance(document, dict) or "log" not in document:
        raise CluedoError("syntax", formats.NOT_AN_EXPORT)
    try:
        _validator()(document)
    except fastjsonschema.JsonSchemaValueException as error:
        why = error.message.removeprefix("data.")
        raise CluedoError("syntax", formats.AGAINST_SCHEMA(why=why)) from None
    if names := document.get("card_names"):
        document = renamed(document, names)
    skip_leavers_in_export(document["log"])
    records: dict[int, Record] = {}
    inferred, last = [], 0
    for index, record in enumerate(document["log"]):
        line = record.get("line", last + 1)
        if line is None and "header" in record:
            inferred.append(record)
        elif line is None or line <= last:
            raise CluedoError("syntax", formats.LINES_OUT_OF_ORDER(index=index, last=last))
        else:
            records[line] = record
            last = line
    # These stood on no line, so they take spare numbers and the others keep theirs.
    records |= dict(enumerate(inferred, last + 1))
    lines = {line: text for line, record in records.items() if (text := record_text(record))}
    decoded = {line: found for line, record in records.items() if (found := _decoded(record))}
    return Source(lines, decoded)


def _decoded(record: Record) -> Header | Reading | None:
    if "header" in record:
        return _header(record["header"], record["value"])
    statements = [statement for event in record.get("events", ()) for statement in _said(event)]
    return Reading(tuple(statements)) if statements else None


def _header(key: str, value: Any) -> Header:
    if key == "players":
        seats = (
            Seated(
                _new_name(seat["name"]),
                _names(seat.get("token")),
                _names("?" if seat.get("size_unknown") else seat.get("hand_size")),
            )
            for seat in value
        )
        return Header(key, seats=tuple(seats))
    if key in DECK_HEADERS:
        return Header(key, tuple(map(_new_name, value)))
    return Header(key, _names(*value) if isinstance(value, list) else _names(value))


def _new_name(name: str) -> Name:
    """A name for a header to declare, put in quotes so that it stays as it is."""
    return name_of(f'"{name}"')


def _names(*values: object) -> Names:
    return tuple(name_of(str(value)) for value in values if value is not None)


def _card(record: Record) -> Name | None:
    return next(iter(_names(record.get("card"))), None)


def _replies(replies: list[Record]) -> Iterator[said.Statement]:
    unsure = [reply for reply in replies if reply.get("may_have_shown")]
    for reply in replies:
        who = _names(reply["player"])
        if reply["showed"] is not None:
            yield said.Shows(who, _card(reply)) if reply["showed"] else said.Passes(who)
        elif reply not in unsure:
            yield said.Skips(who, is_reply=True)
        elif reply is unsure[-1]:
            yield said.SomeoneShows(_names(*(other["player"] for other in unsure)), _card(reply))


def _said(event: Record) -> Iterator[said.Statement]:
    who, holder = _names(event.get("player")), _names(event.get("holder"))
    cards = tuple(said.LOST if card is None else name_of(card) for card in event.get("cards", ()))
    match event["kind"]:
        case "suggestion":
            yield from (said.Suggests(who, cards), *_replies(event["replies"]))
            if event.get("nobody_shows") and all(r["showed"] is False for r in event["replies"]):
                yield said.NobodyShows(())
            if event.get("out_of_turn"):
                yield said.OutOfTurn()
        case "skip":
            yield said.Skips(who)
        case "leave":
            yield said.Leaves(who)
        case "everyone moves":
            yield said.AllMove()
        case "peek":
            yield said.Peeks(who, holder[0], _card(event))
        case "someone has" | "nobody has" as kind:
            yield said.SomeoneHas(_names(*event.get("holders", ())), cards, kind == "nobody has")
        case "accusation":
            yield from (said.Accuses(who, cards), said.Verdict((), event["right"]))
        case "roll":
            yield said.Rolls(who, event["total"])
        case "move" if "room" in event:
            yield said.Enters(who, name_of(event["room"]))
        case "move":
            yield said.MovesTo(who, event["square"].upper())
        case "passage":
            yield said.TakesPassage(who)
        case "stay":
            yield said.Stays(who)
        case verb:
            yield said.Has(holder, verb, cards)
