"""A folder of earlier logs, from which the rivals at a table are recognised.

The logs are the only state. Two things are cached, each under a digest of what it came from: a
summary of each file or why it was refused, and what a set of games taught about a set of players.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cluedo_cli.assistant.archive import is_practice, is_puzzle, log_files, when_played
from cluedo_cli.assistant.cache_file import code_version, digest, read_cache, write_cache
from cluedo_cli.assistant.copies import Fingerprint, fingerprint_of, fullest_copies
from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError, Remark
from cluedo_cli.game.game import Game
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.log.storage.sources import sources_in
from cluedo_cli.wording.errors import past_games

if TYPE_CHECKING:
    from cluedo_cli.assistant.regulars import Regular
    from cluedo_cli.rivals.model import Model

# Given what is being done and in how many steps, it gives a function to call after each step.
ShowProgress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]

_TABLES_KEPT = 20


class _Earlier(NamedTuple):
    """A game at a real table, and where its log is."""

    when: list[str]
    fingerprint: Fingerprint
    path: Path
    data: bytes
    place: int  # among the file's logs, since an export may hold several
    diverged: Sequence[Path] = ()  # its copies that have gone another way


class Past:
    """A folder of logs. It is looked at afresh for each log in hand, so new games count at once."""

    def __init__(
        self,
        folder: str | os.PathLike[str],
        show_progress: ShowProgress = lambda doing, steps: nullcontext(lambda: None),
    ) -> None:
        self.folder, self._show_progress = Path(folder), show_progress
        if not os.path.exists(folder):
            raise CluedoError("usage", past_games.NO_FOLDER(folder=folder))
        self._cache_name = f"past-{digest(code_version(), os.path.realpath(folder))}"
        self._cache: dict[str, Any] | None = None  # here too, in case the file can't be written

    def regulars_at(self, log: Log, model: Model) -> tuple[dict[str, Regular], list[Remark]]:
        """What is known of this log's rivals from other games, and a warning for each skipped."""
        from cluedo_cli.assistant.regulars import latest_of, regular_from

        old = self._cache or read_cache(self._cache_name) or {"files": {}, "tables": {}}
        files, earlier, warnings = self._survey(old["files"], log.board_text)
        game, in_hand = log.game, fingerprint_of(log)
        rivals = sorted(name for seat, name in enumerate(game.table.players) if seat != game.me)
        others = [one for one in earlier if not one.fingerprint.may_be_same_game(in_hand)]
        chosen = [others[at] for at in latest_of(rivals, [o.fingerprint.players for o in others])]
        sources = [(one.data, one.place) for one in chosen]
        key = digest(model, rivals, log.board_text, sources)
        taught = old["tables"].get(key) or self._learn(model, rivals, chosen, log.board_text)
        tables = dict(list((old["tables"] | {key: taught}).items())[-_TABLES_KEPT:])
        self._cache = {"files": files, "tables": tables}
        if self._cache != old:
            write_cache(self._cache_name, self._cache)
        warnings += [_skipped(chosen[at].path, fault) for at, fault in taught["faults"]]
        warnings += [
            Remark(past_games.DIVERGED(copy=copy, fullest=one.path))
            for one in chosen
            for copy in one.diverged
        ]
        return {name: regular_from(*kept) for name, kept in taught["regulars"].items()}, warnings

    def _survey(
        self, cached: dict[str, Any], board: str | None
    ) -> tuple[dict[str, Any], list[_Earlier], list[Remark]]:
        """Each file's summary, the games from oldest to newest, and a warning for each skipped."""
        paths, files, warnings = log_files(self.folder), {}, []
        games: list[_Earlier] = []
        with self._show_progress("Reading earlier games", len(paths)) as advance:
            for path in paths:
                try:
                    with path.open("rb") as file:
                        data = file.read(MAX_EXPORT_BYTES + 1)
                    key = digest(data, board, path.stat().st_mtime_ns)
                    summary = files[key] = cached.get(key) or _summary(path, data, board)
                except OSError as error:
                    summary = {"refusal": error.strerror}
                if "refusal" in summary:
                    warnings.append(_skipped(path, summary["refusal"]))
                for place, when, fingerprint in summary.get("games", ()):
                    games.append(_Earlier(when, Fingerprint(*fingerprint), path, data, place))
                advance()
        fullest = fullest_copies({at: (one.path, one.fingerprint) for at, one in enumerate(games)})
        counted = [
            games[at]._replace(diverged=[games[copy].path for copy in copies])
            for at, copies in sorted(fullest.items())
        ]
        return files, sorted(counted, key=lambda game: game.when), warnings

    def _learn(
        self, model: Model, rivals: Sequence[str], chosen: Sequence[_Earlier], board: str | None
    ) -> dict[str, Any]:
        from cluedo_cli.assistant.regulars import regulars_in

        def games(advance: Callable[[], None]) -> Iterator[Game]:
            for one in chosen:
                yield read_log(next(islice(sources_in(one.data), one.place, None)), board).game
                advance()

        with self._show_progress("Learning the rivals' habits", len(chosen)) as advance:
            regulars, faults = regulars_in(model, rivals, games(advance))
        return {"regulars": regulars, "faults": list(faults.items())}


def _summary(path: Path, data: bytes, board: str | None) -> dict[str, Any]:
    """Each real game of a file with its place, time and fingerprint, or why the file is refused."""
    games = []
    try:
        for place, source in enumerate(sources_in(data)):
            if not (is_practice(source.lines) or is_puzzle(source.lines)):
                log = read_log(source, board)
                when = [time.isoformat() for time in when_played(log, path)]
                games.append([place, when, fingerprint_of(log)])
    except CluedoError as error:
        return {"refusal": str(error)}
    return {"games": games}


def _skipped(path: Path, fault: str) -> Remark:
    return Remark(past_games.NOT_LEARNED_FROM(path=path, cause=fault))
