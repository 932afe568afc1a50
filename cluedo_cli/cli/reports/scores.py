"""Suggestions with their three scores."""

from collections.abc import Iterator

from cluedo_cli.advice.ranking import Ranking, Score
from cluedo_cli.cli.reports.report import Data
from cluedo_cli.cli.terminal import Cell, Line, Styled, aligned, wrapped
from cluedo_cli.game.deck import Deck


def score_data(deck: Deck, score: Score) -> Data:
    return {
        "cards": deck.named(score.trio),
        "information_bits": score.information_bits,
        "reply_entropy_bits": score.reply_entropy_bits,
        "envelopes_left": score.envelopes_left,
    }


def scores_data(deck: Deck, ranking: Ranking) -> Data:
    suggestions = [score_data(deck, score) for score in ranking.scores]
    method = "sample" if ranking.error_bits else "exact"
    return {"suggestions": suggestions, "method": method, "error_bits": ranking.error_bits}


def scores_text(deck: Deck, ranking: Ranking, title: str) -> Iterator[Line]:
    titles = (title, "bits", "reply bits", "envelopes left")
    rows: list[list[Cell]] = [[Styled(text, "bold") for text in titles]]
    for trio, information, entropy, left in ranking.scores:
        rows.append(
            [f"  {deck.listed(trio)}", f"{information:.2f}", f"{entropy:.2f}", f"{left:.1f}"]
        )
    yield from aligned(rows, "<>")
    if ranking.error_bits:
        yield from wrapped(f"These scores are estimates, within about {ranking.error_bits:g} bit.")
