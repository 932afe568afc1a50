import pytest

from cluedo_cli.mend.guess.mentions import mentions_in
from tests.helpers import TABLE
from tests.mend.guess.written import log_of


def found_in(line, table=TABLE):
    """Each mention as its cards, its player, or else its cue."""
    setup = log_of(table).setup
    deck, players = setup.game.table.deck, setup.game.table.players
    return [
        "/".join(deck.named(m.cards)) or (m.cue if m.seat is None else players[m.seat])
        for m in mentions_in(line, setup)
    ]


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("Sid's rpoe", ["Cyd", "Rope"]),
        ("bobsuggests candle stick", ["Bob", "ask", "Candlestick"]),
        ("Mrs. White", ["White"]),
        ("box room zorb", ["unknown", "kind", "unknown"]),
        ("players 1 and 3", ["plain", "Ann", "and", "Cyd"]),
        ("P2 rolls 3", ["Bob", "roll", "number"]),
        ("Dee shows ?", ["Dee", "show", "lost"]),
        ("Dee shows?", ["Dee", "show", "question"]),
        ("B ✗ A ✓", ["Bob", "pass", "Ann", "yes"]),
        ("A card", ["plain", "plain"]),
        ("Bob n'a pas", ["Bob", "plain", "has", "not"]),
        ("no tengo", ["not", "Ann", "has"]),
        ("Bob ha\u0308tte", ["Bob", "doubt"]),
    ],
)
def test_every_word_gets_a_mention(line, found):
    assert found_in(line) == found


def test_a_word_of_two_cards_may_be_either():
    table = "rooms: Barber Shop, Station Bar, Yard\nplayers: Ann, Bob, Cyd\n"
    assert found_in("Bar", table) == ["Barber Shop/Station Bar"]
