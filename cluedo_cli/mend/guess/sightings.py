"""The facts that a line states outside a turn, if we can account for all its words."""

from collections.abc import Sequence

from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Event, HeldAmong, Sighting
from cluedo_cli.game.table import Holder, Table
from cluedo_cli.mend.guess.forms import WHO, Clause, Form, clauses_in
from cluedo_cli.mend.guess.mentions import Mention

_HOLDER = "(player|me|envelope)"
_LIST = f"{_HOLDER} ((stop {_HOLDER})* and {_HOLDER})?"
_EITHER = f"oneof? {_HOLDER} (stop {_HOLDER})* (or at? {_HOLDER})+"
_CARDS = "card (stop? and? also? card)*"
_ANY_CARDS = "(nor|also)? card (stop? (and|or|nor)? also? (not has?)? card)*"
_HAS = "stop? also? yes? has+ also?"
_I_SAW = "(me? (can|has)? me? saw)"
_SLIP = "(drop|reveal|show) one?"
_FORMS: list[Form] = [
    (
        "aside",
        f"{_I_SAW} (?=stop|and|$|{_HOLDER}|card) | me? (lost|not saw) one? $ | oneof number $",
    ),
    ("aside", f"({WHO}? drop (at|to|one|unknown)* | (show|reveal) (to? witness)?) (?=stop|and|$)"),
    ("aside", f"({_I_SAW} at? player | player {_SLIP}) stop? and? {_I_SAW}? (?=player has)"),
    ("aside", f"{_I_SAW} (stop|at) (unknown|drop|show|at|to|enter)+ $"),
    ("has", f"but? {_HOLDER} {_HAS} {_CARDS} (also|at)? | player arrow card"),
    ("has", f"at? envelope (kind|weapon|room|suspect)? arrow? {_CARDS} | {_CARDS} envelope"),
    ("has", f"{_CARDS} (at|has by|has to|has arrow?) {_HOLDER} | card arrow {_HOLDER}"),
    ("has", "^ card (arrow|stop) player has $"),
    ("has", f"{_I_SAW} at? player (stop|and)? has? {_CARDS} | {_I_SAW} {_CARDS} at player"),
    ("has", f"player {_SLIP} (stop|and)* ({_I_SAW}|has)? {_CARDS}"),
    ("has", f"player has? witness? has? {_SLIP} (to? witness)? {_CARDS} (to witness)?"),
    ("has", f"player has witness {_CARDS} show | player show witness {_CARDS} show"),
    ("reveals", f"{WHO} {_SLIP} to? everyone stop? {_CARDS}"),
    ("reveals", f"{WHO} {_SLIP} {_CARDS} ((stop|and|to)* everyone (can? saw|to saw)?)+"),
    ("reveals", f"player reveal {_CARDS}"),
    ("lacks", f"but? {_LIST} stop? also? (can|has)? not has* {_ANY_CARDS} also?"),
    (
        "lacks",
        f"but? {_LIST} (has nor|has nothing|nor has) {_ANY_CARDS} | {_LIST} lacks at? {_CARDS}",
    ),
    ("lacks", f"{_HOLDER} has card (or card)* also? not | card not (at|has by) {_HOLDER}"),
    ("lacks", f"not has by {_HOLDER} {_CARDS} | ^ not card at? player $"),
    ("lacks", f"nor {_HOLDER} (nor {_HOLDER})+ has card (or card)*"),
    ("has one of", f"{_HOLDER} {_HAS} (oneof+ (number stop)? card ((stop|or|and)* card)+)"),
    ("has one of", f"{_HOLDER} {_HAS} stop? card (stop? card)* (stop? or card)+"),
    ("has one of", f"{_HOLDER} oneof+ card ((stop|or)* card)+"),
    ("among", f"{_EITHER} has card | card (oneof|or)? (at|has by|has arrow?) {_EITHER}"),
    ("nobody", "nobody has+ card ((stop|and|or|nor)* card)* | card has by? nobody"),
    ("has it", f"but? {_HOLDER} (can|has|yes)"),
    ("lacks it", f"but? {_HOLDER} can? not has? also? | nor can? {_HOLDER}"),
]
_END = "stop|and|but|player|me|envelope|lost"


def sightings_in(table: Table, gist: Sequence[Mention]) -> list[Event]:
    """The facts that the line states, or none if any part of it isn't sure."""
    events: list[Event] = []
    cards: tuple[Card, ...] = ()
    meaning = ""  # of the clause before
    if any(len(m.cards) > 1 or (m.cue == "me" and m.seat is None) for m in gist):
        return []
    for clause in clauses_in(_with_witnesses(gist), _FORMS, _END) or []:
        if clause.meaning == "aside":
            continue
        named = tuple(sorted({card for mention in clause.mentions for card in mention.cards}))
        is_correction = clause.meaning == "has it" and meaning != "lacks"
        if not named and (len(cards) != 1 or is_correction):
            return []  # we can't tell what "it" is, or who has it after all
        meaning = clause.meaning
        cards = named or cards
        events += _events_of(clause, _holders_in(table, clause), cards, table)
    return events


def _with_witnesses(gist: Sequence[Mention]) -> list[Mention]:
    """Mark the "me" of "Bob showed me" and of "Bob hat mir", who is not the holder."""
    marked = list(gist)
    for at, mention in enumerate(gist[1:], 1):
        is_shown = any(m.cue in ("show", "reveal") for m in gist[at - 1 : at + 3] or gist)
        is_object = gist[at - 1].cue in ("show", "reveal", "has", "player")
        if mention.cue == "me" and ((is_shown and is_object) or gist[at - 1].cue == "to"):
            marked[at] = mention._replace(cue="witness")
    return marked


def _holders_in(table: Table, clause: Clause) -> list[Holder]:
    """The holders that a clause is about. In "I saw Bob's Rope", that is only Bob."""
    seats = clause.seats
    if clause.has("saw") and clause.has("player"):
        seats = [m.seat for m in clause.mentions if m.cue == "player" and m.seat is not None]
    return [*seats, table.envelope] if clause.has("envelope") else [*seats]


def _events_of(
    clause: Clause, holders: Sequence[Holder], cards: tuple[Card, ...], table: Table
) -> list[Event]:
    match clause.meaning:
        case "nobody":
            return [HeldAmong(0, tuple(table.holders[table.envelope :]), cards)]
        case "among":
            return [HeldAmong(0, tuple(sorted(holders)), cards)]
        case "lacks" | "lacks it":
            return [Sighting(0, holder, "lacks", cards) for holder in holders]
        case "has one of":
            return [Sighting(0, holders[0], "has one of", cards)]
        case "reveals":
            return [Sighting(0, holders[0], "reveals", cards)]
    return [Sighting(0, holders[0], "has", cards)]
