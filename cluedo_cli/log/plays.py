"""Clauses to events, by the rules of the game."""

import re
from dataclasses import dataclass, field, replace

from cluedo_cli.game.board import NOWHERE, Place
from cluedo_cli.game.deck import ROOM, Card
from cluedo_cli.game.events import (
    Accusation,
    Event,
    Move,
    Passed,
    Reply,
    Roll,
    Showed,
    Sighting,
    Suggestion,
    Verb,
)
from cluedo_cli.game.replies import as_noted
from cluedo_cli.game.table import Holder, Seat, Table
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.clauses import Clause
from cluedo_cli.log.lexer import Tokens, error_at, is_number, typed
from cluedo_cli.log.players import PlayerNames
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.words import FILLERS

_SQUARE = re.compile(r"[a-z][0-9]{1,2}")
_SIGHTINGS: dict[str, Verb] = {
    "HAS": "has",
    "LACKS": "lacks",
    "HAS_ONE_OF": "has one of",
    "REVEALS": "reveals",
}
_REPLIES = ("PASSES", "SHOWS", "NOBODY", "OTHERS")


@dataclass
class Plays:
    """The events so far. Replies join the latest suggestion, on its line or on later ones."""

    table: Table
    cards: CardNames
    players: PlayerNames
    problems: Problems
    events: list[Event] = field(default_factory=list)
    continued: dict[int, list[int]] = field(default_factory=dict)  # reply lines, by suggestion
    stated: dict[int, dict[Seat, Reply]] = field(default_factory=dict)  # by index among the events
    _asking: int | None = None  # the index of the suggestion that may get replies
    _garbled: bool = False  # the latest line had an error, so its replies are left alone
    _out: dict[Seat, int] = field(default_factory=dict)
    _won_on: int = 0

    def skip_line(self) -> None:
        self._asking, self._garbled = None, True

    def read(self, line: int, text: str, clauses: list[Clause]) -> None:
        mover: Tokens = ()
        subject: Tokens = ()
        for at, clause in enumerate(clauses):
            kind = clause.verb.type
            # In "nobody has Rope", the verb must not go to whoever was named before.
            subject = () if kind in ("NOBODY", "OTHERS") else clause.who or subject
            with self.problems.on(line):
                if kind in _REPLIES:
                    self._reply(line, text, clause)
                elif kind in _SIGHTINGS:
                    self._sighting(line, text, clause._replace(who=subject))
                elif kind in ("WRONG", "RIGHT"):
                    self._check_verdict(text, clauses[:at], clause, mover)
                else:
                    mover = clause.who or mover
                    self.skip_line()
                    self._play(line, text, clause._replace(who=mover), clauses[at + 1 : at + 2])
                    self._garbled = False

    def _play(self, line: int, text: str, clause: Clause, following: list[Clause]) -> None:
        seat = self._one(text, clause, self._seats(text, clause))
        if self._won_on:
            message = f"the game ended with the right accusation on line {self._won_on}"
            raise error_at(clause.who, message, kind="rules")
        if seat in self._out:
            message = f"{self.table.players[seat]} is out, after the wrong accusation"
            raise error_at(clause.who, f"{message} on line {self._out[seat]}", kind="rules")
        match clause.verb.type:
            case "SUGGESTS":
                self.events.append(Suggestion(line, seat, self.cards.trio(text, _no_or(clause))))
                self._asking = len(self.events) - 1
            case "ACCUSES":
                trio = self.cards.trio(text, _no_or(clause))
                verdict = following[0].verb.type if following else ""
                if verdict not in ("WRONG", "RIGHT"):
                    message = "the accusation doesn't say how it ended"
                    raise error_at([clause.verb], message, "add `; wrong` or `; right`")
                self.events.append(Accusation(line, seat, trio, verdict == "RIGHT"))
                if verdict == "RIGHT":
                    self._won_on = line
                else:
                    self._out[seat] = line
            case "ROLLS":
                dice = [t for t in clause.what if t.type == "WORD" and t.value not in ("a", "an")]
                if not 1 <= len(dice) <= 2 or not all(is_number(d) and len(d) < 4 for d in dice):
                    raise error_at(clause.what, "a roll is a number, as in `Ann rolls 7`")
                self.events.append(Roll(line, seat, sum(map(int, dice))))
            case "MOVES":
                self.events.append(Move(line, seat, self._place(text, clause.what)))
            case "PASSAGE":
                if clause.what:
                    self._place(text, clause.what)
                self.events.append(Move(line, seat, None))
            case "STAYS":
                self.events.append(Move(line, seat, NOWHERE))

    def _check_verdict(
        self, text: str, before: list[Clause], clause: Clause, mover: Tokens
    ) -> None:
        if not before or before[-1].verb.type != "ACCUSES":
            message = f'"{typed(text, [clause.verb])}" must follow an accusation on the same line'
            raise error_at([clause.verb], message)
        holders = self.players.holders
        if clause.who and holders(text, clause.who) != holders(text, mover):
            raise error_at(clause.who, "only the accuser can be right or wrong", kind="rules")

    def _place(self, text: str, tokens: Tokens) -> Place:
        word = "".join(t for t in tokens if t.type == "WORD" and t.value != "square")
        if _SQUARE.fullmatch(word) and not self.cards.lexicon.exact([word]):
            return f"{word[0].upper()}{int(word[1:])}"
        rooms = self.table.deck.categories[ROOM]
        named = self.cards.cards(text, tokens, likely=rooms)
        if len(named) != 1 or named[0] not in rooms:
            raise error_at(tokens, "a move ends in one room, or on a square such as H12")
        return named[0]

    def _sighting(self, line: int, text: str, clause: Clause) -> None:
        holders = self._holders(text, clause)
        verb = _SIGHTINGS[clause.verb.type]
        cards = tuple(sorted(self.cards.cards(text, clause.what)))
        if not cards:
            raise error_at(clause.what, "no card is named")
        if verb == "has" and any(token.type == "OR" for token in clause.what):
            if any(token.value == "and" for token in clause.what):
                raise error_at(clause.what, '"and" with "or" is ambiguous', "write two facts")
            verb = "has one of"
        elif verb == "reveals":
            _no_or(clause)
        if verb != "lacks":
            self._one(text, clause, holders)
        self.events += [Sighting(line, holder, verb, cards) for holder in holders]

    def _reply(self, line: int, text: str, clause: Clause) -> None:
        if self._asking is None:
            if self._garbled:
                return
            hint = "for a fact, write `has` or `lacks`"
            raise error_at([clause.verb], "there is no suggestion to reply to", hint, "rules")
        suggestion = self.events[self._asking]
        assert isinstance(suggestion, Suggestion)
        order = self.table.after(suggestion.seat)
        card = self._card_shown(text, clause, suggestion)
        stated = dict(self.stated.get(self._asking, {}))
        if clause.verb.type in ("NOBODY", "OTHERS"):
            seats = [seat for seat in order if seat not in stated]
        else:
            seats = self._seats(text, clause)
        where = clause.who or [clause.verb]
        for seat in seats:
            if seat == suggestion.seat or seat in stated:
                why = "has already replied" if seat in stated else "made this suggestion"
                raise error_at(where, f"{self.table.players[seat]} {why}", kind="rules")
            stated[seat] = Showed(seat, card) if clause.verb.type == "SHOWS" else Passed(seat)
        if (replied := as_noted(self.table, suggestion, stated.values())) is None:
            hint = "are the players listed clockwise? If everyone replies, add `answers: all`"
            raise error_at(where, "the asking stops at the first card shown", hint, "rules")
        replies = replied.replies
        if line != suggestion.line and suggestion.replies != replies[: len(suggestion.replies)]:
            message = f"{self.table.players[seats[0]]} has passed, going by the line before"
            raise error_at(where, message, kind="rules")
        self.stated[self._asking] = stated
        self.events[self._asking] = replace(suggestion, replies=replies)
        if line != suggestion.line and line not in self.continued.get(suggestion.line, ()):
            self.continued.setdefault(suggestion.line, []).append(line)

    def _card_shown(self, text: str, clause: Clause, suggestion: Suggestion) -> Card | None:
        words = self._without_asker(_no_or(clause), suggestion.seat)
        cards = self.cards.cards(text, words, likely=suggestion.trio)
        if not cards:
            return None
        if clause.verb.type != "SHOWS":
            raise error_at(words, "a pass names no card", "for a fact, write `lacks`")
        if len(cards) > 1 or len(self._seats(text, clause)) > 1:
            raise error_at(words, "one player shows one card", kind="rules")
        name = self.table.deck.names[cards[0]]
        if clause.unsure:
            raise error_at(words, f"was {name} seen or not?", "write the card or `?`, not both")
        if cards[0] not in suggestion.trio:
            hint = f"the suggestion was {self.table.deck.listed(suggestion.trio)}"
            raise error_at(words, f"{name} was shown but not suggested", hint, "rules")
        return cards[0]

    def _without_asker(self, words: Tokens, asker: Seat) -> Tokens:
        """Drop the name from "shows Ann the Rope" and "shows a card to Ann"."""

        def is_asker(name: Tokens) -> bool:
            phrase = tuple(word.value for word in name if word.type == "WORD")
            return bool(phrase) and self.players.find(phrase) == (self.table.players[asker],)

        if "to" in words and is_asker(words[(to := words.index("to")) + 1 :]):
            return words[:to]
        for end in range(min(len(words), 4), 0, -1):
            if words[0].value not in FILLERS and is_asker(words[:end]):
                is_card = self.cards.lexicon.find(tuple(word.value for word in words))
                return words if is_card else words[end:]
        return words

    def _holders(self, text: str, clause: Clause) -> list[Holder]:
        names = self.players.holders(text, clause.who)
        if not names:
            raise error_at(
                [clause.verb], f'a name is missing before "{typed(text, [clause.verb])}"'
            )
        for name in names:
            if name not in self.table.holder_names:
                hint = f"add a `face {'down' if name == 'pile' else 'up'}:` line"
                raise error_at(clause.who, f"this game has no {name}", hint, "rules")
        return [self.table.holder_names.index(name) for name in names]

    def _seats(self, text: str, clause: Clause) -> list[Seat]:
        holders = self._holders(text, clause)
        if any(holder not in self.table.seats for holder in holders):
            raise error_at(clause.who, "only a player can do that", kind="rules")
        return holders

    def _one(self, text: str, clause: Clause, holders: list[Holder]) -> Holder:
        if len(holders) > 1:
            raise error_at(clause.who, f'name one player before "{typed(text, [clause.verb])}"')
        return holders[0]


def _no_or(clause: Clause) -> Tokens:
    for word in clause.what:
        if word.type == "OR":
            raise error_at([word], "it must be clear which cards these were", "see `has one of`")
    return clause.what
