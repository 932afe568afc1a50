"""What each cell of a spreadsheet's row means, going by its column."""

from collections.abc import Sequence
from typing import NamedTuple

from cluedo_cli.game.deck import CATEGORIES
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.lexer import Lexer, NameMatch, Spellings
from cluedo_cli.log.syntax.line_parser import LineParser
from cluedo_cli.log.syntax.statements import Reading
from cluedo_cli.log.syntax.tokens import Span, Token, typed, words_in
from cluedo_cli.log.syntax.vocabulary import COLUMNS, WORDS, Phrase, verbs_in
from cluedo_cli.wording.errors import formats
from cluedo_cli.wording.message import Message

Role = str | Phrase  # a phrase is the name of the player whose replies the column has

DEFAULT_ROLES = ("asker", "suspect", "weapon", "room", "shower", "card", "note")
SUGGESTION_ROLES = ("asker", "suspect", "weapon", "room", "trio")
_NOT_APPLICABLE = (("n", "a"), ("na",))
# A column with one of these titles may have whoever was asked, even if they had no card.
_WHO_WAS_ASKED = {"to", "who", "player", "responder", "answerer"}


class Cell(NamedTuple):
    span: Span
    tokens: tuple[Token, ...]

    @property
    def words(self) -> Phrase:
        return words_in(self.tokens)

    def spelt(self, *words: str) -> list[Token]:
        """Tokens for words that the cell stands for, which errors will point to it for."""
        return [Token(word, *self.span) for word in words]


class SheetRow(NamedTuple):
    line: int
    text: str  # with its notes blanked out
    cells: tuple[Cell, ...]

    @property
    def is_as_saved(self) -> bool:
        """Whether it has no spaces between cells, unlike a row typed by hand."""
        return not any(self.text.startswith(" ", c.span[0]) for c in self.cells[1:] if c.tokens)


class _Turn(NamedTuple):
    parts: list[list[Token]]  # of a line of shorthand
    warning: Message | None


def readings_of(row: SheetRow, header: SheetRow | None, parser: LineParser) -> list[Reading]:
    """The statements that a row's cells make, or none if it is to be read as any other line."""
    names = parser.lexer
    turn = _turn_under(header, row, names) if header else _turn_with_no_header(row, names)
    if turn is None:
        return []
    tokens: list[Token] = []
    for part in filter(None, turn.parts):
        tokens += [Token(";", part[0].start, part[0].start), *part] if tokens else part
    if not tokens:
        return [Reading(())]
    text = f"{row.text}\n{header.text}" if header and not names.players.names else row.text
    if not (readings := parser.readings(text, tuple(tokens), False)):
        raise parser.mistakes(text, tokens)
    warnings = (turn.warning,) if turn.warning else ()
    return [
        reading._replace(warnings=reading.warnings + warnings, knows_its_asker=header is not None)
        for reading in readings
    ]


def roles_of(titles: Sequence[Cell], players: Spellings | None = None) -> tuple[Role, ...] | None:
    """What each column of a header row holds, or None if the cells are no header row."""
    words = [title.words for title in titles]
    roles: list[Role] = [title or "number" for title in words]
    # The titles with the fewest possible roles choose first.
    for at in sorted(range(len(words)), key=lambda at: len(COLUMNS.get(words[at], ()))):
        if not (players and players.match_of(words[at]) is NameMatch.EXACT):
            possible = COLUMNS.get(words[at], ())
            free = (role for role in possible if role not in roles or role in ("number", "note"))
            roles[at] = next(free, roles[at])
    lacks_one = len(set(CATEGORIES) - set(roles)) == 1 and "asker" in roles
    is_faulty = lacks_one and len(words) > 3 and all(title in COLUMNS for title in words)
    if not (is_faulty or set(CATEGORIES) <= set(roles) or {"asker", "trio"} <= set(roles)):
        return None
    is_a_sentence = isinstance(roles[0], tuple) and verbs_in(words[0])
    return None if is_a_sentence else tuple(roles)


def check_titles(header: SheetRow, players: Spellings) -> None:
    """Refuse a header row with a title that is neither known nor a player's name."""
    for title, role in zip(header.cells, roles_of(header.cells, players) or (), strict=False):
        if isinstance(role, tuple) and not players.match_of(role):
            message = formats.UNKNOWN_COLUMN(name=typed(header.text, title.span))
            raise CluedoError("syntax", Remark(message, span=title.span))


def _turn_under(header: SheetRow, row: SheetRow, names: Lexer) -> _Turn | None:
    """The turn in a row below a header row, or None if the row has too few cells."""
    cells, players = row.cells, names.players if names.players.names else None
    roles = roles_of(header.cells, players) or ()
    titles = dict(zip(roles, header.cells, strict=False))
    if not roles or any(role in SUGGESTION_ROLES for role in roles[len(cells) :]):
        return None
    if "trio" not in roles and (missing := set(CATEGORIES) - set(roles)):
        message = formats.MISSING_COLUMN(title=missing.pop().title())
        raise CluedoError("syntax", Remark(message, (header.line,)))
    for cell in cells[len(roles) :]:
        if cell.tokens:
            raise CluedoError("syntax", Remark(formats.NO_COLUMN, span=cell.span))
    by_role = dict(zip(roles, cells, strict=False))
    trio = {role: by_role[role] for role in CATEGORIES if role in by_role}
    if sum(bool(cell.words and names.cards.match_of(cell.words)) for cell in trio.values()) == 2:
        # An empty cell beside two cards is a card that wasn't caught.
        by_role |= {r: Cell(c.span, tuple(c.spelt("?"))) for r, c in trio.items() if not c.tokens}
    parts = [list(by_role[role].tokens) for role in SUGGESTION_ROLES if role in by_role]
    for role, cell in by_role.items():
        if role == "passed" and not _is_negative(cell, names.players):
            parts.append([*cell.tokens, *cell.spelt("no")])
        elif isinstance(role, tuple) and not _is_left_blank(cell):
            # Players who are not listed get their names from the header, which follows the text.
            offset = len(row.text) + 1
            named = [Token(t.word, t.start + offset, t.end + offset) for t in titles[role].tokens]
            parts.append([*(cell.spelt(*role) if players else named), *cell.tokens])
    shower, card, warning = by_role.get("shower"), by_role.get("card"), None
    is_asked = shower and not _WHO_WAS_ASKED.isdisjoint(titles["shower"].words[-1:])
    if is_asked and shower and card and _is_player(shower, names) and _says_no(card, names):
        if titles["card"].words == ("seen",) or "card" in titles["card"].words:
            warning = formats.PASS_OR_UNSEEN
        parts.append([*shower.tokens, *card.spelt("unheard" if warning else "no")])
    else:
        parts.append(_shown(shower, card, names))
    return _Turn(parts, warning)


def _turn_with_no_header(row: SheetRow, names: Lexer) -> _Turn | None:
    """The turn in a row of the usual columns, or None if it reads as well as shorthand.

    Typed by hand, "Cyd, no" is a pass. In a spreadsheet it is a card that wasn't seen.
    """
    cells = row.cells
    if "".join(cells[0].words).isdigit() and not _is_player(cells[0], names):
        cells = cells[1:]
    if len(cells) < 5 or any(cell.tokens for cell in cells[6:]):
        return None
    if not all(cell.words and names.cards.match_of(cell.words) for cell in cells[1:4]):
        return None
    shower, card, warning = cells[4], cells[5] if cells[5:] else None, None
    if row.is_as_saved and card and _is_player(shower, names) and _says_no(card, names):
        warning = formats.READ_AS_UNSEEN
    elif not any(cell.words in _NOT_APPLICABLE for cell in cells[4:6]):
        return None
    parts = [*(list(cell.tokens) for cell in cells[:4]), _shown(shower, card, names)]
    return _Turn(parts, warning)


def _is_named(cell: Cell, names: Spellings) -> bool:
    return bool(cell.words) and names.match_of(cell.words) is NameMatch.EXACT


def _is_player(cell: Cell, names: Lexer) -> bool:
    is_a_word = cell.words in WORDS and not _is_named(cell, names.players)
    return bool(cell.words) and not is_a_word and bool(names.players.match_of(cell.words))


def _is_left_blank(cell: Cell) -> bool:
    return cell.words in _NOT_APPLICABLE or all(token.word == "-" for token in cell.tokens)


def _is_negative(cell: Cell, names: Spellings) -> bool:
    """Whether a cell that may name a player or a card says that there is none."""
    if len(cell.words) == 1 and names.names and _is_named(cell, names):
        return False
    if cell.words == ("n",) and names.match_of(cell.words):
        return False  # it is Ned's initial
    kinds = WORDS.get(cell.words, ())
    return cell.words in ((), *_NOT_APPLICABLE) or not {"no", "nothing", "nobody"}.isdisjoint(kinds)


def _says_no(card: Cell, names: Lexer) -> bool:
    return card.words in WORDS and _is_negative(card, names.cards)


def _shown(shower: Cell | None, card: Cell | None, names: Lexer) -> list[Token]:
    """The tokens of the reply that the "Shown by" and "Card" cells make.

    In these columns, "yes" and "no" are about the whole table, not about the next seat.
    """
    seen = [] if card is None or _is_negative(card, names.cards) else list(card.tokens)
    if shower is None or not shower.tokens:
        return [*card.spelt("someone", "shows"), *seen] if card and seen else []
    kinds = WORDS.get(shower.words, ())
    if "yes" in kinds or "a card" in kinds or [token.word for token in shower.tokens] == ["?"]:
        return [*shower.spelt("someone", "shows"), *seen]
    is_not_applicable = shower.words in _NOT_APPLICABLE and _is_negative(shower, names.players)
    if "no" in kinds or is_not_applicable:
        return [*shower.spelt("nobody"), *seen]
    return [*shower.tokens, *seen]
