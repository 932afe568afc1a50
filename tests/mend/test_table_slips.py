from tests.mend.slipped import diagnosis


def test_a_card_too_many_may_have_been_meant_for_any_other_player():
    log = "players: Ann (4), Bob (4), Cyd (4), Dee (3), Eli (3)\n"
    log += 2 * "Bob has Scarlet, White, Rope, Kitchen, Lounge\n"
    assert {repair["text"] for repair in diagnosis(log)["repairs"]} == {
        "players: Ann (3), Bob (5), Cyd (4), Dee (3), Eli (3)",
        "players: Ann (4), Bob (5), Cyd (3), Dee (3), Eli (3)",
        "players: Ann (4), Bob (5), Cyd (4), Dee (2), Eli (3)",
        "players: Ann (4), Bob (5), Cyd (4), Dee (3), Eli (2)",
    }
