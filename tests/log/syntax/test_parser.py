from unittest import mock

import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log import disambiguate
from cluedo_cli.log.syntax.parser import build_parser
from cluedo_cli.log.syntax.vocabulary import DOUBT, TRADE, WORDS
from tests.helpers import game_of


def test_the_grammar_has_no_conflicts_and_every_word_of_it_can_be_spelt():
    words = {terminal.pattern.value for terminal in build_parser(strict=True).terminals}
    spelt = {kind for kinds in WORDS.values() for kind in kinds} - {DOUBT, TRADE}
    by_marks_or_headers = {word for word in words if not word[-1].isalpha()}
    assert words - by_marks_or_headers == spelt | {"and", "or", "but", "as", "me"}


@pytest.mark.parametrize("times", [3, 8, 15, 25, 40, 85])
@pytest.mark.parametrize("line", ["Scarlet has {} lacks Rope", "{}"])
def test_a_line_with_very_many_readings_is_refused_after_little_work(line, times):
    log = "players: Scarlet, Plum, Green\n" + line.format("Plum Green " * times)
    with (
        mock.patch.object(disambiguate, "to_events", wraps=disambiguate.to_events) as played,
        pytest.raises(CluedoError),
    ):
        game_of(log)
    assert played.call_count * times <= 800
