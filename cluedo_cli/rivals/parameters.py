"""Every number that advice rests on. In `parameters.json`, each section names what fitted it."""

import json
from functools import cache
from pathlib import Path
from typing import Any

PATH = Path(__file__).with_name("parameters.json")


@cache
def parameters() -> Any:
    return json.loads(PATH.read_bytes())


def guess(name: str) -> float:
    """One of the numbers that were set by hand, not fitted."""
    return float(parameters()["guessed"][name]["value"])


def kinds_of_rival() -> list[Any]:
    """Every kind of player: those fitted to simulated games, then to people's recorded games."""
    return [*parameters()["rivals"]["kinds"], *parameters()["people"]["kinds"]]
