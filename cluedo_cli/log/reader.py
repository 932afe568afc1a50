"""Lines to a `Log`: the deck first, then the table, then the turns."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from cluedo_cli.game.deck import SUSPECT
from cluedo_cli.game.editions import DECK_HEADERS, Face, load_edition
from cluedo_cli.game.errors import MAX_CARDS, CluedoError, Remark
from cluedo_cli.game.events import Move, Reply, Roll, Sighting, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import counted, joined
from cluedo_cli.game.replies import next_to_reply
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.log import headers
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.clauses import Clause, clauses_of
from cluedo_cli.log.hand_sizes import hand_sizes
from cluedo_cli.log.headers import Header
from cluedo_cli.log.lexer import Lexer, error_at, phrase_of, pieces, split_header
from cluedo_cli.log.players import PRONOUNS, PlayerNames
from cluedo_cli.log.plays import Plays
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.seats import Player, read_players
from cluedo_cli.log.source import Lines, check_limits
from cluedo_cli.log.statements import check_not_a_header, might_be_a_turn, sort_lines

T = TypeVar("T")


@dataclass(frozen=True)
class Log:
    """A game, with what is needed to point into its text and to write it out again."""

    game: Game
    lines: Lines
    headers: Mapping[str, tuple[int, Any]]  # the line (0 if inferred) and value, as in an export
    notes: frozenset[int]  # titles and headings
    continued: Mapping[int, list[int]]  # later lines that hold a suggestion's replies
    stated: Mapping[int, Mapping[Seat, Reply]]  # replies written out, by the event's index
    warnings: tuple[Remark, ...]
    cards: CardNames
    players: PlayerNames
    board_text: str | None = None

    def whole(self, lines: Iterable[int]) -> list[int]:
        """These lines in order, with any that continue them."""
        return sorted({n for line in lines for n in (line, *self.continued.get(line, ()))})


def read_log(lines: Lines, board_text: str | None = None) -> Log:
    check_limits(lines)
    return _Reader(lines).read(board_text)


def lines_upto(lines: Lines, last: int) -> Lines:
    """The log as it stood at a line. Headers count wherever they are."""
    later = {n: line for n, line in lines.items() if n > last and split_header(pieces(line))}
    check_limits(later)
    kept = {header.line for header in sort_lines(later, Problems()).headers.values()}
    return {n: line for n, line in lines.items() if n <= last or n in kept}


@lru_cache(maxsize=8)
def card_names(faces: tuple[tuple[Face, ...], ...]) -> CardNames:
    return CardNames(faces)


class _Reader:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.problems = Problems()
        self.statements = sort_lines(lines, self.problems)
        self.values: dict[str, tuple[int, Any]] = {}
        self.notes: set[int] = set()

    def read(self, board_text: str | None) -> Log:
        cards, answers = self._deck()
        all_answer = self._setting("answers", headers.choice, answers) == "all"
        seated = self._header("players", lambda header: read_players(header, cards), None)
        if seated is None:
            seated = self._infer_players(cards, all_answer)
        names, tokens = [p.name for p in seated], [p.token for p in seated]
        lexer = Lexer([*names, *cards.deck.names])
        me = self._me(seated, PlayerNames(cards, names, tokens))
        players = PlayerNames(cards, names, tokens, me)
        game = self._dealt(seated, me, cards, lexer, all_answer)
        plays = Plays(game.table, cards, players, self.problems)
        turns = self._turns(cards, lexer, players)
        for line, clauses in turns.items():
            if clauses:
                plays.read(line, self.lines[line], clauses)
            else:
                plays.skip_line()
        game = replace(game, events=tuple(plays.events))
        game = replace(game, first=self._first(game, players))
        game = self._on_board(game, cards, board_text)
        self.problems.stop_if_any()
        self._warn_of_unfinished(game)
        warnings = tuple(sorted(self.problems.warnings, key=lambda warning: warning.lines))
        return Log(
            game=game,
            lines=self.lines,
            headers=self.values,
            notes=frozenset(self.notes),
            continued=plays.continued,
            stated=plays.stated,
            warnings=warnings,
            cards=cards,
            players=players,
            board_text=board_text,
        )

    def _header(self, key: str, read: Callable[[Header], T], default: T) -> T:
        if header := self.statements.headers.get(key):
            with self.problems.on(header.line):
                return read(header)
        return default

    def _setting(self, key: str, read: Callable[[Header], T], default: T) -> T:
        value = self._header(key, read, default)
        self._keep(key, value)
        return value

    def _keep(self, key: str, value: object) -> None:
        if key in self.statements.headers:
            self.values[key] = (self._line(key), value)

    def _line(self, key: str) -> int:
        header = self.statements.headers.get(key)
        return header.line if header else 0

    def _deck(self) -> tuple[CardNames, str]:
        before = len(self.problems.errors)
        edition = load_edition(self._setting("edition", headers.choice, "classic"))
        faces = tuple(
            self._header(key, lambda header: headers.category(header, edition), printed)
            for key, printed in zip(DECK_HEADERS, edition.faces, strict=True)
        )
        last_line = max(map(self._line, DECK_HEADERS))
        seen: set[str] = set()
        for key, category in zip(DECK_HEADERS, faces, strict=True):
            self._keep(key, [face.name for face in category])
            with self.problems.on(self._line(key) or last_line):
                for face in category:
                    if (name := "".join(phrase_of(face.name))) in seen:
                        raise CluedoError("rules", f'two cards are called "{face.name}"')
                    seen.add(name)
                if len(seen) > MAX_CARDS:
                    raise headers.too_many_cards()
        if len(self.problems.errors) > before:
            self.problems.stop_if_any()  # with the wrong deck, every turn would be an error
        return card_names(faces), edition.answers

    def _infer_players(self, cards: CardNames, all_answer: bool) -> list[Player]:
        from cluedo_cli.log.unseated import infer_players

        turns = self._turns(cards, Lexer(cards.deck.names), None)
        if "players" in self.statements.headers:
            self._check_cards_only(turns, cards)
            self.problems.stop_if_any()
        me = self.statements.headers.get("me")
        seated = infer_players(self.lines, turns, me, cards, all_answer, self.problems)
        # The lines that failed are reported already, and the rest are read again by name.
        for line in [line for line, clauses in turns.items() if not clauses]:
            del self.statements.others[line]
        order = joined(player.name for player in seated)
        message = f"no `players:` line, so assuming that {order} play, clockwise in that order"
        self.problems.warn(0, message)
        return seated

    def _check_cards_only(self, turns: Mapping[int, list[Clause]], cards: CardNames) -> None:
        for line, clauses in turns.items():
            with self.problems.on(line):
                for clause in clauses:
                    if clause.verb.type in ("SUGGESTS", "ACCUSES"):
                        cards.trio(self.lines[line], clause.what)

    def _me(self, seated: list[Player], players: PlayerNames) -> Seat | None:
        marked = [s for s, p in enumerate(seated) if p.is_me or p.name.lower() in PRONOUNS[1:]]
        me = self._seat("me", players)
        if me is None and len(marked) == 1 and "me" not in self.statements.headers:
            self.values["me"] = (0, seated[marked[0]].name)
            return marked[0]
        return me

    def _seat(self, key: str, players: PlayerNames) -> Seat | None:
        def read(header: Header) -> str:
            name = players.holder(header.text, headers.setting(header))
            if name not in players.players:
                raise error_at(header.value, f"`{key}:` names a player", kind="rules")
            return name

        name = self._setting(key, read, "")
        return players.players.index(name) if name else None

    def _dealt(
        self, seated: list[Player], me: Seat | None, cards: CardNames, lexer: Lexer, everyone: bool
    ) -> Game:
        """The game before its first turn."""
        deck, before = cards.deck, len(self.problems.errors)
        nothing: tuple[int, ...] = ()
        face_up = self._header("face up", lambda h: headers.card_list(h, cards, lexer), nothing)
        face_down = self._setting("face down", headers.face_down, 0)
        sizes, guessed = [0] * len(seated), False
        readable = len(self.problems.errors) == before
        hand = self._header("hand", lambda h: headers.card_list(h, cards, lexer), nothing)
        self._keep("face up", deck.named(face_up))
        self._keep("hand", deck.named(hand))
        self.values["players"] = (self._line("players"), [_exported(p, cards) for p in seated])
        with self.problems.on(self._line("players") or self._line("face down")):
            if readable:
                dealt = len(deck.cards) - 3 - len(face_up) - face_down
                sizes, guessed = hand_sizes([p.hand_size for p in seated], dealt, me, len(hand))
        if guessed:
            split = ", ".join(f"{p.name} {size}" for p, size in zip(seated, sizes, strict=True))
            message = f"the cards don't split evenly, so assuming these hand sizes: {split}"
            self.problems.warn(self._line("players"), message)
        with self.problems.on(self._line("hand")):
            if hand and "me" not in self.values:
                raise error_at((), "whose hand is this?", "add a `me:` line", "rules")
            if hand and me is not None and any(sizes) and len(hand) != sizes[me]:
                listed = f"`hand:` lists {counted(len(hand), 'card')}"
                hint = "list them all, or give each hand size in `players:`"
                raise error_at(
                    (), f"{listed}, but {seated[me].name} has {sizes[me]}", hint, "rules"
                )
        if me is not None and not hand and sizes[me]:
            self.problems.warn(self._line("me"), "no `hand:` line, so your own cards are unknown")
        names, tokens = tuple(p.name for p in seated), tuple(p.token for p in seated)
        table = Table(deck, names, tuple(sizes), tokens, face_up, face_down, everyone)
        return Game(
            table,
            me=me,
            hand=hand,
            hand_line=self._line("hand"),
            face_up_line=self._line("face up"),
        )

    def _turns(
        self, cards: CardNames, lexer: Lexer, players: PlayerNames | None
    ) -> dict[int, list[Clause]]:
        """The clauses of each turn line. A line with an error has none."""
        turns: dict[int, list[Clause]] = {}
        for line, words in self.statements.others.items():
            text, tokens = self.lines[line], lexer.tokens(words)
            at_top = not turns and (line < self.statements.top or not self.statements.top)
            turns[line] = []
            with self.problems.on(line):
                check_not_a_header(text, tokens)
                if not tokens or (at_top and not might_be_a_turn(tokens, cards, players)):
                    self.notes.add(line)
                    del turns[line]
                else:
                    turns[line] = clauses_of(text, tokens, cards, players)
        return turns

    def _first(self, game: Game, players: PlayerNames) -> Seat:
        table = game.table
        scarlet = table.deck.categories[SUSPECT][0]
        choices = (
            self._seat("first", players),
            next((event.seat for event in game.events if not isinstance(event, Sighting)), None),
            table.tokens.index(scarlet) if scarlet in table.tokens else None,
        )
        return next((seat for seat in choices if seat is not None), 0)

    def _on_board(self, game: Game, cards: CardNames, board_text: str | None) -> Game:
        game = replace(game, dice=self._setting("dice", lambda h: int(headers.choice(h)), 2))
        moves = [event.line for event in game.events if isinstance(event, Roll | Move)]
        default = "classic" if moves or board_text is not None else "none"
        if self._setting("board", headers.choice, default) == "none" or self.problems.errors:
            return game
        from cluedo_cli.board.files import classic_board, read_board
        from cluedo_cli.board.tokens import track_tokens

        try:
            board = read_board(
                classic_board() if board_text is None else board_text, cards.deck, cards.on_board
            )
        except CluedoError:
            if board_text is not None:
                raise
            message = "the classic board has other rooms, so moves are ignored; see --board-file"
            self.problems.warn(self._line("board") or moves[0], message)
            return game
        self.problems.warnings += track_tokens(game, board, check_moves=True).warnings
        return replace(game, board=board)

    def _warn_of_unfinished(self, game: Game) -> None:
        plays = [event for event in game.events if not isinstance(event, Sighting)]
        for play in plays[:-1]:
            if isinstance(play, Suggestion):
                seat = next_to_reply(game.table, play)
                if seat is not None:
                    name = game.table.players[seat]
                    message = f"this suggestion is unfinished: nothing is assumed from {name} on"
                    self.problems.warn(play.line, message)


def _exported(player: Player, cards: CardNames) -> dict[str, Any]:
    token = None if player.token is None else cards.deck.names[player.token]
    return {"name": player.name, "token": token, "hand_size": player.hand_size}
