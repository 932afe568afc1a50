"""How a game went, in words: who won, how close I came, and a game well played."""

from itertools import product

from cluedo_cli.advice.flaws import MissedAccusation
from cluedo_cli.advice.judging import WORTH_SAYING, Judge, Judgement
from cluedo_cli.advice.review import Grade, Review
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import Deck, as_trio
from cluedo_cli.game.events import Accusation, Leaving, Play
from cluedo_cli.game.evidence import Evidence
from cluedo_cli.game.game import Game, seats_gone, seats_out, winning_accusation
from cluedo_cli.log.reader import Log
from cluedo_cli.logic.deduce import deduce, possible_envelopes
from cluedo_cli.odds.arrays import how_many
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.prose import about, counted, joined, on_lines
from cluedo_cli.wording.squares import order_by_landmarks

Ending = Accusation | Leaving


def outcome_text(game: Game, places: Places = on_lines) -> str:
    table = game.table
    if won := winning_accusation(game):
        who = "You" if won.seat == game.me else table.players[won.seat]
        cards = f", with {table.deck.listed(won.cards)}" if len(won.cards) == 3 else ""
        return f"{who} won at {places([won.line])}{cards}."
    if len(seats_out(game)) == len(table.seats):
        return "Nobody won: everyone is out."
    return "Nobody had won when you left." if game.me in seats_gone(game) else "Nobody has won yet."


def closeness_text(log: Log, review: Review, judge: Judge, places: Places = on_lines) -> str:
    """Say how much I knew when my part in the game ended."""
    game, ending = log.game, _my_ending(log.game)
    evidence = judge.evidence_at(game.before(game.events.index(ending)) if ending else game)
    known = deduce(evidence.versions)
    if not known.solved or review.solved_at is None:
        return _open_text(evidence, known, ending, places)
    certain = f"The case was certain from {places(log.whole([review.solved_at])[-1:])}"
    for judgement in review.judgements:
        if judgement.flaw == MissedAccusation():
            line = log.whole([judgement.decision.line])[-1]
            return f"{certain}, and you could have accused at {places([line])}."
    if isinstance(ending, Accusation) and ending.seat == game.me:
        return f"{certain}." if ending.right else f"{certain}, but you accused wrongly."
    later = (e for e in game.events if isinstance(e, Play) and e.line >= review.solved_at)
    if game.me is None or ending is None or any(play.seat == game.me for play in later):
        return f"{certain}."
    return f"{certain}, but you had no turn after that."


def _my_ending(game: Game) -> Ending | None:
    """The event that ended the game, or put me out of it."""
    for event in game.events:
        if isinstance(event, Ending) and event.seat == game.me:
            return event
        if isinstance(event, Accusation) and event.right:
            return event
    return None


def _open_text(
    evidence: Evidence, known: Certainties, ending: Ending | None, places: Places
) -> str:
    """Say how many envelopes were left, and which of the three cards were certain."""
    game, deck = evidence.game, known.table.deck
    trios = [as_trio(cards) for cards in product(*map(known.candidates, range(3)))]
    possible, every = possible_envelopes(evidence.versions, trios), list(deck.trios())
    left = f"down to {len(possible):,} of {counted(len(every), 'envelope')}"
    if found := [deck.spoken(card) for card in known.envelope if card is not None]:
        left += f", with {joined(found)} certain"
    if ending is None:
        return f"It is {left}."
    if isinstance(ending, Leaving) or ending.seat != game.me:
        return f"{'The log' if game.me is None else 'You'} had it {left}."
    if ending.right:
        return f"It was a gamble: you had it {left}."
    return f"You accused wrongly at {places([ending.line])}, when you had it {left}."


def verdict_text(game: Game, review: Review) -> str | None:
    """Say how I played, in a game with no lesson."""
    if game.me is None:
        return None
    is_unfinished = _my_ending(game) is None
    if not review.judgements:
        return f"The log has no move of yours to learn from{' yet' if is_unfinished else ''}."
    moves = "your moves that were judged" if review.abridged else "your moves"
    start = "Well played so far" if is_unfinished else "Well played"
    return f"{start}: none of {moves} was wasted, or clearly worse than the advice."


def judgement_text(judgement: Judgement) -> str:
    kept = f"After your move, your chance to win was {about(judgement.kept)}"
    better = order_by_landmarks(judgement.decision.game, judgement.advice)
    if judgement.lost < WORTH_SAYING:
        return f"{kept}. Better: {better}." if judgement.flaw else f"{kept}, as good as the best."
    return f"{kept}. Better, by about {100 * judgement.lost:.0f} points: {better}."


def unknown_text(odds: Odds) -> str:
    """How much is still unknown, in envelopes and in bits."""
    bits = f"{odds.bits_left:.2f} bits"
    if odds.deals is None:
        bits = f"about {bits}"
    return f"{counted(how_many(odds.envelopes), 'envelope')} and {bits} left"


def grade_text(deck: Deck, grade: Grade) -> str:
    """Set the information that my suggestion asked for beside the most that any did."""
    mine, best = grade.mine.information_bits, grade.best.information_bits
    error = f" (estimated, within {grade.error_bits:g})" if grade.error_bits else ""
    asked = f"By information alone, yours asked for {mine:.2f} bits{error}"
    if best - mine <= max(grade.error_bits, 0.005):
        return f"{asked}, and none for more."
    return f"{asked}; the most was {best:.2f}, by {deck.listed(grade.best.trio)}."
