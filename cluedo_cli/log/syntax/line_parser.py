"""The readings of a line that is no header."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.error_recovery import MOST_TOKENS, mistakes_in
from cluedo_cli.log.syntax.lexer import Lexer, Spellings, Word
from cluedo_cli.log.syntax.parser import parses
from cluedo_cli.log.syntax.statements import AnyReply, Deed, Reading
from cluedo_cli.log.syntax.tokens import Token, Tokens, with_quoted_names, without_names, words_in
from cluedo_cli.log.syntax.transformer import Statements
from cluedo_cli.log.syntax.unasserted import Doubt, doubt_in
from cluedo_cli.log.syntax.vocabulary import ENGLISH, verbs_in
from cluedo_cli.wording.errors import syntax

_STRUCK_OUT = re.compile(r"//|/\*|<!--|~~|^\s*(?:%|--\s*\w)")
_UNTICKED = re.compile(r"\[ ?\]")


class LineParser:
    """Parses lines for one deck and one table. It remembers them, so none is parsed twice."""

    def __init__(self, cards: Spellings, players: Spellings) -> None:
        self.lexer = Lexer(cards, players)
        self.readings = lru_cache(maxsize=2048)(self._readings)

    def _readings(self, text: str, tokens: tuple[Token, ...], on_board: bool) -> list[Reading]:
        """Every reading of a line. Shorthand is tried only if there is no whole sentence."""
        named = with_quoted_names(text, tokens, self.lexer.names)
        found = self._all_parsed(text, named, on_board)
        if not found and tuple(named) != tokens:  # as in `Mrs "White"`
            return self._all_parsed(text, tokens, on_board)
        return found

    def _all_parsed(self, text: str, tokens: Tokens, on_board: bool) -> list[Reading]:
        found = list(self.parsed("turn", text, tokens))
        if not found and len(tokens) <= MOST_TOKENS:
            found += self.parsed("shorthand", text, tokens)
            if on_board:
                found += self.parsed("short_move", text, tokens)
        return found

    def mistakes(self, text: str, tokens: Tokens) -> CluedoError:
        """The error that says why a line has no reading."""
        tokens = with_quoted_names(text, tokens, self.lexer.names)
        return mistakes_in(text, tokens, self.lexer)

    def parsed(self, start: str, text: str, tokens: Tokens) -> Iterator[Reading]:
        """The readings of a line as one rule of the grammar."""
        wording = without_names(text, tokens)
        if mark := _STRUCK_OUT.search(wording):
            raise CluedoError("syntax", Remark(syntax.STRUCK_OUT, span=mark.span()))
        unticked = (syntax.UNTICKED,) if _UNTICKED.search(wording) else ()
        has_verb = verbs_in(tuple(word for word in words_in(tokens) if word in ENGLISH))
        words = self.lexer.words(tokens, terse=start != "turn" and not has_verb)
        for path, tree, is_one_of_many in parses(start, words, len(tokens)):
            assert tree is not None
            reading: Reading = Statements(text, tokens, words).transform(tree)
            taken = {words[step].liberty if isinstance(step, int) else step for step in path}
            reading = reading._replace(
                liberties=reading.liberties | (taken - {""}),
                is_risky=reading.is_risky or is_one_of_many,
                warnings=reading.warnings + unticked,
            )
            spelt = [words[step] if isinstance(step, int) else Word(0, 0, step) for step in path]
            if not reading.errors and (doubt := doubt_in(wording, tokens, spelt)):
                yield from self._cut_short(reading, doubt, start, text, tokens)
            else:
                yield reading

    def _cut_short(
        self, whole: Reading, doubt: Doubt, start: str, text: str, tokens: Tokens
    ) -> Iterator[Reading]:
        """The readings of a line up to the clause that is in doubt."""
        parts = list(self.parsed(start, text, tokens[: doubt.sure])) if doubt.sure else []
        for part in parts or [Reading(())]:
            left_out = whole.statements[len(part.statements) :]
            yield part._replace(
                liberties=part.liberties | whole.liberties,
                warnings=(*part.warnings, doubt.why),
                is_cut_in_a_turn=any(isinstance(said, Deed | AnyReply) for said in left_out),
            )
