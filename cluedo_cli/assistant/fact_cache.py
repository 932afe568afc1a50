"""What a log's earlier lines prove, kept so that each new line costs about the same."""

from typing import NamedTuple

from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.game.facts import Fact, facts_of_event
from cluedo_cli.game.game import Game
from cluedo_cli.logic.distinct_facts import distinct_facts


class FactCache(NamedTuple):
    """The facts of a game so far, both in full and without those that add nothing."""

    game: Game
    facts: tuple[Fact, ...]  # all of them, with their lines
    distinct: tuple[Fact, ...]

    def extended_to(self, game: Game) -> "FactCache":
        """The cache with the facts of a longer game's new events added."""
        events = game.events[len(self.game.events) :]
        news = tuple(fact for event in events for fact in facts_of_event(event, game.table))
        return FactCache(game, self.facts + news, self.distinct + news)


def fact_cache_of(game: Game, earlier: FactCache | None = None) -> FactCache:
    """Cache a game's facts, building on an `earlier` cache if the game has grown from that one.

    The cache stops before the latest suggestion, to which a later line may add replies.
    """
    backwards = reversed(range(len(game.events)))
    latest = next((at for at in backwards if isinstance(game.events[at], Suggestion)), 0)
    game = game.before(latest)
    if earlier is None or earlier.game != game.before(len(earlier.game.events)):
        facts = fact_set_of(game).facts
        cache = FactCache(game, facts, facts)
    else:
        cache = earlier.extended_to(game)
    return cache._replace(distinct=distinct_facts(FactSet(game.table, cache.distinct)))
