"""Random games in which things weren't caught, and their deals by trying all. Nothing of ours."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import prod

from tests import brute

KINDS = ("sizes", "someone", "either", "lost", "skipped", "skips", "leaves", "out", "clue", "peek")


def half_seen_game(seed, kinds, players, turns, shape=(6, 6, 9), share=0.4, most=99, **options):
    """Each turn hides something by `share`, up to `most` turns."""
    story, rng = brute.random_game(seed, players, 0, shape, **options), random.Random(seed)
    if "sizes" in kinds:
        story.unsure = [name for name in story.players if name != story.me]
        seats = (
            f"{p} ({'?' if p in story.unsure else len(story.truth[p])})" for p in story.players
        )
        at = next(at for at, line in enumerate(story.lines) if line.startswith("players"))
        story.lines[at] = "players: " + ", ".join(seats)
    playing, gone = list(story.players), []
    for _ in range(turns):
        player = playing.pop(0)
        hidden = {kind for kind in kinds if kind != "sizes" and most and rng.random() < share}
        most -= bool(hidden)
        if hidden & {"leaves", "out"} and len(playing) > 2:
            leaves = "leaves" in hidden
            story.lines.append(
                f"{player} {'leaves' if leaves else rng.choice(['is out', 'accuses ?; wrong'])}"
            )
            gone += [player] * leaves
            continue
        _aside(story, rng, player, hidden)
        if "skips" in hidden:
            story.lines.append(f"{player} skips")
        else:
            _turn(story, rng, player, [p for p in story.after(player) if p not in gone], hidden)
        playing.append(player)
    return story


def _aside(story, rng, player, hidden):
    card = rng.choice(rng.choice(story.kinds))
    holder = next(holder for holder, hand in story.truth.items() if card in hand)
    if "clue" in hidden:
        held = holder in story.players
        story.lines.append(f"{'someone' if held else 'nobody'} has {card}")
        story.doubts.append(lambda deal: (deal[card] in story.players) == held)
    if "peek" in hidden and holder not in (player, "envelope", "table"):
        story.lines.append(
            f"{player} peeks at {holder}" + f" and sees {card}" * (player == story.me)
        )
        story.doubts.append(lambda deal: player != story.me or deal[card] == holder)


def _turn(story, rng, player, order, hidden):
    trio = [rng.choice(kind) for kind in story.kinds]
    skipped = rng.choice(order) if "skipped" in hidden else None
    replies = []  # who may have replied, whether they showed, and the card if it was seen
    for seat in order:
        matching = sorted(story.truth[seat] & set(trio))
        seen = rng.choice(matching) if matching and story.me in (player, seat) else None
        replies.append(([seat], None if seat == skipped else bool(matching), seen))
        if replies[-1][1] and not story.everyone:
            break
    first = next((at for at, (_, showed, _) in enumerate(replies) if showed), None)
    text = None
    if first is not None and not skipped and hidden & {"someone", "either"}:
        start = rng.randint(0, first)
        seats = order[start:]
        if "either" in hidden:
            seats = [seat for seat in seats if seat == order[first] or rng.random() < 0.6]
        replies[start:] = [(seats, True, replies[first][2])]
        text = " or ".join(seats) if "either" in hidden else "someone"
    lost = rng.randrange(3) if "lost" in hidden else None
    if lost is not None and any(trio[lost] == seen for _, _, seen in replies):
        lost = None
    clauses = [
        f"{player} suggests " + ", ".join("?" if k == lost else c for k, c in enumerate(trio))
    ]
    for at, (seats, showed, seen) in enumerate(replies):
        verb = {None: "is skipped", False: "passes", True: f"shows {seen or '?'}"}[showed]
        clauses.append(f"{text if text and at == len(replies) - 1 else seats[0]} {verb}")
    story.lines.append("; ".join(clauses))
    trios = (
        [trio]
        if lost is None
        else [[*trio[:lost], c, *trio[lost + 1 :]] for c in story.kinds[lost]]
    )

    def fits(deal, named):
        holders = [deal[card] for card in named]
        for at, (seats, showed, seen) in enumerate(replies):
            if text and at == len(replies) - 1:
                shower = next((seat for seat in order[at:] if seat in holders), None)
            else:
                shower = seats[0] if seats[0] in holders else None
            if showed is not None and (shower in seats) != showed:
                return False
            if showed and seen and deal[seen] != shower:
                return False
        return True

    story.doubts.append(lambda deal: sum(fits(deal, named) for named in trios))


def weighed_deals(story):
    """Each deal that fits, with how often it counts."""
    sizes = [len(story.truth[name]) for name in story.unsure]
    for larger in combinations(story.unsure, sum(size > min(sizes) for size in sizes)):
        hands = {name: range(min(sizes) + (name in larger)) for name in story.unsure}
        for deal in brute.all_deals(replace(story, truth=story.truth | hands)):
            if times := prod(doubt(deal) for doubt in story.doubts):
                yield deal, times


def truth_of(story):
    """The count, and that of each pair and each envelope."""
    pairs, envelopes = Counter(), Counter()
    for deal, times in weighed_deals(story):
        pairs.update(dict.fromkeys(deal.items(), times))
        envelopes[brute.envelope_of(story, deal)] += times
    return sum(envelopes.values()), pairs, envelopes


def small_half_seen_game(seed):
    """Each kind alone, and then mixtures."""
    rng = random.Random(f"half {seed}")
    kinds = [KINDS[seed // 2 % len(KINDS)]] if seed % 2 else rng.sample(KINDS, rng.randint(2, 8))
    players, shape = rng.choice([(3, (3, 3, 4)), (4, (3, 3, 4)), (4, (2, 3, 4)), (5, (3, 3, 3))])
    options = {
        "spectator": rng.random() < 0.25,
        "everyone": rng.random() < 0.3,
        "down": rng.random() < 0.25,
    }
    return half_seen_game(
        seed, kinds, players, rng.randint(1, 7), shape, 0.6 if seed % 2 else 0.35, **options
    )
