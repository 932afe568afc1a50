"""The two faults of a name that code acts on: it means nothing, or several things."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.statements import Name
from cluedo_cli.wording.errors import names
from cluedo_cli.wording.message import Message


@dataclass(frozen=True, kw_only=True)
class UnknownName(Remark):
    """A word that is no card, player, verb or value. It may be a mistyping of the `candidates`."""

    name: Name
    candidates: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class AmbiguousName(Remark):
    """A name that could be any of the `candidates`.

    It is contested if it would be clear but for a whole word of another name, as "Bar" is between
    the Barber Shop and the Station Bar. A file with such a name opens, with a warning.
    """

    name: Name
    candidates: tuple[str, ...]
    is_contested: bool

    def as_warning(self, line: int) -> "AmbiguousName":
        what = names.EITHER_WAY(name=self.name.text, candidates=self.candidates)
        return replace(self, what=what, lines=(line,))


def unknown_name(
    message: Message, name: Name, near: str | None, hint: Message | str = "", **blanks: object
) -> UnknownName:
    """The error for an unknown name. `hint` is for when no known one is `near` it."""
    what = message(name=name.text, hint=names.DID_YOU_MEAN(name=near) if near else hint, **blanks)
    return UnknownName(what, span=name.span, name=name, candidates=(near,) if near else ())


def ambiguous_name(name: Name, candidates: Sequence[str], is_contested: bool) -> AmbiguousName:
    what = names.AMBIGUOUS(name=name.text, candidates=tuple(candidates))
    return AmbiguousName(
        what, span=name.span, name=name, candidates=tuple(candidates), is_contested=is_contested
    )


def contested_name_in(error: CluedoError) -> AmbiguousName | None:
    remark = error.remarks[0]
    return remark if isinstance(remark, AmbiguousName) and remark.is_contested else None
