"""Reading the headers into a game before its first turn: the deck first, then the table."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import DECK_HEADERS, Edition, Face, load_edition
from cluedo_cli.game.errors import MAX_CARDS, CluedoError
from cluedo_cli.game.events import Sighting
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat, Table, spare_cards
from cluedo_cli.log.error_collector import Problems
from cluedo_cli.log.hand_sizes import (
    check_my_hand,
    check_total,
    known_sizes,
    spare_cards_warning,
)
from cluedo_cli.log.header_values import choice, number_of_cards
from cluedo_cli.log.line_kinds import Outline, RawLine
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.names import declared
from cluedo_cli.log.names.cards import CardNames, card_names, edition_cards
from cluedo_cli.log.names.declared import Player
from cluedo_cli.log.names.errors import AmbiguousName, UnknownName, contested_name_in
from cluedo_cli.log.names.later_names import as_named_in
from cluedo_cli.log.names.players import PlayerNames
from cluedo_cli.log.syntax.header_parser import Opening, parse_header
from cluedo_cli.log.syntax.line_parser import LineParser
from cluedo_cli.log.syntax.name_lists import has_unclear_and
from cluedo_cli.log.syntax.statements import Header, Name, Names, Reading, error_at
from cluedo_cli.log.syntax.tokens import phrase_of
from cluedo_cli.log.syntax.vocabulary import PLAY_VERBS, verbs_in
from cluedo_cli.log.titles import check_not_a_header
from cluedo_cli.wording.errors import headers as messages
from cluedo_cli.wording.errors import names as name_messages
from cluedo_cli.wording.errors import turns

T = TypeVar("T")


class HeaderValue(NamedTuple):
    line: int  # 0 if the header was inferred
    value: Any  # as in an export


@dataclass(frozen=True)
class Setup:
    """What the headers settle, with the name lookups and the parser that the turns need."""

    game: Game  # with no turns and no board
    headers: Mapping[str, HeaderValue]  # by key
    edition: Edition
    cards: CardNames
    players: PlayerNames
    parser: LineParser

    @property
    def header_lines(self) -> set[int]:
        return {line for line, _ in self.headers.values()}

    def line(self, key: str) -> int:
        """The number of the line that has this header, or 0."""
        return self.headers[key].line if key in self.headers else 0

    def value(self, key: str) -> Any:
        """The value of this header, or None if the log lacks it."""
        return self.headers[key].value if key in self.headers else None


@lru_cache(maxsize=16)
def _table_names(
    cards: CardNames, players: tuple[Player, ...], me: Seat | None
) -> tuple[PlayerNames, LineParser]:
    names = PlayerNames(cards, [p.name for p in players], [p.token for p in players], me)
    return names, LineParser(cards, names)


def read_setup(outline: Outline, lines: Lines, problems: Problems) -> Setup:
    """Read all the headers. An error is raised only if the turns can't be read after it."""
    headers = _Headers(outline, problems)
    all_answer = headers.read_deck(lines) == "all"
    cards, edition = headers.cards, headers.edition
    players = headers.read_players(all_answer)
    me = headers.read_me(players)
    names, parser = _table_names(cards, players, me)
    face_up, unclear = headers.read_cards("face up")
    face_down = headers.read_and_keep("face down", number_of_cards, 0) + len(unclear)
    if unclear:  # a card that we can't name is as good as unseen
        headers.values["face down"] = HeaderValue(outline.line("face down"), face_down)
    hand, unclear = headers.read_cards("hand")
    in_hand = len(hand) + len(unclear)
    is_said = "face up" in outline.headers or "face down" in outline.headers
    may_lay_aside = edition.spare != "dealt" and not is_said
    names_only, tokens = tuple(names.players), tuple(player.token for player in players)
    table = Table(
        cards.deck, names_only, (0,) * len(players), tokens, face_up, face_down, all_answer
    )
    table = headers.read_sizes(replace(table, may_lay_aside=may_lay_aside), players, me, in_hand)
    first = headers.read_seat("first", names)
    if first is None:
        scarlet = cards.deck.categories[SUSPECT][0]
        first = tokens.index(scarlet) if scarlet in tokens else 0
    headers.read_and_keep("board", choice, "")
    dice = headers.read_and_keep("dice", lambda header: int(choice(header)), 2)
    if outline.date:
        headers.values["date"] = HeaderValue(*outline.date)
    game = Game(
        table,
        me=me,
        hand=hand,
        first=first,
        dice=dice,
        moves_freely=headers.read_and_keep("movement", choice, "board") == "free",
        is_fair_play=headers.read_and_keep("help", choice, "all") == "notes",
        may_stay=headers.read_and_keep("stay", choice, "no") == "yes",
        hand_line=outline.line("hand"),
        face_up_line=outline.line("face up"),
        players_line=outline.line("players"),
        unstated_sizes=tuple(seat for seat in table.seats if players[seat].hand_size is None),
        accuse_at=edition.accuse_at,
    )
    if unclear and me is not None:  # `hand` is all of my cards, so a part of them is only a fact
        line, _ = headers.values.pop("hand")
        facts = [Sighting(line, me, "has", hand)] if hand else []
        facts += (Sighting(line, me, "has one of", choices) for choices in unclear)
        game = replace(game, hand=(), hand_line=0, events=tuple(facts))
    return Setup(game, headers.values, edition, cards, names, parser)


class _Headers:
    """Reads a log's headers, parsing each once the names that it may use are known."""

    def __init__(self, outline: Outline, problems: Problems) -> None:
        self.outline, self.problems = outline, problems
        self.edition, self.cards = load_edition("classic"), edition_cards("classic")
        self.values: dict[str, HeaderValue] = {}

    def _readings(self, key: str) -> list[Header]:
        header = self.outline.headers[key].header
        return [header] if isinstance(header, Header) else parse_header(header, self.cards)

    def _is_shouted(self, key: str) -> bool:
        header = self.outline.headers[key].header
        return isinstance(header, Opening) and header.text.isupper()

    def read(self, key: str, read: Callable[[Header], T], default: T) -> T:
        """What `read` makes of a header, or the default if that is absent or has an error."""
        if key in self.outline.headers:
            with self.problems.on(self.outline.line(key)):
                return read(self._readings(key)[0])
        return default

    def read_and_keep(self, key: str, read: Callable[[Header], T], default: T) -> T:
        value = self.read(key, read, default)
        self._keep(key, value)
        return value

    def _keep(self, key: str, value: object) -> None:
        if key in self.outline.headers:
            self.values[key] = HeaderValue(self.outline.line(key), value)

    def read_deck(self, lines: Lines) -> str:
        """Read the deck into `cards`, and give who answers a suggestion: "first" or "all"."""
        name, line = self.read_and_keep("edition", choice, ""), self.outline.line("edition")
        if line and not name:
            # After a mistyped edition we go on with the likely one, to find the other errors too.
            _, error = self.problems.errors[-1]
            name = "".join(error.candidates) if isinstance(error, UnknownName) else ""
        is_unknown, errors_before = line and not name, len(self.problems.errors)
        edition = load_edition(name or "classic")
        if "suspects" not in self.outline.headers:
            edition = as_named_in(lines.values(), edition)
        self.edition = edition

        def read(header: Header) -> tuple[Face, ...]:
            return declared.declared_cards(header, edition, self._is_shouted(header.key))

        faces, seen = [], set()
        for key, printed in zip(DECK_HEADERS, edition.faces, strict=True):
            category = self.read(key, read, printed)
            faces.append(category)
            self._keep(key, [face.name for face in category])
            line = self.outline.line(key) or max(map(self.outline.line, DECK_HEADERS))
            with self.problems.on(line):
                if set(category) < set(printed):
                    self._check_place_of(key)
                for face in category:
                    if declared.key_of(face.name) in seen:
                        raise CluedoError("rules", name_messages.TWO_CARDS(name=face.name))
                    seen.add(declared.key_of(face.name))
                if len(seen) > MAX_CARDS:
                    raise declared.too_many_cards()
        is_wrong = is_unknown or len(self.problems.errors) > errors_before
        answers = self.read_and_keep("answers", choice, edition.answers)
        if is_wrong:
            raise self.problems.error()  # with the wrong deck, every turn would be an error
        self.cards = card_names(tuple(faces))
        return answers

    def _check_place_of(self, key: str) -> None:
        """Refuse a deck header below the turns, where it may be a note of what is left."""

        def is_turn(line: RawLine | Reading) -> bool:
            if not isinstance(line, RawLine):
                return False
            words = tuple(token.word for token in line.tokens)
            return len(words) > 4 and (not PLAY_VERBS.isdisjoint(verbs_in(words)) or len(words) > 6)

        if isinstance(self.outline.headers[key].header, Opening):
            below = ((n, line) for n, line in self.outline.others.items() if n > self.outline.top)
            first_turn = next((n for n, line in below if is_turn(line)), 0)
            if self.outline.line("players") < first_turn < self.outline.line(key):
                raise CluedoError("syntax", messages.DECK_OR_NOTE(key=key))

    def read_players(self, all_answer: bool) -> tuple[Player, ...]:
        def read(header: Header) -> list[Player]:
            return declared.declared_players(header, self.cards, self._is_shouted("players"))

        line = self.outline.line("players")
        players = self.read("players", read, list[Player]())
        if not players:
            players = self._infer_players(all_answer)
            self.problems.warn(0, messages.SEATING_ASSUMED(players=[p.name for p in players]))
        elif self._has_unclear_and() and None in (player.hand_size for player in players):
            names = ", ".join(f'"{player.name}"' for player in players)
            self.problems.warn(line, messages.UNCLEAR_AND(players=names))
        for player in players:
            if len(words := phrase_of(player.name)) > 1 and {"to", "is", "etc"} & set(words):
                self.problems.warn(line, messages.READ_AS_ONE_NAME(name=player.name))
        self.values["players"] = HeaderValue(line, [_exported(p, self.cards) for p in players])
        return tuple(players)

    def _has_unclear_and(self) -> bool:
        typed = self.outline.headers["players"].header
        return isinstance(typed, Opening) and has_unclear_and(typed.value)

    def _infer_players(self, all_answer: bool) -> list[Player]:
        """Work out the players from the turns, if there is no `players:` line.

        If that fails, or `players:` did, the turns' own errors are raised with that error.
        """
        from cluedo_cli.log.infer_players import infer_players, statements_without_a_table

        first_look = Problems()
        statements = list(statements_without_a_table(self.outline, self.cards, first_look))
        if "players" not in self.outline.headers:
            for number, line in self.outline.others.items():
                if isinstance(line, RawLine) and not statements:
                    with first_look.on(number):
                        check_not_a_header(line)
            me = self.read("me", lambda header: header.names[0], None)
            # A failure to infer is worth reporting only if the turns themselves could be read.
            with suppress(CluedoError) if first_look.errors else first_look.on(0):
                return infer_players(statements, me, self.cards, all_answer)
        self.problems.errors += first_look.errors
        raise self.problems.error()

    def read_me(self, players: tuple[Player, ...]) -> Seat | None:
        if "me" in self.outline.headers:
            names, _ = _table_names(self.cards, players, None)
            return self.read_seat("me", names)
        marked = [s for s, p in enumerate(players) if p.is_me or p.name.lower() in ("me", "myself")]
        if len(marked) != 1:
            return None
        self.values["me"] = HeaderValue(0, players[marked[0]].name)
        return marked[0]

    def read_seat(self, key: str, names: PlayerNames) -> Seat | None:
        def read(header: Header) -> str:
            if (name := names.holder(header.names[0])) not in names.players:
                raise error_at(header.names, messages.NOT_A_PLAYER(key=key), "rules")
            return name

        name = self.read_and_keep(key, read, "")
        return names.players.index(name) if name else None

    def read_cards(self, key: str) -> tuple[tuple[Card, ...], list[tuple[Card, ...]]]:
        """The cards that a header lists, and apart from them the choices of each contested name."""
        listed: tuple[Card, ...] = ()
        unclear, line, deck = [], self.outline.line(key), self.cards.deck
        if key in self.outline.headers:
            with self.problems.on(line):
                lists = self._card_lists(key)
                for name in lists[0]:
                    if remark := self._contested(name):
                        self.problems.warnings.append(remark.as_warning(line))
                        unclear.append(tuple(map(deck.names.index, remark.candidates)))
                        lists = [
                            tuple(n for n in names if n != name) for names in lists if name in names
                        ]
                listed = _one_list(lists, self.cards)
                for message in self.cards.nickname_warnings(lists[0], deck.cards):
                    self.problems.warn(line, message)
        self._keep(key, deck.named(listed))
        return listed, unclear

    def _card_lists(self, key: str) -> list[Names]:
        try:
            return [header.names for header in self._readings(key)]
        except CluedoError:
            from cluedo_cli.log.migrations.filler_words import card_lists_as_1_0

            line, opening = self.outline.headers[key]
            assert isinstance(opening, Opening)
            if not (lists := [header.names for header in card_lists_as_1_0(opening, self.cards)]):
                raise
            listed = self.cards.deck.listed(_one_list(lists, self.cards))
            self.problems.warn(line, turns.READ_AS(text=f"{key}: {listed}"))
            return lists

    def _contested(self, name: Name) -> AmbiguousName | None:
        try:
            self.cards.card(name)
        except CluedoError as error:
            return contested_name_in(error)
        return None

    def read_sizes(
        self, table: Table, players: tuple[Player, ...], me: Seat | None, in_hand: int
    ) -> Table:
        """The table with its hand sizes. One that is left out may be either of an even split."""
        line, problems = self.outline.line, self.problems
        if in_hand and "me" not in self.values:
            problems.add(line("hand"), CluedoError("rules", messages.WHOSE_HAND))
        if problems.has_error_on(line("face up"), line("face down")):
            return table
        stated = [player.hand_size for player in players]
        known, cards = known_sizes(stated, me, in_hand), len(table.deck.cards) - 3
        spare = spare_cards(cards, known) if table.may_lay_aside else 0
        try:
            check_total(stated, cards - len(table.face_up) - table.face_down - spare)
        except CluedoError as error:
            problems.add(line("players") or line("face down"), error)
            return table
        with problems.on(line("hand")):
            if in_hand and me is not None:
                check_my_hand(table.with_sizes(stated), me, in_hand)
        table = table.with_sizes(stated if problems.has_error_on(line("hand")) else known)
        if me is not None and not in_hand and table.largest[me]:
            problems.warn(line("me"), messages.NO_HAND)
        if spare:
            problems.warnings.append(
                spare_cards_warning(table, self.edition.spare, line("edition"))
            )
        self._check_ranges(players, table.cases[0])
        return table

    def _check_ranges(self, players: tuple[Player, ...], table: Table) -> None:
        """Report each player whose range, such as `(4-5)`, disagrees with an even split."""
        for player, least, most in zip(players, table.sizes, table.largest, strict=False):
            if player.size_range and not {least, most} <= set(player.size_range):
                message = messages.WRONG_RANGE(player=player.name, sizes=sorted({least, most}))
                self.problems.add(self.outline.line("players"), CluedoError("rules", message))


def _one_list(readings: list[Names], cards: CardNames) -> tuple[Card, ...]:
    """The cards that all of a header's legal readings agree on.

    With no commas, "rev green hall" may be two cards or three, which is an error.
    """
    lists, errors = {}, []
    for names in readings:
        try:
            lists[cards.cards(names)] = names
        except CluedoError as error:
            errors.append(error)
    if len(lists) > 1:
        one, other, *_ = map(cards.deck.listed, lists)
        raise error_at(readings[0], messages.TWO_LISTS(one=one, other=other))
    if not lists:
        raise errors[0]
    return next(iter(lists))


def _exported(player: Player, cards: CardNames) -> dict[str, Any]:
    token = None if player.token is None else cards.deck.names[player.token]
    seat = {"name": player.name, "token": token, "hand_size": player.hand_size}
    return seat if player.size_range is None else seat | {"size_unknown": True}
