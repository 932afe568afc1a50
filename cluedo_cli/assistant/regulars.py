"""The people that I play with again and again: what their earlier games say of them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cluedo_cli.assistant.archive import is_practice
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.log.reader import Log
from cluedo_cli.rivals.learning import Studied, learn, study
from cluedo_cli.rivals.model import Model, Prior, load_model
from cluedo_cli.rivals.tells import Rate, Tell, tells_of

LATEST_GAMES = 30  # of each player. People change, and older games add little.


class Regular(NamedTuple):
    """What one player's earlier games taught."""

    prior: Prior
    tells: Mapping[Tell, Rate]  # those that are clear


def regular_from(prior: Any, tells: Any) -> Regular:
    """A regular again, from the lists that JSON makes of one."""
    kind, chance = prior
    return Regular(Prior(tuple(kind), chance), tells_from(tells))


def tells_from(tells: Any) -> dict[Tell, Rate]:
    """A player's tells again, from what JSON makes of them."""
    return {Tell(tell): Rate(*rate) for tell, rate in tells.items()}


def tells_by_name(names: Collection[str], logs: Sequence[Log]) -> dict[str, Mapping[Tell, Rate]]:
    """What is clear about how each of these players plays. The logs go from oldest to newest."""
    games = [log.game for log in logs if not is_practice(log.lines)]
    chosen = latest_of(names, [game.table.players for game in games])
    regulars, _ = regulars_in(load_model(), names, [games[at] for at in chosen])
    return {name: regulars[name].tells if name in regulars else {} for name in names}


def latest_of(names: Collection[str], tables: Sequence[Sequence[str]]) -> list[int]:
    """The indices of the tables that are among the latest of any of these players."""
    chosen: set[int] = set()
    for name in names:
        theirs = [at for at, table in enumerate(tables) if name.casefold() in _folded(table)]
        chosen.update(theirs[-LATEST_GAMES:])
    return sorted(chosen)


def regulars_in(
    model: Model, names: Collection[str], games: Iterable[Game]
) -> tuple[dict[str, Regular], dict[int, str]]:
    """Learn of these players, and say by its index why any game was of no use."""
    wanted = set(_folded(names))
    studied: list[Studied] = []
    faults = {}
    for at, game in enumerate(games):
        # Every rival's play helps to tell who held what. Mine doesn't.
        seats = enumerate(_folded(game.table.players))
        players = {seat: name for seat, name in seats if seat != game.me or name in wanted}
        try:
            studied.append(study(game, players))
        except CluedoError as error:
            faults[at] = str(error)
    priors, deal_weights = learn(model, studied)
    regulars = {}
    for name in names:
        if prior := priors.get(name.casefold()):
            sittings = [
                (one, seat, weights)
                for one, weights in zip(studied, deal_weights, strict=True)
                for seat, player in enumerate(_folded(one.game.table.players))
                if player == name.casefold()
            ]
            regulars[name] = Regular(prior, dict(tells_of(sittings)))
    return regulars, faults


def _folded(names: Collection[str]) -> Iterator[str]:
    return (name.casefold() for name in names)
