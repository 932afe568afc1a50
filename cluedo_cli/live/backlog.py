"""The lines that were typed and not saved. Each stays in sight until the player deals with it."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Play
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.canonical import added_by
from cluedo_cli.log.gaps import Gap, gap_left_by, is_part_of_a_turn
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

    def make_room(self, number: int) -> None:
        """A line was put in as this one, so the places from there on move down."""
        self._lines = [
            line._replace(place=line.place + 1) if line.place >= number else line
            for line in self._lines
        ]

    def offers(self, log: Log, number: int) -> list[Offer]:
        """What could be saved for the line in hand. `number` is that of the log's next line."""
        if not self._lines:
            return []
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
        """The latest refused line, if this text says the same or is the same player's turn."""
        last = self._lines[-1]
        if not last.is_latest or (new := offer_of(log, number, text)) is None:
            return None
        offers = _offers_for(log, number, last.text)
        if new.text in (offer.text for offer in offers):
            return last
        was = _turn_in(offers[0].events) if offers else current_turn(log.game).seat
        is_alone = sum(line.is_latest for line in self._lines) == 1
        return last if is_alone and was is not None and was == _turn_in(new.events) else None


def _offers_for(log: Log, number: int, text: str) -> list[Offer]:
    """A line that can be read, such as one that clashed or had to wait, is its own offer."""
    as_read = offer_of(log, number, text)
    return [as_read] if as_read else offers_after(log, number, text)


def _turn_in(events: Sequence[object]) -> int | None:
    return next((event.seat for event in events if isinstance(event, Play)), None)
