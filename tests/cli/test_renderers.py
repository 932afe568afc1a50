import json

from cluedo_cli import Assistant
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.terminal import Terminal
from tests.small_game import BEGUN


def test_a_result_is_shown_as_text_or_as_json_but_not_both(capsys):
    found, renderers = (
        Assistant(BEGUN).deduce(),
        Renderers(lambda found: [found.envelope["suspect"]]),
    )
    renderers.show(found, Terminal())
    assert capsys.readouterr().out == "White\n"
    renderers.show(found, Terminal(as_json=True))
    assert json.loads(capsys.readouterr().out) == found.to_json()
    assert renderers.status(found) == 0


def test_the_sheet_is_made_from_the_result():
    renderers = Renderers(lambda _: [], sheet=lambda found: found.envelope["suspect"])
    assert renderers.sheet_of(Assistant(BEGUN).deduce()) == "White"
