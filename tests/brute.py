"""An independent reference: random games as text, and every deal that fits, found by trying all.

Nothing here imports the package.
"""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations, product
from math import log2

SUSPECTS = ["Scarlet", "Mustard", "White", "Green", "Peacock", "Plum"]
WEAPONS = ["Candlestick", "Knife", "Lead Pipe", "Revolver", "Rope", "Wrench"]
ROOMS = ["Kitchen", "Ballroom", "Conservatory", "Billiard Room", "Library", "Study", "Hall"]
ROOMS += ["Lounge", "Dining Room"]
NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lou"]


@dataclass
class Story:
    """A game. Each check is a holder and a test that its hand must pass."""

    kinds: list
    players: list
    truth: dict
    me: str | None
    everyone: bool
    lines: list = field(default_factory=list)
    checks: list = field(default_factory=list)
    seen: set = field(default_factory=set)
    doubts: list = field(default_factory=list)  # each gives how many ways a deal fits one line
    unsure: list = field(default_factory=list)  # the players whose hand size is `(?)`
    waiting: str | None = None  # whose suggestion is unfinished

    @property
    def text(self):
        return "\n".join(self.lines) + "\n"

    def after(self, player):
        at = self.players.index(player)
        return self.players[at + 1 :] + self.players[:at]

    def note(self, holder, test):
        self.checks.append((holder, test))


def deck_of(shape):
    kinds = zip((SUSPECTS, WEAPONS, ROOMS), "SWR", shape, strict=True)
    return [(names + [f"{x}{i}x" for i in range(64)])[:size] for names, x, size in kinds]


def random_game(
    seed,
    players,
    turns,
    shape=(6, 6, 9),
    spectator=False,
    everyone=False,
    up=0,
    down=0,
    odd=False,
    dealer=-1,
    clues=0,
):
    """With `odd`, hands are uneven, and there are accusations, loose facts and unfinished turns.

    `clues` is the chance that a turn starts with a Clue card.
    """
    rng = random.Random(seed)
    kinds, names = deck_of(shape), NAMES[:players]
    envelope = [rng.choice(kind) for kind in kinds]
    rest = [card for kind in kinds for card in kind if card not in envelope]
    rng.shuffle(rest)
    truth = {name: set() for name in names} | {"envelope": set(envelope)}
    for holder, size in (("pile", down), ("table", up)):
        if size:
            truth[holder] = {rest.pop() for _ in range(size)}
    for at, card in enumerate(rest):
        seat = (dealer + 1 + at) % players
        truth[rng.choice(names) if odd and at >= players else names[seat]].add(card)
    me = None if spectator else rng.choice([name for name in names if truth[name]])
    story = Story(kinds, names, truth, me, everyone)
    _headers(story, shape)
    playing = list(names)
    for _ in range(turns):
        player = playing.pop(0)
        if clues and rng.random() < clues:
            _clue_card(story, rng)
        trio = [rng.choice(kind) for kind in kinds]
        if odd and len(playing) > 1 and trio != envelope and rng.random() < 0.15:
            story.lines.append(f"{player} accuses {', '.join(trio)}; wrong")
            story.note("envelope", lambda hand, trio=trio: hand != set(trio))
            continue
        if odd and rng.random() < 0.2:
            _loose_fact(story, rng)
        _suggestion(story, rng, player, trio, stop=rng.randrange(60) if odd else players)
        playing.append(player)
    return story


def _headers(story, shape):
    if shape != (6, 6, 9):
        for header, kind in zip(("suspects", "weapons", "rooms"), story.kinds, strict=True):
            story.lines.append(f"{header}: {', '.join(kind)}")
    truth = story.truth
    story.lines.append("players: " + ", ".join(f"{p} ({len(truth[p])})" for p in story.players))
    if story.everyone:
        story.lines.append("answers: all")
    if "pile" in truth:
        story.lines.append(f"face down: {len(truth['pile'])}")
    if "table" in truth:
        story.lines.append(f"face up: {', '.join(sorted(truth['table']))}")
        story.note("table", truth["table"].__eq__)
    if story.me:
        story.lines += [f"me: {story.me}", f"hand: {', '.join(sorted(truth[story.me]))}"]
        story.note(story.me, truth[story.me].__eq__)


def _suggestion(story, rng, player, trio, stop):
    clauses = [f"{player} suggests {', '.join(trio)}"]
    story.waiting = player if stop < len(story.players) - 1 else None
    for other in story.after(player)[:stop]:
        matching = sorted(story.truth[other] & set(trio))
        if not matching:
            clauses.append(f"{other} passes")
            story.note(other, set(trio).isdisjoint)
            continue
        card = rng.choice(matching)
        if story.me in (player, other):
            clauses.append(f"{other} shows {card}")
            story.note(other, {card}.issubset)
            story.seen.add(card)
        else:
            clauses.append(f"{other} shows ?")
            story.note(other, set(trio).intersection)
        if not story.everyone:
            break
    story.lines.append("; ".join(clauses))


def _clue_card(story, rng):
    """A named card is revealed, or everyone reveals a card, or shows one to the next player."""
    kind = rng.choice(["named", "named", "named", "all reveal", "all show"])
    if kind == "named":
        card = rng.choice(rng.choice(story.kinds))
        shown = {player: card for player in story.players if card in story.truth[player]}
        if not shown:
            story.lines.append(f"nobody reveals {card}")
            for player in story.players:
                story.note(player, {card}.isdisjoint)
    else:
        shown = {p: rng.choice(sorted(story.truth[p])) for p in story.players if story.truth[p]}
    for player, card in shown.items():
        to = story.after(player)[0]
        is_seen = kind != "all show" or story.me in (player, to)
        if kind != "all show":
            story.lines.append(f"{player} reveals {card}")
        elif to == story.waiting:  # then `shows` would be a reply
            story.lines.append(f"{to} peeks at {player}" + f" and sees {card}" * is_seen)
        else:
            words = f"{card} to {to}" if is_seen else f"{to} a card"
            story.lines.append(f"{player} shows {words}")
        if is_seen:
            story.note(player, {card}.issubset)
            story.seen.add(card)


def _loose_fact(story, rng):
    holder = rng.choice([holder for holder in story.truth if holder != "table"])
    deck = [card for kind in story.kinds for card in kind]
    cards = rng.sample(deck, rng.randint(1, min(4, len(deck))))
    held = story.truth[holder] & set(cards)
    verb, test = "has one of", set(cards).intersection
    if not held:
        verb, test = "lacks", set(cards).isdisjoint
    elif len(held) == len(cards):
        verb, test = "has", set(cards).issubset
    story.lines.append(f"{holder} {verb} {', '.join(cards)}")
    story.note(holder, test)


def small_game(seed):
    """A game of any kind, small enough to try every deal."""
    rng = random.Random(f"kind {seed}")
    players = rng.choice([2, 3, 3, 4, 4, 5, 6, 8, 12])
    shape = tuple(rng.randint(1, 4) + (players == 2) for _ in range(3))
    if players > 4:
        shape = {5: (3, 3, 4), 6: (3, 3, 4), 8: (3, 3, 4), 12: (2, 3, 4)}[players]
    spare = sum(shape) - 3
    if spare < 3:
        shape, spare = (2, 2, 3), 4
    return random_game(
        seed,
        players,
        rng.randint(0, 8),
        shape,
        spectator=rng.random() < 0.4,
        everyone=rng.random() < 0.3,
        up=rng.choice([0, 0, 0, 1]),
        down=rng.choice([0, 0, 1, 2]) * (spare > 3),
        odd=rng.random() < 0.6,
        clues=rng.choice([0, 0, 0.3]),
    )


def all_deals(story):
    """Every deal that fits, as {card: holder}."""
    tests = defaultdict(list)
    for holder, test in story.checks:
        tests[holder].append(test)
    holders = sorted(set(story.truth) - {"envelope"}, key=lambda h: (h != story.me, h))

    def share(cards, holders):
        if not holders:
            yield {}
            return
        for hand in map(set, combinations(sorted(cards), len(story.truth[holders[0]]))):
            if all(test(hand) for test in tests[holders[0]]):
                for rest in share(cards - hand, holders[1:]):
                    yield rest | dict.fromkeys(hand, holders[0])

    deck = {card for kind in story.kinds for card in kind}
    return [
        deal | dict.fromkeys(trio, "envelope")
        for trio in map(set, product(*story.kinds))
        if all(test(trio) for test in tests["envelope"])
        for deal in share(deck - trio, holders)
    ]


def envelope_of(story, deal):
    return tuple(card for kind in story.kinds for card in kind if deal[card] == "envelope")


def entropy(weights):
    total = sum(weights)
    return -sum(weight / total * log2(weight / total) for weight in weights)


def scores(story, deals, trio):
    """Information, reply entropy and envelopes left, straight from their definitions."""
    joint = Counter()
    for deal in deals:
        choices = []
        for other in story.after(story.me):
            matching = [card for card in trio if deal[card] == other]
            if matching and (story.everyone or not choices):
                old = [card for card in matching if card in story.seen]
                choices.append([(other, card) for card in old or matching])
        replies = list(product(*choices))
        for reply in replies:
            joint[reply, envelope_of(story, deal)] += 1 / len(replies)
    by_reply, by_envelope = Counter(), Counter()
    for (reply, envelope), weight in joint.items():
        by_reply[reply] += weight
        by_envelope[envelope] += weight
    spread = entropy(by_reply.values())
    information = spread + entropy(by_envelope.values()) - entropy(joint.values())
    return information, spread, sum(by_reply[reply] for reply, _ in joint) / len(deals)
