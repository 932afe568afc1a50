"""A whole log as records, which are its JSON export, and as canonical text."""

from itertools import pairwise
from textwrap import wrap

from cluedo_cli.game.errors import MAX_LINE_LENGTH
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import Record, event_record, record_text, short_lines
from cluedo_cli.log.syntax.vocabulary import HEADER_ORDER

# The deck leads, since the other headers use its names.
_ORDER = ["date", "edition", "suspects", "weapons", "rooms", *HEADER_ORDER]


def records_of(log: Log) -> list[Record]:
    """One record a line, in the file's order. What was inferred has the line None."""
    records: dict[int, Record] = {}
    inferred = []
    for key, (line, value) in log.setup.headers.items():
        if line:
            records[line] = {"header": key, "value": value}
        else:
            inferred.append({"line": None, "header": key, "value": value, "comment": "assumed"})
    for event in log.game.events:
        events = records.setdefault(event.line, {"events": []})["events"]
        events.append(event_record(event, log.game.table))
    for line in log.lines:
        if (comment := log.comment_on(line)) is not None:
            records.setdefault(line, {})["comment"] = comment.strip()
    # A gap is a blank line, also where it held replies that have joined their suggestion.
    records |= {line - 1: {} for before, line in pairwise(sorted(records)) if line > before + 1}
    return inferred + [{"line": line, **records[line]} for line in sorted(records)]


def canonical_lines(records: list[Record]) -> list[str]:
    """The opening comments, the headers in a fixed order, then the rest as it came."""
    opening: list[Record] = []
    headers: list[list[Record]] = []
    body: list[Record] = []
    loose: list[Record] = []  # comments and blank lines, which go with the statement below
    for record in records:
        if "header" not in record and "events" not in record:
            loose.append(record)
            continue
        if record["line"] is None:
            headers.append([record])
            continue
        if not body and all(group[-1]["line"] is None for group in headers):
            opening = loose
            loose = []
        if "header" in record:
            headers.append([*(note for note in loose if "comment" in note), record])
        else:
            body += [*loose, record]
        loose = []
    headers.sort(key=lambda group: _ORDER.index(group[-1]["header"]))
    in_order = (record for part in (opening, *headers, body, loose) for record in part)
    lines = [line for record in in_order for line in _within_the_limit(record)]
    # A blank line stays only if it follows one with text.
    return [line for before, line in pairwise(["", *lines]) if line or before]


def _within_the_limit(record: Record) -> list[str]:
    """A record's line, or several if names in full have made it too long to read back."""
    if len(line := record_text(record)) <= MAX_LINE_LENGTH:
        return [line]
    comments = wrap(record.get("comment") or "", MAX_LINE_LENGTH - len("# "))
    return [*(f"# {comment}" for comment in comments), *short_lines(record)]
