"""What a line says, before its names are looked up. Text and JSON both come to these."""

from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Kind, Remark
from cluedo_cli.game.events import Verb
from cluedo_cli.log.syntax.tokens import Span, phrase_of
from cluedo_cli.log.syntax.vocabulary import Phrase
from cluedo_cli.wording.message import Message


class Name(NamedTuple):
    """A card, a player or a value as a line spells it, not yet looked up."""

    text: str  # as typed
    words: Phrase
    span: Span | None = None
    loose: bool = False  # it is only the start of a name, a title or a colour


Names = tuple[Name, ...]


LOST = Name("?", ())  # in place of a card that wasn't caught


def name_of(text: str) -> Name:
    return Name(text, phrase_of(text))


def span_of_names(names: Names) -> Span | None:
    spans = [name.span for name in names if name.span]
    return (min(spans)[0], max(spans)[1]) if spans else None


def error_at(names: Names, message: Message, kind: Kind = "syntax") -> CluedoError:
    """An error that points at these names in the line."""
    return CluedoError(kind, Remark(message, span=span_of_names(names)))


class Seated(NamedTuple):
    """One player's part of `players:`, such as "Ann as Scarlet (5)"."""

    name: Name
    suspects: Names = ()  # whose token the player has
    sizes: Names = ()
    is_me: bool = False


class Header(NamedTuple):
    key: str
    names: Names = ()
    seats: tuple[Seated, ...] = ()  # of `players:`


# In shorthand, an empty `who` stands for whoever is next.


class Suggests(NamedTuple):
    who: Names
    cards: Names
    may_be_nameless: bool = False  # only its place says that the first name is the asker's


class Accuses(NamedTuple):
    who: Names
    cards: Names


class Verdict(NamedTuple):
    who: Names
    right: bool


class Passes(NamedTuple):
    who: Names
    to: Name | None = None


class Shows(NamedTuple):
    who: Names
    card: Name | None = None
    to: Name | None = None
    may_be_a_peek: bool = False  # it is worded as "X shows A to Y" or "X shows Y a card"


class SomeoneShows(NamedTuple):
    who: Names  # one of these, or else one of all who are yet to reply
    card: Name | None = None
    to: Name | None = None


class Skips(NamedTuple):
    who: Names
    is_reply: bool = False  # "is skipped"
    is_never_a_turn: bool = False  # "answer unknown"


class OutOfTurn(NamedTuple):
    who: Names = ()


class Leaves(NamedTuple):
    who: Names


class AllMove(NamedTuple):
    who: Names = ()


class Peeks(NamedTuple):
    who: Names
    holder: Name
    card: Name | None = None


class SomeoneHas(NamedTuple):
    who: Names  # one of these, or else some player
    cards: Names
    nobody: bool = False  # no player, instead
    at_the_table: bool = False  # but one who has left may


class NobodyShows(NamedTuple):
    who: Names
    vague: bool = False  # "no answer" or a dash, which might also be about the reply before it


class Has(NamedTuple):
    who: Names
    verb: Verb
    cards: Names
    unseparated: bool = False


class Rolls(NamedTuple):
    who: Names
    total: int


class Enters(NamedTuple):
    who: Names
    room: Name


class MovesTo(NamedTuple):
    who: Names
    square: str


class TakesPassage(NamedTuple):
    who: Names
    room: Name | None = None


class Stays(NamedTuple):
    who: Names


AnyReply = Passes | Shows | SomeoneShows | NobodyShows | OutOfTurn
Deed = Suggests | Accuses | Rolls | Enters | MovesTo | TakesPassage | Stays | Skips
Statement = AnyReply | Deed | Verdict | Has | SomeoneHas | Leaves | Peeks | AllMove


class Reading(NamedTuple):
    """One parse of a line, as statements."""

    statements: tuple[Statement, ...]
    liberties: frozenset[str] = frozenset()  # what it takes to have been left out or cut short
    is_terse: bool = False  # it is shorthand
    is_risky: bool = False  # it deserves a warning that spells it out
    errors: tuple[Remark, ...] = ()
    warnings: tuple[Message, ...] = ()
    is_cut_in_a_turn: bool = False  # a play or a reply was in doubt, and is left out
    knows_its_asker: bool = False  # more than its place in the line tells who suggested
