"""A first look at the turns, for a log whose players are yet to be worked out from them."""

from collections.abc import Iterator
from functools import lru_cache

from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.names.undeclared import Anybody, likeliest
from cluedo_cli.log.outline import Bare, Outline
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.syntax.columns import Columns, columns_of, row_of
from cluedo_cli.log.syntax.pieces import unquoted
from cluedo_cli.log.syntax.statements import Statement, Suggests
from cluedo_cli.log.syntax.turns import TurnParser
from cluedo_cli.log.titles import is_heading, looks_like_a_turn


@lru_cache(maxsize=4)
def _parser(cards: CardNames) -> TurnParser:
    return TurnParser(cards, Anybody(cards))


def statements_without_a_table(
    outline: Outline, cards: CardNames, problems: Problems
) -> Iterator[Statement]:
    parser, has_started = _parser(cards), False
    columns: Columns | None = None
    for number, line in outline.others.items():
        if not isinstance(line, Bare):
            yield from line.statements
        elif found := columns_of(*line):
            columns = found
        elif not is_heading(line):
            with problems.on(number):
                row = columns and row_of(*line, columns)
                pieces = tuple(unquoted(row[0] if row else line.pieces))
                readings = parser.readings(line.text, pieces, False)
                if not readings and (has_started or looks_like_a_turn(line, parser, None)):
                    raise parser.mistakes(line.text, pieces)
                statements = likeliest(readings, cards)
                # Any two words are a name, so a title would pass for a short reply.
                if readings and (not readings[0].is_terse or isinstance(statements[0], Suggests)):
                    has_started = True
                    yield from statements
