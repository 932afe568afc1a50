"""Finding every path through a line's words that the grammar allows."""

import os
import threading
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from typing import Any, NamedTuple

from lark import Lark, Tree
from lark import Token as Terminal
from lark.lexer import Lexer as LarkLexer
from lark.parsers.lalr_analysis import Shift
from platformdirs import user_cache_path

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.package_data import packaged_text
from cluedo_cli.log.syntax.lexer import Word
from cluedo_cli.wording.errors import syntax

STARTS = ("header", "turn", "shorthand", "short_move")
LEFT_OUT = ("BLANK", "_NO_STOP")  # these take up no token, and may stand between any two
STRAY = ""  # the kind of a word that the grammar steps over, at a cost
_FEW_PATHS = 8  # this many are always tried, however long the line is
_MAX_EFFORT = 800  # paths times tokens, since each path is parsed and played in full
_BEAM = 5  # a path is dropped once its mistakes cost this much more than the cheapest's
_BUILDING = threading.Lock()

Stack = tuple[int, ...]  # of the LALR parser's states
Edge = tuple[int, int, str, int]  # a word's start, end, kind and cost
Path = tuple[int | str, ...]  # indices of words, and what was left out between them


class Parse(NamedTuple):
    """One path through a line's words, with its tree."""

    path: Path
    tree: Tree[Terminal] | None  # its leaves hold the path's steps; None if that has a mistake
    is_one_of_many: bool = False  # the paths that leave more out were too many to try


class _PassThroughLexer(LarkLexer):
    """Hands Lark the words that our own lexer has already made."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, terminals: Any) -> Iterator[Terminal]:  # type: ignore[override]
        yield from terminals


def build_parser(**options: Any) -> Lark:
    grammar = packaged_text("grammar/log.lark")
    return Lark(grammar, parser="lalr", lexer=_PassThroughLexer, start=list(STARTS), **options)


def _lark() -> Lark:
    with _BUILDING:  # two builds would number their states differently
        return _built_once()


@cache
def _built_once() -> Lark:
    try:
        return build_parser(cache=_cache_file())
    except (OSError, RuntimeError):  # no home to write to, as under some cron set-ups
        return build_parser()


def _cache_file() -> str | bool:
    """The file in which Lark may keep its tables, or False if there is no safe place.

    Building the tables takes longer than solving the game. They are kept as a pickle, which can run
    code, so nobody else may be able to write where they are.
    """
    folder = user_cache_path("cluedo")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    access = folder.stat()
    if hasattr(os, "geteuid") and (access.st_uid != os.geteuid() or access.st_mode & 0o022):
        return False
    return str(folder / "log.lark.cache")


@cache
def _terminal(kind: str) -> str:
    """Lark's name for a kind of word."""
    return next((t.name for t in _lark().terminals if t.pattern.value == kind), kind)


# Lark follows one path at a time, so to follow them all we walk its LALR tables ourselves. They are
# undocumented, and Lark 1.3.0 broke them, which is why pyproject.toml caps Lark below 1.4.
@cache
def _table(start: str) -> Any:
    return _lark().parse_interactive("", start).parser_state.parse_conf


@lru_cache(maxsize=1 << 15)
def _advance(start: str, stack: Stack, kind: str) -> Stack | None:
    """The parser's states after one more word, or None if it can't come next."""
    table, terminal = _table(start), _terminal(kind)
    while kind != STRAY and stack[-1] != table.end_state:
        action, target = table.states[stack[-1]].get(terminal, (None, None))
        if action is None:
            return None
        if action is Shift:
            return (*stack, target)
        stack = stack[: len(stack) - len(target.expansion)]
        _, state = table.states[stack[-1]][target.origin.name]
        stack = (*stack, state)
    return stack


def parses(start: str, words: Sequence[Word], length: int) -> list[Parse]:
    """The parses with the fewest mistakes, for a line of `length` tokens.

    Lines of one shape share the work.
    """
    return _parses(start, tuple((w.start, w.end, w.kind, w.cost) for w in words), length)


@lru_cache(maxsize=1024)
def _parses(start: str, edges: tuple[Edge, ...], length: int) -> list[Parse]:
    paths = _cheapest_paths(start, edges, length)
    if paths is None:
        return []
    if paths.cost > 0:
        return [Parse(path, None) for path in _listed(paths)]
    if is_one_of_many := _are_too_many(paths, length):
        paths = _cheapest_paths(start, edges, length, fewest_gaps=True) or paths
    if _are_too_many(paths, length):
        raise CluedoError("syntax", syntax.TOO_MANY_READINGS)

    word_kinds = [kind for _, _, kind, _ in edges]

    def tree(path: Path) -> Tree[Terminal]:
        kinds = (word_kinds[step] if isinstance(step, int) else step for step in path)
        terminals: Any = list(map(Terminal, map(_terminal, kinds), path))
        return _lark().parse(terminals, start)

    return [Parse(path, tree(path), is_one_of_many) for path in _listed(paths)]


def _are_too_many(paths: "_Paths", length: int) -> bool:
    return paths.number > _FEW_PATHS and paths.number * length > _MAX_EFFORT


class _Paths(NamedTuple):
    """The cheapest paths to one state of the parser, counted without being listed."""

    cost: int
    gaps: int  # how many marks each leaves out, if that is counted
    number: int
    last_steps: tuple[tuple["_Paths", int | str], ...]  # each with the paths that lead up to it


def _cheapest_paths(
    start: str, edges: Sequence[Edge], length: int, fewest_gaps: bool = False
) -> _Paths | None:
    """Run the parser down all paths at once. None means that no path gets to the end."""
    # By where they start: the words that take up no token, and those that lead onward.
    missing: list[list[tuple[int | str, Edge]]] = [[] for _ in range(length + 1)]
    onward: list[list[tuple[int | str, Edge]]] = [[] for _ in range(length + 1)]
    for index, edge in enumerate(edges):
        at, end, _, _ = edge
        if end == at:
            missing[at].append((index, edge))
        elif end > at:
            onward[at].append((index, edge))
    reached: list[dict[Stack, _Paths]] = [{} for _ in range(length + 1)]
    reached[0][(_table(start).start_state,)] = _Paths(0, 0, 1, ())
    for at, here in enumerate(reached):
        if not here:
            continue
        max_cost = min(paths.cost for paths in here.values()) + _BEAM
        gaps = [(kind, (at, at, kind, 0)) for kind in LEFT_OUT if 0 < at < length]
        # What takes up no token goes first, since it leads to this same place.
        for step, (_, end, kind, word_cost) in (*gaps, *missing[at], *onward[at]):
            gap = 1 if fewest_gaps and kind in LEFT_OUT else 0
            for stack, paths in list(here.items()):
                cost = paths.cost + word_cost
                if cost <= max_cost and (after := _advance(start, stack, kind)):
                    longer = _Paths(cost, paths.gaps + gap, paths.number, ((paths, step),))
                    reached[end][after] = _merged(reached[end].get(after), longer)
    whole = [paths for stack, paths in reached[-1].items() if _advance(start, stack, "$END")]
    return reduce(_merged, whole, None)


def _merged(earlier: _Paths | None, later: _Paths) -> _Paths:
    """The cheaper of two sets of paths, or both. One path is enough to report a mistake."""
    if earlier is None or (later.cost, later.gaps) < (earlier.cost, earlier.gaps):
        return later
    if later.cost > 0 or later.gaps > earlier.gaps:
        return earlier
    return _Paths(
        0, later.gaps, earlier.number + later.number, earlier.last_steps + later.last_steps
    )


def _listed(whole: _Paths) -> Iterator[Path]:
    """Each of the paths, found by walking back from their end (a depth-first search)."""
    unfinished: list[tuple[_Paths, Path]] = [(whole, ())]
    while unfinished:
        paths, ending = unfinished.pop()
        if not paths.last_steps:
            yield ending
        unfinished += [(before, (step, *ending)) for before, step in reversed(paths.last_steps)]
