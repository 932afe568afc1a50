from typing import Annotated, Literal

import typer

from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.reports.odds import odds_report
from cluedo_cli.cli.reports.report import Report
from cluedo_cli.cli.running import Run
from cluedo_cli.game.errors import CluedoError, check_samples
from cluedo_cli.odds.chances import exact_odds, sampled_odds
from cluedo_cli.odds.pool import pool_deals


@with_shared_options()
def odds(
    run: Run,
    files: Files = None,
    method: Annotated[
        Literal["exact", "sample"] | None,
        typer.Option(help="By default, exact unless the table is too large."),
    ] = None,
    samples: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Deals to draw, where sampling.")
    ] = None,
    model: Annotated[
        Literal["uniform", "behaviour"],
        typer.Option(help="`behaviour` weighs deals by how the rivals play."),
    ] = "uniform",
    top: Annotated[int, typer.Option(metavar="N", min=0, help="Envelopes to list; 0 is all.")] = 10,
) -> int:
    """Each card's chance with each holder, and each envelope's."""
    check_samples(samples or 0)
    if model == "behaviour" and method == "exact":
        raise CluedoError("usage", "the behaviour model is an estimate: leave out `--method exact`")

    def ask(inquiry: Inquiry) -> Report:
        if method == "exact":
            return odds_report(
                exact_odds(pool_deals(inquiry.evidence.versions, exact_only=True)), top
            )
        inquiry.warn_if_too_large()
        if model == "behaviour":
            from cluedo_cli.rivals.reading import behaviour_odds

            return odds_report(
                behaviour_odds(inquiry.evidence, inquiry.pool, run.seed, samples), top
            )
        if method == "sample" or not inquiry.pool.graphs:
            return odds_report(sampled_odds(inquiry.pool, run.seed, samples), top)
        return odds_report(inquiry.odds, top)

    return run.answer(files, ask)
