import json
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

import numpy as np
import typer

from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.reports.report import Report
from cluedo_cli.cli.running import Run
from cluedo_cli.game.errors import check_samples
from cluedo_cli.odds.pool import BATCH, DealPool


@with_shared_options()
def sample(
    run: Run,
    files: Files = None,
    count: Annotated[
        int, typer.Option("-n", "--samples", metavar="N", min=0, help="How many deals.")
    ] = 1,
) -> int:
    """Whole deals, one a line, drawn uniformly from those that fit the log."""
    check_samples(count)

    def ask(inquiry: Inquiry) -> Report:
        pool, table = inquiry.pool, inquiry.game.table
        inquiry.warn_if_too_large()
        holders, cards = table.holder_names, table.deck.names

        def text() -> Iterator[str]:
            for hands in _hands(pool, count, run.seed, cards):
                yield "; ".join(map("{}: {}".format, holders, hands))

        def items() -> Iterator[str]:
            keys = [json.dumps(holder) for holder in holders]
            for hands in _hands(pool, count, run.seed, [json.dumps(card) for card in cards]):
                yield "{" + ", ".join(map("{}: [{}]".format, keys, hands)) + "}"

        data = {"method": "exact" if pool.graphs else "sample"}
        return Report(lambda: data, text, stream=("samples", items()))

    return run.answer(files, ask)


def _hands(
    pool: DealPool, count: int, seed: int, names: Sequence[str]
) -> Iterator[tuple[str, ...]]:
    """Each deal as a list of cards for each holder, a batch at a time so that memory stays flat."""
    words = np.array(names, object)
    # On a terminal, the deals themselves show the progress.
    quiet = sys.stdout is None or sys.stdout.isatty()
    with progress("Drawing", -(-count // BATCH), quiet) as advance:
        for deals in pool.batches(count, np.random.default_rng(seed)):
            by_holder = []
            for holder in pool.table.holders:
                held = np.equal(deals.T, holder)
                cards, ends = (
                    words[np.nonzero(held)[1]].tolist(),
                    held.sum(axis=1).cumsum().tolist(),
                )
                by_holder.append([", ".join(cards[a:b]) for a, b in pairwise([0, *ends])])
            yield from zip(*by_holder, strict=True)
            advance()
