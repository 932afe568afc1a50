"""What an importer tells the reader of a line."""

from collections.abc import Callable
from typing import NamedTuple

from cluedo_cli.log.syntax.lexer import Spellings
from cluedo_cli.log.syntax.line_parser import LineParser
from cluedo_cli.log.syntax.statements import Reading
from cluedo_cli.wording.message import Message

# It gives a line's statements once the names are known, or none if the text is to be read as it is.
Importer = Callable[[LineParser], list[Reading]]


class ImportedLine(NamedTuple):
    note: str | None  # in place of its comment
    text: str = ""  # with the note blanked out
    importer: Importer | None = None
    warning: Message | None = None
    check: Callable[[Spellings], None] | None = None  # against the names of the players
    shapes_later_lines: bool = False  # they can't be read without this one
