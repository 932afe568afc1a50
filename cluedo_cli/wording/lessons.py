"""A mistake in words: my move, what I could have known and from which line, and the better move."""

from typing import NamedTuple, assert_never

from cluedo_cli.advice.flaws import (
    Flaw,
    KnownCard,
    KnownWrong,
    MissedAccusation,
    NeedlessCard,
    NothingAsked,
)
from cluedo_cli.advice.judging import WORTH_SAYING, Judgement
from cluedo_cli.game.actions import Accuse, Action, Show, Suggest, Wait, Walk
from cluedo_cli.game.board import is_room
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Accusation, Passed, Suggestion
from cluedo_cli.game.evidence import Evidence
from cluedo_cli.game.game import Game, cards_shown
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.table import Holder, Seat
from cluedo_cli.proof.explain import explain
from cluedo_cli.wording.advice import order_text, own_cards_text
from cluedo_cli.wording.phrases import Phrases
from cluedo_cli.wording.prose import about, on_lines

_LONGEST_PROOF = 130  # characters. Three lessons must fit one screen.
_MOST_LINES = 6


class Cited(NamedTuple):
    """Some words, and the lines of the log that they rest on."""

    text: str
    lines: tuple[int, ...] = ()


def better_text(mistake: Judgement) -> str:
    """Name the advised move, and what it gains if that is worth saying."""
    order = order_text(mistake.decision.game.table, mistake.advice)
    order = "end your turn" if mistake.best_move == Wait() else order[0].lower() + order[1:]
    if mistake.lost < WORTH_SAYING or isinstance(mistake.flaw, NeedlessCard):
        return f"Better: {order}."
    return f"Better: {order}, which wins about {100 * mistake.lost:.0f} more games in 100."


def fault_text(mistake: Judgement, evidence: Evidence, solved_at: int | None) -> Cited:
    """Say what I did, and what I could have known. `evidence` is as it stood before the move."""
    if mistake.flaw:
        return _flaw_text(mistake, mistake.flaw, evidence, solved_at)
    game, move = evidence.game, mistake.decision.move
    did, better = _did(game, move), mistake.best_move
    if move == Wait() and isinstance(better, Suggest):
        did = "You made no suggestion"
    if isinstance(move, Accuse):
        chance = about(mistake.kept)
        return _as_of(game, f"{did}, which looked {chance} likely")
    if isinstance(better, Accuse):
        chance = about(mistake.advice.chance or 0)
        return _as_of(game, f"{did}, though your best guess looked {chance} likely")
    if isinstance(move, Walk) and isinstance(room := move.path[-1], int):
        holder = mistake.known.holder(room)
        if holder is not None and holder != game.me and holder in game.table.seats:
            return _could_know(evidence, did, room, holder)
    if isinstance(move, Walk) and isinstance(better, Walk) and is_room(better.path[-1]):
        there, line = game.table.deck.spoken(int(better.path[-1])), game.events[-1].line
        return Cited(f"{did}, but your roll at line {line} could reach {there}.", (line,))
    if isinstance(move, Suggest) and isinstance(better, Suggest):
        for card in move.trio:
            is_ruled_out = game.table.envelope not in mistake.known.holders(card)
            if is_ruled_out and card not in (*game.hand, *better.trio):
                return _ruled_out_text(evidence, mistake.known, did, card)
        if {*better.trio} - {*move.trio} <= {*game.hand}:
            own, line = own_cards_text(game, better.trio), game.hand_line
            return Cited(f"{did}, but your hand (line {line}) could narrow it. {own}", (line,))
    if mistake.to_test:
        return _to_test_text(game, did, *mistake.to_test)
    return _as_of(game, f"{did}, but there was more to learn elsewhere")


def _did(game: Game, move: Action) -> str:
    deck = game.table.deck
    match move:
        case Suggest(trio):
            return f"You suggested {deck.listed(trio)}"
        case Accuse(trio):
            return f"You accused {deck.listed(trio)}"
        case Show(card):
            return f"You showed {deck.spoken(card)}"
        case Walk([*_, end]):
            return f"You moved to {end if isinstance(end, str) else deck.spoken(end)}"
        case Wait():
            return "You ended your turn without accusing"
    return "You moved on"


def _flaw_text(mistake: Judgement, flaw: Flaw, evidence: Evidence, solved_at: int | None) -> Cited:
    game, decision = evidence.game, mistake.decision
    did, deck = _did(game, decision.move), game.table.deck
    match flaw:
        case KnownCard(card, holder):
            return _could_know(evidence, did, card, holder)
        case NothingAsked():
            if isinstance(decision.move, Suggest) and {*decision.move.trio} <= {*game.hand}:
                own = f"{did}, but all three were your own (line {game.hand_line})."
                return Cited(own, (game.hand_line,))
            return _as_of(game, f"{did}, but you could know where all three were")
        case MissedAccusation():
            if mistake.repeats:
                did = f"You ended this turn and {mistake.repeats} more without accusing"
            text = f"{did}, but the case was certain from line {solved_at}."
            return Cited(text, (solved_at,) if solved_at else ())
        case NeedlessCard(seen):
            asker = game.table.players[decision.asking.seat]
            line = _first_seen(game, seen, decision.asking.seat)
            before = f"{asker} had already seen {deck.spoken(seen)} (line {line})"
            return Cited(f"{did}, but {before} and would learn nothing from it.", (line,))
        case KnownWrong():
            return _known_wrong_text(mistake, flaw.card, evidence)
    assert_never(flaw)


def _known_wrong_text(mistake: Judgement, card: Card | None, evidence: Evidence) -> Cited:
    game, move = evidence.game, mistake.decision.move
    assert isinstance(move, Accuse)
    did = _did(game, move)
    if card is not None:
        if (holder := mistake.known.holder(card)) is None:
            return _ruled_out_text(evidence, mistake.known, did, card)
        return _could_know(evidence, did, card, holder)
    for event in game.events:
        if isinstance(event, Accusation) and event.cards == move.trio:
            return Cited(f"{did}, which was already wrong at line {event.line}.", (event.line,))
    return _as_of(game, f"{did}, but those three together were ruled out")


def _ruled_out_text(evidence: Evidence, known: Certainties, did: str, card: Card) -> Cited:
    """Say that a card was not in the envelope, or better, which one was."""
    game, deck = evidence.game, evidence.game.table.deck
    if (found := known.envelope[deck.category(card)]) is not None:
        return _as_of(game, f"{did}, but {deck.spoken(found)} was certain")
    return _could_know(evidence, did, card, game.table.envelope)


def _could_know(evidence: Evidence, did: str, card: Card, holder: Holder) -> Cited:
    """Say that I could know a holder to have a card, or else the envelope to lack it."""
    game, say = evidence.game, Phrases(evidence.game)
    name = game.table.deck.spoken(card)
    claim = f"{say.name(holder)} had {name}"
    if holder == game.table.envelope:
        claim = f"{name} was not in the envelope"
    start = f"{did}, but you could know that {claim}"
    if evidence.doubted:  # a proof takes every line at its word
        return _as_of(game, start)
    proof = explain(game, card, holder)
    lines = tuple(sorted({line for step in proof.steps for line in step.lines if line}))
    if len(proof.steps) == 1 and len(step := proof.steps[0].text) <= _LONGEST_PROOF:
        if ". So " not in step:  # the log says it outright
            return Cited(f"{did}, but {_uncapitalised(step)}", lines)
        return Cited(f"{start}. {step.rpartition('. So ')[0]}.", lines)
    if len(cited := proof.lines or lines) > _MOST_LINES:
        return Cited(f"{start} by line {max(cited)}.", lines)
    return Cited(f"{start}, from {on_lines(cited)}.", lines)


def _uncapitalised(sentence: str) -> str:
    """A sentence of a proof, to go in the middle of another."""
    if sentence.startswith(("You ", "The ")):
        return sentence[0].lower() + sentence[1:]
    return sentence


def _to_test_text(game: Game, did: str, card: Card, chance: float) -> Cited:
    """Say how likely an advised card was to be in the envelope, and which line pointed to it."""
    name = game.table.deck.spoken(card)
    start = (
        f"{did}, but {name} was the card to test. Going by the play, it was {about(chance)} likely"
    )
    asked = [e for e in reversed(game.events) if isinstance(e, Suggestion) and card in e.cards]
    for one in asked:
        if went_unanswered(game.table, one):
            return Cited(f"{start}, and nobody could show it at line {one.line}.", (one.line,))
    for one in asked:
        for reply in one.replies:
            if isinstance(reply, Passed) and reply.seat != game.me:
                passer = game.table.players[reply.seat]
                return Cited(f"{start}, and {passer} passed on it at line {one.line}.", (one.line,))
    return _as_of(game, start)


def _first_seen(game: Game, card: Card, rival: Seat) -> int:
    """The line at which a rival first saw one of my cards."""
    for event in game.events:
        if card in cards_shown(Game(game.table, (event,)), rival):
            return event.line
    raise AssertionError(card)


def _as_of(game: Game, text: str) -> Cited:
    """End a sentence that rests on the whole log so far."""
    told = [event.line for event in game.events if isinstance(event, Suggestion | Accusation)]
    if not told:
        return Cited(f"{text} at the start.")
    return Cited(f"{text} by line {told[-1]}.", (told[-1],))
