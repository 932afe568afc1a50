from cluedo_cli.log.storage.sources import sources_in
from tests.helpers import GAME, TABLE, cluedo


def test_a_text_is_one_log_and_an_export_may_be_several():
    assert [source.last for source in sources_in(GAME.encode())] == [7]
    exports = "".join(cluedo("fmt", "--json", log=log).out for log in (GAME, TABLE))
    assert [source.last for source in sources_in(exports.encode("utf-16"))] == [7, 3]
