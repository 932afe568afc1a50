#!/usr/bin/env python3
"""A bot that ticks off the cards it has seen. It plays without the board:

cluedo simulate --bots "exec:python3 examples/bot.py,pencil,pencil"
"""

import json
import random
import sys

DECK = (
    "Scarlet, Mustard, White, Green, Peacock, Plum",
    "Candlestick, Knife, Lead Pipe, Revolver, Rope, Wrench",
    "Kitchen, Ballroom, Conservatory, Billiard Room, Library, Study, Hall, Lounge, Dining Room",
)


def action_for(export):
    log = export["log"]
    headers = {line["header"]: line["value"] for line in log if "header" in line}
    turns = [e for line in log for e in line.get("events", []) if e["kind"] == "suggestion"]
    if export["decision"] == "show":
        return {"kind": "show", "card": next(c for c in turns[-1]["cards"] if c in headers["hand"])}
    seen = {*headers["hand"], *(reply.get("card") for turn in turns for reply in turn["replies"])}
    unseen = [[card for card in kind.split(", ") if card not in seen] for kind in DECK]
    if export["decision"] == "start":
        return {"kind": "suggest", "cards": [random.choice(cards) for cards in unseen]}
    # My turn is ending. I named no card of mine, so if nobody showed one, those are the three.
    if turns[-1]["nobody_shows"]:
        return {"kind": "accuse", "cards": turns[-1]["cards"]}
    return {"kind": "wait"}


for question in sys.stdin:
    random.seed(question)  # so that a tournament can be played again
    print(json.dumps({"action": action_for(json.loads(question))}), flush=True)
