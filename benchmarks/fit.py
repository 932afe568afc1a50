"""Refit all of cluedo_cli/rivals/model.json but its guesses. It takes about an hour.

Give a folder of logs of real games to refit the recorded kind too. Otherwise that stays as it is.
"""

import sys
from pathlib import Path

from benchmarks.fit_race import fit_curves
from benchmarks.fit_rivals import (
    FITTED_BOTS,
    fit_bot,
    fit_quick,
    fit_recorded,
    fit_simulated,
    study_rivals,
)
from benchmarks.model_file import save, tables_of
from benchmarks.people import recorded_games
from cluedo_cli.rivals.model import load_model


def refit_kinds(folder=None):
    kinds, shares = fit_simulated(load_model())
    quick, quick_shares = fit_quick(load_model())
    bots = [fit_bot(load_model(), name) for name in FITTED_BOTS]
    save(
        simulated={"shares": shares.round(3).tolist(), **tables_of(kinds)},
        quick={"shares": quick_shares.round(3).tolist(), **tables_of(quick)},
        bots={"names": FITTED_BOTS, **tables_of(bots)},
    )
    if folder:
        studied = [study_rivals(game) for game in recorded_games(Path(folder)).values()]
        save(recorded=tables_of([fit_recorded(load_model(), studied)]))


if __name__ == "__main__":
    refit_kinds(*sys.argv[1:])
    save(race=fit_curves())  # last, since the bot that plays for it reads by the kinds
