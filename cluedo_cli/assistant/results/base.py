"""What all results have in common."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cluedo_cli.game.errors import Remark
from cluedo_cli.game.table import Deal, Table
from cluedo_cli.log.names.later_names import renamed
from cluedo_cli.log.records import FORMAT
from cluedo_cli.wording.errors import effort
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.prose import on_lines

Json = dict[str, Any]
T = TypeVar("T")

SAMPLED = Remark(effort.SAMPLED)


@dataclass(frozen=True, eq=False, kw_only=True)
class Result:
    """An answer, with the name of its input and any warnings. Two are equal if their JSON is."""

    source: str | None = None
    warnings: tuple[Remark, ...] = ()
    places: Places = on_lines  # how its sentences name lines of the log
    json_names: Mapping[str, str] = field(default_factory=dict)  # of cards, where they differ

    @property
    def caveats(self) -> tuple[Remark, ...]:
        """The warnings that come of how this result was worked out."""
        return ()

    def to_json(self) -> Json:
        """The document that this result's command prints with `--json`."""
        keys = self.own_keys()
        return self.frame() | (renamed(keys, self.json_names) if self.json_names else keys)

    def frame(self) -> Json:
        """The JSON keys that every result has."""
        warnings = [{"message": w.message, "lines": list(w.lines)} for w in self.warnings]
        frame: Json = {"format": FORMAT, "source": self.source, "warnings": warnings}
        if self.json_names:
            frame["card_names"] = {key: name for name, key in self.json_names.items()}
        return frame

    def own_keys(self) -> Json:
        """The JSON keys that only this kind of result has."""
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.to_json() == other.to_json()


R = TypeVar("R", bound=Result)


class ByCard(dict[str, T]):
    """Values by a card's name, which also answer to the name that JSON has for it."""

    def __init__(self, items: Iterable[tuple[str, T]], json_names: Mapping[str, str]) -> None:
        super().__init__(items)
        self._by_json_name = {key: self[name] for name, key in json_names.items()}

    def __missing__(self, key: str) -> T:
        return self._by_json_name[key]


def hands_of(table: Table, deal: Deal) -> dict[str, list[str]]:
    """A deal as each holder's cards, all by name."""
    hands: dict[str, list[str]] = {name: [] for name in table.holder_names}
    for card, holder in zip(table.deck.names, deal, strict=True):
        hands[table.holder_names[holder]].append(card)
    return hands
