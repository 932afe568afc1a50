"""Why a card is where it is."""

from collections.abc import Iterator

from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.naming import card_called, holder_called
from cluedo_cli.cli.reports.report import Data, Report, hands_data, hands_text
from cluedo_cli.cli.reports.steps import steps_data, steps_text
from cluedo_cli.cli.terminal import Line, heading, wrapped
from cluedo_cli.game.facts import Holds
from cluedo_cli.proof.explain import explain


def explanation_report(inquiry: Inquiry, card_name: str, holder_name: str | None = None) -> Report:
    log, table = inquiry.log, inquiry.game.table
    card = card_called(log, card_name)
    holder = None if holder_name is None else holder_called(log, holder_name)
    found = explain(inquiry.game, card, holder)
    holder = found.claim.holder if found.claim else holder

    def data() -> Data:
        return {
            "card": table.deck.names[card],
            "holder": None if holder is None else table.holder_names[holder],
            "holds": isinstance(found.claim, Holds) if found.claim else None,
            "answer": found.answer,
            "steps": steps_data(found.steps),
            "lines": log.whole(found.lines),
            "deals": [hands_data(table, deal) for deal in found.deals],
        }

    def text() -> Iterator[Line]:
        yield from [heading(found.answer), ""] if found.claim else wrapped(found.answer)
        yield from steps_text(found.steps)
        for title, deal in zip(
            ("This deal fits the log:", "So does this:"), found.deals, strict=False
        ):
            yield from ("", heading(title), *hands_text(table, deal))

    return Report(data, text)
