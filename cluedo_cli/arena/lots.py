"""Random draws that a seed fixes for good, on every device and in every version of Python."""

from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Lots(Random):
    """Python promises the same numbers for a seed only from `random()`, so these use just that."""

    def choice(self, items: Sequence[T]) -> T:  # type: ignore[override]
        return items[int(self.random() * len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Shuffle in place, by the method of Fisher and Yates."""
        for last in reversed(range(1, len(items))):
            other = self.choice(range(last + 1))
            items[last], items[other] = items[other], items[last]

    def sample(self, items: Sequence[T], count: int) -> list[T]:  # type: ignore[override]
        self.shuffle(shuffled := list(items))
        return shuffled[:count]

    def getrandbits(self, _: int, /) -> int:
        """Refuse, since `randrange` and the other draws that may change come through here."""
        raise NotImplementedError
