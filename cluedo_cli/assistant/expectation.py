"""What to expect of the rivals in one log: our bots in practice, regulars, or else strangers."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from cluedo_cli.assistant.archive import PRACTICE_TITLE
from cluedo_cli.assistant.past import Past
from cluedo_cli.game.errors import Remark
from cluedo_cli.game.table import Seat
from cluedo_cli.log.reader import Log

if TYPE_CHECKING:
    from cluedo_cli.rivals.model import Model, Prior
    from cluedo_cli.rivals.tells import Rate, Tell


class Expectation(NamedTuple):
    model: Model  # with a prior for each seat that is no stranger
    tells: Mapping[str, Mapping[Tell, Rate]] = {}  # of the regulars, by name
    warnings: tuple[Remark, ...] = ()  # of earlier logs that were skipped


def expectation_of(log: Log, past: Past | None) -> Expectation:
    """A bot in practice is not the person whose name it has, so there the past is left out."""
    from cluedo_cli.rivals.model import load_model

    model = load_model()
    if title := next(filter(None, map(PRACTICE_TITLE.fullmatch, log.lines.values())), None):
        return Expectation(model.expecting(_bot_priors(model, log, title[1].split(", "))))
    if past is None:
        return Expectation(model)
    regulars, warnings = past.regulars_at(log, model)
    seated = [(seat, name) for seat, name in enumerate(log.game.table.players) if name in regulars]
    priors = {seat: regulars[name].prior for seat, name in seated}
    tells = {name: regulars[name].tells for _, name in seated}
    return Expectation(model.expecting(priors), tells, tuple(warnings))


def _bot_priors(model: Model, log: Log, names: list[str]) -> dict[Seat, Prior]:
    """The priors of the bots that have a kind of their own. They are named clockwise from me."""
    from cluedo_cli.rivals.model import Prior

    seats = [] if log.game.me is None else log.game.table.after(log.game.me)
    seated = zip(seats, names, strict=False)
    return {seat: Prior(model.bots[name], 1.0) for seat, name in seated if name in model.bots}
