from cluedo_cli.log.syntax.parser import build_parser
from cluedo_cli.log.syntax.vocabulary import DOUBT, TRADE, WORDS


def test_the_grammar_has_no_conflicts_and_every_word_of_it_can_be_spelt():
    words = {terminal.pattern.value for terminal in build_parser(strict=True).terminals}
    spelt = {kind for kinds in WORDS.values() for kind in kinds} - {DOUBT, TRADE}
    by_marks_or_headers = {word for word in words if not word[-1].isalpha()}
    assert words - by_marks_or_headers == spelt | {"and", "or", "but", "as", "me"}
