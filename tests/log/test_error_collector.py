import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log.error_collector import MAX_ERRORS, Problems
from cluedo_cli.wording.errors import syntax, turns


def test_errors_come_once_each_in_the_order_of_their_lines():
    problems = Problems()
    for line, kind in ((7, "syntax"), (3, "rules"), (7, "syntax")):
        with problems.on(line):
            raise CluedoError(kind, turns.ONE_PLAYER)
    error = problems.error()
    assert (error.kind, [remark.lines for remark in error.remarks]) == ("rules", [(3,), (7,)])


def test_reading_stops_after_too_many_errors():
    problems = Problems()
    with pytest.raises(CluedoError, match="stopped reading") as stop:
        for line in range(1, 2 * MAX_ERRORS):
            problems.add(line, CluedoError("syntax", syntax.UNREADABLE))
    assert len(stop.value.lines) == MAX_ERRORS
