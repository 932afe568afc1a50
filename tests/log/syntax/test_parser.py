import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from unittest import mock

import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log import choose_reading
from cluedo_cli.log.syntax import parser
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
        mock.patch.object(choose_reading, "to_events", wraps=choose_reading.to_events) as played,
        pytest.raises(CluedoError),
    ):
        game_of(log)
    assert played.call_count * times <= 800


def test_threads_that_start_at_once_share_one_parser():
    built, second_has_started = [], threading.Event()

    def slowly_built(**_):
        built.append(object())
        if len(built) > 1:
            second_has_started.set()
        second_has_started.wait(0.2)
        return built[-1]

    unbuilt = cache(parser._built_once.__wrapped__)
    with (
        mock.patch.multiple(parser, build_parser=slowly_built, _built_once=unbuilt),
        ThreadPoolExecutor(2) as threads,
    ):
        list(threads.map(lambda _: parser._lark(), range(2)))
    assert len(built) == 1


def test_the_tables_are_cached_on_a_system_with_no_user_ids(monkeypatch):
    monkeypatch.delattr("os.geteuid", raising=False)
    assert parser._cache_file().endswith("log.lark.cache")
