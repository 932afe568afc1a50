"""The games that are served: which files they may be, and the list of them."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from flask import abort, current_app

from cluedo_cli.assistant.archive import (
    LOG_SUFFIXES,
    game_files,
    is_game_file,
    is_practice,
    is_puzzle,
)
from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.game.errors import MAX_BYTES, CluedoError
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.game import winning_accusation
from cluedo_cli.live.game_files import SUFFIX, rename_game, series_of, was_brought_in
from cluedo_cli.log.header_values import date_in
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.web.open_games import OpenGame, OpenGames
from cluedo_cli.wording.errors import saving

PER_PAGE = 50  # of the list. Only these are read, so that a large folder stays quick.
_TOP = 400  # bytes, in which the set-up has written the date


class Listed(NamedTuple):
    """A game as the list shows it."""

    name: str
    when: date
    players: tuple[str, ...] = ()  # none if it can't be read
    turns: int = 0
    winner: str | None = None
    is_practice: bool = False
    is_our_table: bool = False  # a real game that was played here


class Games:
    """A folder's logs, or else one log and the games that follow it."""

    def __init__(self, path: Path, options: LogOptions) -> None:
        self.options, self.only = options, None if path.is_dir() else path.resolve().name
        self.folder = path.resolve() if path.is_dir() else path.resolve().parent
        if not self.folder.is_dir():
            raise CluedoError("usage", saving.NO_FOLDER(folder=str(path.parent)))
        if self.only and not path.exists() and not path.suffix:
            raise CluedoError("usage", saving.NO_FOLDER_OR_LOG(folder=str(path), suffix=SUFFIX))
        self._made: set[str] = set()  # through the page
        self.open = OpenGames(options)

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
        return path.suffix.lower() == SUFFIX or is_game_file(path)  # any other may be private

    def adopt(self, path: Path) -> None:
        """Serve a file that the page has made, whatever it is called."""
        self._made.add(path.name)

    def log_of(self, path: Path) -> Log | None:
        with suppress(OSError, CluedoError):
            if path.is_file() and path.stat().st_size <= MAX_BYTES:
                return read_log(LogFile(path.read_bytes()).source, self.options.board)
        return None

    def files(self) -> list[Path]:
        paths = {*game_files(self.folder), *([self.folder / self.only] if self.only else [])}
        return sorted(path for path in paths if path.is_file() and self._is_ours(path.name))

    def listing(self, start: int = 0) -> tuple[list[Listed], bool]:
        """A page of the games, newest first, and whether there are older ones."""
        dated = sorted(((_when(path), path) for path in self.files()), reverse=True)
        shown = dated[start : start + PER_PAGE]
        return [self._listed(path, when[0]) for when, path in shown], len(dated) > start + PER_PAGE

    def _listed(self, path: Path, when: date) -> Listed:
        if (log := self.log_of(path)) is None:
            return Listed(path.name, when)
        players, won = log.game.table.players, winning_accusation(log.game)
        turns = sum(isinstance(event, Suggestion) for event in log.game.events)
        practice, winner = is_practice(log.lines), players[won.seat] if won else None
        is_ours = not (practice or is_puzzle(log.lines) or was_brought_in(path))
        return Listed(path.name, when, players, turns, winner, practice, is_ours)

    def shared(self, name: str) -> OpenGame:
        return self.open.at(self.path_of(name))

    def rename(self, name: str, new: str) -> None:
        rename_game(self.path_of(name), self.path_for_new(new))
        self.only = new if self.only == name else self.only


def _when(path: Path) -> tuple[date, datetime]:
    """The day of a game, by a date at its top or else by its file's time, and that time."""
    saved = datetime.min
    with suppress(OSError), path.open("rb") as file:
        saved = datetime.fromtimestamp(path.stat().st_mtime)
        top = file.read(_TOP).decode("utf-8-sig", "replace").splitlines()
        if stated := next(filter(None, map(date_in, top)), None):
            return datetime.fromisoformat(stated).date(), saved
    return saved.date(), saved


def served() -> Games:
    """The games of the application that this request is for."""
    games: Games = current_app.extensions["games"]
    return games
