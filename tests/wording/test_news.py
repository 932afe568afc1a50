from cluedo_cli.wording.news import news_text
from tests.helpers import TABLE, game_of

GAME = game_of(TABLE)
PLUM, ROPE, LIBRARY = map(GAME.table.deck.names.index, ("Plum", "Rope", "Library"))


def test_each_holder_gets_one_sentence_and_the_envelope_comes_last():
    news = news_text(GAME, [(2, LIBRARY), (1, ROPE), (1, PLUM)], [PLUM])
    assert news == (
        "Bob holds Plum and the Rope. Cyd holds the Library. Plum is not in the envelope."
    )


def test_no_news_is_no_text():
    assert news_text(GAME, [], []) == ""
