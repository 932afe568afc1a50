"""The options that a log is opened with, which outlive any one log."""

from dataclasses import dataclass

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.past import Past
from cluedo_cli.game.evidence import SLIP_RATE
from cluedo_cli.log.lines import Source


@dataclass(frozen=True)
class LogOptions:
    seed: int = 0
    tolerate: int = 0
    distrust: bool = False
    slips: float = SLIP_RATE
    board: str | None = None  # the text of a board file
    past: Past | None = None  # earlier games, by which the rivals are read

    def open(self, source: Source, name: str = "") -> Assistant:
        return Assistant(source, name=name, **vars(self))
