from cluedo_cli import Assistant
from cluedo_cli.cli.text.csv_tables import deduction_sheet, replay_sheet
from tests.small_game import BEGUN


def records(sheet):
    columns, rows, _ = sheet
    return [dict(zip(columns, row, strict=True)) for row in rows]


def test_a_card_is_a_yes_only_for_its_one_holder():
    _, plum, _, _, rope, *_ = records(deduction_sheet(Assistant(BEGUN + "Bob lacks Rope").deduce()))
    assert plum == {"card": "Plum", "Ann": "no", "Bob": "yes", "Cyd": "no", "envelope": "no"}
    assert rope == {"card": "Rope", "Ann": "no", "Bob": "no", "Cyd": "maybe", "envelope": "maybe"}


def test_a_turn_is_flattened_and_what_it_lacks_is_empty():
    mine, bobs = records(replay_sheet(Assistant(BEGUN + "Bob has Rope").replay()))
    assert mine["learned"] == "Plum: Bob, White: envelope"
    assert (mine["suggestion.mine.cards"], bobs["suggestion.mine.cards"]) == (
        "Plum, Rope, Hall",
        None,
    )
    assert (bobs["standard_error"], "suggestion" in bobs) == (0, False)
