"""Everything that we tell a user is wrong, and the limits that we state."""

from dataclasses import dataclass
from typing import Literal

from cluedo_cli.wording.errors import effort
from cluedo_cli.wording.message import Message

Kind = Literal["usage", "syntax", "rules", "contradiction", "limit"]

MAX_BYTES = 1_000_000
MAX_EXPORT_BYTES = 8_000_000
MAX_STATEMENTS = 10_000
MAX_LINE_LENGTH = 1_000
MAX_PLAYERS = 12
MAX_CARDS = 64
MAX_SAMPLES = 1_000_000


@dataclass(frozen=True)
class Remark:
    """An error or a warning. `span` is the offending text's offsets in its first line."""

    what: Message
    lines: tuple[int, ...] = ()
    span: tuple[int, int] | None = None
    offers: tuple[str, ...] = ()  # whole lines that the refused one may have meant

    @property
    def message(self) -> str:
        return str(self.what)

    @property
    def hint(self) -> str:
        return self.what.hint()

    def is_a(self, *messages: Message) -> bool:
        return self.what.is_a(*messages)


class CluedoError(Exception):
    """A log or request that has no answer. `kind` says why, and `lines` says where."""

    def __init__(self, kind: Kind, *remarks: Remark | Message | str) -> None:
        super().__init__(kind, *remarks)
        self.kind = kind
        # Plain text is for programs that raise it themselves. Ours are all in `wording/errors/`.
        causes = (Message(cause) if isinstance(cause, str) else cause for cause in remarks)
        self.remarks = tuple(c if isinstance(c, Remark) else Remark(c) for c in causes)

    @property
    def lines(self) -> list[int]:
        return sorted({line for remark in self.remarks for line in remark.lines})

    def is_a(self, *messages: Message) -> bool:
        """Whether its first cause is one of these."""
        return any(remark.is_a(*messages) for remark in self.remarks[:1])

    def __str__(self) -> str:
        return "\n".join(f"{r.message} ({r.hint})" if r.hint else r.message for r in self.remarks)


def impossible() -> CluedoError:
    """The error for a fact set that no deal fits. The `mend` folder finds the lines to blame."""
    return CluedoError("contradiction", effort.NO_DEAL)


def check_samples(count: int) -> None:
    """Refuse a number of samples that is past the limit."""
    if count > MAX_SAMPLES:
        raise CluedoError("limit", effort.TOO_MANY_SAMPLES(count=count, most=MAX_SAMPLES))
