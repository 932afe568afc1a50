"""The JSON of `fmt --json`, back to lines. They are then read and checked like any others."""

import json
from collections.abc import Iterator
from typing import Any

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.source import FORMAT, LINE_END, Lines
from cluedo_cli.log.words import HEADER_ORDER
from cluedo_cli.log.writer import record_text

_LAST_LINE = 10_000_000

# A shape is a type, a list of one shape, or a dict of shapes whose "?" keys are optional.
_TRIO = {"player": str, "cards": [str]}
_REPLY = {"player": str, "showed": bool, "card?": str}
_EVENTS: dict[str, dict[str, Any]] = {
    "suggestion": _TRIO | {"replies": [_REPLY], "nobody_shows?": bool},
    "accusation": _TRIO | {"right": bool},
    "roll": {"player": str, "total": int},
    "move": {"player": str, "room?": str, "square?": str},
    "passage": {"player": str},
    "stay": {"player": str},
    **{verb: {"holder": str, "cards": [str]} for verb in ("has", "lacks", "has one of", "reveals")},
}
_HEADERS: dict[str, Any] = {
    **dict.fromkeys(HEADER_ORDER, str),
    **{key: [str] for key in ("hand", "face up", "suspects", "weapons", "rooms")},
    "players": [{"name": str, "token?": str, "hand_size?": int}],
    "face down": int,
    "dice": int,
}
_TYPES = {str: "a name", int: "a whole number", bool: "true or false"}


def documents_in(text: str) -> Iterator[Any]:
    """Each JSON document of a text: `fmt --json` writes one for each log."""
    decoder, text, at = json.JSONDecoder(), text.rstrip(), 0
    while at < len(text):
        try:
            document, at = decoder.raw_decode(text, text.index("{", at) if _opens(text, at) else at)
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise CluedoError("syntax", f"not valid JSON at {place}: {error.msg}") from None
        except (RecursionError, ValueError):
            raise CluedoError(
                "syntax", "the JSON is nested too deeply or has a huge number"
            ) from None
        yield document


def _opens(text: str, at: int) -> bool:
    start = text.find("{", at)
    return start >= 0 and not text[at:start].strip()


def lines_of_export(document: Any) -> Lines:
    if not isinstance(document, dict) or not isinstance(document.get("log"), list):
        raise CluedoError("syntax", "this JSON is not a log: export one with `cluedo fmt --json`")
    if document.get("format") != FORMAT:
        raise CluedoError("syntax", f'this version reads exports with "format": {FORMAT}')
    lines: dict[int, str] = {}
    inferred: list[str] = []
    last = 0
    for index, record in enumerate(document["log"]):
        path = f"log[{index}]"
        text = record_text(_checked(record, path))
        line = record.get("line", last + 1)
        if line is None and "header" in record:
            inferred.append(text)
            continue
        if type(line) is not int or not last < line <= _LAST_LINE:
            raise _malformed(f"{path}.line", f"a line number above {last}")
        if text:
            lines[line] = text
        last = line
    # These stood on no line, so they take spare numbers and the others keep theirs.
    return lines | dict(enumerate(inferred, last + 1))


def _checked(record: Any, path: str) -> dict[str, Any]:
    _check(record, {}, path)
    checked: dict[str, Any] = {}
    if (comment := record.get("comment")) is not None:
        if not isinstance(comment, str) or LINE_END.search(comment):
            raise _malformed(f"{path}.comment", "one line of text")
        checked["comment"] = comment
    if unknown := set(record) - {"line", "comment", "header", "value", "events"}:
        raise CluedoError("syntax", f'{path} has the unknown key "{min(unknown)[:40]}"')
    if "header" in record or "value" in record:
        key = record.get("header")
        if not isinstance(key, str) or key not in _HEADERS or "events" in record:
            raise _malformed(f"{path}.header", "the name of a header, alone on its line")
        checked |= _check(record, {"header": str, "value": _HEADERS[key]}, path)
    elif "events" in record:
        _check(record, {"events": [{"kind": str}]}, path)
        checked["events"] = [
            _event(e, f"{path}.events[{i}]") for i, e in enumerate(record["events"])
        ]
    return checked


def _event(event: dict[str, Any], path: str) -> Any:
    if event["kind"] not in _EVENTS:
        raise _malformed(f"{path}.kind", f"one of {', '.join(_EVENTS)}")
    checked = _check(event, {"kind": str} | _EVENTS[event["kind"]], path)
    if event["kind"] == "move" and ("room" in checked) == ("square" in checked):
        raise _malformed(path, "a move with a room or a square")
    return checked


def _check(value: Any, shape: Any, path: str) -> Any:
    """The parts of `value` that the shape names, if it has that shape."""
    if isinstance(shape, dict):
        if not isinstance(value, dict):
            raise _malformed(path, "an object")
        return {
            key: _check(value.get(key), inner, f"{path}.{key}")
            for name, inner in shape.items()
            if (key := name.rstrip("?")) == name or value.get(key) is not None
        }
    if isinstance(shape, list):
        if not isinstance(value, list):
            raise _malformed(path, "a list")
        return [_check(item, shape[0], f"{path}[{i}]") for i, item in enumerate(value)]
    # A name must not be able to end its clause or its line.
    if type(value) is not shape or (shape is str and (not value or set(value) & set('#;"\r\n'))):
        raise _malformed(path, _TYPES[shape])
    return value


def _malformed(path: str, expected: str) -> CluedoError:
    return CluedoError("syntax", f"in the JSON, {path} must be {expected}")
