import pytest

from cluedo_cli import Assistant
from cluedo_cli.assistant.following import StreamFollower
from cluedo_cli.assistant.question import Question
from cluedo_cli.assistant.results.failure import Failure
from tests.helpers import TABLE
from tests.live.games import spoilt_stream


def followed(lines):
    """The outcome of each statement of a stream, asked for its canonical lines."""
    follower = StreamFollower(Question("", Assistant, Assistant.export))
    return [update.outcome for line in lines for update in follower.take(line)]


@pytest.mark.parametrize("seed", range(40))
def test_one_bad_line_in_a_followed_stream_never_changes_who_made_a_later_turn(seed):
    headers, typed, askers, _ = spoilt_stream(seed)
    outcomes = followed([*headers.splitlines(), *typed])
    assert any(isinstance(outcome, Failure) for outcome in outcomes)
    kept = [outcome.lines for outcome in outcomes if not isinstance(outcome, Failure)]
    for line in (line for lines in kept for line in lines if " suggests " in line):
        assert line.split()[0] in askers[line.split(" suggests ")[1].split(";")[0]]


def test_shorthand_goes_on_once_a_line_has_named_its_player():
    typed = ["pl ro li c pl", "gr rp lo d", "pe re ki d", "dee wh ca co b", "sc ca ba b"]
    _, typo, nameless, _, last = followed([*TABLE.splitlines(), *typed])
    assert typo.error.remarks[0].offers[0].startswith("Bob suggests Green, Rope, Lounge")
    assert "since line 5 is left out" in str(nameless.error)
    assert [line[:3] for line in last.lines if " suggests " in line] == ["Ann", "Dee", "Ann"]
