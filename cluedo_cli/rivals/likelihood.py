"""The chance of all that the rivals have done, in each deal and for each kind of player."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np

from cluedo_cli.game.deck import ROOM, Card, mask_of
from cluedo_cli.game.events import Accusation, Play, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import next_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals import guessing_right
from cluedo_cli.rivals.card_choice import CARDS, FREE_ROOM, ORDER, WALKED_ROOM, Choice, choice_of
from cluedo_cli.rivals.model import Model
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game


def room_habit_priors(model: Model, game: Game) -> dict[str, float]:
    """The prior chance of each room habit. A log with no board may have been played on one."""
    walked = model.guesses.walked
    return {WALKED_ROOM: 1} if game.board else {FREE_ROOM: 1 - walked, WALKED_ROOM: walked}


def choices_in(
    suggestion: Suggestion, notepad: RivalNotepads, cues: Floats
) -> Iterator[tuple[int, Choice, int]]:
    """Each category, the choice that it offered, and the place in it of the card named."""
    bluffs = np.zeros_like(notepad.hand)
    for category in ORDER:
        card = suggestion.cards[category]
        first = notepad.table.deck.categories[category].start
        yield category, choice_of(notepad, category, cues, bluffs), card - first
        bluffs = bluffs + (notepad.hand >> card & 1)


def log_likelihoods(
    model: Model,
    game: Game,
    cues: Mapping[int, Floats],
    notepads: dict[Seat, RivalNotepads],
    hands: Ints,
    rng: "np.random.Generator",
) -> tuple[dict[Seat, Floats], Floats]:
    """The log-likelihood of the play in each deal. It also brings the notepads up to date.

    First comes an array for each rival, shaped (room habits, kinds, deals). The rest, shaped
    (deals,), is the same for every kind: the cards that I was shown, and accusations.
    """
    room_habits, deals = list(room_habit_priors(model, game)), hands.shape[1]
    guesses, kinds = model.guesses, {seat: model.kinds_at(seat) for seat in notepads}
    played_on = {
        seat: np.log(np.maximum(1 - kinds[seat].win_chances, guesses.sat_on_it))
        for seat in notepads
    }
    rival_log_likelihoods: dict[Seat, Floats] = {
        seat: np.zeros((deals, len(room_habits), len(kinds[seat].each)), np.float32)
        for seat in notepads
    }
    rest, seen, last_chances = np.zeros(deals), set[Card](), _last_chances_to_accuse(game)
    for at, event, is_over in follow_game(game, notepads, hands, rng):
        notepad = notepads.get(event.seat)
        if isinstance(event, Accusation):
            if notepad is not None:
                rest += _log_likelihood_of_accusing(notepad, event, guesses.wild_accusation)
        elif notepad is None:
            if is_over:
                rest += _log_likelihood_of_showing(event, hands, seen)
        elif not is_over:
            notepad.think()
            log_likelihood = rival_log_likelihoods[event.seat]
            situation = guessing_right.situation(notepad, guessing_right.START)
            log_likelihood += played_on[event.seat][situation, None]
            for category, choice, named in choices_in(event, notepad, cues[at]):
                habits = room_habits if category == ROOM else [CARDS]
                each = map(kinds[event.seat].weights, habits)
                chances = [choice.chances(weights, guesses.whim)[:, named] for weights in each]
                log_likelihood += np.log(np.stack(chances, axis=1))[choice.situation]
        elif last_chances.get(event.seat) is event:
            notepad.think()
            moment = guessing_right.moment_after(
                mask_of(event.cards), bool(event.shows), hands[game.table.envelope]
            )
            situation = guessing_right.situation(notepad, moment)
            rival_log_likelihoods[event.seat] += played_on[event.seat][situation, None]
    return {seat: logs.transpose(1, 2, 0) for seat, logs in rival_log_likelihoods.items()}, rest


def _log_likelihood_of_showing(mine: Suggestion, hands: Ints, seen: set[Card]) -> Floats:
    """The log-likelihood, by deal, that I was shown these cards and not others.

    A player with two of the cards might have shown the other. It adds the cards to `seen`.
    """
    log_likelihood = np.zeros(hands.shape[1])
    for show in mine.shows:
        if show.card is not None and show.card not in seen:
            matching = np.bitwise_count(hands[show.seat] & mask_of(mine.cards))
            log_likelihood -= np.log(np.maximum(matching, 1), dtype=float)
            seen.add(show.card)
    return log_likelihood


def _log_likelihood_of_accusing(
    notepad: RivalNotepads, accusation: Accusation, wild: float
) -> Floats:
    """The log-likelihood, by deal, of the cards that a rival accused.

    Hardly anybody accuses a card that they have ticked off: that has the chance `wild`.
    """
    deck = notepad.table.deck
    log_likelihood = np.zeros(len(notepad.hand))
    for card in accusation.cards:
        category = deck.category_masks[deck.category(card)]
        unticked = ~notepad.ticked & category
        chance = (unticked >> card & 1) / np.maximum(np.bitwise_count(unticked), 1)
        log_likelihood += np.log((1 - wild) * chance + wild / category.bit_count())
    return log_likelihood


def _last_chances_to_accuse(game: Game) -> dict[Seat, Suggestion]:
    """Each player's latest suggestion after which play went on."""
    plays = [event for event in game.events if isinstance(event, Play)]
    return {
        play.seat: play
        for play, following in pairwise(plays)
        if isinstance(play, Suggestion)
        and following.seat != play.seat
        and next_to_reply(game.table, play) is None
    }
