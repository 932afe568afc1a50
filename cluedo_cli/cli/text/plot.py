"""The odds of each card being in the envelope, drawn over the lines of a game."""

import io
import logging
import warnings
from pathlib import Path

import numpy as np

from cluedo_cli.advice.review import Review
from cluedo_cli.cli.terminal import clipped, harmless
from cluedo_cli.game.deck import CATEGORIES
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import command_line

_DASHES = ("-", "--", ":", "-.")
_LEGEND_ROWS = 11


def check_can_plot(path: str) -> None:
    """Raise a usage error unless the path names a PNG or an SVG, and matplotlib is installed."""
    if Path(path).suffix.lower() not in (".png", ".svg"):
        raise CluedoError("usage", command_line.PLOT_SUFFIX(path=path))
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise CluedoError("usage", command_line.PLOT_EXTRA) from None


def plot_review(review: Review, path: str) -> None:
    """Draw a review's odds, with a panel for each category, and save the picture at `path`."""
    from matplotlib import rc_context

    picture, kind = io.BytesIO(), Path(path).suffix[1:].lower()
    # Names are text, never TeX. The salt and the missing date keep the bytes the same each time.
    with (
        rc_context({"text.parse_math": False, "svg.hashsalt": "cluedo"}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")
        _draw(review, picture, kind)
    try:
        Path(path).write_bytes(picture.getvalue())
    except OSError as error:
        raise CluedoError(
            "usage", command_line.CANT_WRITE(path=path, cause=error.strerror)
        ) from None


def _draw(review: Review, picture: io.BytesIO, kind: str) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    table, moments = review.start.table, [review.start, *(turn.odds for turn in review.turns)]
    lines = [turn.line for turn in review.turns]
    lines = [min(lines, default=1) - 1, *lines]
    chances = np.array([odds.cards[table.envelope] for odds in moments])
    figure = Figure(figsize=(9, 7.5), layout="constrained")
    estimated = " (estimated)" if any(odds.deals is None for odds in moments) else ""
    figure.suptitle(f"Chance of being in the envelope{estimated}")
    panels = figure.subplots(3, sharex=True)
    for panel, name, cards in zip(panels, CATEGORIES, table.deck.categories, strict=True):
        drawn = [card for card in cards if chances[0, card]]
        curves = []
        for at, card in enumerate(drawn):
            weight = 3 if chances[-1, card] == chances[-1, drawn].max() else 1.4
            style = {"linestyle": _DASHES[at // 10 % 4], "linewidth": weight}
            curves += panel.step(lines, chances[:, card], where="post", **style)
        labels = [clipped(harmless(label), 24) for label in table.deck.named(drawn)]
        if review.solved_at in lines:
            curves.append(panel.axvline(review.solved_at, color="black", linestyle=":"))
            labels.append("solved")
        columns = -(-len(labels) // _LEGEND_ROWS)
        panel.legend(
            curves,
            labels,
            loc="center left",
            bbox_to_anchor=(1, 0.5),
            ncols=columns,
            frameon=False,
            fontsize="small",
        )
        panel.set(ylabel=name.title(), ylim=(-0.03, 1.05))
        panel.yaxis.set_major_formatter(PercentFormatter(1))
        panel.spines[["top", "right"]].set_visible(False)
    panels[-1].set_xlabel("Line of the log")
    panels[-1].xaxis.set_major_locator(MaxNLocator(integer=True))
    figure.savefig(
        picture, format=kind, dpi=100, metadata={"Date": None} if kind == "svg" else None
    )
