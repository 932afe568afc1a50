from cluedo_cli import Assistant
from cluedo_cli.odds.pool import BATCH
from tests.small_game import BEGUN, SMALL_TABLE


def test_the_samples_are_the_deals_that_fit_and_the_same_by_card_as_by_holder():
    found = Assistant(BEGUN).sample(300)
    assert len({str(deal) for deal in found.samples}) == 18
    for hands, holders in zip(found.samples, found.holders_by_card(), strict=True):
        by_card = {card: holder for holder, cards in hands.items() for card in cards}
        assert by_card == dict(zip(SMALL_TABLE.deck.names, holders, strict=True))
    assert (found.method, found.caveats) == ("exact", ())


def test_a_batch_that_is_not_full_still_counts():
    counts = [Assistant(BEGUN).sample(count).batch_count for count in (0, 1, BATCH, BATCH + 1)]
    assert counts == [0, 1, 1, 2]
