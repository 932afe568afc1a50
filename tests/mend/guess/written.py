"""What becomes of a freely written line whose meaning is known."""

from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Holds, HoldsOneOf, Lacks
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from cluedo_cli.log.records import events_text
from cluedo_cli.logic.solver import is_possible
from cluedo_cli.mend.guess.gist import gist_of
from cluedo_cli.mend.guess.mentions import mentions_in
from cluedo_cli.mend.guess.offers import offers_after, with_offers
from tests.helpers import TABLE

PLAIN_TABLE = "players: Ann (5), Bob (5), Cyd (4), Dee (4)\nme: Ann\n"


class Fate(NamedTuple):
    is_read: bool  # and else it was refused
    is_warned: bool
    outcomes: tuple[str, ...]  # the line itself if it was read, and else its offers
    as_meant: list[bool]  # for each of the outcomes
    false: list[bool]


def log_of(text):
    return read_log(Source(numbered(text)))


def gist(line, table=TABLE):
    return gist_of(mentions_in(line, log_of(table).setup))


def offered(line, before="", table=TABLE):
    """The brief text of each offer for a line, whether or not the reader would refuse it."""
    log = log_of(table + before)
    return [offer.brief for offer in offers_after(log, max(log.lines) + 1, line)]


def said_by(game):
    """A game's table and events, however its lines were broken."""
    return game.table, [events_text([event], game.table) for event in game.events]


def follows(fact, known):
    """Whether the fact holds in every deal that fits the fact set `known`."""
    return not any(is_possible(known.plus(way)) for way in _ways_to_fail(fact, known.table))


def _ways_to_fail(fact, table):
    """Lists of facts, such that this one is false just if all those of some list are true."""
    match fact:
        case Holds(holder, card):
            return [[Lacks(holder, card)]]
        case Lacks(holder, card):
            return [[Holds(holder, card)]]
        case HoldsOneOf(holder, cards):
            return [[Lacks(holder, card) for card in cards]]
        case EnvelopeIsNot(trio):
            return [[Holds(table.envelope, card) for card in trio]]
        case Either(alternatives):
            failures = (
                tuple(tuple(way) for part in parts for way in _ways_to_fail(part, table))
                for parts in alternatives
            )
            return [[Either(ways) for ways in failures]] if all(alternatives) else []


def is_false(game, meant):
    """Whether the game has a fact that doesn't follow from the meant one."""
    known = fact_set_of(meant)
    if not is_possible(known):  # everything follows from a clash, so my hand is left out
        known = known.without({meant.hand_line})
    assert is_possible(known), "the meant log clashes"
    facts = (fact for fact in fact_set_of(game).facts if fact.line != game.hand_line)
    return not all(fact in known.facts or follows(fact, known) for fact in facts)


def fate_of(case):
    """What is read from the last line of a case, or is offered for it."""
    start = "".join(f"{line}\n" for line in case.get("before", ()))
    if "players:" not in start + case["typed"]:
        edition = case.get("edition")
        start = (f"edition: {edition}\n{PLAIN_TABLE}" if edition else TABLE) + start
    meant, lines = log_of(start + case["meant"]).game, numbered(start + case["typed"])
    *above, last = lines.values()
    try:
        is_warned = any(max(lines) in w.lines for w in read_log(Source(lines)).warnings)
        is_read, outcomes = True, (last,)
    except CluedoError as error:
        is_read = is_warned = False
        outcomes = with_offers(error, lines, read_log).remarks[-1].offers
    games = [log_of("\n".join([*above, outcome])).game for outcome in outcomes]
    as_meant = [said_by(game) == said_by(meant) for game in games]
    false = [not same and is_false(game, meant) for game, same in zip(games, as_meant, strict=True)]
    return Fate(is_read, is_warned, outcomes, as_meant, false)
