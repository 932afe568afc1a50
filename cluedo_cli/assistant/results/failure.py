"""An error as a result, and the answer of `check`, to which a clash is no error."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.game.errors import CluedoError, Remark

if TYPE_CHECKING:
    from cluedo_cli.mend.repairs import Repair


@dataclass(frozen=True, eq=False)
class Failure(Result):
    """An error as a result, so that it has JSON like any other."""

    error: CluedoError

    def own_keys(self) -> Json:
        error = self.error
        details = [
            {
                "message": r.message,
                "lines": list(r.lines),
                "column": column(r),
                "hint": r.hint or None,
                "offers": list(r.offers),
            }
            for r in error.remarks
        ]
        summary = {"kind": error.kind, "message": str(error), "lines": error.lines}
        keys: Json = {"ok": False, "error": summary | {"details": details}}
        if isinstance(error, Clash):
            from cluedo_cli.assistant.results.explanation import steps_json

            keys["steps"] = steps_json(error.steps())
            keys["repairs"] = [
                {
                    "line": r.line,
                    "text": r.text,
                    "reason": r.reason,
                    "also_delete": [*r.also_delete],
                }
                for r in error.diagnosis.repairs
            ]
            keys |= error.keys
        return keys


def column(remark: Remark) -> int | None:
    """The column, from 1, that a remark points at, or None if it is about no line."""
    if remark.span:
        return remark.span[0] + 1
    return 1 if remark.lines else None


@dataclass(frozen=True, eq=False)
class Check(Result):
    """Whether a log is possible, with the clash if it is not."""

    lines_of_play: int
    doubted: tuple[int, ...] = ()  # the lines that a tolerated slip may be on
    clash: Clash | None = None

    @property
    def ok(self) -> bool:
        return not (self.doubted or self.clash)

    @property
    def repairs(self) -> "tuple[Repair, ...]":
        return tuple(self.clash.diagnosis.repairs) if self.clash else ()

    def own_keys(self) -> Json:
        return Failure(self.clash).own_keys() if self.clash else {"ok": self.ok, "repairs": []}
