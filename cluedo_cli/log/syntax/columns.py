"""A spreadsheet's header row, and its other rows put into the order that the grammar knows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.lexer import NameMatch, Spellings
from cluedo_cli.log.syntax.tokens import Span, Token, Tokens, typed, words_in
from cluedo_cli.log.syntax.vocabulary import COLUMNS, WORDS, Phrase

_DELIMITERS = "\t;,|"
_SUGGESTION_ROLES = ("asker", "suspect", "weapon", "room", "trio")


class Columns(NamedTuple):
    """What a header row says: the delimiter, and what each column holds."""

    delimiter: str
    roles: tuple[str | Phrase, ...]  # a phrase is the name of the player whose replies it has


class SheetCell(NamedTuple):
    span: Span
    tokens: Tokens


class SheetRow(NamedTuple):
    tokens: list[Token]
    note: str


def _cells(text: str, tokens: Tokens, delimiter: str) -> Iterator[SheetCell]:
    """Split a row into cells. The `csv` module would lose the offsets, which errors point to."""
    for cell in re.finditer(rf'(?:^|(?<=[{delimiter}]))(?: *"[^"]*")*[^{delimiter}]*', text):
        start, end = cell.span()
        yield SheetCell(cell.span(), [token for token in tokens if start <= token.start < end])


def columns_of(text: str, tokens: Tokens, players: Spellings | None = None) -> Columns | None:
    """The columns that a header row names, or None if the line is not one.

    Without `players`, any unknown title may be a player's.
    """
    if sum(COLUMNS.get((token.word,), ("",))[0] in _SUGGESTION_ROLES for token in tokens) < 2:
        return None
    delimiter = max(_DELIMITERS, key=text.count)
    cells = list(_cells(text, tokens, delimiter))
    titles = [words_in(cell.tokens) for cell in cells]
    roles: list[str | Phrase] = [title or "number" for title in titles]
    # The titles with the fewest possible roles choose first.
    for at in sorted(range(len(titles)), key=lambda at: len(COLUMNS.get(titles[at], ()))):
        if not (players and players.match_of(titles[at]) is NameMatch.EXACT):
            possible = COLUMNS.get(titles[at], ())
            free = (role for role in possible if role not in roles or role in ("number", "note"))
            roles[at] = next(free, roles[at])
    if not ({"suspect", "weapon", "room"} <= set(roles) or {"asker", "trio"} <= set(roles)):
        return None
    for cell, role in zip(cells, roles, strict=True):
        if players and isinstance(role, tuple) and not players.match_of(role):
            message = f'no column is called "{typed(text, cell.span)}"'
            hint = "use Asker, Suspect, Weapon, Room, Passed, Shown by, Card, Notes or a player"
            raise CluedoError("syntax", Remark(message, span=cell.span, hint=hint))
    return Columns(delimiter, tuple(roles))


def row_of(text: str, tokens: Tokens, columns: Columns) -> SheetRow | None:
    """A row's tokens in the grammar's order, and its note, or None if it has too few cells."""
    cells = list(_cells(text, tokens, columns.delimiter))
    if len(cells) <= max(at for at, role in enumerate(columns.roles) if role in _SUGGESTION_ROLES):
        return None
    by_role = dict(zip(columns.roles, cells, strict=False))
    for cell in cells[len(columns.roles) :]:
        if cell.tokens:
            raise CluedoError("syntax", Remark("this cell has no column", span=cell.span))
    parts = [by_role[role].tokens for role in _SUGGESTION_ROLES if role in by_role]
    for role, cell in by_role.items():
        if role == "passed" and not _is_blank(cell):
            parts.append([*cell.tokens, Token("no", *cell.span)])
        elif isinstance(role, tuple) and any(token.word != "-" for token in cell.tokens):
            parts.append([*(Token(word, *cell.span) for word in role), *cell.tokens])
    parts.append(_shown(by_role.get("shower"), by_role.get("card")))
    row: list[Token] = []
    for part in filter(None, parts):
        if row:
            row.append(Token(";", part[0].start, part[0].start))
        row += part
    note = typed(text, by_role["note"].span).strip('"') if "note" in by_role else ""
    return SheetRow(row, note)


def _is_blank(cell: SheetCell) -> bool:
    words = words_in(cell.tokens)
    return "nothing" in WORDS.get(words, ()) or words in ((), ("n", "a"))


def _shown(shower: SheetCell | None, card: SheetCell | None) -> Tokens:
    """The tokens of the reply that the "Shown by" and "Card" cells make.

    In these columns, "yes" and "no" are about the whole table, not about the next seat.
    """
    seen = [] if card is None or _is_blank(card) else card.tokens
    if shower is None or not shower.tokens:
        if card and seen:
            return [Token("someone", *card.span), Token("shows", *card.span), *seen]
        return []
    kinds = WORDS.get(words_in(shower.tokens), ())
    if "yes" in kinds or "a card" in kinds or [token.word for token in shower.tokens] == ["?"]:
        return [Token("someone", *shower.span), Token("shows", *shower.span), *seen]
    if "no" in kinds:
        return [Token("nobody", *shower.span), *seen]
    return [*shower.tokens, *seen]
