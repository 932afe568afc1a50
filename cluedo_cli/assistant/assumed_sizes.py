"""Warn of the deductions that rest on hand sizes that we only assumed."""

from contextlib import suppress
from dataclasses import replace

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.log.hand_sizes import guessed_sizes_warning
from cluedo_cli.log.reader import Log
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.wording.errors import effort
from cluedo_cli.wording.news import news_text


def with_what_rests_on_sizes(log: Log, fact_set: FactSet) -> tuple[Remark, ...]:
    """The log's warnings, where the one on hand sizes names what other sizes would leave open."""
    game = log.game
    plain = fuller = guessed_sizes_warning(game.table, game.players_line)
    with suppress(CluedoError):
        assumed = deduce([fact_set])
        sure = deduce([fact_set._replace(table=game.table.split_among(game.guessed_sizes))])
        if claims := news_text(game, *assumed.news_since(sure)):
            fuller = replace(plain, what=effort.RESTS_ON_SIZES(warning=plain.what, claims=claims))
    return tuple(fuller if warning == plain else warning for warning in log.warnings)
