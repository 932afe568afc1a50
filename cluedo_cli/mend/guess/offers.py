"""The guesses at a refused line that the reader accepts, likeliest first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from unicodedata import normalize

from cluedo_cli.game.deck import SUSPECT
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Event
from cluedo_cli.game.table import Table
from cluedo_cli.log.canonical import Added, added_by, content_of, events_added, players_text
from cluedo_cli.log.edits import Content, Note, Replace, Setting
from cluedo_cli.log.edits_to_text import text_of
from cluedo_cli.log.line_kinds import lines_upto
from cluedo_cli.log.lines import Lines, Source
from cluedo_cli.log.names.errors import UnknownName
from cluedo_cli.log.names.later_names import as_named_in
from cluedo_cli.log.reader import Log, read_entered, read_on
from cluedo_cli.log.syntax.tokens import split_comment
from cluedo_cli.mend.guess.gist import gist_of
from cluedo_cli.mend.guess.mentions import Mention, mentions_in
from cluedo_cli.mend.guess.respelling import as_headers, respelt
from cluedo_cli.mend.guess.statements import guesses

ReadLog = Callable[[Source], Log]

MOST_OFFERS = 3
_EFFORT = 20_000  # lines of a log, times its refused lines that get offers


class Offer(NamedTuple):
    text: str  # in canonical form
    brief: str  # less the passes that only follow from the seating
    events: tuple[Event, ...]
    edit: Replace  # that puts it in place of the refused line


def offers_after(log: Log, number: int, text: str) -> list[Offer]:
    """What this text may have meant, as line `number` after these lines.

    If we can't account for all of it, the offers are the part that is sure, and a note.
    """
    bare = (split_comment(text)[0] or text).strip()
    mentions = mentions_in(bare, log.setup)
    whole, partial = [line for _, line in as_headers(bare)], list[str]()
    # The reader has statements that we have no forms for, and knows what an ambiguous name may be.
    alternatives = list(_respellings(log, number, bare, mentions))
    table = _as_named_in(bare, log)
    for guess in guesses(log.game, gist_of(mentions)):
        added = Added(guess.replied, guess.events)
        line = text_of(events_added(table, log.game, added))
        (partial if guess.is_partial else alternatives if guess.is_choice else whole).append(line)
    choices = _accepted(log, number, alternatives)
    offers = _accepted(log, number, whole) or (choices if len(choices) == 1 else [])
    if not offers and any(mention.cards for mention in mentions):
        offers = [*_accepted(log, number, partial), _offer(number, Note(bare))]
    if len(choices) > 1:  # one of them is false, so what holds either way comes first
        offers = [*offers[:1], *choices]
    return list({offer.text: offer for offer in offers}.values())[:MOST_OFFERS]


def _as_named_in(text: str, log: Log) -> Table:
    """The log's table, for a line that may be the first to have a suspect's later name."""
    table, edition = log.game.table, as_named_in([text], log.setup.edition)
    if edition is log.setup.edition or log.setup.line("suspects"):
        return table
    suspects = tuple(face.name for face in edition.faces[SUSPECT])
    return replace(table, deck=replace(table.deck, suspects=suspects))


def _accepted(log: Log, number: int, lines: Iterable[str]) -> list[Offer]:
    return [offer for line in lines if (offer := offer_of(log, number, line))]


def _respellings(log: Log, number: int, text: str, mentions: Sequence[Mention]) -> Iterator[str]:
    """The line as the reader would mend it, if it stumbles only on what we too take for slips."""
    slips = {mention.word for mention in mentions if mention.is_misspelt}
    try:
        read_entered(log, number, text)
    except CluedoError as error:
        remarks = [remark for remark in error.remarks if number in remark.lines]
        unknown = (remark.name for remark in remarks if isinstance(remark, UnknownName))
        if all(set(name.words) <= slips for name in unknown):
            yield from respelt(text, remarks)


def offer_of(log: Log, number: int, text: str) -> Offer | None:
    """The text as an offer, if the reader accepts it here and it says something."""
    try:
        later = read_entered(log, number, text)
    except CluedoError:
        return None
    content = content_of(log.game, later, number)
    if isinstance(content, Note):
        return None
    return _offer(number, content, added_by(later, number).all)


def _offer(number: int, content: Content, events: tuple[Event, ...] = ()) -> Offer:
    return Offer(text_of(content, brief=False), text_of(content), events, Replace(number, content))


def with_offers(error: CluedoError, lines: Lines, read: ReadLog) -> CluedoError:
    """The same error, with offers for each line of the log that it refuses."""
    found = offers_in(error, lines, read)
    if not (offers := {line: tuple(offer.text for offer in some) for line, some in found}):
        return error
    remarks = (
        replace(remark, offers=offers.get(remark.lines[0], ())) if remark.lines else remark
        for remark in error.remarks
    )
    return CluedoError(error.kind, *remarks)


def offers_in(error: CluedoError, lines: Lines, read: ReadLog) -> Iterator[tuple[int, list[Offer]]]:
    """Each refused line's offers. The headers come first, since the turns need them to be read."""
    if error.kind not in ("syntax", "rules") or not set(error.lines) & set(lines):
        return
    source = Source(lines)
    refused = [number for number in error.lines if number in source.lines]
    refused = refused[: max(_EFFORT // len(source.lines), MOST_OFFERS)]
    texts, source = source.lines, source.changed(dict.fromkeys(error.lines))
    for number in list(refused):
        remarks = [remark for remark in error.remarks if number in remark.lines]
        if headers := _header_offers(source, number, texts[number], remarks, read):
            yield number, headers
            source = source.changed({number: headers[0].text})
            refused.remove(number)
    if not refused or (log := _readable(source, read)) is None:
        return
    if not log.setup.line("players"):  # or each new line would seat the table anew
        source = source.changed({max(texts) + 1: players_text(log)})
    if (log := _readable(lines_upto(source, refused[0]), read)) is None:
        return
    for number, following in zip(refused, [*refused[1:], 0], strict=True):
        offers = offers_after(log, number, texts[number])
        yield number, offers
        more = {n: text for n, text in source.lines.items() if number < n < following}
        more = {n: text for n, text in more.items() if n not in log.lines}
        # The likeliest offer stands in for the line, as the context of those below it.
        for added in ({number: offers[0].brief} if offers else {}, more):
            with suppress(CluedoError):
                log = read_on(log, added)


def _header_offers(
    source: Source, number: int, text: str, remarks: Sequence[Remark], read: ReadLog
) -> list[Offer]:
    bare, offers = split_comment(text)[0], dict[str, Offer]()
    headers = lines_upto(source, 0)
    for attempt in (bare, *respelt(bare, remarks)):
        for _, line in as_headers(attempt):
            # With no `players:` line, the headers can't be read without the turns.
            for rest in (headers, source):
                with suppress(CluedoError):
                    log = read(rest.changed({number: line}))
                    if isinstance(content := content_of(log.game, log, number), Setting):
                        offers.setdefault(text_of(content), _offer(number, content))
                    break
    return [one for header, one in offers.items() if header != normalize("NFC", bare.strip())][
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
