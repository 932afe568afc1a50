"""The `date:` header.

Only a date in ISO form makes one. Any other line that starts with "Date:" is a title, as it is in
format 1 logs, so this header has no other spellings and no say in where the titles end.
"""

import re
from contextlib import suppress
from datetime import datetime

from cluedo_cli.log.syntax.tokens import split_comment

DATE_HINT = "write a date as in `date: 2026-12-29`, with a time such as 20:30 if you like"

_KEY = re.compile(r"\s*date\s*[:=]", re.IGNORECASE)
_VALUE = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})(?:[ T]([0-9]{2}:[0-9]{2}(?::[0-9]{2})?))?")


def starts_like_a_date(line: str) -> bool:
    return _KEY.match(line) is not None


def date_in(line: str) -> str | None:
    """The value of a `date:` header, or None if the line is no such header."""
    if not (key := _KEY.match(line)):
        return None
    if value := _VALUE.fullmatch(split_comment(line[key.end() :])[0].strip(' \t",;.')):
        with suppress(ValueError):
            date = " ".join(filter(None, value.groups()))
            datetime.fromisoformat(date)
            return date
    return None
