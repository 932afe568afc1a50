"""Small pieces of English that messages share."""

from collections.abc import Iterable


def joined(items: Iterable[object], word: str = "and") -> str:
    """A list as in a sentence: "Ann, Bob and Cyd"."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def on_lines(lines: Iterable[int]) -> str:
    """Line numbers as in a sentence: "line 4", "lines 4 and 7"."""
    ordered = sorted(set(lines))
    return f"line{'s' if len(ordered) > 1 else ''} {joined(ordered)}"


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def percent(chance: float) -> str:
    """A chance that reads 0% or 100% only when it is exactly that."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{round(chance, 12):.0%}"  # so that two chances of 37.5% read alike


def about(chance: float) -> str:
    """An estimated chance, which is never called certain."""
    if chance < 0.01:
        return "under 1%"
    return "over 99%" if chance > 0.99 else f"about {chance:.0%}"


def sentence(message: str) -> str:
    """A message with its capital and its full stop, to stand by itself."""
    return capitalised(message) + ("" if message.endswith((".", "?", "!")) else ".")
