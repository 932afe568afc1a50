"""What has become certain."""

from collections.abc import Sequence

from cluedo_cli.cli.reports.report import Data
from cluedo_cli.game.certainties import Pair
from cluedo_cli.game.deck import Card, mask_of
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import capitalised
from cluedo_cli.game.table import Table
from cluedo_cli.proof.phrases import Phrases


def news_data(table: Table, learned: Sequence[Pair], ruled_out: Sequence[Card]) -> Data:
    placed = [{"card": table.deck.names[c], "holder": table.holder_names[h]} for h, c in learned]
    return {"learned": placed, "ruled_out": table.deck.named(ruled_out)}


def news_text(game: Game, learned: Sequence[Pair], ruled_out: Sequence[Card]) -> str:
    say, holders = Phrases(game), sorted({holder for holder, _ in learned})
    claims = [say.claim(h, True, mask_of(c for at, c in learned if at == h)) for h in holders]
    if ruled_out:
        claims.append(say.claim(game.table.envelope, False, mask_of(ruled_out)))
    return " ".join(f"{capitalised(claim)}." for claim in claims)
