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
    return float(parameters()["guessed"][name]["value"])


def kinds_of_rival() -> list[Any]:
    """Those of simulated games, and the one of people's recorded games."""
    return [*parameters()["rivals"]["kinds"], *parameters()["people"]["kinds"]]
