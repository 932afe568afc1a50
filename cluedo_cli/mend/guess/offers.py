"""The guesses at a refused line that the reader accepts, likeliest first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Event
from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.game.facts import facts_of_event
from cluedo_cli.log.canonical import Added, added_by, canonical_text, content_of, header_text
from cluedo_cli.log.edits import Replace
from cluedo_cli.log.lines import Lines, Source
from cluedo_cli.log.outline import lines_upto
from cluedo_cli.log.reader import Log, read_on
from cluedo_cli.log.syntax.tokens import split_comment
from cluedo_cli.logic.distinct_facts import distinct_facts
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.mend.guess.mentions import Names, mentions_in
from cluedo_cli.mend.guess.respelling import as_headers, respelt
from cluedo_cli.mend.guess.statements import guesses

ReadLog = Callable[[Source], Log]

MOST_OFFERS = 3
# Scores are in the points of `statements.py`.
_FAIR, _MARGIN, _RESPELT, _IMPOSSIBLE = 4, 4, 13, 3
_MOST_CHECKED = 10  # guesses for one line
_EFFORT = 200_000  # lines gone over again, for all the refused lines of a log


class Offer(NamedTuple):
    text: str  # in canonical form
    brief: str  # less the passes that only follow from the seating
    events: tuple[Event, ...] = ()
    edit: Replace | None = None  # that puts it in place of the refused line
    is_retyping: bool = False  # it is the next line that was typed, in place of the refused one


def offers_after(log: Log, number: int, text: str) -> list[Offer]:
    """What this text may have meant, as line `number` after these lines."""
    bare = split_comment(text)[0] or text
    scored: list[tuple[float, str]] = [
        (_RESPELT, line) for line in respelt(bare, _remarks_on(log, number, bare))
    ]
    scored += [(_RESPELT, line) for _, line in as_headers(bare)]
    found = guesses(log.game, mentions_in(bare, Names(log.setup)))
    for score, events in sorted(found, key=lambda guess: -guess.score)[:_MOST_CHECKED]:
        replied = events[0] if events[0].line else None
        scored.append(
            (
                score,
                canonical_text(
                    log.game.table, log.game, Added(replied, () if replied else events), brief=True
                ),
            )
        )
    so_far = fact_set_of(log.game)
    so_far = FactSet(so_far.table, distinct_facts(so_far))
    ranked: list[tuple[float, bool, Offer]] = []
    for score, line in scored:
        if score >= _FAIR and (offer := offer_of(log, number, line)):
            facts = (fact for event in offer.events for fact in facts_of_event(event, so_far.table))
            is_possible = fill_notepad(so_far.plus(facts)) is not None
            ranked.append((score if is_possible else score - _IMPOSSIBLE, is_possible, offer))
    ranked.sort(key=lambda entry: -entry[0])
    # The slip may be an earlier one, so the likeliest is offered even if the log rules it out.
    offers: dict[str, Offer] = {}
    for score, is_possible, offer in ranked:
        if not offers or (is_possible and score > ranked[0][0] - _MARGIN):
            offers.setdefault(offer.text, offer)
    return list(offers.values())[:MOST_OFFERS]


def _remarks_on(log: Log, number: int, text: str) -> Sequence[Remark]:
    try:
        read_on(log, {number: text})
    except CluedoError as error:
        return [remark for remark in error.remarks if number in remark.lines]
    return ()


def offer_of(log: Log, number: int, text: str) -> Offer | None:
    """The text as an offer, if the reader accepts it here and it says something."""
    try:
        later = read_on(log, {number: text})
    except CluedoError:
        return None
    edit = Replace(number, content_of(log.game, later, number))
    if header := header_text(later, number):
        return Offer(header, header, (), edit)
    if not (added := added_by(later, number)).all:
        return None
    return Offer(
        canonical_text(log.game.table, log.game, added),
        canonical_text(log.game.table, log.game, added, brief=True),
        added.all,
        edit,
    )


def with_offers(error: CluedoError, lines: Lines, read: ReadLog) -> CluedoError:
    """The same error, with offers for each line of the log that it refuses."""
    if error.kind not in ("syntax", "rules") or not set(error.lines) & set(lines):
        return error
    offers = dict(_offers_in(Source(lines), error, read))
    remarks = (
        replace(remark, offers=offers.get(remark.lines[0], ())) if remark.lines else remark
        for remark in error.remarks
    )
    return CluedoError(error.kind, *remarks)


def _offers_in(
    source: Source, error: CluedoError, read: ReadLog
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The headers come first, since the turns can't be read without them."""
    refused = [number for number in error.lines if number in source.lines]
    refused = refused[: max(_EFFORT // (len(source.lines) * _MOST_CHECKED), MOST_OFFERS)]
    texts, source = source.lines, source.changed(dict.fromkeys(error.lines))
    for number in list(refused):
        remarks = [remark for remark in error.remarks if number in remark.lines]
        if headers := _header_offers(source, number, texts[number], remarks, read):
            yield number, headers
            source = source.changed({number: headers[0]})
            refused.remove(number)
    if not refused or (log := _readable(source, read)) is None:
        return
    if not log.setup.line("players"):  # or each new line would seat the table anew
        source = source.changed({max(texts) + 1: header_text(log, 0, "players")})
    if (log := _readable(lines_upto(source, refused[0]), read)) is None:
        return
    for number, following in zip(refused, [*refused[1:], 0], strict=True):
        offers = offers_after(log, number, texts[number])
        yield number, tuple(offer.text for offer in offers)
        more = {n: text for n, text in source.lines.items() if number < n < following}
        more = {n: text for n, text in more.items() if n not in log.lines}
        # The likeliest offer stands in for the line, as the context of those below it.
        for added in ({number: offers[0].brief} if offers else {}, more):
            with suppress(CluedoError):
                log = read_on(log, added)


def _header_offers(
    source: Source, number: int, text: str, remarks: Sequence[Remark], read: ReadLog
) -> tuple[str, ...]:
    bare, offers = split_comment(text)[0], []
    headers = lines_upto(source, 0)
    for attempt in (bare, *respelt(bare, remarks)):
        for _, line in as_headers(attempt):
            # With no `players:` line, the headers can't be read without the turns.
            for rest in (headers, source):
                with suppress(CluedoError):
                    offers.append(header_text(read(rest.changed({number: line})), number))
                    break
    return tuple(dict.fromkeys(offer for offer in offers if offer and offer != bare.strip()))[
        :MOST_OFFERS
    ]


def _readable(source: Source, read: ReadLog) -> Log | None:
    """The log without the lines that rested on a refused one, if that is enough."""
    for _ in range(3):
        try:
            return read(source)
        except CluedoError as error:
            source = source.changed(dict.fromkeys(error.lines))
    return None
