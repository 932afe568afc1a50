"""The values of the headers that name no card and no player."""

import re
from contextlib import suppress
from datetime import datetime

from cluedo_cli.game.editions import OWN_LANGUAGE_NAMES, edition_names
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.names.declared import key_of
from cluedo_cli.log.names.errors import unknown_name
from cluedo_cli.log.syntax.statements import Header, error_at
from cluedo_cli.log.syntax.tokens import is_number, split_comment
from cluedo_cli.log.syntax.vocabulary import nearest
from cluedo_cli.wording.errors import headers

_EDITIONS = {name: name for name in edition_names()} | OWN_LANGUAGE_NAMES
_EDITIONS |= {
    f"{own} 2016": f"{name} 2016"
    for own, name in OWN_LANGUAGE_NAMES.items()
    if f"{name} 2016" in _EDITIONS
}
CHOICES = {
    "answers": {"first": "first", "all": "all", "everyone": "all"},
    "board": {"classic": "classic", "none": "none", "yes": "classic", "no": "none"},
    "dice": {"1": "1", "2": "2", "one": "1", "two": "2"},
    "edition": {key_of(typed): name for typed, name in _EDITIONS.items()},
    "help": {"all": "all", "notes": "notes"},
    "movement": {"board": "board", "free": "free"},
    "stay": {"yes": "yes", "no": "no"},
}
# Old logs may start a title or a turn with one of these, so it takes more to make it a header.
LATER_KEYS = {"help", "movement", "stay"}
DATE_KEY = re.compile(r"\s*date\s*[:=]", re.IGNORECASE)
_DATE = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})(?:[ T]([0-9]{2}:[0-9]{2}(?::[0-9]{2})?))?")


def choice(header: Header) -> str:
    """The header's value in its usual spelling. An unknown value is an error."""
    known, (name,) = CHOICES[header.key], header.names
    if (typed := "".join(name.words)) in known:
        return known[typed]
    blanks = {"key": header.key, "values": tuple(dict.fromkeys(known.values()))}
    raise CluedoError(
        "syntax", unknown_name(headers.UNKNOWN_VALUE, name, nearest(typed, known), "", **blanks)
    )


def number_of_cards(header: Header) -> int:
    """The number in a header such as `face down: 2 cards`."""
    first, *rest = header.names[0].words
    if rest in ([], ["card"], ["cards"]) and (is_number(first) or first == "none"):
        return 0 if first == "none" else int(first)
    raise error_at(header.names, headers.NOT_A_NUMBER(key=header.key))


def date_in(line: str) -> str | None:
    """The value of a `date:` header, or None if the line is no such header.

    Only a date in ISO form makes one. Old logs have other lines with "Date:" as titles.
    """
    key = DATE_KEY.match(line)
    if value := key and _DATE.fullmatch(split_comment(line[key.end() :])[0].strip(' \t",;.')):
        with suppress(ValueError):
            date = " ".join(filter(None, value.groups()))
            datetime.fromisoformat(date)
            return date
    return None
