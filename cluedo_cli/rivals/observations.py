"""Every choice that a player made in a game, as it stood in each of many deals."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import ROOM, mask_of
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals import guessing_right
from cluedo_cli.rivals.card_choice import CARDS, FREE_ROOM, WALKED_ROOM, Choice
from cluedo_cli.rivals.likelihood import choices_in
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game


class Observation(NamedTuple):
    """One choice, the habit that it was made by, and which option was taken."""

    habit: str
    choice: Choice
    taken: int


def observe(
    game: Game,
    seats: Collection[Seat],
    cues: Mapping[int, Floats],
    hands: Ints,
    rng: "np.random.Generator",
) -> dict[Seat, list[Observation]]:
    """The cards that these seats named, and whether they won, before and after each suggestion."""
    notepads = {seat: RivalNotepads(game.table, seat, hands) for seat in seats}
    room_habit = WALKED_ROOM if game.board else FREE_ROOM
    found, deck = defaultdict(list), game.table.deck
    for at, event, is_over in follow_game(game, notepads, hands, rng):
        if (notepad := notepads.get(event.seat)) is None:
            continue
        notepad.think()
        if isinstance(event, Accusation):
            if not _follows_own_suggestion(game, event.seat, at):
                found[event.seat].append(_winning(notepad, guessing_right.START, event.right))
        elif not is_over:
            found[event.seat].append(_winning(notepad, guessing_right.START, won=False))
            for category, choice, named in choices_in(
                deck, notepad.notes, cues[at], np.array(event.cards)
            ):
                habit = room_habit if category == ROOM else CARDS
                found[event.seat].append(Observation(habit, choice, int(named)))
        elif at + 1 < len(game.events):
            after, envelope = game.events[at + 1], hands[game.table.envelope]
            won = isinstance(after, Accusation) and after.seat == event.seat and after.right
            moment = guessing_right.moment_after(mask_of(event.cards), bool(event.shows), envelope)
            found[event.seat].append(_winning(notepad, moment, won))
    return found


def _follows_own_suggestion(game: Game, seat: Seat, at: int) -> bool:
    before = game.events[at - 1] if at else None
    return isinstance(before, Suggestion) and before.seat == seat


def _winning(notepad: RivalNotepads, moment: Ints | int, won: bool) -> Observation:
    """Winning as a choice of two options, of which playing on has no features."""
    situation = guessing_right.situation(notepad.table.deck, notepad.notes, moment)
    situations, by_deal = np.unique(situation, return_inverse=True)
    features = guessing_right.situation_features()[situations]
    choice = Choice(np.stack([np.zeros_like(features), features], axis=1), by_deal)
    return Observation(guessing_right.WINNING, choice, int(won))
