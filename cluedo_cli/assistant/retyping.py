"""A header that is typed anew."""

from contextlib import suppress
from typing import Any

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import Source
from cluedo_cli.log.outline import outline_of
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.log.records import record_text, with_comment_of

Seats = list[dict[str, Any]]


def retyped_header(log: Log, number: int, text: str) -> tuple[int, str]:
    """Line `number` is a header. The text goes on its own header's line, if the log has one."""
    outline, headers = outline_of(Source({number: text}), Problems()), log.setup.headers
    if outline.others:
        raise CluedoError(
            "usage", f"Line {number} is `{log.lines[number]}`, not a turn. `log` lists the lines."
        )
    for key in outline.headers.keys() & headers.keys():
        number, was = headers[key]
        # The whole log is checked next, and that tells what is wrong with it.
        with suppress(CluedoError):
            value = read_log(log.source.changed({number: text}), log.board_text).setup.value(key)
            value = _reseated(was, value) if key == "players" else value
            text = with_comment_of(text, record_text({"header": key, "value": value}))
    return number, text


def _reseated(old: Seats, new: Seats) -> Seats:
    """If only the order of the names is new, each keeps their token and the size of their hand."""
    by_name = {seat["name"]: seat for seat in old}
    names = [seat["name"] for seat in new]
    is_bare = all(s == {"name": s["name"], "token": None, "hand_size": None} for s in new)
    is_moved = names != list(by_name) and set(names) == set(by_name)
    return [by_name[name] for name in names] if is_bare and is_moved else new
