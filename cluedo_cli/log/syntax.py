"""Tokens to a tree, by the grammar."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedToken
from lark.lexer import Lexer

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.lexer import Tokens, error_at, span, typed
from cluedo_cli.log.words import FILLERS, GRAMMAR, KEYWORDS, nearest


class _Lexed(Lexer):
    """Hands Lark the tokens that we have already made."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[Token]:  # type: ignore[override]
        yield from tokens


@cache
def _parser() -> Lark:
    grammar = (GRAMMAR / "log.lark").read_text("utf-8")
    try:
        return Lark(grammar, parser="lalr", lexer=_Lexed, cache=_cache_file())
    except (OSError, RuntimeError):  # no home to write to, as under some cron set-ups
        return Lark(grammar, parser="lalr", lexer=_Lexed)


def _cache_file() -> str:
    """Building the tables takes longer than solving the game, so Lark keeps them.

    They are a pickle, so they go in the user's own folder and never in a shared one.
    """
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cluedo")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return str(folder / "grammar.cache")


def parse(text: str, tokens: Tokens) -> Tree[Token]:
    try:
        return _parser().parse(tokens)
    except UnexpectedToken as error:
        raise _unexpected(text, tokens, error) from None


def _unexpected(text: str, tokens: Tokens, error: UnexpectedToken) -> CluedoError:
    found = error.token
    if found.type not in ("$END", "_SEMI"):
        return error_at([found], f'"{typed(text, [found])}" doesn\'t belong here')
    before = [t for t in tokens if found.type == "$END" or span([t]) < span([found])]
    semicolons = [i for i, token in enumerate(before) if token.type == "_SEMI"]
    clause = before[semicolons[-1] + 1 if semicolons else 0 :] or [found]
    if "SUGGESTS" in error.expected:
        return no_verb(text, clause)
    end = span(clause)[1]
    missing = 'a ")"' if "_CLOSE" in error.expected else "something"
    message = f'{missing} is missing after "{typed(text, clause[-1:])}"'
    return CluedoError("syntax", Remark(message, span=(end, end + 1)))


def likely_verb(tokens: Tokens) -> tuple[Token, str] | None:
    """A word that looks like a mistyped verb, and that verb."""
    verbs = [phrase[0] for phrase in KEYWORDS if len(phrase) == 1 and len(phrase[0]) > 3]
    for token in tokens[1:5] or tokens:
        # People seldom miss the first letter, and the Rope is no mistyped "nope".
        alike = {verb: verb for verb in verbs if verb[0] == token.value[:1]}
        if token.value not in FILLERS and (verb := nearest(token.value, alike, cutoff=0.75)):
            return token, verb
    return None


def no_verb(text: str, clause: Tokens) -> CluedoError:
    if likely := likely_verb(clause):
        word, verb = likely
        return error_at([word], f'"{typed(text, [word])}" is no verb', f"did you mean {verb}?")
    hint = "say who suggests, passes, shows or accuses, or start a note with #"
    return error_at(clause, "this doesn't say what anyone did", hint)
