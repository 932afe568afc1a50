"""Make a puzzle: play until the case is solved, drop the turns that can be spared, and grade it.

A seed gives the same puzzle on every device. So all that is drawn comes from `Lots`, and the solver
is asked only whether some deal fits, and never which.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from cluedo_cli.arena.lots import Lots
from cluedo_cli.arena.referee import deal_box
from cluedo_cli.game.deck import as_trio
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Showed, Suggestion
from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.game.facts import EnvelopeIsNot, Holds, HoldsOneOf, Lacks, facts_of_event
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import finished
from cluedo_cli.game.step import Position, as_seen_by
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.logic.solver import Solver
from cluedo_cli.proof.findings import Finding, Level, findings
from cluedo_cli.proof.inferences import Rule
from cluedo_cli.wording.errors import command_line

Turns = list[Suggestion]

_FEWEST_TURNS = 5
_LARGE_TABLE = 7  # from here, hands are so small that other levels take minutes to come upon
_MOST_DEALS = 1_000
_TURNS_A_DEAL = 150  # to try, before dealing again
# These belong to no level by its plain description, so no puzzle needs them.
_ODD_RULES = {Rule.SHARED_CARD, Rule.CROWDED_HAND, Rule.SPARES_SHOWN, Rule.SPOKEN_FOR}
_ODD_RULES |= {Rule.TOO_FEW_CARDS, Rule.SEARCHED}


def puzzle_game(level: Level, players: int, edition: str, seed: int) -> Game:
    """A game, from one seat, whose turns fix the envelope at this level, with none to spare."""
    if players == 2 and level > Level.EASY:
        raise CluedoError("usage", command_line.ONLY_EASY_FOR_TWO)
    if players >= _LARGE_TABLE and level != Level.HARD:
        raise CluedoError("usage", command_line.ONLY_HARD_FOR_MANY(players=_LARGE_TABLE))
    lots = Lots(f"puzzle {level.name} {seed}")
    for _ in range(_MOST_DEALS):
        for game in _candidates(level, _Draft(deal_box(edition, players, None, lots), lots)):
            if _is_of_level(solution(game), level):
                return game
    raise CluedoError("limit", command_line.NO_PUZZLE(deals=_MOST_DEALS))


def solution(game: Game) -> list[Finding]:
    """The three findings that put a card in the envelope, easiest first."""
    placed = (finding for finding in findings(game) if isinstance(finding.claim, Holds))
    return list(islice((f for f in placed if f.claim.holder == game.table.envelope), 3))


def _is_of_level(solved: Sequence[Finding], level: Level) -> bool:
    """Whether a solution needs just this level's steps, and supposes no more than one thing."""
    steps = {step for finding in solved for step in finding.proof.beneath}
    rules = Counter(step.rule for step in steps)
    return solved[-1].level == level and rules[Rule.SUPPOSED] <= 1 and _ODD_RULES.isdisjoint(rules)


class _Draft:
    """One deal, and every turn that has been tried on it. A turn's line is its number here."""

    def __init__(self, start: Position, lots: Lots) -> None:
        self.table, self.deal, self.lots = start.game.table, start.deal, lots
        self.me = lots.choice(self.table.seats)
        self.game = start.seen_by(self.me)
        cards = self.table.deck.cards
        self.envelope = as_trio(card for card in cards if self.deal[card] == self.table.envelope)
        in_sight = [self.me, *self.table.holders[self.table.envelope + 1 :]]
        lacks = (Lacks(h, card) for h in in_sight for card in cards if self.deal[card] != h)
        known = fact_set_of(self.game).plus(lacks)
        self.facts = [known.facts]  # by line, as I see them
        self._solver = Solver(known.plus([EnvelopeIsNot(self.envelope)]), by_line=True)

    def turn_of(self, seat: Seat, earlier: Turns) -> Suggestion:
        """A new turn, which names any cards that the player hasn't been shown, or their own.

        It never names the whole envelope, since that would end the game.
        """
        shows = (show for turn in earlier if turn.seat == seat for show in turn.shows)
        seen = {*self.table.face_up, *(show.card for show in shows)}
        unseen = [[c for c in kind if c not in seen] for kind in self.table.deck.categories]
        while (trio := as_trio(map(self.lots.choice, unseen))) == self.envelope:
            pass  # the player has cards of their own, so there is another trio
        held = [Showed(self.deal[card], card) for card in self.lots.sample(trio, 3)]
        turn = finished(self.table, Suggestion(len(self.facts), seat, trio), held)
        self.facts.append(tuple(facts_of_event(as_seen_by(turn, self.me), self.table)))
        self._solver.add(self.facts[-1])
        return turn

    def is_fixed(self, turns: Turns) -> bool:
        """Whether these turns leave no other envelope."""
        return self._solver.deal(lines=[0, *(turn.line for turn in turns)]) is None

    def is_simply_solved(self, level: Level, turns: Turns) -> bool:
        """Whether those of the notepad's rules that this level has are enough.

        They keep no proofs, so they are a quick sieve before `solution`.
        """
        facts = (fact for line in (0, *(turn.line for turn in turns)) for fact in self.facts[line])
        used = tuple(f for f in facts if level > Level.EASY or not isinstance(f, HoldsOneOf))
        notepad = fill_notepad(FactSet(self.table, used), counts_hands=level >= Level.HARD)
        return notepad is not None and notepad.need(self.table.envelope) == 0

    def game_of(self, turns: Turns) -> Game:
        events = tuple(as_seen_by(turn, self.me) for turn in turns)
        table = replace(self.table, tokens=(None,) * len(self.table.seats))
        return replace(self.game, table=table, events=events, first=turns[0].seat)


def _candidates(level: Level, draft: _Draft) -> Iterator[Game]:
    """Yield games with no turn to spare, which go round the table and aren't plainly too easy.

    It is a random walk. Turns are added for whoever has had the fewest, and taken from whoever has
    had the most, so that it soon comes upon an even share.
    """
    seats, turns = draft.table.seats, Turns()
    is_solved = partial(draft.is_simply_solved, level) if level < Level.HARD else draft.is_fixed
    while len(draft.facts) < _TURNS_A_DEAL:
        counts = Counter(turn.seat for turn in turns)
        for seat in sorted(seats, key=lambda seat: counts[seat]):
            turns.append(draft.turn_of(seat, turns))
        if not is_solved(turns):
            continue
        turns = _pared(turns, is_solved)
        if (
            (in_order := _round_the_table(turns, draft.table))
            and not (level > Level.EASY and draft.is_simply_solved(Level(level - 1), turns))
            and not any(draft.is_fixed(_without(turns, turn)) for turn in turns)
        ):
            yield draft.game_of(in_order)
        turns = _without(turns, _of_the_busiest(turns, draft.lots.sample(turns, len(turns))))


def _pared(turns: Turns, is_solved: Callable[[Turns], bool]) -> Turns:
    """Drop each turn that the others can do without."""
    untried = turns
    while untried:
        turn = _of_the_busiest(turns, untried)
        untried = _without(untried, turn)
        if is_solved(rest := _without(turns, turn)):
            turns = rest
    return turns


def _of_the_busiest(turns: Turns, choices: Turns) -> Suggestion:
    """The first of the choices whose player has had the most turns."""
    counts = Counter(turn.seat for turn in turns)
    return max(choices, key=lambda turn: counts[turn.seat])


def _without(turns: Turns, dropped: Suggestion) -> Turns:
    return [turn for turn in turns if turn is not dropped]


def _round_the_table(turns: Turns, table: Table) -> Turns | None:
    """The turns in an order that misses nobody out, if there is one. Each player's keep theirs.

    Between two players only mine are left, since a rival's tell me nothing.
    """
    players = len(table.seats)
    if len(turns) < max(_FEWEST_TURNS, players):
        return None
    if players == 2:
        return turns
    for first in table.seats:
        order = [(first + at) % players for at in range(len(turns))]
        if sorted(order) == sorted(turn.seat for turn in turns):
            own = [iter([turn for turn in turns if turn.seat == seat]) for seat in table.seats]
            return [next(own[seat]) for seat in order]
    return None
