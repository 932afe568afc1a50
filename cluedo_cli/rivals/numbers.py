"""Every number that advice rests on. In `numbers.json`, each section names what fitted it."""

import json
from functools import cache
from pathlib import Path
from typing import Any

PATH = Path(__file__).with_name("numbers.json")


@cache
def numbers() -> Any:
    return json.loads(PATH.read_bytes())


def guess(name: str) -> float:
    return float(numbers()["guessed"][name]["value"])


def kinds_of_rival() -> list[Any]:
    """Those of simulated games, and the one of people's recorded games."""
    return [*numbers()["rivals"]["kinds"], *numbers()["people"]["kinds"]]
