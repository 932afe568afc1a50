"""What a player keeps an eye on during a game, in words: the news, and plays in brief."""

from collections.abc import Sequence

from cluedo_cli.game.certainties import Certainties, Pair
from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.table import Seat
from cluedo_cli.wording.news import news_text
from cluedo_cli.wording.phrases import Phrases
from cluedo_cli.wording.prose import capitalised, joined


def turn_news_text(
    game: Game, known: Certainties, earlier: Certainties, new_facts: Sequence[HoldsOneOf]
) -> str:
    """What has become certain since `earlier`. The weightiest is first."""
    say, lost = Phrases(game), earlier.possible - known.possible
    claims = [
        f"{say.does(fact.holder, 'hold')} {say.cards(mask_of(fact.cards), 'or')}"
        for fact in new_facts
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
