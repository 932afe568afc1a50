"""The games that are served: which files they may be, and those that are open."""

import hashlib
import secrets
from collections import OrderedDict
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from threading import Lock, RLock
from typing import NamedTuple

from flask import abort, current_app

from cluedo_cli.assistant.archive import LOG_SUFFIXES, is_practice, log_files, when_played
from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.game.errors import MAX_BYTES, CluedoError
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.live.folder import SUFFIX, rename_game, series_of
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.opening import open_game
from cluedo_cli.live.outcomes import Trouble
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.log.storage.files import LogFile

_MOST_OPEN = 4  # so that memory stays flat, however many games are played
_TAPS_REMEMBERED = 64
_RUN = secrets.token_hex(4)  # tells a restarted server's versions from the last one's
_VERSIONS = count(1)


class OpenGame:
    """A live game that several requests share. Hold its `lock` for all but advice."""

    def __init__(self, game: LiveGame) -> None:
        self.game, self.lock = game, RLock()
        self.taps: OrderedDict[str, str] = OrderedDict()  # by id: the file's mark just after it
        self.touch()

    def touch(self) -> None:
        """Note that the pages of this game are out of date."""
        self.version = f"{_RUN}-{next(_VERSIONS)}"

    @property
    def mark(self) -> str:
        """What a page has seen of the file. It is the same after a restart."""
        file = self.game.editor.file
        return f"{file.next_line}-{digest(file.data)}"

    def remember(self, tap: str) -> None:
        self.taps[tap] = self.mark
        while len(self.taps) > _TAPS_REMEMBERED:
            self.taps.popitem(last=False)


class Listed(NamedTuple):
    """A game as the list shows it."""

    name: str
    when: tuple[datetime, datetime]
    players: tuple[str, ...] = ()  # none if it can't be read
    turns: int = 0
    winner: str | None = None
    is_practice: bool = False


class Games:
    """A folder's logs, or else one log and the games that follow it."""

    def __init__(self, path: Path, options: LogOptions) -> None:
        self.options, self.only = options, None if path.is_dir() else path.resolve().name
        self.folder = path.resolve() if path.is_dir() else path.resolve().parent
        if not self.folder.is_dir():
            raise CluedoError("usage", f"there is no folder called {path.parent}")
        if self.only and not path.exists() and not path.suffix:
            raise CluedoError("usage", f"there is no folder called {path}; a log ends in {SUFFIX}")
        self._made: set[str] = set()  # through the page
        self._open: OrderedDict[str, OpenGame] = OrderedDict()
        self._opening = Lock()

    def path_of(self, name: str) -> Path:
        """The file of a game, which may not exist yet. Any other name is not found."""
        if not self._is_ours(name):
            abort(404)
        return self.folder / name

    def path_for_new(self, name: str) -> Path:
        """The file for a game that the page is about to make."""
        if not self._is_plain(name) or (
            Path(name).suffix.lower() not in LOG_SUFFIXES and name != self.only
        ):
            abort(404)
        if not (self.folder / name).exists():
            self._made.add(name)
        return self.path_of(name)

    def _is_plain(self, name: str) -> bool:
        """Whether it is a visible file's name that leads nowhere but into our folder."""
        with suppress(OSError, ValueError, RuntimeError):
            name.encode()  # a name that isn't valid text can't be put on a page
            is_visible = Path(name).name == name and not name.startswith(".") and "\\" not in name
            target = (self.folder / name).resolve()
            return (
                is_visible
                and target.parent == self.folder
                and not target.name.startswith(".")
                and not target.is_dir()
            )
        return False

    def _is_ours(self, name: str) -> bool:
        path = self.folder / name
        if name == self.only:
            return True
        if not self._is_plain(name):
            return False
        if name in self._made:
            return True
        if self.only:
            first = Path(self.only)
            return (series_of(path.stem), path.suffix) == (series_of(first.stem), first.suffix)
        # Any other text file may be private, so it is served only if it reads as a game.
        is_text = path.suffix.lower() in LOG_SUFFIXES
        return path.suffix.lower() == SUFFIX or (is_text and self.log_of(path) is not None)

    def log_of(self, path: Path) -> Log | None:
        with suppress(OSError, CluedoError):
            if path.is_file() and path.stat().st_size <= MAX_BYTES:
                return read_log(LogFile(path.read_bytes()).source, self.options.board)
        return None

    def files(self) -> list[Path]:
        paths = {*log_files(self.folder), *([self.folder / self.only] if self.only else [])}
        return sorted(path for path in paths if path.is_file() and self._is_ours(path.name))

    def listing(self) -> list[Listed]:
        """The games, newest first."""
        games = [_summary(self, path, path.stat().st_mtime_ns) for path in self.files()]
        return sorted(games, key=lambda game: game.when, reverse=True)

    def opened(self, name: str) -> OpenGame | None:
        """The game as its file is now, or None if it has yet to be set up.

        Raises `Refused` or `CluedoError` if the log needs mending before it can be played.
        """
        path = self.path_of(name)
        with self._opening:
            if (shared := self._open.pop(name, None)) is None or not _is_kept_up(shared):
                game = open_game(str(path), self.options) if path.exists() else None
                if game is None:
                    return None
                taps, shared = shared.taps if shared else OrderedDict(), OpenGame(game)
                shared.taps = taps
            self._open[name] = shared
            # Refused lines are held only here, so a game that has any stays open.
            idle = [other for other, one in self._open.items() if not one.game.view.unsaved]
            for other in idle[:-_MOST_OPEN]:
                del self._open[other]
            return shared

    def rename(self, name: str, new: str) -> None:
        with self._opening:
            if (shared := self._open.get(name)) and (unsaved := shared.game.view.unsaved):
                message = f'"{unsaved[0].text}" is not saved yet. Open the game and deal with it.'
                raise CluedoError("usage", message)
            rename_game(self.path_of(name), self.path_for_new(new))
            self._open.pop(name, None)
            self.only = new if self.only == name else self.only


def _is_kept_up(shared: OpenGame) -> bool:
    """Take in what other programs have written. False if the game must be opened anew."""
    with shared.lock:
        if (view := shared.game.refresh()) is not None:
            shared.touch()
            # Another window may have moved a practice game's referee on.
            return not (view.is_practice or isinstance(view.outcome, Trouble))
        return shared.game.editor.snapshot.assistant is not None


@lru_cache(maxsize=1024)
def _summary(games: Games, path: Path, saved: int) -> Listed:
    """`saved` is the file's time, so that a change is read anew."""
    if (log := games.log_of(path)) is None:
        when = datetime.fromtimestamp(saved / 1e9)
        return Listed(path.name, (when, when))
    events, players = log.game.events, log.game.table.players
    winners = (players[e.seat] for e in events if isinstance(e, Accusation) and e.right)
    turns = sum(isinstance(event, Suggestion) for event in events)
    return Listed(
        path.name,
        when_played(log, path),
        players,
        turns,
        next(winners, None),
        is_practice(log.lines),
    )


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def served() -> Games:
    """The games of the application that this request is for."""
    games: Games = current_app.extensions["games"]
    return games
