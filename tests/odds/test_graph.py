from math import factorial

import cluedo_cli
from tests import brute


def test_a_count_past_64_bits_is_exact():
    story = brute.random_game(0, 12, 0, (20, 20, 24), spectator=True)
    ways = 20 * 20 * 24 * factorial(61) // (factorial(6) * factorial(5) ** 11)
    assert cluedo_cli.find_odds(story.text)["deals"] == str(ways)
