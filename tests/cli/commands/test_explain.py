from tests.helpers import answer
from tests.small_game import BEGUN


def test_the_card_and_the_holder_are_those_asked_about():
    def claim(*options):
        found = answer("explain", *options, log=BEGUN)
        return found["card"], found["holder"], found["holds"]

    assert claim("--card", "plum") == ("Plum", "Bob", True)
    assert claim("--card", "plum", "--holder", "cyd") == ("Plum", "Cyd", False)
