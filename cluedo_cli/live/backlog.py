"""The lines that were typed and not saved. Each stays in sight until the player deals with it."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Event, Play
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.canonical import added_by
from cluedo_cli.log.gaps import Gap, gap_left_by, is_part_of_a_turn
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.outline import lines_upto
from cluedo_cli.log.reader import Log, read_log, read_on
from cluedo_cli.mend.guess.offers import MOST_OFFERS, Offer, offer_of, offers_after

_RETYPED = 0.7  # the likeness of two lines from which the second may be the first again


class Unsaved(NamedTuple):
    text: str
    error: CluedoError | None  # None if it only waits for a line before it
    place: int  # the number that it would have had
    may_be_a_turn: bool = True
    is_latest: bool = True  # no turn has been saved since


class Backlog:
    def __init__(self) -> None:
        self._lines: list[Unsaved] = []
        self._among: Lines = {}  # the log that their places are counted in

    @property
    def lines(self) -> list[Unsaved]:
        """Those that hold up the game come first."""
        return sorted(self._lines, key=lambda line: not line.is_latest)

    @property
    def gap(self) -> Gap | None:
        gap = None
        for line in self._lines:
            if line.is_latest and line.may_be_a_turn:
                gap = gap_left_by(line.text, gap)
        return gap

    def must_wait(self, log: Log, number: int, text: str) -> bool:
        """Whether this text could be misplaced, for want of a refused line."""
        if gap := self.gap:
            with suppress(CluedoError):
                later = read_on(log, {number: text})
                is_named_retyping = number not in later.nameless and self._retyped(
                    log, number, text
                )
                return (
                    gap.swallows(later, number, added_by(later, number)) and not is_named_retyping
                )
        return False

    def keep(self, log: Log, number: int, text: str, error: CluedoError | None) -> None:
        self._follow(log)
        may_be_a_turn = True
        with suppress(CluedoError):
            may_be_a_turn = is_part_of_a_turn(added_by(read_on(log, {number: text}), number))
        self._lines.append(Unsaved(text, error, number, may_be_a_turn))

    def after_saving(self, log: Log, number: int, text: str) -> None:
        """Take in that this text was saved after that log, which may be a refused line retyped."""
        if not self._lines:
            return
        if retyped := self._retyped(log, number, text):
            self._lines.remove(retyped)
        with suppress(CluedoError):
            if is_part_of_a_turn(added_by(read_on(log, {number: text}), number)):
                self.move_on()

    def move_on(self) -> None:
        """A turn that names its player was saved, so the lines so far hold nothing up."""
        self._lines = [line._replace(is_latest=False) for line in self._lines]

    def take(self, count: int = 1) -> tuple[Unsaved, list[str]]:
        """Remove the line in hand, and give it with the texts that were waiting behind it.

        With a `count` of 2, the next line goes too.
        """
        if not self._lines:
            raise CluedoError("usage", "No refused line is waiting.")
        first = self.lines[0]
        taken = [line for line in self.lines if line.is_latest] or [first]
        for line in taken:
            self._lines.remove(line)
        return first, [line.text for line in taken[count:]]

    def put_back(self, line: Unsaved) -> None:
        """Return a line that was taken, since its replacement was refused too."""
        self._lines.insert(0, line)

    def look_again(self, log: Log) -> None:
        """Turns have gone or come back, so a line holds up the game just if none is below it."""
        self._follow(log)
        last = last_play_line(log)
        self._lines = [line._replace(is_latest=line.place > last) for line in self._lines]

    def _follow(self, log: Log) -> None:
        """Keep each line's place among its neighbours, as lines above it come and go."""
        if self._lines and log.lines != self._among:
            self._lines = [
                line._replace(place=_renumbered(line.place, self._among, log.lines))
                for line in self._lines
            ]
        self._among = log.lines

    def offers(self, log: Log, number: int) -> list[Offer]:
        """What could be saved for the line in hand. `number` is that of the log's next line."""
        if not self._lines:
            return []
        self._follow(log)
        first, *behind = self.lines
        if not first.is_latest and first.place < number:
            try:
                log, number = (
                    read_log(lines_upto(log.source, first.place - 1), log.board_text),
                    first.place,
                )
            except CluedoError:
                return []
        offers = _offers_for(log, number, first.text)
        if behind and behind[0].is_latest and behind[0].error is None:
            again = offer_of(log, number, behind[0].text)
            likeness = SequenceMatcher(None, first.text, behind[0].text).ratio()
            if again and (again in offers or likeness > _RETYPED):
                others = (offer for offer in offers if offer != again)
                offers = [again._replace(is_retyping=True), *others]
        return offers[:MOST_OFFERS]

    def _retyped(self, log: Log, number: int, text: str) -> Unsaved | None:
        """The latest refused line, if this text is like it or is the same player's same play."""
        last = self._lines[-1]
        if not last.is_latest or (new := offer_of(log, number, text)) is None:
            return None
        offers = _offers_for(log, number, last.text)
        if new.text in (offer.text for offer in offers):
            return last
        if sum(line.is_latest for line in self._lines) > 1:
            return None
        if not offers:
            return last if SequenceMatcher(None, last.text, text).ratio() > _RETYPED else None
        was = _plays_in(offers[0].events)
        return last if was and was <= _plays_in(new.events) else None


def last_play_line(log: Log) -> int:
    last = current_turn(log.game).last
    return last.line if last else 0


def _renumbered(place: int, old: Lines, new: Lines) -> int:
    """The place among the new lines. One inserted just there goes above, but not one appended."""
    before, after = ([lines.get(n, "") for n in range(1, max(lines) + 1)] for lines in (old, new))
    above = moved = place - 1
    for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if start == end <= above and start < len(before):
            moved = new_end + above - end
        elif start < above:
            moved = min(new_start + above - start, new_end) + max(above - end, 0)
    return moved + 1


def _offers_for(log: Log, number: int, text: str) -> list[Offer]:
    """A line that can be read, such as one that clashed or had to wait, is its own offer."""
    as_read = offer_of(log, number, text)
    return [as_read] if as_read else offers_after(log, number, text)


def _plays_in(events: Sequence[Event]) -> set[tuple[type, Seat]]:
    return {(type(event), event.seat) for event in events if isinstance(event, Play)}
