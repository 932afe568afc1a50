"""A puzzle's task and its answer."""

from cluedo_cli.game.deck import Deck, Trio
from cluedo_cli.game.game import Game
from cluedo_cli.proof.findings import Level

NEEDS = {
    Level.EASY: "Crossing off the cards that were shown or passed on will do.",
    Level.MEDIUM: "You will have to work out which card an unseen show was.",
    Level.HARD: "You will have to count the cards in a hand.",
    Level.EXPERT: "You will have to suppose something, and reach a clash.",
}


def task_of(game: Game, level: Level, seed: int) -> list[str]:
    """What the puzzle asks, as the short lines that head it."""
    assert game.me is not None
    players = game.table.players
    lines = [
        f"Puzzle {seed}, level {level.name.lower()}.",
        f"You are {players[game.me]}. Which suspect, weapon and room are in the envelope?",
        "The number after a name is the size of that hand. You need every turn.",
        NEEDS[level],
    ]
    if len(players) == 2:
        lines.append(f"{players[1 - game.me]}'s turns told you nothing, and are left out.")
    return lines


def answer_of(deck: Deck, envelope: Trio) -> str:
    return f"Answer: {deck.listed(envelope)}."


def verdict_of(deck: Deck, envelope: Trio, is_right: bool) -> str:
    return f"{'Right!' if is_right else 'Not so.'} It was {deck.listed(envelope)}."
