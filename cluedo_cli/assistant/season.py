"""A season: many logs read together."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.judging import Judge
from cluedo_cli.advice.trend import loss_per_turn
from cluedo_cli.assistant.archive import bots_seated, is_practice, is_puzzle, log_files, when_played
from cluedo_cli.assistant.cache_file import code_version, digest, read_cache, write_cache
from cluedo_cli.assistant.copies import fingerprint_of, fullest_copies
from cluedo_cli.assistant.regulars import tells_by_name, tells_from
from cluedo_cli.assistant.results.season import PastGame, Season, Series
from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError, Remark
from cluedo_cli.game.events import Accusation, Play
from cluedo_cli.game.evidence import trusting
from cluedo_cli.game.game import winning_accusation
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.log.storage.sources import sources_in
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.rivals.tells import Rate, Tell
from cluedo_cli.wording.errors import past_games


class _Found(NamedTuple):
    """A log, with where and when it is from."""

    path: Path
    order: tuple[datetime, datetime]
    log: Log

    @property
    def content(self) -> str:
        return repr((dict(self.log.lines), self.log.board_text))


def season_files(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """The logs that these files and folders stand for, each once."""
    files: dict[str, Path] = {}
    for path in paths:
        if not os.path.exists(path):
            raise CluedoError("usage", past_games.NO_SUCH_PATH(path=path))
        for file in log_files(Path(path)):
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def season(
    paths: Iterable[str | os.PathLike[str]],
    seed: int = 0,
    board_text: str | None = None,
    after_each: Callable[[], None] = lambda: None,
    name_of: Callable[[Path], str] = str,
) -> Season:
    """Read these logs and folders as one season, in which each game counts once.

    `after_each` is called after each file. `name_of` is how the warnings name a file.
    """
    warnings: list[Remark] = []
    files, found = season_files(paths), []
    for file in files:
        try:
            found += list(_read(file, board_text))
        except CluedoError as error:
            warnings.append(_skipped(name_of(file), error))
    by_file: dict[Path, list[_Found]] = {file: [] for file in files}
    for one, diverged in _without_copies(found):
        by_file[one.path].append(one)
        for copy in diverged:
            both = past_games.DIVERGED(copy=name_of(copy), fullest=name_of(one.path))
            warnings.append(Remark(both))
    games: list[tuple[_Found, float | None]] = []
    for file, logs in by_file.items():
        for one in logs:
            try:
                games.append((one, _loss(one, seed)))
            except CluedoError as error:
                games.append((one, None))
                warnings.append(Remark(past_games.NOT_JUDGED(path=name_of(file), cause=error)))
        after_each()
    games.sort(key=lambda game: game[0].order)
    at_table = [(one, loss) for one, loss in games if not is_practice(one.log.lines)]
    practice = [(one, loss) for one, loss in games if is_practice(one.log.lines)]
    series = _series(at_table)
    names = sorted({game.person(name) for game in series.history for name in game.players})
    tells = _tells(names, [one for one, _ in at_table])
    return Season(series, _series(practice), tells, warnings=tuple(warnings))


def judge_ahead(file: Path, seed: int, board_text: str | None) -> None:
    """Do the slow part of `season` for one file, and cache it. `season` tells of any fault."""
    with suppress(CluedoError):
        for found in _read(file, board_text):
            _loss(found, seed)


def _read(path: Path, board_text: str | None) -> Iterator[_Found]:
    """Yield the game of a log, or each game of an export."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_EXPORT_BYTES + 1)
        for source in (one for one in sources_in(data) if not is_puzzle(one.lines)):
            log = read_log(source, board_text)
            if not any(isinstance(event, Play) for event in log.game.events):
                raise CluedoError("usage", past_games.NO_TURNS)
            yield _Found(path, when_played(log, path), log)
    except OSError as error:
        raise CluedoError("usage", past_games.UNREADABLE(cause=error.strerror)) from None


def _skipped(path: str, error: CluedoError) -> Remark:
    """The warning for a file that can't be read. It has no turns to count, so it names a line."""
    first = error.remarks[0]
    if first.lines:
        return Remark(past_games.SKIPPED_AT(path=path, line=first.lines[0], cause=first.what))
    return Remark(past_games.SKIPPED(path=path, cause=first.what))


def _loss(found: _Found, seed: int) -> float | None:
    """What my moves lost for each turn of a game, or None if it has none of mine."""
    name = f"loss-{digest(code_version(), seed, found.content)}"
    if isinstance(kept := read_cache(name), float):
        return kept
    evidence = trusting(found.log.game)
    judge = Judge(Adviser(evidence, deduce(evidence.versions), Tactics(), seed))
    judgements, _ = judge.judge_game()
    if (loss := loss_per_turn(judgements)) is not None:
        write_cache(name, loss)
    return loss


def _without_copies(found: Sequence[_Found]) -> Iterator[tuple[_Found, list[Path]]]:
    """Yield the fullest log of each game, with the files of its copies that have diverged."""
    for in_practice in (False, True):
        logs = [one for one in found if is_practice(one.log.lines) == in_practice]
        marks = {at: (one.path, fingerprint_of(one.log)) for at, one in enumerate(logs)}
        for at, copies in sorted(fullest_copies(marks).items()):
            yield logs[at], [logs[copy].path for copy in copies]


def _tells(names: Sequence[str], games: Sequence[_Found]) -> dict[str, Mapping[Tell, Rate]]:
    if not games:
        return {}
    name = f"tells-{digest(code_version(), [game.content for game in games])}"
    if isinstance(kept := read_cache(name), dict):
        return {player: tells_from(tells) for player, tells in kept.items()}
    found = tells_by_name(names, [_with_bots_names(game.log) for game in games])
    write_cache(name, found)
    return found


def _with_bots_names(log: Log) -> Log:
    """The log with each bot's own name in place of its seat's, if it was simulated."""
    table, bots = log.game.table, bots_seated(log)
    players = tuple(bots.get(name, name) for name in table.players)
    return replace(log, game=replace(log.game, table=replace(table, players=players)))


def _series(games: Sequence[tuple[_Found, float | None]]) -> Series:
    """The games, with each name spelt as it most often is."""
    typed = Counter(name for one, _ in games for name in one.log.game.table.players)
    spelt = {name.casefold(): name for name in sorted(typed, key=typed.__getitem__)}
    history = []
    for found, loss in games:
        game = found.log.game
        names = tuple(spelt[name.casefold()] for name in game.table.players)
        won = winning_accusation(game)
        wrong = (e.seat for e in game.events if isinstance(e, Accusation) and not e.right)
        past = PastGame(
            source=str(found.path),
            when=found.order[0],
            players=names,
            me=None if game.me is None else names[game.me],
            winner=None if won is None else names[won.seat],
            accused_wrongly=tuple(names[seat] for seat in wrong),
            loss=loss,
            bots={spelt[name.casefold()]: bot for name, bot in bots_seated(found.log).items()},
        )
        history.append(past)
    return Series(tuple(history))
