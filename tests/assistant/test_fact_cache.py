import pytest

from cluedo_cli.assistant.fact_cache import fact_cache_of
from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.logic.deduce import deduce
from tests import brute
from tests.helpers import GAME, game_of


@pytest.mark.parametrize("seed", range(3))
def test_a_cache_that_grows_says_what_the_whole_game_does(seed):
    whole, cache = game_of(brute.random_game(seed, 4, 15).text), None
    for count in range(len(whole.events) + 1):
        cache = fact_cache_of(game := whole.before(count), cache)
        _, facts, distinct = cache.extended_to(game)
        assert facts == fact_set_of(game).facts
    assert deduce([FactSet(game.table, distinct)]) == deduce([fact_set_of(game)])
    assert len(distinct) < len(facts)


def test_the_cache_of_a_game_that_has_changed_is_not_built_on():
    changed = game_of(GAME.replace("Cyd shows Rope", "Cyd shows Library"))
    assert fact_cache_of(changed, fact_cache_of(game_of(GAME))) == fact_cache_of(changed)
