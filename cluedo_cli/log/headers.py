"""The headers to a game before its first turn: the deck first, then the table."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import DECK_HEADERS, load_edition
from cluedo_cli.game.errors import MAX_CARDS, CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import counted, joined
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.log.hand_sizes import guessed_sizes_warning, hand_sizes
from cluedo_cli.log.header_choices import choice, likeliest_choice, number_of_cards
from cluedo_cli.log.names import declared
from cluedo_cli.log.names.cards import CardNames, card_names, edition_cards
from cluedo_cli.log.names.declared import Player
from cluedo_cli.log.names.players import PlayerNames
from cluedo_cli.log.outline import Outline, misplaced_deck
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.syntax.headers import Opening, parse_header
from cluedo_cli.log.syntax.line_parser import LineParser
from cluedo_cli.log.syntax.name_lists import has_unclear_and
from cluedo_cli.log.syntax.statements import Header, error_at
from cluedo_cli.log.syntax.tokens import phrase_of
from cluedo_cli.log.syntax.vocabulary import PLAY_VERBS, verbs_in

T = TypeVar("T")


@dataclass(frozen=True)
class Setup:
    game: Game  # with no events and no board
    headers: Mapping[str, tuple[int, Any]]  # the line (0 if inferred) and value, as in an export
    cards: CardNames
    players: PlayerNames
    parser: LineParser

    @property
    def header_lines(self) -> set[int]:
        return {line for line, _ in self.headers.values()}

    def value(self, key: str) -> Any:
        return self.headers.get(key, (0, None))[1]


@lru_cache(maxsize=16)
def _table_names(
    cards: CardNames, players: tuple[Player, ...], me: Seat | None
) -> tuple[PlayerNames, LineParser]:
    names = PlayerNames(cards, [p.name for p in players], [p.token for p in players], me)
    return names, LineParser(cards, names)


def read_setup(outline: Outline, problems: Problems) -> Setup:
    headers = _Headers(outline, problems)
    all_answer = headers.read_deck() == "all"
    cards, players = headers.cards, headers.read_players(all_answer)
    me = headers.read_me(players)
    names, parser = _table_names(cards, players, me)
    face_up, hand = (headers.read_cards(key) for key in ("face up", "hand"))
    face_down = headers.kept("face down", number_of_cards, 0)
    sizes, guessed = headers.read_sizes(players, me, hand, len(face_up) + face_down)
    tokens = tuple(player.token for player in players)
    table = Table(cards.deck, tuple(names.players), sizes, tokens, face_up, face_down, all_answer)
    if any(player.size_range is not None for player in players):
        table, guessed = table.split_among(guessed) if guessed else table, ()
        headers.check_ranges(players, table)
    elif guessed:
        problems.warnings.append(guessed_sizes_warning(table, outline.line("players")))
    scarlet, first = cards.deck.categories[SUSPECT][0], headers.read_seat("first", names)
    if first is None:
        first = tokens.index(scarlet) if scarlet in tokens else 0
    headers.kept("board", choice, "")
    dice = headers.kept("dice", lambda header: int(choice(header)), 2)
    hand_line, face_up_line, players_line = map(outline.line, ("hand", "face up", "players"))
    game = Game(
        table, (), me, hand, first, None, dice, hand_line, face_up_line, players_line, guessed
    )
    return Setup(game, headers.values, cards, names, parser)


class _Headers:
    """Each is parsed once the names that it may use are known."""

    def __init__(self, outline: Outline, problems: Problems) -> None:
        self.outline, self.problems = outline, problems
        self.cards = edition_cards("classic")
        self.values: dict[str, tuple[int, Any]] = {}

    def _readings(self, key: str) -> list[Header]:
        _, header = self.outline.headers[key]
        return [header] if isinstance(header, Header) else parse_header(header, self.cards)

    def _is_shouted(self, key: str) -> bool:
        _, header = self.outline.headers[key]
        return isinstance(header, Opening) and header.text.isupper()

    def read(self, key: str, read: Callable[[Header], T], default: T) -> T:
        if key in self.outline.headers:
            with self.problems.on(self.outline.line(key)):
                return read(self._readings(key)[0])
        return default

    def kept(self, key: str, read: Callable[[Header], T], default: T) -> T:
        value = self.read(key, read, default)
        self._keep(key, value)
        return value

    def _keep(self, key: str, value: object) -> None:
        if key in self.outline.headers:
            self.values[key] = (self.outline.line(key), value)

    def read_deck(self) -> str:
        """Sets `cards`, and says who answers."""
        # After a mistyped edition we go on with the likely one, to find the other errors too.
        name = self.kept("edition", choice, "") or self._likely_edition()
        before, edition = len(self.problems.errors), load_edition(name or "classic")
        faces, seen = [], set()
        for key, printed in zip(DECK_HEADERS, edition.faces, strict=True):
            category = self.read(
                key, lambda h: declared.declared_cards(h, edition, self._is_shouted(h.key)), printed
            )
            faces.append(category)
            self._keep(key, [face.name for face in category])
            with self.problems.on(
                self.outline.line(key) or max(map(self.outline.line, DECK_HEADERS))
            ):
                if set(category) < set(printed):
                    self._check_place_of(key)
                for face in category:
                    if declared.key_of(face.name) in seen:
                        raise CluedoError("rules", f'two cards are called "{face.name}"')
                    seen.add(declared.key_of(face.name))
                if len(seen) > MAX_CARDS:
                    raise declared.too_many_cards()
        is_wrong = not name or len(self.problems.errors) > before
        answers = self.kept("answers", choice, edition.answers)
        if is_wrong:
            raise self.problems.error()  # with the wrong deck, every turn would be an error
        self.cards = card_names(tuple(faces))
        return answers

    def _likely_edition(self) -> str | None:
        if "edition" not in self.outline.headers:
            return "classic"
        with suppress(CluedoError):
            return likeliest_choice(self._readings("edition")[0])
        return None

    def _check_place_of(self, key: str) -> None:
        def is_turn(line: object) -> bool:
            words = tuple(token.word for token in getattr(line, "tokens", ()))
            return len(words) > 4 and (not PLAY_VERBS.isdisjoint(verbs_in(words)) or len(words) > 6)

        if isinstance(self.outline.headers[key][1], Opening):
            below = ((n, line) for n, line in self.outline.others.items() if n > self.outline.top)
            first_turn = next((n for n, line in below if is_turn(line)), 0)
            if remark := misplaced_deck(self.outline, key, first_turn):
                raise CluedoError("syntax", remark)

    def read_players(self, all_answer: bool) -> tuple[Player, ...]:
        def read(header: Header) -> list[Player]:
            return declared.declared_players(header, self.cards, self._is_shouted("players"))

        line, players = self.outline.line("players"), self.read("players", read, list[Player]())
        if not players:
            players = self._infer_players(all_answer)
            order = joined(player.name for player in players)
            self.problems.warn(
                0, f"no `players:` line, so assuming that {order} play, clockwise in that order"
            )
        elif self._has_unclear_and() and None in (player.hand_size for player in players):
            names = ", ".join(f'"{player.name}"' for player in players)
            self.problems.warn(line, f'"and" may join a team or part two players; reading {names}')
        for player in players:
            if len(words := phrase_of(player.name)) > 1 and {"to", "is", "etc"} & set(words):
                self.problems.warn(line, f'"{player.name}" is read as one player\'s name')
        self.values["players"] = (line, [_exported(player, self.cards) for player in players])
        return tuple(players)

    def _has_unclear_and(self) -> bool:
        _, typed = self.outline.headers["players"]
        return isinstance(typed, Opening) and has_unclear_and(typed.value)

    def _infer_players(self, all_answer: bool) -> list[Player]:
        """If that fails, or `players:` did, the turns' own errors are reported with it."""
        from cluedo_cli.log.infer_players import infer_players, statements_without_a_table

        first_look = Problems()
        statements = list(statements_without_a_table(self.outline, self.cards, first_look))
        if "players" not in self.outline.headers:
            me = self.read("me", lambda header: header.names[0], None)
            with first_look.on(0) if not first_look.errors else suppress(CluedoError):
                return infer_players(statements, me, self.cards, all_answer)
        self.problems.errors += first_look.errors
        raise self.problems.error()

    def read_me(self, players: tuple[Player, ...]) -> Seat | None:
        if "me" in self.outline.headers:
            return self.read_seat("me", _table_names(self.cards, players, None)[0])
        marked = [s for s, p in enumerate(players) if p.is_me or p.name.lower() in ("me", "myself")]
        if len(marked) != 1:
            return None
        self.values["me"] = (0, players[marked[0]].name)
        return marked[0]

    def read_seat(self, key: str, names: PlayerNames) -> Seat | None:
        def read(header: Header) -> str:
            if (name := names.holder(header.names[0])) not in names.players:
                raise error_at(header.names, f"`{key}:` names a player", kind="rules")
            return name

        name = self.kept(key, read, "")
        return names.players.index(name) if name else None

    def read_cards(self, key: str) -> tuple[Card, ...]:
        listed: tuple[Card, ...] = ()
        if key in self.outline.headers:
            with self.problems.on(self.outline.line(key)):
                listed = _one_list(self._readings(key), self.cards)
        self._keep(key, self.cards.deck.named(listed))
        return listed

    def read_sizes(
        self, players: tuple[Player, ...], me: Seat | None, hand: tuple[Card, ...], spare: int
    ) -> tuple[tuple[int, ...], tuple[Seat, ...]]:
        line, problems = self.outline.line, self.problems
        sizes = [0] * len(players)
        guessed: tuple[Seat, ...] = ()
        with problems.on(line("players") or line("face down")):
            if not problems.has_error_on(line("face up"), line("face down")):
                dealt = len(self.cards.deck.cards) - 3 - spare
                sizes, guessed = hand_sizes([p.hand_size for p in players], dealt, me, len(hand))
        with problems.on(line("hand")):
            if hand and "me" not in self.values:
                raise error_at((), "whose hand is this?", "add a `me:` line", "rules")
            if hand and me is not None and any(sizes) and len(hand) != sizes[me]:
                listed = f"`hand:` lists {counted(len(hand), 'card')}"
                hint = "list them all, or give each hand size in `players:`"
                raise error_at(
                    (), f"{listed}, but {players[me].name} has {sizes[me]}", hint, "rules"
                )
        if me is not None and not hand and sizes[me]:
            problems.warn(line("me"), "no `hand:` line, so your own cards are unknown")
        return tuple(sizes), guessed

    def check_ranges(self, players: tuple[Player, ...], table: Table) -> None:
        for player, least, most in zip(players, table.sizes, table.largest, strict=False):
            if (
                player.size_range
                and any(table.hand_sizes)
                and not {least, most} <= set(player.size_range)
            ):
                message = f"an even split gives {player.name} {joined(sorted({least, most}), 'or')}"
                self.problems.add(self.outline.line("players"), CluedoError("rules", message))


def _one_list(readings: list[Header], cards: CardNames) -> tuple[Card, ...]:
    """With no commas, "rev green hall" may be two cards or three."""
    lists, errors = {}, []
    for header in readings:
        try:
            lists[cards.cards(header.names)] = header.names
        except CluedoError as error:
            errors.append(error)
    if len(lists) > 1:
        choices = " or as ".join(f'"{cards.deck.listed(listed)}"' for listed in list(lists)[:2])
        message = f"this is ambiguous: it could be read as {choices}"
        raise error_at(readings[0].names, message, "put commas between the cards")
    if not lists:
        raise errors[0]
    return next(iter(lists))


def _exported(player: Player, cards: CardNames) -> dict[str, Any]:
    token = None if player.token is None else cards.deck.names[player.token]
    seat = {"name": player.name, "token": token, "hand_size": player.hand_size}
    return seat if player.size_range is None else seat | {"size_unknown": True}
