"""Fair play: a notepad that deduces nothing, and nudges toward what I could work out myself."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.game.certainties import Pair
from cluedo_cli.game.deck import Card
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.facts import Holds, HoldsOneOf, Lacks
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Holder, Table
from cluedo_cli.log.marks import Mark, marks_in, nudges_in, standing
from cluedo_cli.proof.findings import Finding, findings

LAST_STEP = 3


class OwnNotes(NamedTuple):
    """What was seen and heard, and my marks. Each says whether a holder has a card."""

    table: Table
    seen: Mapping[Pair, bool]
    marked: Mapping[Pair, bool]
    unseen_shows: Sequence[HoldsOneOf]  # as they were heard, with all their cards

    def holder(self, card: Card) -> Holder | None:
        """Who was seen to have a card."""
        return next((h for h in self.table.holders if self.seen.get((h, card))), None)


class Nudge(NamedTuple):
    """How much of the easiest finding that I haven't marked I have asked to be told."""

    game: Game
    finding: Finding | None  # None if there is nothing to find
    step: int  # 1: that there is something. 2: which turns. 3: the proof.


def own_notes(assistant: Assistant) -> OwnNotes:
    game, marks = assistant.game, standing(marks_in(assistant.log))
    shows = [fact for fact in fact_set_of(game).facts if isinstance(fact, HoldsOneOf)]
    marked = {cell: bool(mark.holds) for cell, mark in marks.items()}
    return OwnNotes(game.table, seen_in(game), marked, shows)


def seen_in(game: Game) -> dict[Pair, bool]:
    plain = (fact for fact in fact_set_of(game).facts if isinstance(fact, Holds | Lacks))
    return {(fact.holder, fact.card): isinstance(fact, Holds) for fact in plain}


def nudge_taken(assistant: Assistant) -> Nudge:
    """What I have been told of the easiest finding now. Its step is 0 if I haven't asked."""
    game, marks = assistant.undoubted, marks_in(assistant.log)
    finding = _easiest(game, marks)
    if finding and (nudges := nudges_in(assistant.log.lines)):
        line = max(nudges)
        then = game.without([event.line for event in game.events if event.line > line])
        earlier = _easiest(then, [mark for mark in marks if mark.line < line])
        if earlier and earlier.claim == finding.claim:
            return Nudge(game, finding, nudges[line])
    return Nudge(game, finding, 0)


def _easiest(game: Game, marks: Sequence[Mark]) -> Finding | None:
    """The first finding that isn't marked. A tick in a row stands for the crosses beside it."""
    marked = {cell: mark.holds for cell, mark in standing(marks).items()}
    ticks = {cell for cell, holds in (marked | seen_in(game)).items() if holds}
    for finding in findings(game):
        holder, card = cell = finding.claim.holder, finding.claim.card
        holds = isinstance(finding.claim, Holds)
        is_beside_a_tick = not holds and any(c == card and h != holder for h, c in ticks)
        if not (finding.is_a_corollary or is_beside_a_tick or marked.get(cell) is holds):
            return finding
    return None
