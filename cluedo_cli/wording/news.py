"""What has become certain, in words."""

from collections.abc import Sequence

from cluedo_cli.game.certainties import Pair
from cluedo_cli.game.deck import Card, mask_of
from cluedo_cli.game.game import Game
from cluedo_cli.wording.phrases import Phrases
from cluedo_cli.wording.prose import capitalised


def news_text(game: Game, learned: Sequence[Pair], ruled_out: Sequence[Card]) -> str:
    """Say who is newly known to hold which cards, and which are newly out of the envelope."""
    say, claims = Phrases(game), []
    for holder in sorted({holder for holder, _ in learned}):
        cards = mask_of(card for whose, card in learned if whose == holder)
        claims.append(say.claim(holder, True, cards))
    if ruled_out:
        claims.append(say.claim(game.table.envelope, False, mask_of(ruled_out)))
    return " ".join(f"{capitalised(claim)}." for claim in claims)
