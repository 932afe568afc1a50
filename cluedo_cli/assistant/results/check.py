from dataclasses import dataclass
from typing import TYPE_CHECKING

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.assistant.results.failure import Failure

if TYPE_CHECKING:
    from cluedo_cli.mend.repairs import Repair


@dataclass(frozen=True, eq=False)
class Check(Result):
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
