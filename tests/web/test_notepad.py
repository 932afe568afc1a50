import pytest

from cluedo_cli import Assistant
from cluedo_cli.web.notepad import likeliest_cards, notepad_cell, notepad_columns
from tests import brute
from tests.helpers import GAME, game_of


@pytest.mark.parametrize("players", range(2, 13))
def test_every_holder_but_me_has_a_column_and_four_at_most_show_at_once(players):
    table = game_of(
        f"players: {', '.join(brute.NAMES[:players])}\nface down: 1\nface up: Rope"
    ).table
    columns = notepad_columns(table, me=0)
    assert [c.name for c in columns] == ["Envelope", *brute.NAMES[1:players], "Pile"]
    groups = [column.group for column in columns[1:]]
    assert max(map(groups.count, groups)) <= 4 and max(groups) <= 3


def test_a_tick_or_a_cross_is_only_for_what_is_certain():
    assistant = Assistant(GAME)
    odds, known = assistant.odds().arrays, assistant.deduce().certainties
    for holder in odds.table.holders:
        for card in odds.table.deck.cards:
            mark = notepad_cell(odds, holder, card).mark
            assert (mark == "✓") == (known.holder(card) == holder)
            assert (mark == "✕") == (holder not in known.holders(card))
    for cards in likeliest_cards(odds):
        chances = [round(chance, 9) for _, chance in cards]
        assert chances == sorted(chances, reverse=True) and sum(chances) == pytest.approx(1)
