from cluedo_cli.game.deck import ROOM, SUSPECT, Deck, as_trio, cards_in, mask_of

DECK = Deck(("Green", "Plum"), ("Rope", "The Poison", "Knife"), ("Hall", "221B Baker Street"))


def test_the_cards_run_through_the_categories_in_order():
    assert [DECK.category(card) for card in DECK.cards] == [0, 0, 1, 1, 1, 2, 2]
    assert DECK.category_masks == (0b0000011, 0b0011100, 0b1100000)
    assert DECK.trio_count == len(set(DECK.trios())) == 12
    assert DECK.lost([3]) == [SUSPECT, ROOM]


def test_a_card_takes_an_article_unless_it_is_a_person_or_an_address_or_has_one():
    spoken = [DECK.spoken(card) for card in (1, 2, 3, 6)]
    assert spoken == ["Plum", "the Rope", "The Poison", "221B Baker Street"]


def test_cards_come_back_in_deck_order():
    assert cards_in(mask_of([63, 0, 5, 5])) == [0, 5, 63]
    assert as_trio([6, 0, 3]) == (0, 3, 6)
