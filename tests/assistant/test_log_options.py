from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.log.lines import Source, numbered
from tests.small_game import CLASHING


def test_a_log_is_opened_with_the_options_and_its_name():
    source = Source(numbered(CLASHING))
    opened = LogOptions(seed=3, tolerate=1, slips=0.5).open(source, "a.clue")
    assert (opened.seed, opened.slips, opened.name, opened.clash) == (3, 0.5, "a.clue", None)
    assert LogOptions().open(source).clash
