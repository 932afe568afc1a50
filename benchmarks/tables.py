"""Results as Markdown, ready for docs/figures.md."""

from cluedo_cli.arena.tournament import wilson_interval


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))


def share(hits):
    """The share of true values, with its 95% interval."""
    low, high = wilson_interval(sum(hits), len(hits))
    return f"{sum(hits) / len(hits):.1%} ({100 * low:.1f}-{100 * high:.1f})"
