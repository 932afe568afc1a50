import pytest

from cluedo_cli import Assistant
from tests.helpers import answer
from tests.small_game import DEALT, SOLVED, printed


def test_a_deal_is_one_line_of_hands():
    lines = printed("sample", "-n", 2, log=SOLVED + "Bob has Plum, Rope")
    deal = "Ann: Green, Knife; Bob: Plum, Rope; Cyd: Hall, Lounge; envelope: White, Wrench, Study"
    assert lines == [deal, deal]


@pytest.mark.parametrize("count", [0, 3])
def test_the_json_that_is_written_deal_by_deal_is_that_of_the_result(count):
    log = DEALT.replace("Cyd", "Zoë").replace("Hall", "Café")
    assert (
        answer("sample", "-n", count, log=log)
        == Assistant(log, name="<stdin>").sample(count).to_json()
    )
