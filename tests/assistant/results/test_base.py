from cluedo_cli import Assistant
from cluedo_cli.assistant.results.base import Result, hands_of
from cluedo_cli.game.errors import Remark
from cluedo_cli.wording.message import Message
from tests.small_game import BEGUN, BOB, BOB_HAS_ROPE, CYD, DEALT, SMALL_TABLE


def test_the_frame_has_the_source_and_each_warning_with_its_lines():
    warning = Remark(Message("odd")(), (3, 4))
    frame = Result(source="a.clue", warnings=(warning,)).frame()
    assert frame == {
        "format": 1,
        "source": "a.clue",
        "warnings": [{"message": "odd", "lines": [3, 4]}],
    }


def test_results_are_equal_just_if_their_json_is():
    assert Assistant(BEGUN).deduce() == Assistant(DEALT + "Bob has Plum").deduce()
    assert Assistant(BEGUN).deduce() != Assistant(DEALT).deduce()


def test_a_deal_lists_every_holder_even_one_with_no_cards():
    hands = hands_of(SMALL_TABLE, [BOB if holder == CYD else holder for holder in BOB_HAS_ROPE])
    assert (hands["Cyd"], hands["envelope"]) == ([], ["White", "Wrench", "Study"])
