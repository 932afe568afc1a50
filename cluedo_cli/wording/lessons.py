"""A mistake in words: my move, what I could have known and from which line, and the better move."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from cluedo_cli.advice.flaws import (
    Flaw,
    KnownCard,
    KnownWrong,
    MissedAccusation,
    NeedlessCard,
    NoSuggestion,
    NothingAsked,
)
from cluedo_cli.advice.judging import WORTH_SAYING, Grounds, Judgement
from cluedo_cli.game.actions import Accuse, Action, Show, Suggest, Wait, Walk
from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card, Deck
from cluedo_cli.game.events import Accusation, Passed, Suggestion
from cluedo_cli.game.evidence import Evidence
from cluedo_cli.game.game import Game, cards_shown
from cluedo_cli.game.movement import Stay
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.table import Holder, Seat
from cluedo_cli.proof.explain import explain
from cluedo_cli.proof.inferences import Rule
from cluedo_cli.wording.advice import own_cards_text
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.phrases import Phrases
from cluedo_cli.wording.proofs import grounds_of, proof_steps
from cluedo_cli.wording.prose import about, capitalised, on_lines
from cluedo_cli.wording.squares import order_by_landmarks

_LONGEST_PROOF = 130  # characters. Three lessons must fit one screen.
_MOST_LINES = 6
_HURRY = 0.3  # a greater chance that a rival wins first is no longer "time to learn more"


class Cited(NamedTuple):
    """Some words, and the lines of the log that they rest on."""

    text: str
    lines: tuple[int, ...] = ()
    goes_by_play: bool = False  # whether it quotes a chance that does


def better_text(mistake: Judgement) -> str:
    """Name the advised move, and what it gains if that is worth saying."""
    order = order_by_landmarks(mistake.decision.game, mistake.advice)
    order = "end your turn" if mistake.best_move == Wait() else order[0].lower() + order[1:]
    if way := mistake.shortcut:
        there = mistake.decision.game.table.deck.spoken(way.to)
        start = "stay in" if isinstance(way, Stay) else "take the secret passage to"
        order = f"{start} {there} and {order}"
    if mistake.lost < WORTH_SAYING or isinstance(mistake.flaw, NeedlessCard):
        return f"Better: {order}."
    return f"Better: {order}, which wins about {100 * mistake.lost:.0f} more games in 100."


def title_text(line: int, is_worst: bool, places: Places = on_lines) -> str:
    return f"{capitalised(places([line]))} cost you {'most' if is_worst else 'too'}."


def fault_text(
    mistake: Judgement, evidence: Evidence, solved_at: int | None, places: Places = on_lines
) -> Cited:
    """Say what I did, and what I could have known. `evidence` is as it stood before the move."""
    critic = _Critic(mistake, evidence, places)
    if mistake.flaw:
        return critic.of_flaw(mistake.flaw, solved_at)
    return critic.of_weaker_move(mistake.grounds)


class _Critic:
    """Words what was wrong with one move."""

    def __init__(self, mistake: Judgement, evidence: Evidence, places: Places) -> None:
        self.mistake, self.evidence, self.places = mistake, evidence, places
        self.game, self.deck = evidence.game, evidence.game.table.deck
        self.move = mistake.decision.move
        self.did = _did(self.deck, self.move)

    def of_weaker_move(self, grounds: Grounds | None) -> Cited:
        """The fault of a move that wasn't wasted, but wins less often than the advised one."""
        match self.move, self.mistake.best_move, grounds:
            case (Accuse(), _, Grounds() as estimates) | (_, Accuse(), Grounds() as estimates):
                return self._of_gamble(estimates.danger)._replace(goes_by_play=True)
            case _, _, Grounds(inside, _, _, (mine, better)):
                return self._of_swap(mine, better, inside)
            case Walk([*_, mine]), Walk([*_, int(better)]), Grounds(inside):
                return self._of_walk(mine, better, inside)
        return self._so_far(f"{self.did}, but there was more to learn elsewhere")

    def _of_gamble(self, danger: float) -> Cited:
        """Why an accusation was too soon, of the wrong cards, or overdue."""
        mistake, did, better = self.mistake, self.did, self.mistake.best_move
        theirs = f"a rival was {about(danger)} likely to win before your next turn"
        best = about(mistake.kept + mistake.lost)
        if not isinstance(self.move, Accuse):
            hurry = f" You couldn't afford to wait: {theirs}." if danger else ""
            return self._so_far(f"{did}, though your best guess looked {best} likely", hurry)
        if isinstance(better, Accuse):
            why = f"But {self.deck.listed(better.trio)} looked {best} likely."
        elif better != Wait():
            why = "The rest of your turn could have told you more first, at no cost."
        elif danger < _HURRY:
            why = f"There was time to learn more: {theirs}."
        else:
            why = f"That was too long a shot, even though {theirs}."
        return self._so_far(f"{did}, which looked {about(mistake.kept)} likely", f" {why}")

    def _of_swap(self, mine: Card, better: Card, inside: Sequence[float]) -> Cited:
        """Why the card of my suggestion that cost most was worse than the advised one."""
        game, known, did = self.game, self.mistake.known, self.did
        one, other = self.deck.spoken(mine), self.deck.spoken(better)
        if game.table.envelope not in known.holders(mine) and mine not in game.hand:
            holder = known.holder(mine)
            return self._ruled_out(mine) if holder is None else self._could_know(mine, holder)
        if better in game.hand:
            assert isinstance(self.mistake.best_move, Suggest)
            end = f") could narrow it. {own_cards_text(game, self.mistake.best_move.trio)}"
            return self._citing(f"{did}, but your hand (", game.hand_line, end)
        if game.table.envelope not in known.holders(better) or known.holder(better) is not None:
            return self._so_far(f"{did}, but {other} was a better filler than {one}")
        if inside[better] > inside[mine]:
            return self._to_test(better, inside[better])._replace(goes_by_play=True)
        likely = f"{one} was {about(inside[mine])} likely, and {other} {about(inside[better])}"
        start = f"{did}, but a reply about {other} had more to tell. Going by the play, {likely}"
        return self._so_far(start)._replace(goes_by_play=True)

    def _of_walk(self, mine: Place, better: Card, inside: Sequence[float]) -> Cited:
        """Why the place that I walked to was worse than a room in reach."""
        game, holder_of = self.game, self.mistake.known.holder
        rivals = game.table.after(self.mistake.decision.me)
        if isinstance(mine, int) and (holder := holder_of(mine)) is not None:
            is_spent = holder in rivals and holder_of(better) not in rivals
            if is_spent:
                return self._could_know(mine, holder)
        start, line = f"{self.did}, but your roll at ", game.events[-1].line
        end = f" could reach {self.deck.spoken(better)}"
        if isinstance(mine, str):
            return self._citing(start, line, f"{end}, and a suggestion with it.")
        if better in game.hand:
            return self._citing(start, line, f"{end}, which nobody else can show.")
        if holder_of(better) is None and inside[better] > inside[mine]:
            end += f". Going by the play, it was {about(inside[better])} likely."
            return self._citing(start, line, end)._replace(goes_by_play=True)
        return self._citing(start, line, f"{end}, which left you better placed.")

    def of_flaw(self, flaw: Flaw, solved_at: int | None) -> Cited:
        """The fault of a move that logic alone shows to be wasted."""
        game, did = self.game, self.did
        match flaw:
            case KnownCard(card, holder):
                return self._could_know(card, holder)
            case NothingAsked():
                if isinstance(self.move, Suggest) and {*self.move.trio} <= {*game.hand}:
                    start = f"{did}, but all three were your own ("
                    return self._citing(start, game.hand_line, ").")
                return self._so_far(f"{did}, but you could know where all three were")
            case NoSuggestion():
                room = self.mistake.decision.room
                where = "" if room is None else f" in {self.deck.spoken(room)}"
                return Cited(f"You made no suggestion{where}, though one costs nothing.")
            case MissedAccusation():
                if repeats := self.mistake.repeats:
                    did = f"You ended this turn and {repeats} more without accusing"
                if not solved_at:
                    return self._so_far(f"{did}, but the case was certain")
                return self._citing(f"{did}, but the case was certain from ", solved_at)
            case NeedlessCard(seen):
                asker = self.mistake.decision.asking.seat
                before = f"{game.table.players[asker]} had already seen {self.deck.spoken(seen)}"
                line = _first_seen(game, seen, asker)
                end = ") and would learn nothing from it."
                return self._citing(f"{did}, but {before} (", line, end)
            case KnownWrong():
                return self._known_wrong(flaw.card)
        assert_never(flaw)

    def _known_wrong(self, card: Card | None) -> Cited:
        assert isinstance(self.move, Accuse)
        if card is not None:
            holder = self.mistake.known.holder(card)
            return self._ruled_out(card) if holder is None else self._could_know(card, holder)
        for event in self.game.events:
            if isinstance(event, Accusation) and event.cards == self.move.trio:
                return self._citing(f"{self.did}, which was already wrong at ", event.line)
        return self._so_far(f"{self.did}, but those three together were ruled out")

    def _ruled_out(self, card: Card) -> Cited:
        """Say that a card was not in the envelope, or better, which one was."""
        if (found := self.mistake.known.envelope[self.deck.category(card)]) is not None:
            return self._so_far(f"{self.did}, but {self.deck.spoken(found)} was certain")
        return self._could_know(card, self.game.table.envelope)

    def _could_know(self, card: Card, holder: Holder) -> Cited:
        """Say that I could know a holder to have a card, or else the envelope to lack it."""
        game, name = self.game, self.deck.spoken(card)
        claim = f"{Phrases(game).name(holder)} had {name}"
        if holder == game.table.envelope:
            claim = f"{name} was not in the envelope"
        start = f"{self.did}, but you could know that {claim}"
        # A proof takes every line at its word.
        if self.evidence.doubted or (found := explain(game, card, holder)).proof is None:
            return self._so_far(start)
        steps = proof_steps(game, found)
        lines = tuple(sorted({line for step in steps for line in step.lines if line}))
        is_brief = len(steps) == 1 and len(steps[0].text) <= _LONGEST_PROOF
        if is_brief and (grounds := grounds_of(game, found.proof, card, self.places)):
            if found.proof.rule is Rule.NOTED:
                return Cited(f"{self.did}, but {grounds[0]}.", lines)
            return Cited(". ".join([start, *map(capitalised, grounds)]) + ".", lines)
        if len(cited := found.lines or lines) > _MOST_LINES:
            return Cited(f"{start} by {self.places([max(cited)])}.", lines)
        return Cited(f"{start}, from {self.places(cited)}.", lines)

    def _to_test(self, card: Card, chance: float) -> Cited:
        """Say how likely an advised card was to be in the envelope, and what pointed to it."""
        game, likely = self.game, f"Going by the play, it was {about(chance)} likely"
        start = f"{self.did}, but {self.deck.spoken(card)} was the card to test. {likely}"
        asked = [e for e in reversed(game.events) if isinstance(e, Suggestion) and card in e.cards]
        for one in asked:
            if went_unanswered(game.table, one):
                return self._citing(f"{start}, and nobody could show it at ", one.line)
        for one in asked:
            for reply in one.replies:
                if isinstance(reply, Passed) and reply.seat != game.me:
                    passer = game.table.players[reply.seat]
                    return self._citing(f"{start}, and {passer} passed on it at ", one.line)
        return self._so_far(start)

    def _so_far(self, text: str, more: str = "") -> Cited:
        """End a sentence that rests on the whole log so far, and go on with any `more`."""
        told = [e.line for e in self.game.events if isinstance(e, Suggestion | Accusation)]
        if not told:
            return Cited(f"{text} at the start.{more}")
        return self._citing(f"{text} by ", told[-1], f".{more}")

    def _citing(self, start: str, line: int, end: str = ".") -> Cited:
        """A sentence with the place of one line between its start and its end."""
        return Cited(start + self.places([line]) + end, (line,))


def _did(deck: Deck, move: Action) -> str:
    match move:
        case Suggest(trio):
            return f"You suggested {deck.listed(trio)}"
        case Accuse(trio):
            return f"You accused {deck.listed(trio)}"
        case Show(card):
            return f"You showed {deck.spoken(card)}"
        case Walk([*_, str()]):
            return "You stopped in the corridor"
        case Walk([*_, int(room)]):
            return f"You moved to {deck.spoken(room)}"
        case Wait():
            return "You ended your turn without accusing"
    return "You moved on"


def _first_seen(game: Game, card: Card, rival: Seat) -> int:
    """The line at which a rival first saw one of my cards."""
    for event in game.events:
        if card in cards_shown(Game(game.table, (event,)), rival):
            return event.line
    raise AssertionError(card)
