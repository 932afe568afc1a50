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
from cluedo_cli.rivals import win_chance
from cluedo_cli.rivals.habits import CARDS, FREE_ROOM, ORDER, WALKED_ROOM, Choice, choice_of
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game
from cluedo_cli.rivals.parameters import guess


def ways_of_choosing_rooms(game: Game) -> dict[int, float]:
    """Each habit that may apply, with its chance. Few logs note the board that was played on."""
    walked = guess("walked")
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
    game: Game,
    cues: Mapping[int, Floats],
    notepads: dict[Seat, RivalNotepads],
    hands: Ints,
    rng: "np.random.Generator",
) -> tuple[dict[Seat, Floats], Floats]:
    """Log-likelihoods, and the notepads brought up to date.

    For each rival they go by way of choosing rooms, kind and deal. The rest, by deal, is the same
    for every kind: the cards that I was shown, and wrong accusations.
    """
    ways, deals = list(ways_of_choosing_rooms(game)), hands.shape[1]
    played_on = np.log(np.maximum(1 - win_chance.win_chances(), guess("sat_on_it"))).T.copy()
    fits: dict[Seat, Floats] = {
        seat: np.zeros((deals, len(ways), played_on.shape[1]), np.float32) for seat in notepads
    }
    rest, seen, last_chances = np.zeros(deals), set[Card](), _last_chances_to_accuse(game)
    for at, event, is_over in follow_game(game, notepads, hands, rng):
        notepad = notepads.get(event.seat)
        if isinstance(event, Accusation):
            rest += _log_likelihood_of_accusing(notepad, event) if notepad else 0
        elif notepad is None:
            rest += _log_likelihood_of_showing(event, hands, seen) if is_over else 0
        elif not is_over:
            notepad.think()
            fit = fits[event.seat]
            fit += played_on[win_chance.situation(notepad, win_chance.START), None]
            for category, choice, named in choices_in(event, notepad, cues[at]):
                habits = ways if category == ROOM else [CARDS]
                chances = np.stack([choice.chances(habit)[:, named] for habit in habits], axis=1)
                fit += np.log(chances)[choice.way]
        elif last_chances.get(event.seat) is event:
            notepad.think()
            moment = win_chance.moment_after(
                mask_of(event.cards), bool(event.shows), hands[game.table.envelope]
            )
            fits[event.seat] += played_on[win_chance.situation(notepad, moment), None]
    return {seat: fit.transpose(1, 2, 0) for seat, fit in fits.items()}, rest


def _log_likelihood_of_showing(mine: Suggestion, hands: Ints, seen: set[Card]) -> Floats:
    """A player with two of the cards might have shown the other."""
    fit = np.zeros(hands.shape[1])
    for show in mine.shows:
        if show.card is not None and show.card not in seen:
            matching = np.bitwise_count(hands[show.seat] & mask_of(mine.cards))
            fit -= np.log(np.maximum(matching, 1), dtype=float)
            seen.add(show.card)
    return fit


def _log_likelihood_of_accusing(notepad: RivalNotepads, accusation: Accusation) -> Floats:
    """Nobody accuses a card that they have ticked off."""
    deck, wild, fit = notepad.table.deck, guess("wild_accusation"), np.zeros(len(notepad.hand))
    for card in accusation.cards:
        category = deck.category_masks[deck.category(card)]
        unticked = ~notepad.ticked & category
        chance = (unticked >> card & 1) / np.maximum(np.bitwise_count(unticked), 1)
        fit += np.log((1 - wild) * chance + wild / category.bit_count())
    return fit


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
