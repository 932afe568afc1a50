"""Fit cluedo_cli/rivals/styles.json: what `greedy` names, and how soon each bot solves the case.

Each rival's notepad is filled in just as the behaviour model does it, but on the true deal.
"""

import json
import os
from pathlib import Path

import numpy as np

from benchmarks.tournaments import RIVALS
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import in_parallel, play_match
from cluedo_cli.rivals import styles
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game, hands_in

SEEDS = range(6_000)
TABLES = (4, 4, 3, 4, 5, 6)


def observe(number):
    """Counts of greedy's choices, and of turns and wins by the stage a round before."""
    rival = RIVALS[number % 4]
    result = play_match([BOTS[rival]] * TABLES[number // 4 % 6], None, number * 12).result.end
    game, table = result.game, result.game.table
    hands = hands_in(table, np.array(result.deal, np.int8)[:, None])
    notepads = {seat: RivalNotepads(table, seat, hands) for seat in table.seats}
    names, turns = np.zeros(styles.SITUATIONS * 3), np.zeros((2, styles.STAGES))
    since = {seat: [] for seat in table.seats}  # stages at the others' turns since their own
    for suggestion in follow_game(game, notepads, hands, np.random.default_rng(0)):
        for seat, notepad in notepads.items():
            notepad.think()
            since[seat].append(styles.stages(notepad)[rival != "pencil"][0])
        seat = suggestion.seat
        won = seat == result.winner and game.events[-2] is suggestion
        np.add.at(turns[0], since[seat][:-1] or since[seat], 1)
        np.add.at(turns[1], since[seat][:-1] or since[seat], won)
        since[seat] = []
        for card, kind in zip(suggestion.cards, table.deck.category_masks, strict=True):
            names[styles.describe_choice(notepads[seat], card, kind)[0][0]] += 1
    if game.events[-2].seat != result.winner:  # solved by what others were told
        np.add.at(turns, (slice(None), since[result.winner]), 1)
    return rival, names, turns


def main():
    seen = list(in_parallel(observe, SEEDS, os.cpu_count()))
    names = sum(n for rival, n, _ in seen if rival == "greedy").reshape(-1, 3)
    situations = np.arange(styles.SITUATIONS)
    names += np.column_stack([situations % 2, situations >= 0, situations // 2 % 2])
    rows = ",\n  ".join(map(json.dumps, (names / names.sum(1, keepdims=True)).round(3).tolist()))
    solves = []
    for name in RIVALS:
        turns, wins = sum(t for rival, _, t in seen if rival == name)
        rates = (wins + (np.arange(styles.STAGES) == 0)) / (turns + 1)
        rates[1] = rates[2]  # no whole number of envelopes falls in this stage
        solves.append(f'"{name}": {json.dumps(rates.round(3).tolist())}')
    solves = ",\n  ".join(solves)
    path = Path(__file__).parent.parent / "cluedo_cli/rivals/styles.json"
    path.write_text(f'{{\n "greedy_names": [\n  {rows}\n ],\n "solves": {{\n  {solves}\n }}\n}}\n')


if __name__ == "__main__":
    main()
