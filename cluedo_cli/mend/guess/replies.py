"""The replies that a line gives to a suggestion, if we can account for all its words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluedo_cli.game.deck import CATEGORIES, Card
from cluedo_cli.game.events import MayHaveShown, Passed, Reply, Showed, Skipped, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import as_noted, noted_replies, yet_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.mend.guess.forms import WHO, Clause, Form, clauses_in
from cluedo_cli.mend.guess.mentions import Mention

_LIST = f"{WHO} (stop? and? {WHO})*"
_EITHER = f"oneof? {WHO} (stop {WHO})* (or {WHO})+"
_KIND = "(suspect|weapon|room)"
_MORE = "(has|show|to|at|asker|one|oneof)*"
_CARD = f"(stop? arrow? (card|{_KIND}) (show|to|asker|at)* | lost)"
_THEN = "(padding? stop | has? (saw|think) (and|stop)+ | unknown? unknown? and)?"
_SHOWS = f"{_THEN} (ordinal to)? asker? (say? yes|has|can|show|reveal|arrow yes?) {_MORE} {_CARD}?"
_VERBS = "(can|has|show|to|asker|one)*"
_CANNOT = f"""{_THEN} arrow? also? say? (can|has|show|asker)* also?
    (pass | nor {_VERBS} | (not|nothing|lacks) {_VERBS} (stop? nothing {_VERBS})?) also?"""
_NONE_CAN = f"arrow? (nobody (also (has|show))? {_VERBS} nothing? | everyone number? {_CANNOT})"
_UNSEEN = f"at? (kind|{_KIND})? (me|asker)? (lost | can? not (saw|hear)) (lost|kind|one|{_KIND})*"
_ROUND = "(one? (enter|has|pass)? round+ everyone?)"
_SHOWN = "(shown|has|show|ordinal) (card|one|to|asker|enter)*"
_FORMS: list[Form] = [
    ("aside", f"but? {_UNSEEN} (?=stop|and|$)"),  # didn't see which
    ("aside", "(chat+ | hedge card) (?=stop|$)"),  # probably the Rope
    ("aside", f"{_ROUND} (at | (?=(and|stop|but)* (nobody|everyone|{WHO})))"),
    ("aside", f"({_ROUND}|enter|has)? to {WHO} (?=(stop|and)+ {WHO} (has|show))"),  # it got to me
    ("aside", "(me has (everyone? number|one) | everyone me) (?=(stop|and)+ me? show)"),
    ("aside", "(pass|not)+ (?=(stop|and)+ nobody)"),  # nope, nobody
    ("remark", "((?<=stop)|(?<=and)) (unknown|chat|saw|enter|has|at|to|one|number|stop|and)+ $"),
    ("pending", f"(pending (show|{WHO})* | show pending) (?=stop|$)"),  # waiting on Cyd
    ("pending", f"({WHO}? not|nobody) has? show? pending"),  # Cyd hasn't yet
    ("early", "early"),  # out of turn
    ("passed", f"but? {_LIST} {_CANNOT}"),
    ("passed", f"(pass|nothing|not has?) by {_LIST} (or {WHO})*"),  # nothing from Cyd
    ("passed", f"pass {_LIST} (?=stop|$)"),
    ("passed", f"nor can? {WHO} (nor {WHO})* {_VERBS}"),  # neither could Cyd
    ("likewise", f"{WHO} (also|same) | (also|same) {WHO}"),  # Cyd too
    ("skipped", f"{WHO} has? skip | skip {WHO}"),
    ("showed", f"(but | arrow | ({_ROUND}|enter|has) to)? {WHO} {_SHOWS} (to saw)?"),
    ("showed", f"asker? card? {_SHOWN} stop? by {WHO} {_CARD}? (to asker)?"),  # shown by Dee
    ("showed", f"((?<=stop)|(?<=and)) enter? by {WHO} $"),  # and gets a card from Dee
    ("showed", f"by {WHO} asker shown card | {WHO} (one|card) show"),
    ("showed", f"((ordinal to)? show arrow? | arrow) {WHO} {_CARD}? (?=stop|$)"),  # -> Dee
    ("showed", f"{WHO} has (card|one)? (stop|and)+ show (to|asker)*"),  # Dee had one and showed it
    ("named", f"(^ | (?<=stop) | {_ROUND} to) {WHO} {_CARD}? $ | (?<=pass) {WHO} card $"),
    ("named", f"{_NONE_CAN} stop? but {WHO} $ | nobody but {WHO} {_SHOWS}"),
    ("named", f"everyone also? but {WHO} {_CANNOT} $"),  # all but Dee passed
    ("mine", f"show {_MORE} card me?"),  # showed her my Hall
    ("either", f"(arrow | (show|shown) by)? {_EITHER} ({_SHOWS})?"),
    ("someone", f"but? someone {_SHOWS} ({_UNSEEN})?"),
    ("someone", f"but? someone {_SHOWS} (stop|but)+ me (unknown|enter|at|to|and|lost)+ $"),
    ("someone", f"but? {_UNSEEN} show (?=stop|$)"),  # didn't see who showed
    ("nobody", f"but? {_NONE_CAN} | everyone also {_CANNOT} | pass everyone | {_ROUND} $"),
    ("nobody", "((shown|has)? nothing | not show? | pass) by (anybody|everyone)"),
    ("nobody", "show (by|arrow)+ (nobody|nothing)"),  # shown by: none
    ("nobody", "^ (stop|arrow|and|at)* (nothing show? | not show) $"),
]
_END = "stop|and|but|player|me|nobody|someone|everyone|arrow|nor|early|lost|asker (not|lost)"


def with_replies(game: Game, asking: Suggestion, said: Sequence[Mention]) -> Suggestion | None:
    """The suggestion with the replies that these mentions give, or None if they aren't sure."""
    said = [m._replace(cue="asker") if m.seat == asking.seat else m for m in said]
    if (clauses := clauses_in(said, _FORMS, _END)) is None:
        return None
    noted = {reply.seat: reply for reply in noted_replies(asking)}
    for at, clause in enumerate(clauses):
        replies = _replies_in(game, asking, clause, clauses[:at] + clauses[at + 1 :])
        if replies is None or not all(_note(noted, reply) for reply in replies):
            return None
    is_early = any(clause.meaning == "early" for clause in clauses)
    return as_noted(game.table, replace(asking, is_out_of_turn=is_early), noted.values())


def _note(noted: dict[Seat, Reply], reply: Reply) -> bool:
    """Add a reply, and say whether it agrees with any that the seat has already."""
    earlier = noted.setdefault(reply.seat, reply)
    if isinstance(earlier, Showed) and isinstance(reply, Showed) and earlier.card is None:
        noted[reply.seat] = reply
    elif isinstance(earlier, Showed) and reply == Showed(reply.seat):
        return True
    return noted[reply.seat] == reply


def _replies_in(
    game: Game, asking: Suggestion, clause: Clause, others: Sequence[Clause]
) -> list[Reply] | None:
    """What one clause says, or None if it makes no sense beside the others."""
    waiting, seats = yet_to_reply(game.table, asking), clause.seats
    cards = list(_cards_shown(game, asking, clause)) if clause.meaning != "aside" else []
    if len(cards) > 1 or not set(cards) <= set(asking.cards):
        return None
    card = cards[0] if cards else None
    passers = {seat for other in others if other.meaning == "passed" for seat in other.seats}
    meanings = {other.meaning for other in others}
    match clause.meaning:
        case "aside" | "early":
            return []
        case "pending" if meanings <= {"passed", "aside"} and not passers & {*seats}:
            return []
        case "remark" if meanings & {"showed", "mine", "nobody"}:
            return []  # what was seen to happen isn't undone by a remark on it
        case "passed" if seats:
            return [Passed(seat) for seat in seats]
        case "likewise" if others and others[0].meaning == "passed":
            return [Passed(seat) for seat in seats]
        case "nobody":
            return [Passed(seat) for seat in waiting]
        case "skipped" if seats:
            return [Skipped(seats[0])]
        case "showed" if seats:
            return [Showed(seats[0], card)]
        case "named" if seats and "aside" not in meanings:
            return [Showed(seats[0], card)]
        case "mine" if game.me is not None and card in game.hand:
            return [Showed(game.me, card)]
        case "either" | "someone":
            among = seats if clause.meaning == "either" else waiting
            return [MayHaveShown(seat, card) for seat in among if seat not in passers]
    return None


def _cards_shown(game: Game, asking: Suggestion, clause: Clause) -> Iterator[Card]:
    """The cards that a clause names, or means by "the room". Those asked for are the likelier."""
    category = game.table.deck.category
    for mention in clause.mentions:
        yield from [card for card in mention.cards if card in asking.cards] or mention.cards
        yield from (card for card in asking.cards if CATEGORIES[category(card)] == mention.cue)
