"""What each cell of a spreadsheet's row means, going by its column."""

from collections.abc import Sequence
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.lexer import Lexer, NameMatch, Spellings
from cluedo_cli.log.syntax.tokens import Span, Token, typed, words_in
from cluedo_cli.log.syntax.vocabulary import COLUMNS, WORDS, Phrase, verbs_in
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


class RowTurn(NamedTuple):
    """A row as the tokens of a line of shorthand."""

    tokens: list[Token]
    warning: str = ""


def is_known(role: Role) -> bool:
    return isinstance(role, str)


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
    if not ({"suspect", "weapon", "room"} <= set(roles) or {"asker", "trio"} <= set(roles)):
        return None
    is_a_sentence = not is_known(roles[0]) and verbs_in(words[0])
    return None if is_a_sentence else tuple(roles)


def check_titles(text: str, titles: Sequence[Cell], players: Spellings) -> None:
    """Refuse a header row with a title that is neither known nor a player's name."""
    for title, role in zip(titles, roles_of(titles, players) or (), strict=False):
        if isinstance(role, tuple) and not players.match_of(role):
            message = f'no column is called "{typed(text, title.span)}"'
            hint = "use Asker, Suspect, Weapon, Room, Passed, Shown by, Card, Notes or a player"
            raise CluedoError("syntax", Remark(Message(message, hint), span=title.span))


def turn_under(titles: Sequence[Cell], cells: Sequence[Cell], names: Lexer) -> RowTurn | None:
    """The turn in a row below a header row, or None if the row has too few cells."""
    roles = roles_of(titles, names.players if names.players.names else None)
    if not roles or any(role in SUGGESTION_ROLES for role in roles[len(cells) :]):
        return None
    for cell in cells[len(roles) :]:
        if cell.tokens:
            raise CluedoError("syntax", Remark("this cell has no column", span=cell.span))
    by_role = dict(zip(roles, cells, strict=False))
    parts = [list(by_role[role].tokens) for role in SUGGESTION_ROLES if role in by_role]
    for role, cell in by_role.items():
        if role == "passed" and not _is_negative(cell, names.players):
            parts.append([*cell.tokens, *cell.spelt("no")])
        elif isinstance(role, tuple) and not _is_left_blank(cell):
            parts.append([*cell.spelt(*role), *cell.tokens])
    title = {role: cell.words for role, cell in zip(roles, titles, strict=True)}
    shower, card, warning = by_role.get("shower"), by_role.get("card"), ""
    is_asked = not _WHO_WAS_ASKED.isdisjoint(title.get("shower", ())[-1:])
    if is_asked and shower and card and _is_player(shower, names) and _says_no(card, names):
        if title["card"] == ("seen",) or "card" in title["card"]:
            warning = "this may be a pass or a card that wasn't seen, so nothing is taken from it"
        parts.append([*shower.tokens, *card.spelt("unheard" if warning else "no")])
    else:
        parts.append(_shown(shower, card, names))
    return RowTurn(_joined(parts), warning)


def turn_with_no_header(cells: Sequence[Cell], is_as_saved: bool, names: Lexer) -> RowTurn | None:
    """The turn in a row of the usual columns, or None if it reads as well as shorthand.

    Typed by hand, "Cyd, no" is a pass. In a spreadsheet it is a card that wasn't seen.
    """
    if "".join(cells[0].words).isdigit() and not _is_player(cells[0], names):
        cells = cells[1:]
    if len(cells) < 5 or any(cell.tokens for cell in cells[6:]):
        return None
    if not all(cell.words and names.cards.match_of(cell.words) for cell in cells[1:4]):
        return None
    shower, card, warning = cells[4], cells[5] if cells[5:] else None, ""
    if is_as_saved and card and _is_player(shower, names) and _says_no(card, names):
        warning = "this is read as a card that wasn't seen; for a pass, write `passes`"
    elif not any(cell.words in _NOT_APPLICABLE for cell in cells[4:6]):
        return None
    parts = [*(list(cell.tokens) for cell in cells[:4]), _shown(shower, card, names)]
    return RowTurn(_joined(parts), warning)


def _joined(parts: Sequence[list[Token]]) -> list[Token]:
    tokens: list[Token] = []
    for part in filter(None, parts):
        if tokens:
            tokens.append(Token(";", part[0].start, part[0].start))
        tokens += part
    return tokens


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
