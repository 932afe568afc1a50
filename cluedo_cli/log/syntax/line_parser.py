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
from cluedo_cli.log.syntax.tokens import Token, Tokens, with_quoted_names, without_names, words_in
from cluedo_cli.log.syntax.transformer import Statements
from cluedo_cli.log.syntax.vocabulary import ENGLISH, verbs_in
from cluedo_cli.wording.message import Message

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
        named = with_quoted_names(text, tokens, self.lexer.names)
        found = self._all_parsed(text, named, on_board)
        if not found and tuple(named) != tokens:  # as in `Mrs "White"`
            return self._all_parsed(text, tokens, on_board)
        return found

    def _all_parsed(self, text: str, tokens: Tokens, on_board: bool) -> list[Reading]:
        if mark := _STRUCK_OUT.search(without_names(text, tokens)):
            hint = "start a comment with #"
            raise CluedoError(
                "syntax", Remark(Message("is this struck out?", hint), span=mark.span())
            )
        found = list(self._parsed("turn", text, tokens))
        if not found and len(tokens) <= MOST_TOKENS:
            found += self._parsed("shorthand", text, tokens)
            if on_board:
                found += self._parsed("short_move", text, tokens)
        return found

    def readings_as_1_0(self, text: str, tokens: Tokens) -> list[Reading]:
        """The readings of a refused line once its fillers are dropped. Each gets a warning."""
        from cluedo_cli.log.syntax.fillers import as_migrated, without_fillers

        migrated = without_fillers(text, tokens, self.lexer)
        if not migrated or _STRUCK_OUT.search(without_names(text, migrated)):
            return []
        try:
            found = list(self._parsed("turn", text, migrated))
        except CluedoError:
            return []
        return [as_migrated(reading, tokens) for reading in found]

    def mistakes(self, text: str, tokens: Tokens) -> CluedoError:
        """The error that says why a line has no reading."""
        tokens = with_quoted_names(text, tokens, self.lexer.names)
        return mistakes_in(text, tokens, self.lexer, self._names, ("turn", "shorthand"))

    def _parsed(self, start: str, text: str, tokens: Tokens) -> Iterator[Reading]:
        has_verb = verbs_in(tuple(word for word in words_in(tokens) if word in ENGLISH))
        words = self.lexer.words(tokens, terse=start != "turn" and not has_verb)
        for path, tree, is_one_of_many in parses(start, words, len(tokens)):
            assert tree is not None
            reading: Reading = Statements(text, tokens, words).transform(tree)
            taken = {words[step].liberty if isinstance(step, int) else step for step in path}
            if _UNTICKED.search(without_names(text, tokens)):
                reading = reading._replace(
                    warnings=(*reading.warnings, "this is not ticked, but is read")
                )
            if is_one_of_many:
                reading = reading._replace(is_risky=True)
            yield reading._replace(liberties=reading.liberties | (taken - {""}))
