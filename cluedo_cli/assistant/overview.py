"""What a player keeps an eye on, besides the odds."""

from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.assistant.results.deduction import news_text
from cluedo_cli.game.actions import Wait
from cluedo_cli.game.certainties import Certainties, Pair
from cluedo_cli.game.deck import Card, mask_of
from cluedo_cli.game.events import Accusation, Play, Skip, Suggestion
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.game import Game, cards_shown, seats_out
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.wording.phrases import Phrases
from cluedo_cli.wording.prose import capitalised, counted, joined


class Outlook(NamedTuple):
    """The advice for now, and for my next turn while I wait."""

    now: Recommendation
    coming: Recommendation | None  # while I wait: for my next turn, as things stand

    @property
    def move(self) -> Recommendation:
        return self.coming or self.now


def outlook_of(assistant: Assistant, now: Recommendation, room: str | None) -> Outlook:
    game, turn = assistant.game, current_turn(assistant.game)
    is_mine = turn.seat == game.me and turn.replier is None
    is_playing = game.me not in seats_out(game) and turn.seat is not None
    if game.me is None or is_mine or not is_playing or now.advice.action != Wait():
        return Outlook(now, None)
    passed_on = game.then(Skip(assistant.log.source.last + 1, game.table.after(game.me)[-1]))
    return Outlook(now, assistant.of(replace(assistant.log, game=passed_on)).advise(room=room))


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
    game = after.game
    if before and before.game.table == game.table and not before.check().clash:
        return before
    if not game.events:
        return after
    return after.of(replace(after.log, game=game.without([game.events[-1].line])))


def settled_since(after: Certainties, before: Certainties) -> frozenset[Pair]:
    """Each holder and card of which we have since become certain, either way."""
    return (before.possible - after.possible) | (after.placed() - before.placed())


def news_of(after: Assistant, before: Assistant) -> str:
    """What has become certain since `before`. The weightiest is first."""
    game, known = after.game, after.odds().known
    game = replace(game, table=known.table)  # allowing for a slip may add a pile
    earlier, say = before.odds().known, Phrases(game)
    old, lost = open_facts(before.game, earlier), earlier.possible - known.possible
    claims = [
        f"{say.does(fact.holder, 'hold')} {say.cards(mask_of(fact.cards), 'or')}"
        for fact in open_facts(game, known)
        if fact not in old
    ]
    if not (placed := news_text(game, *known.news_since(earlier))):
        claims += _lacks(say, {pair for pair in lost if known.holder(pair[1]) is None})
    return " ".join([placed, *(f"{capitalised(claim)}." for claim in claims)]).strip()


def _lacks(say: Phrases, lost: set[Pair]) -> list[str]:
    """Say who lacks what, with one sentence for those who lack the same cards."""
    alike: dict[int, list[Seat]] = {}
    for seat in say.table.seats:
        if cards := mask_of(card for holder, card in lost if holder == seat):
            alike.setdefault(cards, []).append(seat)
    return [
        f"{joined(map(say.name, seats))} lack {say.cards(cards)}"
        if seats[1:]
        else say.claim(seats[0], False, cards)
        for cards, seats in alike.items()
    ]


def play_text(game: Game, play: Suggestion | Accusation, with_verb: bool = True) -> str:
    """A play in brief, without the passes."""
    deck = game.table.deck
    names = ["you" if seat == game.me else name for seat, name in enumerate(game.table.players)]
    who, cards = capitalised(names[play.seat]), deck.listed(play.cards)
    if isinstance(play, Accusation):
        return f"{who} accused {cards}: {'right' if play.right else 'wrong'}"
    verb = " showed" if with_verb else ""
    replies = [
        names[show.seat] + verb + ("" if show.card is None else f" {deck.names[show.card]}")
        for show in play.shows
    ]
    if went_unanswered(game.table, play):
        replies.append(f"nobody{verb}")
    return f"{who}: {cards}" + "".join(f"; {r}" if with_verb else f" ({r})" for r in replies)


def how_long_ago(game: Game, line: int) -> str:
    """When a line was noted, in the words of the table, where nobody counts lines."""
    if not game.events or line < game.events[0].line:
        return "In the set-up"
    if line >= game.events[-1].line:
        return "Just now"
    plays = {e.line for e in game.events if isinstance(e, Play) and e.line > line}
    return f"{counted(len(plays), 'turn')} ago" if plays else "In the last turn"
