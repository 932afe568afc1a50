"""Who plays and in what order, worked out from the turns of a log with no `players:` line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, groupby, islice
from typing import NamedTuple

from cluedo_cli.game.deck import SUSPECT
from cluedo_cli.game.errors import MAX_PLAYERS, CluedoError, Remark
from cluedo_cli.log.error_collector import Problems
from cluedo_cli.log.line_kinds import Outline, RawLine
from cluedo_cli.log.migrations.filler_words import readings_as_1_0
from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.names.declared import Player, declared_name, too_many_players, with_own_tokens
from cluedo_cli.log.names.players import off_seat
from cluedo_cli.log.syntax.lexer import PRONOUN, NameMatch
from cluedo_cli.log.syntax.line_parser import LineParser
from cluedo_cli.log.syntax.statements import (
    Name,
    Names,
    Passes,
    Reading,
    Shows,
    Statement,
    Suggests,
)
from cluedo_cli.log.syntax.tokens import Token, is_number, unquoted
from cluedo_cli.log.syntax.vocabulary import ENGLISH, FIRST_NAMES, HEADINGS, ME, Phrase
from cluedo_cli.log.titles import is_heading, looks_like_a_turn
from cluedo_cli.wording.errors import headers
from cluedo_cli.wording.errors import names as messages


@lru_cache(maxsize=4)
def _parser(cards: CardNames) -> LineParser:
    return LineParser(cards, Anybody(cards))


def statements_without_a_table(
    outline: Outline, cards: CardNames, problems: Problems
) -> Iterator[Statement]:
    """The likeliest statements of each turn, read before the players are known."""
    parser, has_started = _parser(cards), False
    for number, line in outline.others.items():
        if not isinstance(line, RawLine):
            yield from line.statements
        elif not is_heading(line):
            with problems.on(number):
                tokens = tuple(unquoted(line.tokens))
                readings = line.importer(parser) if line.importer else []
                readings = readings or _readings(parser, line.text, tokens)
                if not readings and (has_started or looks_like_a_turn(line, parser, None)):
                    raise parser.mistakes(line.text, tokens)
                statements = likeliest(readings, cards)
                # Any two words are a name, so a title would pass for a short reply.
                if statements and (not readings[0].is_terse or isinstance(statements[0], Suggests)):
                    has_started = True
                    yield from statements


def _readings(parser: LineParser, text: str, tokens: tuple[Token, ...]) -> list[Reading]:
    """A line's readings, or those of version 1.0 if no others are sentences with whole names."""
    readings = parser.readings(text, tokens, False)
    if any(not (r.is_terse or r.errors or "BLANK" in r.liberties) for r in readings):
        return readings
    return [r for r in readings_as_1_0(parser, text, tokens) if not r.errors] or readings


class Anybody:
    """Stands in for the unknown players: any suspect, or any words that mean nothing else."""

    names: Sequence[str] = ()
    longest = 3
    punctuated = frozenset[Phrase]()

    def __init__(self, cards: CardNames) -> None:
        self._cards = cards

    def match_of(self, phrase: Phrase) -> NameMatch | None:
        if self._cards.suspect(phrase) or off_seat(phrase):
            return NameMatch.EXACT
        if len(phrase) > self.longest or is_number(phrase[0]) or self._cards.exact(phrase):
            return None
        if len(phrase) == 1 and phrase[0] in FIRST_NAMES:
            return NameMatch.LOOSE
        words = [word for word in phrase if len(word) > 1 or len(phrase) > 1]
        if any(word in ENGLISH or word in HEADINGS for word in words):
            return None
        if any(self._cards.find((word,)) for word in phrase):
            return NameMatch.LOOSE if len(phrase) == 1 else None
        return NameMatch.EXACT

    def nearest(self, phrase: Phrase) -> None:
        return None

    def unknown(self, name: Name, beside: Sequence[Phrase] = ()) -> Remark:
        message = messages.CANT_BE_A_PLAYER(name=name.text) if name.text else messages.NO_PLAYER
        return Remark(message, span=name.span)


def likeliest(readings: list[Reading], cards: CardNames) -> tuple[Statement, ...]:
    """The statements of the reading that has its trios right and the fewest names.

    While any word may be a player, a line has many readings.
    """

    def unlikeliness(reading: Reading) -> tuple[int, ...]:
        trios = [said.cards for said in reading.statements if isinstance(said, Suggests)]
        wrong = not all(_is_trio(names, cards) for names in trios if any(n.words for n in names))
        names = [name for said in reading.statements for name in said.who]
        loose = sum(name.loose for name in names)
        return wrong, -len(trios), loose, len(names), len(reading.liberties)

    return min(readings, key=unlikeliness).statements if readings else ()


def _is_trio(names: Names, cards: CardNames) -> bool:
    try:
        return bool(cards.trio_in_order(names) or cards.trio(names))
    except CluedoError:
        return False


class _NamesMet:
    """The names met so far, in order."""

    def __init__(self, cards: CardNames, me: Name | None) -> None:
        self.cards = cards
        self.names: dict[str, str] = {}
        self.me: str | None = None
        if me:
            self.me = self.meet(me)

    def meet(self, name: Name) -> str | None:
        """Note a name, and give it as output will show it, or None if it names no player."""
        key = "".join(name.words)
        if off_seat(name.words) or name.words == PRONOUN:
            return None
        if key in ME:
            if self.me:
                return self.me
            key, shown = "me", "Me"
        elif suspects := self.cards.suspect(name.words):
            key = shown = self.cards.deck.names[suspects[0]]
        else:
            shown = declared_name(name, shouted=name.text.isupper() and len(name.text) > 2)
        self.names.setdefault(key, shown)
        if len(self.names) > MAX_PLAYERS:
            raise too_many_players()
        return self.names[key]


def infer_players(
    statements: Iterable[Statement], me: Name | None, cards: CardNames, all_answer: bool
) -> list[Player]:
    """The players that the statements name, in a clockwise order that agrees with the replies."""
    known = _NamesMet(cards, me)
    rounds: list[Round] = []
    met: dict[str, None] = {}
    for said in statements:
        subject = [name for name in map(known.meet, said.who) if name]
        met |= dict.fromkeys(subject)
        if isinstance(said, Shows) and said.may_be_a_peek and said.to:
            to = known.meet(said.to)
            if to and not (rounds and rounds[-1].suggester == to and not rounds[-1].shower):
                continue  # a peek says nothing of the seating
        if isinstance(said, Suggests) and subject:
            rounds.append(Round(subject[0], [], None))
        elif isinstance(said, Passes | Shows) and rounds and subject:
            rounds[-1].repliers.extend(n for n in subject if n not in rounds[-1].repliers)
            if isinstance(said, Shows) and not all_answer:
                rounds[-1] = rounds[-1]._replace(shower=subject[0])
    names = list(met | dict.fromkeys(known.names.values()))
    if len(names) < 2:
        raise CluedoError("rules", headers.NO_PLAYERS)
    suspects = cards.deck.named(cards.deck.categories[SUSPECT])
    by_token = set(names) <= set(suspects)
    preferred = sorted(names, key=suspects.index) if by_token else names
    seating = infer_seating(preferred, rounds, avoid_gaps=not by_token)
    if seating is None:
        raise CluedoError("rules", headers.NO_SEATING)
    return with_own_tokens([Player(name) for name in seating], cards)


Clockwise = tuple[str, str, str]  # going round from the first, the second comes before the third

_MAX_TRIES = 2_000  # partial seatings to try for each set of clues


class Round(NamedTuple):
    """One suggestion: who made it, who replied in the order written, and who ended it."""

    suggester: str
    repliers: list[str]
    shower: str | None


def infer_seating(
    preferred: Sequence[str], rounds: Sequence[Round], avoid_gaps: bool
) -> list[str] | None:
    """The seating nearest to `preferred` that agrees with the replies, or None if none does.

    The order of the turns and of the written replies are clues too, unless they can't be met.
    """
    replies = {
        (asker, other, shower) for asker, repliers, shower in rounds if shower for other in repliers
    }
    askers = [name for name, _ in groupby(round_.suggester for round_ in rounds)]
    turns = set(zip(askers, askers[1:], askers[2:], strict=False))
    written = {(r.suggester, a, b) for r in rounds for a, b in combinations(r.repliers, 2)}
    # Whoever sits in a gap is taken to have passed, so leave none without a reason.
    no_gaps = {
        (asker, repliers[-1], other)
        for asker, repliers, _ in rounds
        if repliers and avoid_gaps
        for other in preferred
        if other not in repliers
    }
    for clues in (
        replies | turns | written | no_gaps,
        replies | turns | written,
        replies | turns,
        replies,
    ):
        of_three_players = [clue for clue in clues if len(set(clue)) == 3]
        tries = islice(_seatings([preferred[0]], preferred, of_three_players), _MAX_TRIES)
        if seating := next((seats for seats in tries if len(seats) == len(preferred)), None):
            return seating
    return None


def _seatings(
    seated: list[str], names: Sequence[str], clues: list[Clockwise]
) -> Iterator[list[str]]:
    """This partial seating and all that extend it without breaking a clue."""
    yield seated
    for name in names:
        if name not in seated:
            seats = {player: seat for seat, player in enumerate([*seated, name])}
            if all(_may_hold(clue, seats) for clue in clues if name in clue):
                yield from _seatings([*seated, name], names, clues)


def _may_hold(clue: Clockwise, seats: dict[str, int]) -> bool:
    # Whoever is not yet seated will come after all those who are.
    a, b, c = (seats.get(name, len(seats)) for name in clue)
    return len({a, b, c}) < 3 or a < b < c or b < c < a or c < a < b
