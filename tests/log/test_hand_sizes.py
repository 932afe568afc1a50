from tests.helpers import answer


def test_an_uneven_split_is_assumed_with_a_warning():
    log = "players: Ann, Bob, Cyd, Dee\nme: Ann\nhand: Plum, Rope, Hall, Study"
    assert "Ann 4, Bob 5, Cyd 5, Dee 4" in answer("check", log=log)["warnings"][0]["message"]
