"""The games that are open, which the server's requests share."""

import hashlib
import secrets
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Lock, RLock

from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.opening import open_game
from cluedo_cli.live.outcomes import Spoilt
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.wording.errors import page, saving

# The same request may well succeed later, so the page keeps its tap and sends it again.
PASSING = (saving.DISK_REFUSED, saving.LOCKED, saving.CHANGED_OUTSIDE, page.GAME_IS_BUSY)
BUSY_SECONDS = 3  # that a request waits for another of the same game
_MOST_OPEN = 4  # so that memory stays flat, however many games are played
_TAPS_REMEMBERED = 64
_RUN = secrets.token_hex(4)  # tells a restarted server's versions from the last one's
_VERSIONS = count(1)


class OpenGame:
    """One game's place in memory. It has nothing that the file lacks, but for undo and my room."""

    def __init__(self, path: Path, options: LogOptions) -> None:
        self._path, self._options, self._lock = path, options, RLock()
        self._game: LiveGame | None = None
        self.holders = 0
        self.taps: OrderedDict[str, str] = OrderedDict()  # by id: the file's mark just after it
        self.touch()

    @contextmanager
    def held(self) -> Iterator[LiveGame | None]:
        """The game as its file is now, or None if it has yet to be set up, for one request alone.

        It is an error if the log needs mending before it can be played.
        """
        # Without a limit, requests that wait on one locked file would take all the threads.
        if not self._lock.acquire(timeout=BUSY_SECONDS):
            raise CluedoError("usage", page.GAME_IS_BUSY)
        self.holders += 1
        try:
            if not self._is_kept_up():
                self._game = None
                self._game = open_game(str(self._path), self._options)
                self.touch()
            yield self._game
        finally:
            self.holders -= 1
            self._lock.release()

    def touch(self) -> None:
        """Note that the pages of this game are out of date."""
        self.version = f"{_RUN}-{next(_VERSIONS)}"

    def remember(self, tap: str, mark: str) -> None:
        self.taps[tap] = mark
        while len(self.taps) > _TAPS_REMEMBERED:
            self.taps.popitem(last=False)

    def _is_kept_up(self) -> bool:
        """Take in what other programs have written. False if the game must be opened anew."""
        if self._game is None:
            return False
        if (view := self._game.refresh()) is not None:
            self.touch()
            if view.practice:  # another window may have moved its referee on
                return False
        return not isinstance(self._game.view.outcome, Spoilt)


class OpenGames:
    """The few games that were asked for last."""

    def __init__(self, options: LogOptions) -> None:
        self._options, self._lock = options, Lock()
        self._games: OrderedDict[Path, OpenGame] = OrderedDict()

    def at(self, path: Path) -> OpenGame:
        with self._lock:
            self._games[path] = shared = self._games.pop(path, None) or OpenGame(
                path, self._options
            )
            while len(self._games) > _MOST_OPEN:
                self._games.popitem(last=False)
            return shared

    def is_any_held(self) -> bool:
        return any(shared.holders for shared in self._games.values())

    def close_all(self) -> None:
        with self._lock:
            self._games.clear()


def mark_of(file: LogFile) -> str:
    """What a page has seen of the file. It is the same after a restart."""
    return f"{file.next_line}-{digest(file.data)}"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
