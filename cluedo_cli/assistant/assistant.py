"""Everything that can be asked of one log."""

# Imports take longer than reasoning does, so each question makes its own.
from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Literal

from cluedo_cli.assistant.expectation import Expectation, expectation_of
from cluedo_cli.assistant.fact_cache import FactCache, fact_cache_of
from cluedo_cli.assistant.inquiry import Clash, Inquiry
from cluedo_cli.assistant.name_lookup import card_called, holder_called
from cluedo_cli.assistant.past import Past
from cluedo_cli.assistant.results.base import R
from cluedo_cli.game.deck import CATEGORIES, ROOM
from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError, Remark, check_samples
from cluedo_cli.game.evidence import SLIP_RATE, Evidence, FactSet
from cluedo_cli.game.game import Game
from cluedo_cli.log.lines import Source, numbered_after
from cluedo_cli.log.reader import Log, read_log, read_on
from cluedo_cli.log.storage.encodings import decode
from cluedo_cli.log.storage.sources import sources_in
from cluedo_cli.log.unsettled import as_entered, unsettled_in
from cluedo_cli.wording.errors import asking, playing, repairs

if TYPE_CHECKING:
    from cluedo_cli.advice.adviser import Adviser
    from cluedo_cli.assistant.results.advice import Recommendation
    from cluedo_cli.assistant.results.card_choice import CardChoice
    from cluedo_cli.assistant.results.deduction import Deduction
    from cluedo_cli.assistant.results.dimacs import Decoded, Dimacs
    from cluedo_cli.assistant.results.explanation import Explained
    from cluedo_cli.assistant.results.export import Export
    from cluedo_cli.assistant.results.failure import Check
    from cluedo_cli.assistant.results.odds import NamedOdds
    from cluedo_cli.assistant.results.replay import Replay
    from cluedo_cli.assistant.results.retry import Retry
    from cluedo_cli.assistant.results.samples import Samples
    from cluedo_cli.assistant.results.suggestions import Suggestions
    from cluedo_cli.mend.diagnosis import Diagnosis


class Assistant:
    """Answers questions about one log, given as text, bytes or a path. It may be a JSON export.

    The log never changes, so the assistant keeps what it works out. `board` is "classic", or a
    board file's text or path. `past` is a folder of earlier logs. `name` is the `source` of the
    results. The other options are those of the command line.
    """

    def __init__(
        self,
        log: str | bytes | os.PathLike[str] | Source | Log,
        *,
        seed: int = 0,
        tolerate: int = 0,
        distrust: bool = False,
        slips: float = SLIP_RATE,
        board: str | bytes | os.PathLike[str] | None = None,
        past: str | os.PathLike[str] | Past | None = None,
        name: str | None = None,
    ) -> None:
        if seed < 0 or tolerate not in (0, 1, 2) or not 0 <= slips <= 1:
            raise CluedoError("usage", asking.OUT_OF_RANGE)
        if name is None:
            name = os.fsdecode(log) if isinstance(log, os.PathLike) else "<string>"
        if isinstance(log, os.PathLike):
            log = _file_bytes(log)
        if not isinstance(log, str | bytes | Source | Log):
            raise CluedoError("usage", asking.WRONG_TYPE(thing="log", type=type(log).__name__))
        if isinstance(log, str | bytes):
            log = next(sources_in(log.encode("utf-8", "replace") if isinstance(log, str) else log))
        self.log = log if isinstance(log, Log) else read_log(log, board_text(board))
        if distrust and not tolerate:
            tolerate = 1
        self.seed, self.tolerate, self.name = seed, int(tolerate), name
        self.distrust, self.slips = distrust, slips
        self.past = past if past is None or isinstance(past, Past) else Past(past)
        # Not a method, since a cycle through the inquiries would keep their arrays alive.
        self._expect = cache(partial(expectation_of, self.log, self.past))
        self._fact_cache: FactCache | None = None  # of this log, or of one that it grew from

    @property
    def game(self) -> Game:
        return self.log.game

    @cached_property
    def entered(self) -> Log:
        """The log with those of its unsettled entries that can be read, which says who is next."""
        return as_entered(self.log)

    @cached_property
    def clashing(self) -> Mapping[int, Log]:
        """By line, each unsettled entry that clashes, and the log as it would be with it."""
        if self.entered is self.log:
            return {}
        from cluedo_cli.assistant.unsettled import clashing_entries

        return clashing_entries(self.log, self.entered)

    @cached_property
    def clash(self) -> Clash | None:
        """The clash among the settled lines, if they have one that we don't tolerate."""
        try:
            self._trusting.require_possible()
        except CluedoError as error:
            if error.kind != "contradiction":
                raise
            return None if self.tolerate and self._tolerant else Clash(self._diagnosis)
        return None

    @property
    def judged(self) -> Game:
        """The game that the answers are about. An entry that clashes is in it, and in doubt."""
        return self._doubting.evidence.game if self.clashing else self.game

    @property
    def undoubted(self) -> Game:
        """The game without the lines that an unsettled clash puts in doubt."""
        return self.game.without(self._doubting.evidence.doubted) if self.clashing else self.game

    @property
    def expectation(self) -> Expectation:
        """What is expected of each rival. The first reading of a `past` takes some seconds."""
        return self._expect()

    def with_line(self, text: str) -> Assistant:
        """The assistant one statement later. The lines before it are not parsed again."""
        return self.of(read_on(self.log, numbered_after(self.log.source.last, [text])))

    def of(self, log: Log) -> Assistant:
        """An assistant like this one, for another log."""
        assistant = Assistant(
            log,
            seed=self.seed,
            tolerate=self.tolerate,
            distrust=self.distrust,
            slips=self.slips,
            past=self.past,
            name=self.name,
        )
        assistant._fact_cache = self._fact_cache
        return assistant

    def supposing(self, game: Game) -> Assistant:
        """The assistant for another state of this game, in which the same lines are in doubt."""
        assistant = self.of(replace(self.log, game=game))
        assistant.entered = assistant.log
        if self.clashing:
            evidence, lines = self._doubting.evidence, {event.line for event in game.events}
            gone = {event.line for event in evidence.game.events} - lines
            versions = tuple(version.without(gone) for version in evidence.versions)
            game = replace(game, table=evidence.game.table)
            assistant.clashing = self.clashing
            assistant._doubting = self._carrying_on(evidence._replace(game=game, versions=versions))
        return assistant

    def adjusted(self, upto: int | None, assume: Sequence[str]) -> Assistant:
        """The assistant as of an earlier line, and then with some what-ifs."""
        if upto is not None:
            return self.of(read_log(adjusted(self.log.source, upto, assume), self.log.board_text))
        return self.with_line("\n".join(assume)) if assume else self

    def deduce(self) -> Deduction:
        """Everything that is certain about who has which card."""
        from cluedo_cli.assistant.results.deduction import Deduction

        return self._with_size_hint(self._answer(lambda inquiry: Deduction(inquiry.certainties)))

    def odds(
        self,
        method: Literal["exact", "sample"] | None = None,
        samples: int | None = None,
        model: Literal["uniform", "behaviour"] = "uniform",
    ) -> NamedOdds:
        """Each card's chance with each holder, and each envelope's chance.

        By default they are exact, unless the table is too large to count.
        """
        from cluedo_cli.assistant.results.odds import NamedOdds

        check_odds_options(method, samples, model)
        answer = self._answer_by_rivals if model == "behaviour" else self._answer
        odds = answer(lambda inquiry: NamedOdds(inquiry.odds_by(method, samples, model)))
        return self._with_size_hint(odds)

    def sample(self, count: int = 1) -> Samples:
        """Whole deals, drawn uniformly from those that fit the log."""
        from cluedo_cli.assistant.results.samples import Samples

        check_samples(count)
        return self._answer(lambda inquiry: Samples(inquiry.pool, count, self.seed))

    def suggest(
        self,
        rooms: Sequence[str] = (),
        top: int = 10,
        by: Literal["information", "entropy", "envelopes"] = "information",
    ) -> Suggestions:
        """The `top` suggestions that I could make, best first. A `top` of 0 is all of them."""
        from cluedo_cli.advice.ranking import rank_suggestions
        from cluedo_cli.assistant.results.suggestions import suggestions_of

        me = self.game.me
        if me is None:
            raise CluedoError("usage", asking.NEEDS_ME)
        named = [card_called(self.log, name, ROOM) for name in rooms]

        def ask(inquiry: Inquiry) -> Suggestions:
            game = inquiry.evidence.game
            ranking = rank_suggestions(game, me, inquiry.pool, inquiry.odds, self.seed, by, named)
            return suggestions_of(game.table.deck, ranking, top)

        return self._answer(ask)

    def advise(self, think: float = 0, room: str | None = None) -> Recommendation:
        """What to do now. `think` is how many seconds it may take, and `room` is where I am."""
        from cluedo_cli.assistant.results.advice import recommendation

        if room is not None and self.game.board:
            raise CluedoError("usage", asking.ROOM_ON_A_BOARD)
        here = None if room is None else card_called(self.log, room, ROOM)
        return self._with_size_hint(
            self._answer_by_rivals(lambda inquiry: recommendation(inquiry, think, self.slips, here))
        )

    def card_to_name(self, category: str) -> CardChoice:
        """The best "suspect", "weapon" or "room" to name, if its holder must reveal it to all."""
        from cluedo_cli.assistant.results.card_choice import to_name

        if category not in CATEGORIES:
            raise CluedoError("usage", asking.NO_SUCH_CATEGORY(name=category))
        return self._choose(lambda adviser: to_name(adviser, CATEGORIES.index(category)))

    def card_to_reveal(self) -> CardChoice:
        """The card of mine that gives least away, if everyone is to see one."""
        from cluedo_cli.assistant.results.card_choice import to_give

        return self._choose(lambda adviser: to_give(adviser, None, ()))

    def card_to_show(self, player: str, among: Sequence[str] = ()) -> CardChoice:
        """The card of mine that gives least away to one rival: any, or one `among` these.

        Given a suggestion's cards, it needn't be in the log yet, nor waiting for my reply.
        """
        from cluedo_cli.assistant.results.card_choice import to_give

        rival = holder_called(self.log, player)
        if rival == self.game.me or rival not in self.game.table.seats:
            raise CluedoError("usage", asking.NOT_A_RIVAL(name=player))
        cards = sorted({card_called(self.log, name) for name in among})
        return self._choose(lambda adviser: to_give(adviser, rival, cards))

    def _choose(self, choose: Callable[[Adviser], CardChoice]) -> CardChoice:
        if self.game.me is None:
            raise CluedoError("usage", asking.CHOICE_NEEDS_ME)
        return self._answer_by_rivals(lambda inquiry: choose(inquiry.adviser(self.slips)))

    def explain(self, card: str, holder: str | None = None) -> Explained:
        """Prove where a card is or isn't, or give two deals that differ on it.

        A proof is about the log as it stands, so tolerance doesn't help it. Nor is one given of
        something that an unsettled clash puts in doubt.
        """
        from cluedo_cli.assistant.results.explanation import why

        named = card_called(self.log, card)
        whose = None if holder is None else holder_called(self.log, holder)
        if self.clashing:
            sure, doubted = self._trusting.certainties, self._doubting.certainties
            in_doubt = set(doubted.holders(named)) - set(sure.holders(named))
            if in_doubt and (whose is None or whose in in_doubt or sure.holder(named) == whose):
                raise Clash(self._diagnosis)
        return self._answer(lambda _: why(self.log, named, whose))

    def check(self) -> Check:
        """Whether the log is possible. Only here is a clash an answer, and not an error."""
        from cluedo_cli.assistant.results.failure import Check

        def ask(inquiry: Inquiry) -> Check:
            inquiry.require_possible()
            lines_of_play = {event.line for event in self.game.events}
            return Check(len(lines_of_play), inquiry.evidence.doubted)

        try:
            if self.clashing and not self.tolerate:
                raise Clash(self._diagnosis)
            return self._answer(ask)
        except Clash as clash:
            return Check(0, (), clash, source=self.name, warnings=self.warnings)

    def dimacs(self, prove: str | None = None) -> Dimacs:
        """The log as a CNF formula in the DIMACS format, for an outside solver.

        With a fact to `prove`, the formula is unsatisfiable just if the log forces that fact.
        """
        from cluedo_cli.assistant.results.dimacs import Dimacs, conjecture_of
        from cluedo_cli.logic.dimacs import dimacs_lines

        conjecture = None if prove is None else conjecture_of(self.log, prove)
        lines = tuple(dimacs_lines(self._trusting.evidence.versions[0], self.log.lines, conjecture))
        return self._answer(lambda _: Dimacs(lines))

    def decode(self, answer: str | bytes, prove: str | None = None) -> Decoded:
        """The deals in an outside solver's answer to `dimacs`, checked against the log."""
        from cluedo_cli.assistant.results.dimacs import Decoded, conjecture_of
        from cluedo_cli.logic.dimacs import checked_deals, read_models

        conjecture = None if prove is None else conjecture_of(self.log, prove)
        models = read_models(answer if isinstance(answer, str) else _solver_text(answer))

        def ask(_: Inquiry) -> Decoded:
            deals = checked_deals(self._trusting.evidence.versions[0], models, conjecture)
            self._trusting.require_possible()  # or it would force anything at all
            if conjecture and not deals and self.clashing:
                raise Clash(self._diagnosis)
            return Decoded(self.game.table, tuple(deals), conjecture.text if conjecture else None)

        try:
            return self._answer(ask)
        except Clash as clash:
            raise Clash(clash.diagnosis, {"satisfiable": False, "deal": None}) from None

    def replay(self, by_line: bool = True) -> Replay:
        """The review of the game: who won, my lessons and, `by_line`, what each line taught."""
        return self._replay if by_line else self._reviewed(by_line=False)

    def try_again(self, lesson: int) -> Retry:
        """The position before a lesson's move. The first lesson is 1."""
        from cluedo_cli.assistant.results.retry import Retry, lesson_numbered

        replay = self.replay()
        chosen = lesson_numbered(replay, lesson)
        position = self.supposing(chosen.judgement.decision.game)
        retry = Retry(replay, chosen, position, source=replay.source, warnings=replay.warnings)
        return replace(retry, json_names=replay.json_names)

    def export(self) -> Export:
        """The log as records, which give both its JSON and its canonical text."""
        from cluedo_cli.assistant.results.export import Export
        from cluedo_cli.log.writer import records_of

        return self._answer(lambda _: Export(tuple(records_of(self.log))))

    def _answer(self, ask: Callable[[Inquiry], R]) -> R:
        """Ask a question of the log as it stands, and failing that with the slips that we tolerate.

        If still no deal fits, raise a `Clash`.
        """
        if self.clashing:
            result = self._attempt(self._doubting, ask)
        else:
            result = None if self.distrust else self._attempt(self._trusting, ask)
        if result is None and self.tolerate and self._tolerant:
            result = self._attempt(self._tolerant, ask)
        if result is None:
            raise Clash(self._diagnosis)
        return result

    def _answer_by_rivals(self, ask: Callable[[Inquiry], R]) -> R:
        """Answer a question that reads the rivals, and warn of earlier logs that were skipped."""
        result = self._answer(ask)
        return replace(result, warnings=(*result.warnings, *self.expectation.warnings))

    def _with_size_hint(self, result: R) -> R:
        """The result, with a warning if the hand sizes that the log leaves out may tell more."""
        if not self.game.table.unsure or self.clashing or self.distrust:
            return result
        from cluedo_cli.assistant.size_hint import size_hint

        return replace(result, warnings=(*result.warnings, *size_hint(self.log, self._trusting)))

    def _attempt(self, inquiry: Inquiry, ask: Callable[[Inquiry], R]) -> R | None:
        """Ask one inquiry and attach the warnings, or give None if no deal fits its evidence."""
        try:
            result = ask(inquiry)
        except CluedoError as error:
            if error.kind != "contradiction" or isinstance(error, Clash):
                raise
            return None
        warnings = (*self.warnings, *inquiry.warnings, *result.warnings, *result.caveats)
        json_names = self.log.setup.cards.json_names
        return replace(result, source=self.name, warnings=warnings, json_names=json_names)

    @cached_property
    def _replay(self) -> Replay:
        return self._reviewed(by_line=True)

    def _reviewed(self, by_line: bool) -> Replay:
        from cluedo_cli.assistant.results.replay import replay

        return self._answer_by_rivals(
            lambda inquiry: replay(self.log, inquiry, self.slips, by_line)
        )

    @cached_property
    def warnings(self) -> tuple[Remark, ...]:
        unsettled = tuple(
            Remark(
                (playing.UNSETTLED_CLASH if n in self.clashing else playing.UNSETTLED)(entry=entry),
                (n,),
            )
            for n, entry in unsettled_in(self.log.lines).items()
        )
        return (*self.log.warnings, *unsettled)

    @cached_property
    def _trusting(self) -> Inquiry:
        """The inquiry that takes every line of the log to be true."""
        self._fact_cache = fact_cache_of(self.game, self._fact_cache)
        game, facts, distinct = self._fact_cache.extended_to(self.game)
        evidence = Evidence(game, (FactSet(game.table, facts),))
        return Inquiry(evidence, self._expect, self.seed, distinct=FactSet(game.table, distinct))

    @cached_property
    def _diagnosis(self) -> Diagnosis:
        from cluedo_cli.mend.diagnosis import Diagnosis

        return Diagnosis(next(iter(self.clashing.values()), self.log))

    @cached_property
    def _tolerant(self) -> Inquiry | None:
        """The inquiry that allows for slips, or None if so many can't make the log possible."""
        from cluedo_cli.mend.tolerance import tolerating

        if (evidence := tolerating(self.game, self.tolerate)) is None:
            return None
        return self._carrying_on(evidence)

    @cached_property
    def _doubting(self) -> Inquiry:
        """The inquiry that allows for a slip in each clash of an unsettled entry."""
        from cluedo_cli.assistant.unsettled import doubting

        clashing = list(self.clashing.values())
        return self._carrying_on(doubting(self.log, self.entered, clashing, self.tolerate or 1))

    def _carrying_on(self, evidence: Evidence) -> Inquiry:
        """An inquiry into some evidence, with a warning of the lines that it doubts."""
        if not (lines := evidence.doubted):
            return Inquiry(evidence, self._expect, self.seed)
        doubted = [repairs.A_PLACE(line=line) if line else repairs.ASSUMED_TABLE for line in lines]
        message = repairs.TWO_SLIPS if self.tolerate == 2 else repairs.ONE_SLIP
        what = message(clash=self._diagnosis.message, doubted=doubted)
        return Inquiry(
            evidence, self._expect, self.seed, (Remark(what, tuple(filter(None, lines))),)
        )


def check_odds_options(method: str | None, samples: int | None, model: str) -> None:
    """Raise an error if the options of `odds` are out of range or don't go together."""
    check_samples(samples or 0)
    if model == "behaviour" and method == "exact":
        raise CluedoError("usage", asking.BEHAVIOUR_IS_NOT_EXACT)


def _solver_text(answer: bytes) -> str:
    if len(answer) > MAX_EXPORT_BYTES:
        raise CluedoError("limit", asking.ANSWER_TOO_BIG(megabytes=MAX_EXPORT_BYTES / 1e6))
    try:
        return decode(answer, is_log=False).text
    except CluedoError as error:
        raise CluedoError("usage", asking.ANSWER_UNREADABLE(cause=str(error))) from None


def board_text(board: str | bytes | os.PathLike[str] | None) -> str | None:
    """The text of a board file, given "classic", a path, or the file's bytes or text."""
    if board == "classic":
        from cluedo_cli.board.file_format import classic_board

        return classic_board()
    if isinstance(board, os.PathLike):
        board = _file_bytes(board)
    if not isinstance(board, str | bytes | None):
        raise CluedoError("usage", asking.WRONG_TYPE(thing="board", type=type(board).__name__))
    return decode(board).text if isinstance(board, bytes) else board


def _file_bytes(path: os.PathLike[str]) -> bytes:
    """Read a file to just past the size limit, so that an endless one is refused as too big."""
    try:
        with open(path, "rb") as file:
            return file.read(MAX_EXPORT_BYTES + 1)
    except (OSError, ValueError) as error:  # a path with a NUL in it is a ValueError
        why = error.strerror if isinstance(error, OSError) else error
        raise CluedoError("usage", asking.CANT_READ(path=os.fsdecode(path), cause=why)) from None


def adjusted(source: Source, upto: int | None, assume: Sequence[str]) -> Source:
    """A log cut back to a line, and then with some what-ifs added."""
    from cluedo_cli.log.line_kinds import lines_upto

    earlier = source if upto is None else lines_upto(source, upto)
    return earlier.changed(numbered_after(source.last, assume)) if assume else earlier
