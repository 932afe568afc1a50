"""One reading of a line to events, by the rules of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.deck import ROOM, Card, Trio
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import (
    Accusation,
    Event,
    Move,
    Passed,
    Play,
    Reply,
    Roll,
    Showed,
    Sighting,
    Suggestion,
)
from cluedo_cli.game.prose import joined
from cluedo_cli.game.replies import as_noted, asked, next_to_reply, noted_replies, yet_to_reply
from cluedo_cli.game.table import Holder, Seat
from cluedo_cli.game.turns import turn_after
from cluedo_cli.log.setup import Setup
from cluedo_cli.log.syntax import statements as said
from cluedo_cli.log.syntax.forgiveness import PRONOUN
from cluedo_cli.log.syntax.statements import Name, Names, Reading, Statement, error_at
from cluedo_cli.log.syntax.vocabulary import ME


class Progress(NamedTuple):
    """All that a line needs to know of the lines before it."""

    last: Play | None = None
    out: Mapping[Seat, int] = {}  # with the line on which each went out
    is_lost: bool = False  # the latest play had an error, so its replies are left alone


@dataclass
class Entry:
    """What one reading of a line adds to the log."""

    progress: Progress
    liberties: frozenset[str]
    replied: Suggestion | None = None  # that of an earlier line, with this line's replies
    events: list[Event] = field(default_factory=list)
    errors: list[CluedoError] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    @property
    def meaning(self) -> tuple[Event, ...]:
        return (*filter(None, [self.replied]), *self.events)


def enter(setup: Setup, progress: Progress, line: int, reading: Reading) -> Entry:
    scribe = _Scribe(setup, line, reading, Entry(progress, reading.liberties))
    statements, entry = reading.statements, scribe.entry
    if reading.errors:
        entry.errors.append(CluedoError("syntax", *reading.errors))
        return entry
    entry.warnings += (Remark(message, (line,)) for message in reading.warnings)
    for before, statement, after in zip(
        (None, *statements), statements, (*statements[1:], None), strict=False
    ):
        try:
            scribe.note(before, statement, after)
        except CluedoError as error:
            entry.errors.append(error)
    return entry


class _Scribe:
    def __init__(self, setup: Setup, line: int, reading: Reading, entry: Entry) -> None:
        self.setup, self.line, self.is_terse, self.entry = setup, line, reading.is_terse, entry
        self.table, self.cards = setup.game.table, setup.cards

    def note(self, before: Statement | None, statement: Statement, after: Statement | None) -> None:
        if isinstance(statement, said.Answer):
            self._reply(statement, before)
        elif isinstance(statement, said.Has):
            self._sighting(statement)
        elif isinstance(statement, said.Verdict):
            self._check_verdict(statement, before)
        else:
            progress = self.entry.progress
            self.entry.progress = progress._replace(is_lost=True)
            if statement.who or not progress.is_lost:
                self._add(self._play(statement, self._mover(statement), after))

    def _warn(self, message: str, line: int = 0) -> None:
        self.entry.warnings.append(Remark(message, (line or self.line,)))

    # Plays

    def _mover(self, deed: said.Deed) -> Seat:
        last, out, _ = self.entry.progress
        turn = turn_after(self.setup.game, last, out)
        if isinstance(last, Accusation) and last.right:
            message = f"the game ended with the right accusation on line {last.line}"
            raise error_at(deed.who, message, kind="rules")
        if deed.who:
            seat = _only(deed.who, self._seats(deed.who))
        elif turn.seat is None or turn.replier is not None:
            hint = "finish the replies, or start with the player's name"
            raise error_at((), "it isn't clear whose turn this is", hint, "rules")
        else:
            seat = turn.seat
        if seat in out:
            message = f"{self.table.players[seat]} is out, after the wrong accusation"
            raise error_at(deed.who, f"{message} on line {out[seat]}", kind="rules")
        if self.is_terse and turn.replier is not None and not isinstance(deed, said.Suggests):
            raise error_at(
                deed.who, f"{self.table.players[turn.replier]} is yet to reply", kind="rules"
            )
        if not deed.who and last is None and not self.setup.value("first"):
            self._warn(f"no `first:` line, so assuming that {self.table.players[seat]} starts")
        return seat

    def _play(self, deed: said.Deed, seat: Seat, after: Statement | None) -> Play:
        match deed:
            case said.Suggests():
                return Suggestion(self.line, seat, self._trio(deed.cards))
            case said.Accuses():
                trio = self.cards.trio(deed.cards)
                if not isinstance(after, said.Verdict):
                    message = "the accusation doesn't say how it ended"
                    raise error_at(deed.cards, message, "add `; wrong` or `; right`")
                return Accusation(self.line, seat, trio, after.right)
            case said.Rolls():
                return Roll(self.line, seat, deed.total)
            case said.Enters():
                return Move(self.line, seat, self._room(deed.room))
            case said.MovesTo():
                return Move(self.line, seat, deed.square)
            case said.TakesPassage():
                if deed.room:
                    self._room(deed.room)
                return Move(self.line, seat, None)
            case said.Stays():
                return Move(self.line, seat, NOWHERE)

    def _add(self, play: Play) -> None:
        last, out, _ = self.entry.progress
        if isinstance(last, Suggestion) and (seat := next_to_reply(self.table, last)) is not None:
            name = self.table.players[seat]
            self._warn(
                f"this suggestion is unfinished: nothing is assumed from {name} on", last.line
            )
        if isinstance(play, Accusation) and not play.right:
            out = {**out, play.seat: self.line}
        self.entry.progress = Progress(play, out)
        self.entry.events.append(play)

    def _trio(self, names: Names) -> Trio:
        if self.is_terse and (trio := self.cards.trio_in_order(names)):
            return trio
        self.entry.liberties |= {"out of order"} if self.is_terse else set()
        return self.cards.trio(names)

    def _room(self, name: Name) -> Card:
        rooms = self.table.deck.categories[ROOM]
        if (room := self.cards.card(name, rooms)) not in rooms:
            raise error_at((name,), "a move ends in one room, or on a square such as H12")
        return room

    def _check_verdict(self, verdict: said.Verdict, before: Statement | None) -> None:
        if not isinstance(before, said.Accuses):
            raise error_at(verdict.who, "`right` and `wrong` follow an accusation on the same line")
        if verdict.who and self._seats(verdict.who) != self._seats(before.who):
            raise error_at(verdict.who, "only the accuser can be right or wrong", kind="rules")

    # Facts

    def _sighting(self, fact: said.Has) -> None:
        holders, cards = self._holders(fact.who), self.cards.cards(fact.cards)
        if fact.verb != "lacks":
            _only(fact.who, holders)
        if fact.unseparated:
            self.cards.check_titles(fact.cards)
            if any(name.loose for name in fact.cards):
                self._warn(f"with no commas, this is read as {self.table.deck.listed(cards)}")
        last = self.entry.progress.last
        if isinstance(last, Suggestion) and set(cards) <= set(last.trio):
            for seat in set(holders).intersection(yet_to_reply(self.table, last)):
                verb = "passes" if fact.verb == "lacks" else "shows"
                reply = f"{self.table.players[seat]} {verb}"
                self._warn(f"this is read as a fact; if it was the reply, write `{reply}`")
        self.entry.events += [Sighting(self.line, holder, fact.verb, cards) for holder in holders]

    # Replies

    def _reply(self, answer: said.Answer, before: Statement | None) -> None:
        suggestion, _, is_lost = self.entry.progress
        if is_lost:
            return
        if not isinstance(suggestion, Suggestion):
            hint = "for a fact, write `has` or `lacks`"
            raise error_at(answer.who, "there is no suggestion to reply to", hint, "rules")
        noted = {reply.seat: reply for reply in noted_replies(suggestion)}
        if isinstance(answer, said.NobodyShows):
            replies = self._all_pass(answer, before, suggestion, noted)
        else:
            replies = self._replies(answer, suggestion)
        earlier = (
            {reply.seat for reply in suggestion.replies} if self._is_later_line(suggestion) else ()
        )
        for reply in replies:
            name = self.table.players[reply.seat]
            if reply.seat == suggestion.seat or reply.seat in noted:
                why = "has already replied" if reply.seat in noted else "made this suggestion"
                raise error_at(answer.who, f"{name} {why}", kind="rules")
            if reply.seat in earlier and isinstance(reply, Showed):
                raise error_at(
                    answer.who, f"{name} has passed, going by the line before", kind="rules"
                )
            noted[reply.seat] = reply
        if (replied := as_noted(self.table, suggestion, noted.values())) is None:
            raise self._out_of_order(answer.who, suggestion, noted)
        self._rewrite(suggestion, replied)

    def _is_later_line(self, suggestion: Suggestion) -> bool:
        return suggestion.line != self.line

    def _rewrite(self, suggestion: Suggestion, replied: Suggestion) -> None:
        entry = self.entry
        entry.progress = entry.progress._replace(last=replied)
        if self._is_later_line(suggestion):
            entry.replied = replied
        else:
            entry.events = [replied if event is suggestion else event for event in entry.events]

    def _all_pass(
        self,
        answer: said.NobodyShows,
        before: Statement | None,
        suggestion: Suggestion,
        noted: Mapping[Seat, Reply],
    ) -> list[Reply]:
        waiting = yet_to_reply(self.table, suggestion)
        is_run_on = "_NO_STOP" in self.entry.liberties and not self.is_terse
        if is_run_on and isinstance(before, said.Shows) and not before.card:
            raise error_at(before.who, "did this player show a card, or no one?", "write `passes`")
        if is_run_on and isinstance(before, said.Passes) and waiting and not answer.vague:
            self._warn("the end of this line is read as `nobody shows`")
        if answer.vague and isinstance(before, said.Passes) and before.who and waiting:
            self._warn("this may be about one player or all; if all passed, write `nobody shows`")
            return []
        if answer.vague and isinstance(before, said.Shows) and not waiting:
            self._warn("the end of this line is read as a card that you didn't see")
            return []
        return [Passed(seat) for seat in asked(self.table, suggestion) if seat not in noted]

    def _replies(self, answer: said.Passes | said.Shows, suggestion: Suggestion) -> list[Reply]:
        self._check_asker(answer.to, suggestion.seat)
        seats = self._seats(answer.who) or yet_to_reply(self.table, suggestion)[:1]
        if not seats:
            raise error_at((), "everyone who was asked has replied", kind="rules")
        if isinstance(answer, said.Passes):
            return [Passed(seat) for seat in seats]
        if answer.card is None:
            return [Showed(seat) for seat in seats]
        card, deck = self.cards.card(answer.card, suggestion.trio), self.table.deck
        if len(seats) > 1:
            raise error_at(answer.who, "one player shows one card", kind="rules")
        if card not in suggestion.trio:
            hint = f"the suggestion was {deck.listed(suggestion.trio)}"
            message = f"{deck.names[card]} was shown but not suggested"
            raise error_at((answer.card,), message, hint, "rules")
        return [Showed(seats[0], card)]

    def _check_asker(self, name: Name | None, asker: Seat) -> None:
        if name is None or name.words == PRONOUN:
            return
        if self.setup.game.me is None and "".join(name.words) in ME:
            return
        if self._seats((name,)) != [asker]:
            message = f"a reply goes to {self.table.players[asker]}, who suggested"
            raise error_at((name,), message, "write `reveals` for a card that all saw", "rules")

    def _out_of_order(
        self, who: Names, suggestion: Suggestion, noted: Mapping[Seat, Reply]
    ) -> CluedoError:
        showers = [seat for seat, reply in noted.items() if isinstance(reply, Showed)]
        reached, names = asked(self.table, suggestion, showers), self.table.players
        beyond = joined(names[seat] for seat in noted if seat not in reached)
        message = f"{names[reached[-1]]} showed a card, so the asking never got to {beyond}"
        hint = "are the players listed clockwise? If everyone replies, add `answers: all`"
        return error_at(who, message, hint, "rules")

    # Names

    def _holders(self, who: Names) -> list[Holder]:
        names = [self.setup.players.holder(name) for name in who]
        for name in names:
            if name not in self.table.holder_names:
                hint = f"add a `face {'down' if name == 'pile' else 'up'}:` line"
                raise error_at(who, f"this game has no {name}", hint, "rules")
        return [self.table.holder_names.index(name) for name in names]

    def _seats(self, who: Names) -> list[Seat]:
        holders = self._holders(who)
        if any(holder not in self.table.seats for holder in holders):
            raise error_at(who, "only a player can do that", kind="rules")
        return holders


def _only(who: Names, holders: list[Holder]) -> Holder:
    if len(holders) > 1:
        raise error_at(who, "name one player here")
    return holders[0]
