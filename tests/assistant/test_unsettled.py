import pytest

from tests.helpers import GAME, TABLE, answer, cluedo

TURN = "Ann suggests Plum, Rope, Library; nobody shows\n"
ENTRY = "Bob has Plum"
CLASHING = f"{TABLE}{TURN}# unsettled: {ENTRY}\n"


@pytest.mark.parametrize(
    "command", ["deduce", "odds", "advise", "suggest", "fmt", "check", "replay"]
)
@pytest.mark.parametrize("entry", ["Bob has Green", "what was that"])
def test_every_command_warns_of_an_entry_and_none_takes_it_for_a_fact(command, entry):
    found, plain = answer(command, log=f"{GAME}# unsettled: {entry}\n"), answer(command, log=GAME)
    assert [warning["lines"] for warning in found["warnings"]] == [[8]]
    assert command == "fmt" or found | {"warnings": []} == plain


@pytest.mark.parametrize("command", ["deduce", "odds", "advise"])
def test_while_it_clashes_the_answers_are_those_of_tolerate(command):
    found = answer(command, log=CLASHING)
    tolerant = answer(command, "--tolerate", 1, log=f"{TABLE}{TURN}{ENTRY}\n")
    assert found | {"warnings": []} == tolerant | {"warnings": []}
    assert answer("deduce", log=TABLE + TURN)["solved"] and not found.get("solved")


def test_while_it_clashes_check_fails_with_repairs_and_nothing_in_doubt_is_proved():
    found = answer("check", log=CLASHING, status=3)
    assert found["error"]["lines"] == [4, 5] and found["repairs"]
    assert cluedo("explain", "--card", "Plum", log=CLASHING).status == 3
    assert answer("explain", "--card", "Knife", log=CLASHING)["holder"] == "Ann"
    assert cluedo("deduce", "--require-solved", log=CLASHING).status == 4


def test_two_entries_that_agree_are_still_no_facts():
    found = answer("deduce", log=f"{CLASHING}# unsettled: Bob has Rope\n")
    assert {"Bob", "envelope"} <= set(found["holders"]["Plum"]) & set(found["holders"]["Rope"])


def test_with_two_clashes_a_line_of_each_may_be_wrong():
    lines = "Cyd has Green\nDee lacks Green\nDee has Lounge\n"
    lines += "# unsettled: Bob has Green\n# unsettled: Bob has Lounge\n"
    assert "envelope" in answer("deduce", log=TABLE + lines)["holders"]["Lounge"]


def test_an_export_keeps_it_unsettled():
    export = cluedo("fmt", "--json", log=CLASHING).out
    assert answer("check", log=export, status=3)["error"]["lines"] == [4, 5]


def test_add_goes_on_beside_it_and_still_refuses_what_clashes(log):
    log.write_text(CLASHING)
    assert answer("add", log, "Cyd has Green")["ok"]
    assert cluedo("add", log, "Cyd has Rope").status == 3
    assert log.read_text() == f"{CLASHING}Cyd has Green\n"


def test_too_many_are_refused():
    assert "200 unsettled" in cluedo("deduce", log=TABLE + "# unsettled: x\n" * 201).err
