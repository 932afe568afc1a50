"""Plant one slip in a random game's text. Like `brute`, this imports nothing of the package."""

import random
import re

KINDS = ("overlooked", "wrong player", "wrong card shown", "wrong card named", "wrong hand")
SHARES = (30, 25, 20, 20, 5)


def plant_slip(story, rng: random.Random, kind=None):
    """The slipped text, the slip's line number and its kind, or None if that line has no such."""
    kind = kind or rng.choices(KINDS, SHARES)[0]
    start = "hand:" if kind == "wrong hand" else r"\w+ suggests"
    choices = [at for at, line in enumerate(story.lines) if re.match(start, line)]
    if not choices:
        return None
    at = rng.choice(choices)
    if kind == "wrong hand":
        slipped = _wrong_hand(story, rng)
    else:
        slipped = _slipped_turn(story, rng, story.lines[at], kind)
    if slipped in (None, story.lines[at]):
        return None
    return "\n".join([*story.lines[:at], slipped, *story.lines[at + 1 :]]) + "\n", at + 1, kind


def plant_slips(story, rng, count):
    """The text with so many slips, each in its own line, the table's slips included."""
    lines, used = list(story.lines), set()
    while len(used) < count:
        kind = rng.choice([*KINDS, "hand sizes", "hand sizes", "seats", "missed"])
        if kind in ("hand sizes", "seats"):
            if "table" not in used and (line := _wrong_table(story, rng, kind)):
                lines[0] = line
                used.add("table")
        elif kind == "missed":
            if (at := rng.randrange(3, len(lines))) not in used:
                lines[at] = lines[at].split()[0] + " skips"
                used.add(at)
        elif (slip := plant_slip(story, rng, kind)) and slip[1] - 1 not in used:
            lines[slip[1] - 1] = slip[0].splitlines()[slip[1] - 1]
            used.add(slip[1] - 1)
    if lines[0] != story.lines[0]:  # under a wrong seating, only implied passes can be read
        lines = [re.sub(r"(; \w+ passes)+(?=; \w+ shows)", "", line) for line in lines]
    return "\n".join(lines) + "\n"


def _wrong_table(story, rng, kind):
    sizes, names = {name: len(story.truth[name]) for name in story.players}, list(story.players)
    a, b = rng.sample([name for name in names if name != story.me], 2)
    if kind == "seats":
        names = [b if name == a else a if name == b else name for name in names]
    else:
        sizes |= {a: sizes[a] + 1, b: sizes[b] - 1}
    return "players: " + ", ".join(f"{name} ({sizes[name]})" for name in names)


def _wrong_hand(story, rng):
    hand = sorted(story.truth[story.me])
    lost = hand.pop(rng.randrange(len(hand)))
    kind = next(kind for kind in story.kinds if lost in kind)
    return "hand: " + ", ".join([*hand, rng.choice([card for card in kind if card not in hand])])


def _slipped_turn(story, rng, line, kind):
    head, *replies = line.split("; ")
    player, named = head.split(" suggests ")
    trio, order = named.split(", "), story.after(player)
    if not replies or " shows " not in replies[-1]:
        shower = card = None
    else:
        shower, card = replies[-1].split(" shows ")
    if kind == "wrong card named":
        at = rng.choice([at for at in range(3) if trio[at] != card])
        trio[at] = rng.choice(story.kinds[at])
    elif shower is None:
        return None
    elif kind == "overlooked":  # the asking goes on to the next player who can show
        later = order[order.index(shower) + 1 :]
        shower = next((other for other in later if story.truth[other] & set(trio)), None)
        seen = shower and story.me in (player, shower)
        card = rng.choice(sorted(story.truth[shower] & set(trio))) if seen else "?"
    elif kind == "wrong player":
        if shower == story.me:
            return None
        shower = rng.choice([other for other in order if other != story.me])
    elif card != "?":
        card = rng.choice(trio)
    passers = order[: order.index(shower)] if shower else order
    replies = [f"{other} passes" for other in passers] + [f"{shower} shows {card}"] * bool(shower)
    return "; ".join([f"{player} suggests {', '.join(trio)}", *replies])
