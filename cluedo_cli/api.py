"""The Python interface. Imports wait for the call, so that the command starts quickly."""

from typing import Any


def deduce(log: str | bytes) -> dict[str, Any]:
    """Everything that is certain, as `cluedo deduce --json` gives it."""
    from cluedo_cli.cli.reports.notepad import deduce_report
    from cluedo_cli.cli.running import document_of

    return document_of(log, deduce_report)


def find_odds(log: str | bytes) -> dict[str, Any]:
    """Every chance, as `cluedo odds --json` gives it."""
    from cluedo_cli.cli.reports.odds import odds_report
    from cluedo_cli.cli.running import document_of

    return document_of(log, lambda inquiry: odds_report(inquiry.odds))


def advise(log: str | bytes) -> dict[str, Any]:
    """What to do now, as `cluedo advise --json` gives it."""
    from cluedo_cli.cli.reports.advice import advice_report
    from cluedo_cli.cli.running import document_of

    return document_of(log, advice_report)
