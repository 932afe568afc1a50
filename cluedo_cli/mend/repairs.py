"""Changes to one line that make a log possible, ranked by how well each explains it.

By Bayes' rule, a repair's chance goes as the chance of its slip times the deals that then fit.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cluedo_cli.game.corrections import with_my_card, without_inferred_passes
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.facts import Holds, facts_of_event
from cluedo_cli.game.game import Game
from cluedo_cli.log.edits import Edit, Events, Remove, Replace, Setting
from cluedo_cli.log.edits_to_text import line_changes
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.logic.solver import is_possible
from cluedo_cli.mend.deal_sample import DealSample
from cluedo_cli.mend.slips import HEADER_CARE, Rewrite, admissions, misnamed, misnaming, rewrites
from cluedo_cli.mend.table_slips import TableSlip, miscounts, unknown_sizes
from cluedo_cli.wording.errors import repairs as reasons
from cluedo_cli.wording.message import Message

_OFFERED = 8
_AT_ONCE = 3  # the repairs that come before the honest one
_EDGES = 4_000_000  # of counting, for all the suspect lines together
_UNEXPLAINED = 2e-5  # the chance of a slip of no kind that we know
_REREADS = 20_000  # lines read again to check repairs


class Repair(NamedTuple):
    """An edit of one line that makes the log possible, and the slip that it supposes."""

    edit: Edit
    slip: Message
    changes: Mapping[int, str | None]  # the new text of each line, or None if it is deleted

    @property
    def line(self) -> int:
        return self.edit.line

    @property
    def text(self) -> str | None:
        return self.changes.get(self.line)

    @property
    def reason(self) -> str:
        return str(self.slip)

    @property
    def also_delete(self) -> tuple[int, ...]:
        """The lines of replies, which the new text takes over."""
        return tuple(line for line in self.changes if line != self.line)


def _repair(log: Log, edit: Edit, slip: Message) -> Repair:
    return Repair(edit, slip, line_changes([edit], log.lines, log).replaced)


def find_repairs(log: Log, suspects: Sequence[int], tables: Sequence[TableSlip]) -> list[Repair]:
    """Find and rank the repairs of the suspect lines and of the table.

    The best repair of each line comes first, likeliest line first, and then the rest by their own
    chance.
    """
    fact_set, edges = fact_set_of(log.game), _EDGES // max(len(suspects) + len(tables), 1)
    samples = {line: DealSample(fact_set.without({line}), edges) for line in suspects}
    scored = [
        (samples[n].total * chance, repair)
        for n in suspects
        for chance, repair in _of_line(log, n, samples[n], rewrites)
    ]
    for table in tables:
        deals = DealSample(fact_set_of(table.game), edges).total
        scored.append((deals * table.chance, _of_table(log, table)))
    scored += _of_miscounts(log, edges)
    scored += [
        (samples[line].total * _UNEXPLAINED, _dropping(log, line))
        for line in suspects
        if line != log.game.face_up_line
    ]
    ranked = _ranked(scored)
    if ranked:
        ranked[_AT_ONCE:_AT_ONCE] = _admission(log, ranked[0].line, samples)
    return _checked(log, list({(one.line, one.text): one for one in ranked}.values()))


def _admission(log: Log, line: int, samples: Mapping[int, DealSample]) -> list[Repair]:
    """The honest repair, if there is one: it leaves open what the line may have got wrong."""
    if line and line in log.game.header_lines:
        return []
    if line not in samples:
        return [
            _of_table(log, table) for table in unknown_sizes(log.game) if table.game.table.unsure
        ]
    found = _of_line(log, line, samples[line], admissions)
    return [repair for _, repair in sorted(found, key=lambda entry: -entry[0])[:1]]


def _of_table(log: Log, table_slip: TableSlip) -> Repair:
    table, written = table_slip.game.table, log.setup.headers["players"][1]
    uncounted = set(log.game.unstated_sizes) - set(table_slip.recounted)
    seats = [
        written[seat]
        if seat in uncounted
        else written[seat]
        | {"hand_size": table.hand_sizes[seat], "size_unknown": seat in table.unsure}
        for seat in table_slip.seating
    ]
    line = log.game.players_line or log.source.last + 1
    return _repair(log, Replace(line, Setting("players", seats)), table_slip.reason)


def _of_miscounts(log: Log, edges: int) -> Iterator[tuple[float, Repair]]:
    """Each card that `hand:` may lack or have too many, scored by its chance times the deals."""
    game, deck = log.game, log.game.table.deck

    def listing(cards: Sequence[Card], reason: Message) -> Repair:
        hand = Setting("hand", deck.named(sorted(cards)))
        return _repair(log, Replace(game.hand_line, hand), reason)

    for mended, chance in miscounts(game):
        if game.me is None or not is_possible(fact_set := fact_set_of(mended)):
            continue
        sample = DealSample(fact_set, edges)
        if mended.hand != game.hand:
            (extra,) = set(game.hand) - set(mended.hand)
            reason = reasons.NOT_IN_MY_HAND(card=deck.spoken(extra))
            yield sample.total * chance, listing(mended.hand, reason)
            continue
        for card in deck.cards:
            if card not in game.hand and (share := sample.share([Holds(game.me, card)])):
                reason = reasons.LEFT_OUT_OF_MY_HAND(card=deck.spoken(card))
                yield sample.total * chance * share, listing([*game.hand, card], reason)


def _of_line(
    log: Log, line: int, sample: DealSample, rewrite_by: Callable[[Game, Event], Iterator[Rewrite]]
) -> Iterator[tuple[float, Repair]]:
    """Each rewrite of a line that some sampled deal fits, scored by its chance times that share."""
    game, table = log.game, log.game.table
    if line in game.header_lines:
        yield from _of_header(log, line, sample)
        return
    events = [event for event in game.events if event.line == line]
    for at, event in enumerate(events):
        for rewrite in rewrite_by(game, event):
            mended = [*events[:at], *rewrite.events, *events[at + 1 :]]
            if share := sample.share(f for event in mended for f in facts_of_event(event, table)):
                stated = without_inferred_passes(table, event, rewrite.events)
                mended[at : at + len(rewrite.events)] = (with_my_card(game, e) for e in stated)
                repair = _repair(log, Replace(line, Events(table, tuple(mended))), rewrite.reason)
                yield rewrite.chance * share, repair


def _dropping(log: Log, line: int) -> Repair:
    is_turn = any(isinstance(e, Suggestion) and e.line == line for e in log.game.events)
    if line == log.game.hand_line:
        reason = reasons.HAND_IS_WRONG
    else:
        reason = reasons.TURN_IS_WRONG if is_turn else reasons.LINE_IS_WRONG
    return _repair(log, Remove(line), reason)


def _of_header(log: Log, line: int, sample: DealSample) -> Iterator[tuple[float, Repair]]:
    game, table = log.game, log.game.table
    key, holder, cards = "face up", table.holders[-1], table.face_up
    if line == game.hand_line and game.me is not None:
        key, holder, cards = "hand", game.me, game.hand
    for noted, meant, weight in misnamed(game, cards):
        mended = sorted({*cards, meant} - {noted})
        if share := sample.share(Holds(holder, card) for card in mended):
            edit = Replace(line, Setting(key, table.deck.named(mended)))
            yield HEADER_CARE * weight * share, _repair(log, edit, misnaming(game, noted, meant))


def _ranked(scored: list[tuple[float, Repair]]) -> list[Repair]:
    by_line: dict[int, float] = defaultdict(float)
    by_change: dict[tuple[int, str | None], float] = defaultdict(float)
    repairs: dict[tuple[int, str | None], Repair] = {}
    for score, repair in sorted(scored, key=lambda entry: -entry[0]):
        by_line[repair.line] += score
        by_change[repair.line, repair.text] += score
        repairs.setdefault((repair.line, repair.text), repair)
    ranked = [repairs[change] for change in sorted(by_change, key=lambda key: -by_change[key])]
    best = {repair.line: repair for repair in reversed(ranked)}
    firsts = [best[line] for line in sorted(by_line, key=lambda line: -by_line[line])]
    rest = [repair for repair in ranked if repair not in firsts]
    # Dropping the likeliest line is always on offer, since it asks nothing of one's memory.
    drop = [repair for repair in rest if repair.text is None and repair.line == firsts[0].line]
    others = [repair for repair in rest if repair not in drop]
    return [*firsts, *others[: max(_OFFERED - len(firsts) - len(drop), 0)], *drop]


def _checked(log: Log, repairs: list[Repair]) -> list[Repair]:
    """Keep the repairs after which the log still reads and is possible.

    Some deal fits each repair already, so only one that may change how other lines read is tried.
    """
    header_lines = log.setup.header_lines
    kept, budget = [], _REREADS
    for repair in repairs:
        if repair.line in header_lines or not log.setup.headers["players"][0] or log.shorthand:
            budget -= len(log.lines)
            if budget < 0 or not _reads_and_is_possible(log, repair):
                continue
        kept.append(repair)
    return kept


def _reads_and_is_possible(log: Log, repair: Repair) -> bool:
    try:
        mended = read_log(log.source.changed(repair.changes), log.board_text)
        return is_possible(fact_set_of(mended.game))
    except CluedoError:
        return False
