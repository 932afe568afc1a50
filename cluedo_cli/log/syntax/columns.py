"""A spreadsheet's header row, and its other rows put into the order that the grammar knows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.lexer import NameMatch, Spellings
from cluedo_cli.log.syntax.tokens import Span, Token, Tokens, typed, words_in
from cluedo_cli.log.syntax.vocabulary import COLUMNS, WORDS, Phrase

_DELIMITERS = "\t;,|"
_ROW = ("asker", "suspect", "weapon", "room", "trio")


class Columns(NamedTuple):
    delimiter: str
    roles: tuple[str | Phrase, ...]  # a phrase is the name of the player whose replies it has


class SheetCell(NamedTuple):
    span: Span
    tokens: Tokens


def _cells(text: str, tokens: Tokens, delimiter: str) -> Iterator[SheetCell]:
    """The `csv` module would lose the offsets, which errors point to."""
    for cell in re.finditer(rf'(?:^|(?<=[{delimiter}]))(?: *"[^"]*")*[^{delimiter}]*', text):
        start, end = cell.span()
        yield SheetCell(cell.span(), [token for token in tokens if start <= token.start < end])


def columns_of(text: str, tokens: Tokens, players: Spellings | None = None) -> Columns | None:
    """If this is a header row. Without `players`, any unknown title may be a player's."""
    if sum(COLUMNS.get((token.word,), ("",))[0] in _ROW for token in tokens) < 2:
        return None
    delimiter = max(_DELIMITERS, key=text.count)
    cells = list(_cells(text, tokens, delimiter))
    titles = [words_in(cell.tokens) for cell in cells]
    roles: list[str | Phrase] = [title or "number" for title in titles]
    for at in sorted(range(len(titles)), key=lambda at: len(COLUMNS.get(titles[at], ()))):
        if not (players and players.match_of(titles[at]) is NameMatch.EXACT):
            free = (
                r for r in COLUMNS.get(titles[at], ()) if r not in roles or r in ("number", "note")
            )
            roles[at] = next(free, roles[at])
    if not ({"suspect", "weapon", "room"} <= set(roles) or {"asker", "trio"} <= set(roles)):
        return None
    for cell, role in zip(cells, roles, strict=True):
        if players and isinstance(role, tuple) and not players.match_of(role):
            message = f'no column is called "{typed(text, cell.span)}"'
            hint = "use Asker, Suspect, Weapon, Room, Passed, Shown by, Card, Notes or a player"
            raise CluedoError("syntax", Remark(message, span=cell.span, hint=hint))
    return Columns(delimiter, tuple(roles))


def row_of(text: str, tokens: Tokens, columns: Columns) -> tuple[list[Token], str] | None:
    """A row's pieces in the grammar's order, and its note. None if it has too few cells."""
    cells = list(_cells(text, tokens, columns.delimiter))
    if len(cells) <= max(at for at, role in enumerate(columns.roles) if role in _ROW):
        return None
    by_role = dict(zip(columns.roles, cells, strict=False))
    for cell in cells[len(columns.roles) :]:
        if cell.tokens:
            raise CluedoError("syntax", Remark("this cell has no column", span=cell.span))
    parts = [by_role[role].tokens for role in _ROW if role in by_role]
    for role, cell in by_role.items():
        if role == "passed" and not _is_blank(cell):
            parts.append([*cell.tokens, Token("no", *cell.span)])
        elif isinstance(role, tuple) and any(token.word != "-" for token in cell.tokens):
            parts.append([*(Token(word, *cell.span) for word in role), *cell.tokens])
    parts.append(_shown(by_role.get("shower"), by_role.get("card")))
    row = [p for part in parts if part for p in (Token(";", part[0].start, part[0].start), *part)]
    note = typed(text, by_role["note"].span).strip('"') if "note" in by_role else ""
    return row[1:], note


def _is_blank(cell: SheetCell) -> bool:
    return "nothing" in WORDS.get(words := words_in(cell.tokens), ()) or words in ((), ("n", "a"))


def _shown(shower: SheetCell | None, card: SheetCell | None) -> Tokens:
    """In these columns, "yes" and "no" are about the whole table, not about the next seat."""
    seen = [] if card is None or _is_blank(card) else card.tokens
    if shower is None or not shower.tokens:
        return (
            [Token("someone", *card.span), Token("shows", *card.span), *seen]
            if card and seen
            else []
        )
    kinds = WORDS.get(words_in(shower.tokens), ())
    if "yes" in kinds or "a card" in kinds or [token.word for token in shower.tokens] == ["?"]:
        return [Token("someone", *shower.span), Token("shows", *shower.span), *seen]
    return [*([Token("nobody", *shower.span)] if "no" in kinds else shower.tokens), *seen]
