"""A message as data: which one it is, and the values for its blanks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from string import Formatter
from typing import Any

from cluedo_cli.wording.prose import joined, on_lines

Places = Callable[[Iterable[int]], str]  # how a front end names some lines of the log


@dataclass(frozen=True)
class Message:
    """A sentence with blanks, as for `str.format`, and a hint for whoever writes the log's text.

    Calling it fills the blanks. They take three more formats: `{lines:place}` names one line or
    several as the front end does, and `{names:and}` and `{names:or}` make a list. A value may be
    another message.
    """

    template: str
    hint_template: str = ""
    values: tuple[tuple[str, Any], ...] = ()

    def __call__(self, **values: object) -> "Message":
        frozen = ((k, tuple(v) if isinstance(v, list) else v) for k, v in values.items())
        return Message(self.template, self.hint_template, tuple(frozen))

    def is_a(self, *others: "Message") -> bool:
        """Whether this is one of these messages, whatever is in its blanks."""
        return any(self.template is other.template for other in others)

    def text(self, places: Places = on_lines) -> str:
        return self._filled(self.template, places)

    def hint(self, places: Places = on_lines) -> str:
        return self._filled(self.hint_template, places)

    def __str__(self) -> str:
        return self.text()

    def _filled(self, template: str, places: Places) -> str:
        return _Blanks(places).format(template, **dict(self.values)) if self.values else template


class _Blanks(Formatter):
    def __init__(self, places: Places) -> None:
        self._places = places

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self._places)
        if format_spec == "place":
            return self._places([value] if isinstance(value, int) else value)
        if format_spec in ("and", "or"):
            return joined((self.format_field(item, "") for item in value), format_spec)
        return format(value, format_spec)
