"""What a statement still tells when one of its names could be either of two."""

from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.replies import noted_replies
from cluedo_cli.log.line_events import Entry
from cluedo_cli.log.names.errors import AmbiguousName
from cluedo_cli.log.replies import give_up_on_replies
from cluedo_cli.log.syntax import statements as said
from cluedo_cli.log.syntax.statements import LOST, Name, Names, Statement, name_of


def weakened(statement: Statement, unclear: AmbiguousName, entry: Entry) -> list[Statement]:
    """The statements that hold whichever of the candidates was meant."""
    name = unclear.name
    either = tuple(name_of(text)._replace(span=name.span) for text in unclear.candidates)
    if name in statement.who:
        others = tuple(who for who in statement.who if who != name)
        return _by_either(statement, others, either, entry)
    match statement:
        case said.Suggests(cards=cards) | said.Accuses(cards=cards):
            return [statement._replace(cards=tuple(LOST if c == name else c for c in cards))]
        case said.Has() | said.SomeoneHas():
            return _of_either(statement, tuple(c for c in statement.cards if c != name), either)
        case said.Shows(to=to, may_be_a_peek=True) if to == name and not entry.events:
            give_up_on_replies(entry)  # it is a reply only if it was shown to the asker
        case said.Passes(to=to) | said.Shows(to=to) | said.SomeoneShows(to=to) if to == name:
            return [statement._replace(to=None)]
        case said.Shows(card=card) | said.SomeoneShows(card=card) if card == name:
            return [statement._replace(card=None)]
        case said.Peeks(card=card) if card == name:
            return [statement._replace(card=None)]
        case said.TakesPassage():
            return [statement._replace(room=None)]
    return []


def _of_either(fact: said.Has | said.SomeoneHas, sure: Names, either: Names) -> list[Statement]:
    if isinstance(fact, said.Has) and fact.verb == "has one of":
        return [fact._replace(cards=tuple({c.words: c for c in sure + either}.values()))]
    facts: list[Statement] = [fact._replace(cards=sure)] if sure else []
    if isinstance(fact, said.Has) and fact.verb != "lacks":
        facts.append(said.Has(fact.who, "has one of", either))
    return facts


def _by_either(statement: Statement, others: Names, either: Names, entry: Entry) -> list[Statement]:
    """The same for an unclear player. A play of theirs is left out, and so are its replies."""
    may_reply = tuple(name for name in either if _may_reply(name, entry)) or either
    match statement:
        case said.Shows(_, card, to) if not entry.setup.game.table.all_answer:
            return [said.SomeoneShows(may_reply, card, to)]
        case said.Shows() | said.Skips() if not entry.progress.is_lost:
            give_up_on_replies(entry)
        case said.SomeoneShows():
            return [statement._replace(who=others + may_reply)]
        case said.SomeoneHas():
            return [statement._replace(who=others + either)]
        case said.Has(verb="has" | "reveals"):
            return [said.SomeoneHas(either, statement.cards)]
        case said.Passes() | said.Has() if others:
            return [statement._replace(who=others)]
    return []


def _may_reply(player: Name, entry: Entry) -> bool:
    last, seat = entry.progress.last, entry.seat((player,))
    if not isinstance(last, Suggestion):
        return False
    replied = (reply.seat for reply in noted_replies(last))
    return seat not in (last.seat, *entry.progress.absent, *replied)
