"""The statements that a refused line's mentions could make, each with a score in points."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from cluedo_cli.game.deck import CATEGORIES, ROOM, Card
from cluedo_cli.game.events import (
    Accusation,
    Event,
    HeldAmong,
    Leaving,
    MayHaveShown,
    Move,
    Passed,
    Reply,
    Roll,
    Showed,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
    Verb,
)
from cluedo_cli.game.game import Game, seats_gone
from cluedo_cli.game.replies import as_noted, asked, noted_replies, showers_in, yet_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.mend.guess.mentions import Mention
from cluedo_cli.mend.guess.roles import Role, roles_in

_SURE = 0.65  # the likeness from which a card counts as mentioned, unless nothing else is
_TRIOS_TRIED = 4


class Guess(NamedTuple):
    score: float
    events: tuple[Event, ...]  # on line 0, but for an earlier suggestion that gains replies


def guesses(game: Game, mentions: Sequence[Mention]) -> Iterator[Guess]:
    """All that the line could say, in no order."""
    line = _Line(game, mentions)
    for score, cards in line.trios()[:_TRIOS_TRIED]:
        yield from line.using(cards).plays(score, cards)
    line = line.using(())
    yield from line.replies_to_last()
    yield from line.facts()
    yield from line.deeds()


class _Line:
    def __init__(self, game: Game, mentions: Sequence[Mention]) -> None:
        self.game, self.table, self.mentions = game, game.table, mentions
        self.turn = current_turn(game)
        self.cues = {mention.cue for mention in mentions}
        self.seats = list(dict.fromkeys(m.seat for m in mentions if m.seat is not None))
        named = [m for m in mentions if m.cards]
        named = [m for m in named if m.likeness >= _SURE] or named
        self.cards = [mention.cards[0] for mention in named]

    def using(self, trio: Sequence[Card]) -> "_Line":
        """The line with each word that is both a suspect and a player settled as one of them."""

        def settled(at: int, mention: Mention) -> Mention:
            if not mention.cards or mention.seat is None:
                return mention
            following = self.mentions[at + 1].cue if self.mentions[at + 1 :] else ""
            is_subject = following in ("ask", "show", "has", "pass", "not", "accuse", "skip")
            is_card = not is_subject and (not trio or set(trio) & set(mention.cards))
            return mention._replace(seat=None) if is_card else mention._replace(cards=())

        return _Line(self.game, [settled(at, m) for at, m in enumerate(self.mentions)])

    def trios(self) -> list[tuple[float, tuple[Card, ...]]]:
        """The cards of a suggestion or an accusation, less any that is lost, likeliest first."""
        choices = [self._choices(kind) for kind in self.table.deck.categories]
        trios = [
            (sum(score for score, _ in picks), tuple(c for _, c in picks if c is not None))
            for picks in product(*choices)
        ]
        trios = [(score, cards) for score, cards in trios if len(cards) > 1]
        last = next((e for e in reversed(self.game.events) if isinstance(e, Suggestion)), None)
        if last and "same" in self.cues and len(self.cards) < 3:
            category = self.table.deck.category
            swapped = {category(card): card for card in (*last.cards, *self.cards)}
            trios.append((6, tuple(sorted(swapped.values()))))
        return sorted(trios, key=lambda trio: -trio[0])

    def _choices(self, category: range) -> list[tuple[float, Card | None]]:
        scores: dict[Card | None, float] = {None: 1 if self.cues & {"lost", "?"} else -1}
        if any(m.likeness >= _SURE and set(m.cards) & set(category) for m in self.mentions):
            scores[None] = -4
        places = [at for at, m in enumerate(self.mentions) if set(m.cards) & set(category)]
        last = self.turn.last
        if not places and self.turn.phase == Phase.MOVED and isinstance(last, Move):
            scores |= {room: 1.5 for room in category if room == last.to}  # where they stand
        for at in places:
            mention, before = self.mentions[at], {m.cue for m in self.mentions[max(at - 3, 0) : at]}
            score = 2 * mention.likeness - (0.3 if mention.seat is not None else 0)
            score -= 0.3 if mention.cards[1:] else 0
            if (
                self.mentions[at + 1 :]
                and self.mentions[at + 1].cue == "ask"
                and mention.seat is not None
            ):
                score -= 1  # it is the asker
            if at != places[0] and "instead" in before:
                score += 1
            if at - 2 in places and self.mentions[at - 1].word == "or":
                scores[None] = 2.5
            for card in set(mention.cards) & set(category):
                scores[card] = max(scores.get(card, 0) + 0.1, score)
        return sorted(((score, card) for card, score in scores.items()), key=lambda s: -s[0])[:3]

    def plays(self, score: float, cards: tuple[Card, ...]) -> Iterator[Guess]:
        """The suggestions and the accusations of these cards."""
        places = [at for at, m in enumerate(self.mentions) if set(m.cards) & set(cards)]
        shown = [card for card in cards if self._is_named_again(card)]
        if shown and shown[0] in self.mentions[places[0]].cards and places[1] - places[0] > 4:
            places = places[1:]  # "Rope was shown when I asked ..."
        first_card = places[0] if places else 0
        roles = roles_in(self.mentions, first_card)
        has_replies = any(role.shows > 3 or role.passes for role in roles if role.at > first_card)
        for seat in self.table.seats:
            points = score + self._asking(seat, roles)
            if "accuse" in self.cues or self.cues & {"wrong", "right"}:
                bonus = (4 if "accuse" in self.cues else 0) - (5 if has_replies else 0)
                for verdict, right in self._verdicts():
                    yield Guess(points + bonus + verdict, (Accusation(0, seat, cards, right),))
            asking = Suggestion(0, seat, cards, absent=frozenset(seats_gone(self.game)))
            others = [role for role in roles if role.seat != seat]
            if "accuse" in self.cues and not has_replies:
                points -= 2
            if len(cards) < 3 and "ask" not in self.cues and self.cues & {"or", "oneof"}:
                points -= 3  # "Dee has Plum or the Hall"
            for more, suggestion in self._replies(asking, others, shown):
                yield Guess(points + more, (*self._moves_before(seat), suggestion))

    def _is_named_again(self, card: Card) -> bool:
        """Whether a card comes up in a reply too. "Professor Plum" names him only once."""
        places = [at for at, mention in enumerate(self.mentions) if card in mention.cards]
        between = self.mentions[places[0] : places[-1]] if places else ()
        is_replied = any(m.seat is not None or m.cue in ("show", "has") for m in between)
        return is_replied and all(mention.cue != "hedge" for mention in between)

    def _asking(self, seat: Seat, roles: Sequence[Role]) -> float:
        mine = [role for role in roles if role.seat == seat]
        points = max((role.asks for role in mine), default=0) - (1 if "ask" not in self.cues else 0)
        if not any(role.asks for role in mine):
            points -= max((role.shows + role.passes for role in mine), default=0) / 2
            points += 1.5 if seat == self.turn.seat else -1
        return points + (0.5 if seat == self.turn.seat else 0)

    def _verdicts(self) -> list[tuple[float, bool]]:
        wrong = 3 if "wrong" in self.cues else 1 if self.cues & {"not", "pass"} else 0.1
        right = 2.5 if "right" in self.cues else 0
        return [(wrong, False), (right, True)]

    def _moves_before(self, seat: Seat) -> list[Event]:
        if "passage" in self.cues:
            return [Move(0, seat, None)]
        return [Roll(0, seat, total) for total in self._numbers()[:1] if "roll" in self.cues]

    def _numbers(self) -> list[int]:
        return [mention.number for mention in self.mentions if mention.number]

    def _replies(
        self, asking: Suggestion, roles: Sequence[Role], shown: Sequence[Card]
    ) -> Iterator[tuple[float, Suggestion]]:
        """The suggestion with each ending that the line could give it."""
        waiting = yet_to_reply(self.table, asking)
        passers = {role.seat for role in roles if role.passes and role.seat in waiting}
        shows = {r.seat: r.shows for r in sorted(roles, key=lambda r: r.shows) if r.shows}
        shown = [*shown, *self._named_by_category(asking.cards)]
        card = shown[0] if shown else None
        unfinished = 4 if "pending" in self.cues else 1 if passers else 0
        endings: list[tuple[float, Sequence[Reply]]] = [(unfinished, [])]
        for seat in waiting:
            points = shows.get(seat, -3)
            if seat not in shows and seat == self.game.me and card in self.game.hand:
                points = 3  # "Showed her the Hall"
            endings.append(
                (points - (4 if seat in passers and points < 4 else 0), [Showed(seat, card)])
            )
        if (
            self.table.all_answer
            and len(showers := [s for s in waiting if shows.get(s, 0) > 2]) > 1
        ):
            endings.append((5.5, [Showed(seat) for seat in showers]))
        if either := [seat for seat in self._either() if seat in waiting]:
            endings.append((5.5, [MayHaveShown(seat, card) for seat in either]))
        unsure = [MayHaveShown(seat, card) for seat in waiting if seat not in passers]
        if unsure[1:] and ("someone" in self.cues or ("show" in self.cues and not shows)):
            endings.append((3.8 if "someone" in self.cues else 1.5, unsure))
        endings.append((self._nobody(roles), [Passed(seat) for seat in waiting]))
        for points, ending in endings:
            order = asked(self.table, asking, showers_in(self.table, asking, ending))
            passes = [Passed(seat) for seat in passers if seat in order]
            noted = {reply.seat: reply for reply in (*noted_replies(asking), *passes, *ending)}
            if suggestion := as_noted(self.table, asking, noted.values()):
                unheard = len(passers) - len(passes)
                yield points - unheard, self._out_of_turn(suggestion)

    def _named_by_category(self, cards: Sequence[Card]) -> list[Card]:
        """The card meant by "showed me the room"."""
        cues = [mention.cue for mention in self.mentions]
        later = cues[cues.index("show") :] if "show" in cues else []
        return [card for card in cards if CATEGORIES[self.table.deck.category(card)] in later]

    def _either(self) -> list[Seat]:
        """The players in "Cyd or Dee"."""
        telling = [
            m for m in self.mentions if m.seat is not None or m.cards or m.cue in ("or", "pass")
        ]
        trios = zip(telling, telling[1:], telling[2:], strict=False)
        pairs = [(a.seat, b.seat) for a, joint, b in trios if joint.cue == "or"]
        return [seat for pair in pairs if None not in pair for seat in pair if seat is not None]

    def _nobody(self, roles: Sequence[Role]) -> float:
        """The points for an ending in which everyone passed."""
        if "nobody" in self.cues:
            return 4.5 if not any(role.shows > 3 for role in roles) else 3.5
        words = [m for m in self.mentions if m.cue or m.cards or m.seat is not None]
        words = [m for m in words if m.cue != "stop"]
        ends_in_no = bool(words) and words[-1].cue in ("pass", "-", "not")
        is_of_all = any(
            a.cue == "everyone" and b.cue in ("pass", "not") for a, b in pairwise(words)
        )
        if is_of_all or (not roles and (ends_in_no or self.cues & {"pass", "round"})):
            return 3.5
        return 2 if "round" in self.cues else -2

    def _out_of_turn(self, suggestion: Suggestion) -> Suggestion:
        words = "".join(mention.word for mention in self.mentions)
        if "outofturn" not in words and "outoforder" not in words:
            return suggestion
        replies = (
            Skipped(r.seat) if isinstance(r, Passed) and r.implied else r
            for r in suggestion.replies
        )
        return replace(suggestion, replies=tuple(replies))

    def replies_to_last(self) -> Iterator[Guess]:
        asking = self.turn.last
        if not isinstance(asking, Suggestion) or self.turn.replier is None:
            return
        strays = [card for card in self.cards if card not in asking.cards]
        roles = [role for role in roles_in(self.mentions, -1) if role.seat != asking.seat]
        shown = [card for card in self.cards if card in asking.cards]
        is_about_one = len(set(shown)) < 2
        if not roles and self.cues & {"show", "pass"} and not self.cues & {"nobody", "someone"}:
            holders = (self.game.me for card in shown if card in self.game.hand)
            seat = next((me for me in holders if me is not None), self.turn.replier)
            is_pass = bool(self.cues & {"pass", "not"})
            roles = [Role(seat, 0, passes=3) if is_pass else Role(seat, 0, shows=2)]
        for points, suggestion in self._replies(asking, roles, shown if is_about_one else []):
            if suggestion != asking:
                is_pass = not any(isinstance(r, Showed | MayHaveShown) for r in suggestion.replies)
                points = max(points, 3.5) if is_pass and points == 1 else points
                yield Guess(4 + points - 3 * len(strays), (suggestion,))

    def facts(self) -> Iterator[Guess]:
        cards, table = tuple(sorted(set(self.cards))), self.table
        if not cards:
            return
        rivals = [seat for seat in self.seats if seat != self.game.me] or self.seats
        is_denied = bool(self.cues & {"not", "pass"})
        points = 3 + min(len(cards), 3) - 2 * len(rivals[1:])
        points += 2 if self.cues & {"has", "saw", "reveal", "oneof"} else 0
        if len(cards) > 1:
            points -= 3 * len(self.cues & {"ask", "show", "accuse", "nobody"})
        if "envelope" in self.cues:
            verb: Verb = "lacks" if is_denied else "has"
            yield Guess(
                points + (1 if rivals and rivals != [self.game.me] else 3),
                (Sighting(0, table.envelope, verb, cards),),
            )
        if "nobody" in self.cues:
            yield Guess(points + 2, (HeldAmong(0, tuple(table.holders[table.envelope :]), cards),))
        if either := self._either():
            yield Guess(
                points + 2 * len(either), (HeldAmong(0, tuple(sorted(set(either))), cards),)
            )
        is_choice = len(cards) > 1 and bool(self.cues & {"or", "oneof"})
        verbs: dict[Verb, float] = {
            "has": -3 if is_denied or is_choice else 0.5,
            "lacks": 2 if is_denied else -4,
            "has one of": (2 if "oneof" in self.cues else 1) if is_choice else -9,
            "reveals": 1.5 if self.cues & {"everyone", "reveal"} else -3,
        }
        for (rank, seat), (verb, more) in product(enumerate(rivals), verbs.items()):
            yield Guess(points + more - rank, (Sighting(0, seat, verb, cards),))
        if is_denied and rivals[1:]:
            lacking = tuple(Sighting(0, seat, "lacks", cards) for seat in rivals)
            yield Guess(points + 2 * len(rivals) + 0.5, lacking)

    def _doer(self) -> Seat | None:
        """The first player who is named, but for "me", which is seldom a subject."""
        named = (m.seat for m in self.mentions if m.seat is not None and m.word != "me")
        return next(named, self.seats[0] if self.seats else self.turn.seat)

    def deeds(self) -> Iterator[Guess]:
        """What names no card, or only a room: a move, a skip, leaving, or an accusation's end."""
        rooms = [card for card in self.cards if self.table.deck.category(card) == ROOM]
        seat = self._doer()
        if seat is None:
            return
        points = 6 - 2.5 * len(set(self.cards))
        total = self._numbers()[-1:] if not self.cards or "roll" in self.cues else []
        words = {mention.word for mention in self.mentions}
        rolls = [Roll(0, seat, total * 2 if "double" in words else total) for total in total]
        if rolls:
            entering = [Move(0, seat, room) for room in rooms[:1]]
            is_said = self.cues & {"roll", "has"}
            yield Guess(
                points
                + 2.5 * len(entering)
                + (-3 if not is_said else 0 if "skip" in self.cues else 2),
                (*rolls, *entering),
            )
        is_about_a_card = self.cues & {"has", "saw", "envelope", "show", "not"}
        is_entered = "enter" in self.cues or "in" in words
        if rooms and (not is_about_a_card or self.cues & {"enter", "not", "saw"} == {"enter"}):
            yield Guess(points + (4.5 if is_entered else 0), (Move(0, seat, rooms[0]),))
        deeds: dict[str, Event] = {
            "passage": Move(0, seat, None),
            "skip": Skip(0, seat),
            "leave": Leaving(0, seat),
            "wrong": Accusation(0, seat, (), False),
            "right": Accusation(0, seat, (), True),
        }
        for rank, (cue, event) in enumerate(deeds.items()):
            if cue in self.cues:
                bonus = 5 if cue == "passage" and rooms else 1
                yield Guess(points + bonus - rank / 10, (event,))
        if self.cues & {"pass", "not"} and self.seats and not self.cards:
            yield Guess(4.5, (Skip(0, seat),))
