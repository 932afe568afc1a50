"""`cluedo sample`: random deals, written as they are drawn so that memory stays flat."""

import json
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

import typer

from cluedo_cli.assistant.results.samples import Samples
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import show_json
from cluedo_cli.cli.text.csv_tables import samples_sheet
from cluedo_cli.game.errors import check_samples


@with_shared_options(also=["as_csv"])
def sample(
    run: Run,
    files: Files = None,
    count: Annotated[
        int, typer.Option("-n", "--samples", metavar="N", min=0, help="How many deals.")
    ] = 1,
) -> int:
    """Whole deals, one a line, drawn uniformly from those that fit the log."""
    check_samples(count)

    renderers = Renderers(partial(_text, run.color), partial(_json, run.color), samples_sheet)
    return run.answer(files, lambda assistant: assistant.sample(count), renderers)


def _text(color: str, found: Samples) -> Iterator[str]:
    table = found.pool.table
    for hands in _hands(color, found, table.deck.names):
        yield "; ".join(map("{}: {}".format, table.holder_names, hands))


def _json(color: str, found: Samples) -> None:
    """Print the JSON deal by deal, having encoded each name only once."""
    table = found.pool.table
    holders = [json.dumps(found.json_names.get(name, name)) for name in table.holder_names]
    cards = [json.dumps(found.json_names.get(name, name)) for name in table.deck.names]
    items = (
        "{" + ", ".join(map("{}: [{}]".format, holders, hands)) + "}"
        for hands in _hands(color, found, cards)
    )
    show_json(found.frame() | {"method": found.method}, ("samples", items))


def _hands(color: str, found: Samples, names: Sequence[str]) -> Iterator[Iterator[str]]:
    """Yield each deal as a string for each holder, listing its cards under these `names`."""
    # On a terminal, the deals themselves show the progress.
    quiet = sys.stdout is None or sys.stdout.isatty()
    with progress("Drawing", found.batch_count, quiet, color) as advance:
        for batch in found.batches(names):
            yield from (map(", ".join, hands) for hands in batch)
            advance()
