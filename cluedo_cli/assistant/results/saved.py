from collections.abc import Mapping
from dataclasses import dataclass

from cluedo_cli.assistant.results.base import Json, Result


@dataclass(frozen=True, eq=False)
class Saved(Result):
    changes: Mapping[int, str | None]  # by line: its new text, or None if it was deleted

    def own_keys(self) -> Json:
        line = min(self.changes)
        return {"ok": True, "line": line, "text": self.changes[line]}
