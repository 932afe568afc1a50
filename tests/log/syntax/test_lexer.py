from cluedo_cli.log.names.cards import edition_cards
from cluedo_cli.log.names.players import PlayerNames
from cluedo_cli.log.syntax.lexer import Lexer
from cluedo_cli.log.syntax.tokens import tokens_of

CARDS = edition_cards("classic")
PLAYERS = PlayerNames(CARDS, ["Hall", "Andy"], [None, None])


def kinds(text, **options):
    """The kinds of word that all of the text may be."""
    tokens = tokens_of(text)
    words = Lexer(CARDS, PLAYERS, **options).words(tokens)
    return {word.kind for word in words if (word.start, word.end) == (0, len(tokens))}


def test_a_run_of_tokens_is_every_word_that_it_may_spell():
    assert kinds("Hall") == {"CARD", "PLAYER", "ASKER"}
    assert kinds("the lead pipe card") == {"CARD"}
    assert kinds("H12") == {"SQUARE"}


def test_an_english_word_is_never_the_start_of_a_name():
    assert "PLAYER" not in kinds("and") | kinds("an")


def test_another_vocabulary_takes_the_place_of_the_language():
    vocabulary = {("hat",): ["has"]}
    assert (kinds("hat", vocabulary=vocabulary), kinds("holds", vocabulary=vocabulary)) == (
        {"has"},
        set(),
    )
