import json

import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log.storage.exports import documents_in, source_of_export
from tests.helpers import GAME, answer


def test_an_export_gives_the_lines_of_its_log_with_nothing_left_to_parse():
    source = source_of_export(answer("fmt", log=GAME))
    assert source.lines[5] == GAME.splitlines()[4]
    assert source.decoded.keys() == source.lines.keys()


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('{"log": [', "not valid JSON at line 1, column 10"),
        ('{"holders": {}}', "not a log"),
        (json.dumps({"format": 1, "log": [{"line": 2}, {"line": 2}]}), "must be above 2"),
        (json.dumps({"format": 1, "log": 7}), "log must be array"),
    ],
)
def test_a_bad_export_is_refused_with_its_cause(text, says):
    with pytest.raises(CluedoError, match=says):
        list(map(source_of_export, documents_in(text)))
