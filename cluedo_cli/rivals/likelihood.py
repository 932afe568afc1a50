"""The chance of all that the rivals have done, in each deal and for each kind of player."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import ROOM, Card, Deck, mask_of
from cluedo_cli.game.events import Accusation, Play, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import next_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals import guessing_right
from cluedo_cli.rivals.card_choice import CARDS, FREE_ROOM, ORDER, WALKED_ROOM, Choice, choice_of
from cluedo_cli.rivals.model import Model
from cluedo_cli.rivals.notepads import RivalNotepads, RivalNotes, follow_game

_AT_ONCE = 12_000  # turns times deals that are weighed together, which bounds the memory


class _Turn(NamedTuple):
    """A rival's suggestion, and what they chose it by."""

    notes: RivalNotes
    cues: Floats
    trio: tuple[Card, ...]


def room_habit_priors(model: Model, game: Game) -> dict[str, float]:
    """The prior chance of each room habit. A log with no board may have been played on one."""
    if game.moves_freely:
        return {FREE_ROOM: 1}
    walked = model.guesses.walked
    return {WALKED_ROOM: 1} if game.board else {FREE_ROOM: 1 - walked, WALKED_ROOM: walked}


def choices_in(
    deck: Deck, notes: RivalNotes, cues: Floats, trios: Ints
) -> Iterator[tuple[int, Choice, Ints]]:
    """Each category, the choice that it offered, and the place in it of the card named.

    It is for one turn and its trio, or for several, with `trios` shaped (turns, 3).
    """
    bluffs = np.zeros_like(notes.hand)
    for category in ORDER:
        cards = trios[..., category]
        choice = choice_of(deck, category, notes, cues, bluffs)
        yield category, choice, cards - deck.categories[category].start
        bluffs = bluffs + (notes.hand >> cards[..., None].astype(bluffs.dtype) & 1)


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
    deck, deals, guesses = game.table.deck, hands.shape[1], model.guesses
    kinds = {seat: model.kinds_at(seat) for seat in notepads}
    room_habits = list(room_habit_priors(model, game))
    by_rival: dict[Seat, Floats] = {
        seat: np.zeros((len(room_habits), deals, len(kinds[seat].each)), np.float32)
        for seat in notepads
    }
    waiting: dict[Seat, list[_Turn]] = {seat: [] for seat in notepads}

    def weigh_playing_on(seat: Seat, notes: RivalNotes, moment: Ints | int) -> None:
        situations = guessing_right.situation(deck, notes, moment).reshape(-1, deals)
        logs = np.log(np.maximum(1 - kinds[seat].win_chances, guesses.sat_on_it))
        by_rival[seat] += logs.take(situations, axis=0).sum(axis=0)

    def weigh_turns(seat: Seat, turns: Sequence[_Turn]) -> None:
        """Many at once, since on small arrays numpy's time goes by the call."""
        each_turn, their_cues, trios = (np.array(column) for column in zip(*turns, strict=True))
        notes = RivalNotes(*each_turn.swapaxes(0, 1))
        weigh_playing_on(seat, notes, guessing_right.START)
        for category, choice, named in choices_in(deck, notes, their_cues, trios):
            taken = np.empty(len(choice.features), np.intp)
            taken[choice.situation] = named[:, None]
            habits = room_habits if category == ROOM else [CARDS]
            each = (choice.chances(kinds[seat].weights(habit), guesses.whim) for habit in habits)
            logs = np.log([chances[np.arange(len(taken)), taken] for chances in each])
            by_rival[seat] += logs.take(choice.situation, axis=1).sum(axis=1)

    rest, seen, last_chances = np.zeros(deals), set[Card](), _last_chances_to_accuse(game)
    for at, event, is_over in follow_game(game, notepads, hands, rng):
        seat, notepad = event.seat, notepads.get(event.seat)
        if isinstance(event, Accusation):
            if notepad is not None:
                rest += _log_likelihood_of_accusing(notepad, event, guesses.wild_accusation)
        elif notepad is None:
            if is_over:
                rest += _log_likelihood_of_showing(event, hands, seen)
        elif not is_over:
            notepad.think()
            if waiting[seat] and len(waiting[seat]) * deals >= _AT_ONCE:
                weigh_turns(seat, waiting[seat])
                waiting[seat] = []
            waiting[seat].append(_Turn(notepad.notes, cues[at], event.cards))
        elif last_chances.get(seat) is event:
            notepad.think()
            trio, envelope = mask_of(event.cards), hands[game.table.envelope]
            moment = guessing_right.moment_after(trio, bool(event.shows), envelope)
            weigh_playing_on(seat, notepad.notes, moment)
    for seat, turns in waiting.items():
        if turns:
            weigh_turns(seat, turns)
    return {seat: logs.swapaxes(1, 2).copy() for seat, logs in by_rival.items()}, rest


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
