"""Games with a slip that makes them impossible, and the check of their repairs."""

import random
from itertools import count, islice

from tests import brute
from tests.helpers import answer, possible
from tests.slips import plant_slip


def slipped_games():
    for seed in count():
        story = brute.random_game(seed, 3 + seed % 4, 25)
        if (slip := plant_slip(story, random.Random(seed))) and not possible(slip[0]):
            yield story, *slip[:2]


SLIPPED = list(islice(slipped_games(), 30))


def repaired(log, repair):
    lines = dict(enumerate(log.splitlines(), 1)) | dict.fromkeys(repair["also_delete"], "")
    return "\n".join((lines | {repair["line"]: repair["text"] or ""}).values())


def diagnosis(log):
    found = answer("check", log=log, status=3)
    assert all(possible(repaired(log, repair)) for repair in found["repairs"])
    return found
