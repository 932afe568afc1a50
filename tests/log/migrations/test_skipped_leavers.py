import pytest

from cluedo_cli.log.migrations.skipped_leavers import skip_leavers_in_export


@pytest.mark.parametrize(("leaver", "replied"), [("Bob", ["Bob", "Cyd"]), ("Dee", ["Cyd"])])
def test_a_leaver_is_skipped_only_if_the_asking_went_past(leaver, replied):
    seats = [{"name": name} for name in ("Ann", "Bob", "Cyd", "Dee")]
    asked = {"kind": "suggestion", "player": "Ann", "replies": [{"player": "Cyd", "showed": True}]}
    events = [asked, {"kind": "leave", "player": leaver}]
    skip_leavers_in_export([{"header": "players", "value": seats}, {"events": events}])
    assert [reply["player"] for reply in asked["replies"]] == replied
