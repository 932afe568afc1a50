"""One whole game. The referee sees everything, rolls the dice and tells each seat its part."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from cluedo_cli.board.routes import reachable
from cluedo_cli.game.actions import Accuse, Action, RollDice, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.board import Board
from cluedo_cli.game.deck import Deck
from cluedo_cli.game.editions import load_edition
from cluedo_cli.game.events import Roll
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import DIE_FACES
from cluedo_cli.game.step import CORNER_ROOMS, Foul, Position, opening, step
from cluedo_cli.game.table import Seat, Table, even_split
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.wording.errors import fouls

if TYPE_CHECKING:  # they need numpy, and a puzzle is dealt without it
    from cluedo_cli.arena.bots import Bot
    from cluedo_cli.arena.slips import Slips

NAMES = ("Ann", "Bob", "Cyd", "Dee", "Eli", "Fay")
_MORE_NAMES = ("Gus", "Ivy", "Jon", "Kim")  # for a box with more tokens
FEWEST_PLAYERS = 2
MAX_ROUNDS = 100


class Played(NamedTuple):
    """A finished game: its last position, the slips that were made, and the accusations."""

    end: Position
    slips: Slips
    accusations: tuple[tuple[Seat, float, bool], ...]  # who, the chance they gave, and if right


def deal_game(
    deck: Deck, players: int, board: Board | None, rng: random.Random, all_answer: bool = False
) -> Position:
    """Shuffle and deal the cards, give each player a token, and return the opening position."""
    envelope = [rng.choice(category) for category in deck.categories]
    rest = [card for card in deck.cards if card not in envelope]
    rng.shuffle(rest)
    holders = {card: at % players for at, card in enumerate(rest)}
    # Scarlet starts, and the other tokens follow her clockwise.
    tokens = (0, *sorted(rng.sample(deck.categories[0][1:], players - 1)))
    sizes = tuple(even_split(len(rest), players))
    table = Table(deck, (*NAMES, *_MORE_NAMES)[:players], sizes, tokens, all_answer=all_answer)
    deal = tuple(holders.get(card, table.envelope) for card in deck.cards)
    return opening(Game(table, board=board, moves_freely=board is None), deal)


def most_players(edition: str) -> int:
    """How many can play with a built-in box: one for each token."""
    return len(load_edition(edition).deck.suspects)


def deal_box(edition: str, players: int, board: Board | None, rng: random.Random) -> Position:
    """Deal a built-in box. If it lays spare cards aside, they lie face up.

    A card that lay face down for good could never be told from one in the envelope.
    """
    box = load_edition(edition)
    start = deal_game(box.deck, players, board, rng, box.answers == "all")
    if box.spare == "dealt":
        return start
    table, each = start.game.table, min(start.game.table.hand_sizes)
    laid = [rng.choice(start.seen_by(s).hand) for s in table.seats if table.hand_sizes[s] > each]
    table = replace(table, hand_sizes=(each,) * players, face_up=tuple(sorted(laid)))
    deal = tuple(table.holders[-1] if card in laid else h for card, h in enumerate(start.deal))
    return start._replace(game=replace(start.game, table=table), deal=deal)


def deal_for_two(deck: Deck, board: Board | None, rng: random.Random) -> Position:
    """Deal to two players, with one card face down in each corner room."""
    start = deal_game(deck, 2, board, rng)
    table, each = start.game.table, len(CORNER_ROOMS) // 2
    # Taking as many from each hand at random is as fair as laying them aside first.
    laid = [card for seat in table.seats for card in rng.sample(start.seen_by(seat).hand, each)]
    rng.shuffle(laid)
    sizes = tuple(size - each for size in table.hand_sizes)
    table = replace(table, hand_sizes=sizes, face_down=len(laid))
    pile = table.holder_names.index("pile")
    return start._replace(
        game=replace(start.game, table=table),
        deal=tuple(pile if card in laid else holder for card, holder in enumerate(start.deal)),
        corner_cards=dict(zip(map(deck.names.index, CORNER_ROOMS), laid, strict=True)),
    )


def play_game(
    now: Position,
    bots: Sequence[Bot],
    dice: random.Random,
    slips: Slips,
    vet: Callable[[Position, Action], Action] = lambda _, action: action,
) -> Played:
    """Let the bots play until the game ends or `MAX_ROUNDS` have gone by.

    An illegal move raises `Foul`, unless `vet` puts a legal one in its place.
    """
    accusations, turns, overlooks = [], 0, [bot.overlooks for bot in bots]
    while (seat := now.actor) is not None and turns < MAX_ROUNDS * len(bots):
        action = vet(now, bots[seat].act(slips.seen_by(now, seat)))
        if isinstance(action, Suggest):
            now = slips.before(now, action.trio, overlooks)
        now = refereed(now, action, dice)
        slips.after(now)
        if now.phase == Phase.START:
            turns += 1
        if isinstance(action, Accuse):
            accusations.append((seat, bots[seat].confidence, now.winner == seat))
    return Played(now, slips, tuple(accusations))


def refereed(now: Position, action: Action, dice: random.Random) -> Position:
    """Take one `step`, with the referee's part: roll the dice, and insist that a player moves."""
    board, turn = now.game.board, current_turn(now.game)
    is_turn_spent = now.phase != Phase.START and turn.phase == Phase.START
    if is_turn_spent and isinstance(action, Suggest | RollDice | TakePassage):
        action = Wait()  # the last player left in has gone on to the next turn
    if action == Walk(()) and board and isinstance(turn.last, Roll):
        here = now.here
        if reachable(board, here, turn.last.total, now.occupied):
            raise Foul(fouls.STAYED_PUT)
    thrown = now.game.dice if isinstance(action, RollDice) else 0
    return step(now, action, sum(dice.randint(1, DIE_FACES) for _ in range(thrown)))
