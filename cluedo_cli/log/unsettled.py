"""Entries that are kept in a log as `# unsettled: …`, since they can't be read or they clash.

To the reader they are comments. Here they are read after all, to learn whose turn it is and what
they clash with.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Play
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.wording.errors import playing

if TYPE_CHECKING:
    from cluedo_cli.log.gaps import Gap

MARK = "# unsettled:"
MOST_UNSETTLED = 200
_MARKED = re.compile(r"\s*#\s*unsettled\s*:\s*(\S.*)", re.IGNORECASE | re.DOTALL)


def entry_in(line: str) -> str | None:
    """The entry that a line keeps as unsettled, if it is such a line."""
    marked = _MARKED.fullmatch(line)
    return marked[1].strip() if marked else None


def unsettled_in(lines: Lines) -> dict[int, str]:
    """The unsettled entries as they were entered, by their lines."""
    entries = {n: entry for n, line in lines.items() if "#" in line and (entry := entry_in(line))}
    if len(entries) > MOST_UNSETTLED:
        too_many = playing.TOO_MANY_UNSETTLED(most=MOST_UNSETTLED)
        raise CluedoError("limit", Remark(too_many, (max(entries),)))
    return entries


def with_entries(log: Log, entries: Mapping[int, str]) -> Log:
    """The log as it would be if these unsettled entries were lines like any other."""
    return read_log(log.source.changed(entries), log.board_text) if entries else log


def as_entered(log: Log) -> Log:
    """The log with each unsettled entry that can be read, and whose player is in no doubt."""
    entries = unsettled_in(log.lines)
    while entries:
        try:
            entered = with_entries(log, entries)
            unfit = {line for line, _, waits in _gaps(log, entered) if waits} & set(entries)
            if entered.game.table.deck != log.game.table.deck:
                unfit = set(entries) & entered.setup.header_lines or unfit
        except CluedoError as error:
            # An entry may also spoil a line below it, as one that ends the game does.
            first = min(error.lines, default=max(entries))
            above = max((line for line in entries if line <= first), default=min(entries))
            unfit = set(error.lines) & set(entries) or {above}
        if not unfit:
            return entered
        entries = {line: entry for line, entry in entries.items() if line not in unfit}
    return log


def gap_before(log: Log, entered: Log, line: int) -> Gap | None:
    """The doubt that unsettled entries leave, if no turn stands between them and this line."""
    if not unsettled_in(log.lines):
        return None
    above = [gap for number, gap, _ in _gaps(log, entered) if number < line]
    return above[-1] if above else None


def _gaps(log: Log, entered: Log) -> Iterator[tuple[int, Gap | None, bool]]:
    """Each line, the doubt that is left after it, and whether its meaning rests on that doubt."""
    from cluedo_cli.log.canonical import Added
    from cluedo_cli.log.gaps import gap_left_by

    entries, unread = unsettled_in(log.lines), unsettled_in(entered.lines)
    plays = [event for event in entered.game.events if isinstance(event, Play)]
    replied = {line: play for play in plays for line in entered.continued.get(play.line, ())}
    in_turns, gap = {*replied, *(play.line for play in plays)}, None
    for line in log.lines:
        waits = gap is not None and gap.swallows(entered, line, Added(replied.get(line), ()))
        if line in entries and (line in unread or line in in_turns):
            gap = gap_left_by(entries[line], gap)
        elif line in in_turns:
            gap = None
        yield line, gap, waits
