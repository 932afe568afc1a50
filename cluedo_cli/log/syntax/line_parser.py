"""The readings of a line that is no header."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.lexer import Lexer, Spellings
from cluedo_cli.log.syntax.mistakes import MOST_TOKENS, Complainer, mistakes_in
from cluedo_cli.log.syntax.parser import parses
from cluedo_cli.log.syntax.statements import Reading
from cluedo_cli.log.syntax.tokens import Token, Tokens, words_in
from cluedo_cli.log.syntax.transformer import Statements
from cluedo_cli.log.syntax.vocabulary import ENGLISH, verbs_in

_STRUCK_OUT = re.compile(r"//|/\*|<!--|~~|^\s*(?:%|--\s*\w)")
_UNTICKED = re.compile(r"\[ ?\]")


class Lookup(Spellings, Complainer, Protocol):
    """The names of one kind, as both the lexer and the error messages need them."""


class LineParser:
    """Parses lines for one deck and one table. It remembers them, so none is parsed twice."""

    def __init__(self, cards: Lookup, players: Lookup) -> None:
        self.lexer = Lexer(cards, players)
        self._names: dict[str, Complainer] = {"CARD": cards, "PLAYER": players}
        self.readings = lru_cache(maxsize=2048)(self._readings)

    def _readings(self, text: str, tokens: tuple[Token, ...], on_board: bool) -> list[Reading]:
        """Every reading of a line. Shorthand is tried only if there is no whole sentence."""
        if mark := _STRUCK_OUT.search(text):
            hint = "start a comment with #"
            raise CluedoError("syntax", Remark("is this struck out?", span=mark.span(), hint=hint))
        found = list(self._parsed("turn", text, tokens))
        if not found and len(tokens) <= MOST_TOKENS:
            found += self._parsed("shorthand", text, tokens)
            if on_board:
                found += self._parsed("short_move", text, tokens)
        return found

    def mistakes(self, text: str, tokens: Tokens) -> CluedoError:
        """The error that says why a line has no reading."""
        return mistakes_in(text, tokens, self.lexer, self._names, ("turn", "shorthand"))

    def _parsed(self, start: str, text: str, tokens: Tokens) -> Iterator[Reading]:
        has_verb = verbs_in(tuple(word for word in words_in(tokens) if word in ENGLISH))
        words = self.lexer.words(tokens, terse=start != "turn" and not has_verb)
        for path, tree in parses(start, words, len(tokens)):
            assert tree is not None
            reading: Reading = Statements(text, tokens, words).transform(tree)
            taken = {words[step].liberty if isinstance(step, int) else step for step in path}
            if _UNTICKED.search(text):
                reading = reading._replace(
                    warnings=(*reading.warnings, "this is not ticked, but is read")
                )
            yield reading._replace(liberties=reading.liberties | (taken - {""}))
