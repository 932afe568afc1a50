from cluedo_cli import Assistant
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.wording.message import Message
from tests.small_game import BEGUN, CLASHING


def test_each_remark_has_its_column_counted_from_1():
    what = Message("odd")()
    remarks = Remark(what, (3,), (4, 8), ("Bob has Rope",)), Remark(what, (5,)), Remark(what)
    keys = Failure(CluedoError("syntax", *remarks)).own_keys()
    assert (keys["ok"], keys["error"]["kind"], keys["error"]["lines"]) == (False, "syntax", [3, 5])
    details = [(one["column"], one["offers"], one["hint"]) for one in keys["error"]["details"]]
    assert details == [(5, ["Bob has Rope"], None), (1, [], None), (None, [], None)]


def test_a_log_is_ok_only_with_no_clash_and_no_tolerated_slip():
    assert Assistant(BEGUN).check().own_keys() == {"ok": True, "repairs": []}
    assert Assistant(CLASHING, tolerate=1).check().own_keys() == {"ok": False, "repairs": []}
    clashing = Assistant(CLASHING).check()
    assert not clashing.ok
    assert len(clashing.own_keys()["repairs"]) == len(clashing.repairs) > 0
