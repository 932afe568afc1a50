"""What one reading of a line adds to the log, and what it needs to know of the lines before."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Event, Play, Suggestion
from cluedo_cli.game.table import Holder, Seat
from cluedo_cli.log.game_setup import Setup
from cluedo_cli.log.syntax.statements import Names, error_at
from cluedo_cli.wording.errors import turns
from cluedo_cli.wording.message import Message


class Progress(NamedTuple):
    """Where the game stands after the lines read so far."""

    last: Play | None = None
    out: Mapping[Seat, int] = {}  # who takes no more turns, and from which line
    absent: frozenset[Seat] = frozenset()
    is_lost: bool = False  # the latest play had an error, so its replies are left alone


@dataclass
class Entry:
    """What one reading of a line adds to the log. It is filled in statement by statement."""

    setup: Setup
    line: int
    progress: Progress
    is_terse: bool
    liberties: frozenset[str]
    replied: Suggestion | None = None  # that of an earlier line, with this line's replies
    has_replies: bool = False  # unlike a line that only has somebody leave in mid-turn
    is_nameless: bool = False  # it leaves who played or replied to the order of the seats
    events: list[Event] = field(default_factory=list)
    errors: list[CluedoError] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    @property
    def meaning(self) -> tuple[Event, ...]:
        """The events that the line adds or changes, by which two readings are compared."""
        return (self.replied, *self.events) if self.replied else tuple(self.events)

    def warn(self, message: Message, line: int = 0) -> None:
        self.warnings.append(Remark(message, (line or self.line,)))

    def player(self, seat: Seat) -> str:
        return self.setup.game.table.players[seat]

    def holders(self, who: Names) -> list[Holder]:
        known = self.setup.game.table.holder_names
        names = [self.setup.players.holder(name) for name in who]
        for name in names:
            if name not in known:
                side = "down" if name == "pile" else "up"
                raise error_at(who, turns.NO_SUCH_HOLDER(holder=name, side=side), "rules")
        return [known.index(name) for name in names]

    def seats(self, who: Names) -> list[Seat]:
        holders = self.holders(who)
        if any(holder not in self.setup.game.table.seats for holder in holders):
            raise error_at(who, turns.NOT_A_PLAYER, "rules")
        return holders

    def seat(self, who: Names) -> Seat:
        if len(who) > 1:
            raise error_at(who, turns.ONE_PLAYER)
        return self.seats(who)[0]
