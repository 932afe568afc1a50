"""What a log's earlier lines prove, kept so that each new line costs about the same."""

from typing import NamedTuple

from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.facts import Fact, Puzzle, facts_of_event, puzzle_of
from cluedo_cli.game.game import Game
from cluedo_cli.logic.gist import gist_of


class Digest(NamedTuple):
    game: Game
    facts: tuple[Fact, ...]  # all of them, with their lines
    gist: tuple[Fact, ...]  # true to them even if the hand sizes that we guessed are wrong

    def extended_to(self, game: Game) -> "Digest":
        events = game.events[len(self.game.events) :]
        news = tuple(fact for event in events for fact in facts_of_event(event, game.table))
        return Digest(game, self.facts + news, self.gist + news)


def digest_of(game: Game, earlier: Digest | None = None) -> Digest:
    """It stops before the latest suggestion, to which a later line may add replies."""
    backwards = reversed(range(len(game.events)))
    game = game.before(next((at for at in backwards if isinstance(game.events[at], Suggestion)), 0))
    if earlier is None or earlier.game != game.before(len(earlier.game.events)):
        facts = puzzle_of(game).facts
        digest = Digest(game, facts, facts)
    else:
        digest = earlier.extended_to(game)
    table = game.table.split_among(game.guessed_sizes) if game.guessed_sizes else game.table
    return digest._replace(gist=gist_of(Puzzle(table, digest.gist)))
