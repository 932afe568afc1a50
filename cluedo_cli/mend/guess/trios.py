"""Where a line names the cards of a suggestion or an accusation, and which they are."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from cluedo_cli.game.deck import Card, Deck
from cluedo_cli.mend.guess.mentions import Mention

_ENDS_A_TRIO = {"player", "show", "shown", "has", "pass", "nobody", "someone", "everyone"}


class NamedTrio(NamedTuple):
    cards: tuple[Card, ...]  # less any that is missing, or could be one of two
    start: int
    end: int
    length: int = 0  # how many cards were named


def trio_in(deck: Deck, gist: Sequence[Mention]) -> NamedTrio | None:
    """The first of the longest runs of cards that are all of different categories."""
    runs = [_run_from(deck, gist, at) for at, mention in enumerate(gist) if mention.cards]
    return max(runs, key=lambda run: run.length, default=None)


def _run_from(deck: Deck, gist: Sequence[Mention], start: int) -> NamedTrio:
    choices: list[tuple[Card, ...]] = []  # for each card of the run, what it may be
    end = start
    for at, mention in enumerate(gist[start:], start):
        if mention.cue in _ENDS_A_TRIO:
            break
        is_last_of_three = len(choices) == 2 and at == end and len(mention.word) > 4
        if is_last_of_three and mention.resembles and _trios(deck, [*choices, mention.resembles]):
            mention = mention._replace(cards=mention.resembles)
        if not mention.cards:
            continue
        between = {m.cue for m in gist[end:at]}
        if _trios(deck, [*choices, mention.cards]):
            choices.append(mention.cards)
        elif "instead" in between:  # "the Rope, no sorry, the Knife"
            kind = deck.category(mention.cards[0])
            choices = [*(c for c in choices if deck.category(c[0]) != kind), mention.cards]
        elif between == {"or"}:
            choices[-1] += mention.cards
        else:
            break
        end = at + 1
    trios = _trios(deck, choices)
    return NamedTrio(
        tuple(sorted(set.intersection(*trios) if trios else ())), start, end, len(choices)
    )


def _trios(deck: Deck, choices: Sequence[Sequence[Card]]) -> list[set[Card]]:
    """Each way to make the choices that has no two cards of one category."""
    picks = product(*choices)
    return [set(cards) for cards in picks if len(set(map(deck.category, cards))) == len(cards)]
