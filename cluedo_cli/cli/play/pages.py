"""The longer answers of `play`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.assistant.results.card_choice import CardChoice
from cluedo_cli.cli.terminal import (
    Line,
    Styled,
    columns,
    heading,
    labelled,
    text_of,
    width,
    wrapped,
)
from cluedo_cli.cli.text.advice import action_text, threat_lines
from cluedo_cli.cli.text.odds import envelopes_text, method_text, odds_notepad
from cluedo_cli.game.actions import Suggest
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.log.lines import Lines
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording.overview import play_text
from cluedo_cli.wording.prose import joined, percent

_RUNNERS_UP = 3
_WORTH_LISTING, _NEVER_SURE = 0.01, 0.999


def notepad_text(odds: Odds) -> Iterator[Line]:
    """The odds, with the holders' names over each category, since the first may scroll away."""
    for is_gap, block in groupby(odds_notepad(odds), lambda line: line == ""):
        titles, *rows = block
        yield from [""] if is_gap else (titles, *(row or titles for row in rows))
    if odds.deals is None:
        yield from method_text(odds)


def summary_text(game: Game, odds: Odds, news: str | None) -> Iterator[Line]:
    if news is not None:
        yield from news_lines(news)
    (trio, chance), *_ = odds.likeliest(1)
    label = "Solved: " if chance == 1 else "Likeliest: "
    yield from wrapped(f"{game.table.deck.listed(trio)} ({percent(chance)})", label, "  ")


def news_lines(news: str) -> list[Line]:
    first, *rest = wrapped(news or "nothing for certain.", label := "New: ", "")
    return [[Styled(label, "bold"), text_of(first).removeprefix(label)], *rest]


def recent_text(game: Game, plays: Sequence[Suggestion | Accusation]) -> list[Line]:
    """Plays in brief. On a narrow screen they lose their verbs, so that a whole round fits."""
    texts = [play_text(game, play, with_verb=True) for play in plays]
    if any(width(text) > columns() for text in texts):
        texts = [play_text(game, play, with_verb=False) for play in plays]
    return [line for text in texts for line in wrapped(text, rest="  ")]


def open_facts_text(table: Table, facts: Sequence[HoldsOneOf]) -> list[Line]:
    lines = [
        line
        for fact in facts
        for line in wrapped(
            f"{table.holder_names[fact.holder]}: {joined(table.deck.named(fact.cards), 'or')}",
            rest="  ",
        )
    ]
    return lines and [heading("Holds at least one"), *lines]


def shown_text(table: Table, shown: Mapping[Seat, Sequence[Card]]) -> list[Line]:
    lines = [
        line
        for seat, cards in shown.items()
        for line in wrapped(f"{table.players[seat]}: {table.deck.listed(cards)}", rest="  ")
    ]
    return lines and [heading("You have shown"), *lines]


def rivals_text(found: Recommendation) -> list[Line]:
    """Each rival's chance to win on their next turn, for those who have any to speak of."""
    chances = {name: p for name, p in found.rivals.items() if p >= _WORTH_LISTING}
    # The no-break space keeps each name with its chance.
    each = ", ".join(f"{name}\xa0{percent(min(p, _NEVER_SURE))}" for name, p in chances.items())
    lines: list[Line] = [str(line).replace("\xa0", " ") for line in wrapped(each)]
    return [heading("May win next turn (estimate)"), *lines] if each else []


def choices_text(choices: Mapping[str, CardChoice]) -> Iterator[Line]:
    for occasion, best in choices.items():
        yield from (heading(f"{occasion}: {best.name}"), *wrapped(best.reason, "  "))


def log_text(lines: Lines) -> Iterator[Line]:
    digits = len(str(max(lines, default=0)))
    for number, text in lines.items():
        label = Styled(f"{number:{digits}} ", "dim", f"edit {number}")
        yield from labelled(label, " ".join(text.split()))


def why_text(outlook: Outlook) -> Iterator[Line]:
    """The advice with all its reasons, and what it was weighed against."""
    found = outlook.move
    odds, action = found.odds.arrays, found.advice.action
    if outlook.coming:
        yield from wrapped(f"{outlook.now.action.reason} On your next turn, as things stand:")
    yield from action_text(found)
    yield from threat_lines(outlook.now.threat)
    if isinstance(action, Suggest):
        yield from ("", heading("Where its cards may be"))
        yield from (line for card in action.trio for line in _whereabouts(odds, card))
    others = [one for one in found.by_room.suggestions if tuple(one[0]) != found.action.cards]
    if others and found.action.kind not in ("show", "pass", "accuse"):
        yield from (
            "",
            heading("Next best" if found.action.cards else "Best, if any room would do"),
        )
        yield from (f"  {', '.join(one[0])}" for one in others[:_RUNNERS_UP])
    if not odds.known.solved:
        yield from ("", *envelopes_text(odds, _RUNNERS_UP))
    if rivals := rivals_text(outlook.now):
        yield from ("", *rivals)


def _whereabouts(odds: Odds, card: Card) -> list[Line]:
    table = odds.table
    holders = sorted(
        odds.known.holders(card), key=lambda holder: -odds.cards[holder, card].round(12)
    )
    each = (f"{table.holder_names[h]} {percent(odds.cards[h, card])}" for h in holders)
    return wrapped(", ".join(each), f"  {table.deck.names[card]}: ", "    ")
