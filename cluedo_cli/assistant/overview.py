"""What a player keeps an eye on, besides the odds."""

from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.game.actions import Wait
from cluedo_cli.game.certainties import Certainties, Pair
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Skip
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.game import Game, cards_shown, seats_out
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.wording.overview import turn_news_text


class Outlook(NamedTuple):
    """The advice for now, and for my next turn while I wait."""

    now: Recommendation
    coming: Recommendation | None  # while I wait: for my next turn, as things stand

    @property
    def move(self) -> Recommendation:
        return self.coming or self.now


def outlook_of(assistant: Assistant, now: Recommendation, room: str | None) -> Outlook:
    game, turn = assistant.judged, current_turn(assistant.judged)
    is_mine = turn.seat == game.me and turn.replier is None
    is_playing = game.me not in seats_out(game) and turn.seat is not None
    if game.me is None or is_mine or not is_playing or now.advice.action != Wait():
        return Outlook(now, None)
    passed_on = game.then(Skip(assistant.log.source.last + 1, game.table.after(game.me)[-1]))
    return Outlook(now, assistant.supposing(passed_on).advise(room=room))


def open_facts(game: Game, known: Certainties) -> list[HoldsOneOf]:
    """Each "holds one of" that still tells something, less the cards that are ruled out."""
    narrowed = {
        HoldsOneOf(fact.holder, tuple(c for c in fact.cards if (fact.holder, c) in known.possible))
        for fact in fact_set_of(game).facts
        if isinstance(fact, HoldsOneOf)
    }
    unmet = [f for f in narrowed if f.cards and f.holder not in map(known.holder, f.cards)]
    strongest = (
        fact
        for fact in unmet
        if not any(o.holder == fact.holder and set(o.cards) < set(fact.cards) for o in unmet)
    )
    return sorted(strongest, key=lambda fact: (len(fact.cards), fact.holder, fact.cards))


def shown_by_me(game: Game) -> dict[Seat, list[Card]]:
    """The cards of mine that each rival has seen."""
    if game.me is None:
        return {}
    seen = {seat: cards_shown(replace(game, me=None), seat) for seat in game.table.after(game.me)}
    mine = {
        seat: sorted(c for c, by in cards.items() if by == game.me) for seat, cards in seen.items()
    }
    return {seat: cards for seat, cards in mine.items() if cards}


def before_the_news(after: Assistant, before: Assistant | None = None) -> Assistant:
    """The log that the news is told against: `before` if that will do, or else all but a line."""
    game = after.judged
    if before and before.judged.table == game.table:
        return before
    return after.supposing(game.without([game.events[-1].line])) if game.events else after


def settled_since(after: Certainties, before: Certainties) -> frozenset[Pair]:
    """Each holder and card of which we have since become certain, either way."""
    return (before.possible - after.possible) | (after.placed() - before.placed())


def news_of(after: Assistant, before: Assistant) -> str:
    """What has become certain since `before`. The weightiest is first."""
    known, earlier = after.odds().known, before.odds().known
    old = open_facts(before.undoubted, earlier)
    new_facts = [fact for fact in open_facts(after.undoubted, known) if fact not in old]
    game = replace(after.game, table=known.table)  # allowing for a slip may add a pile
    return turn_news_text(game, known, earlier, new_facts)
