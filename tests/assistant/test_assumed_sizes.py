from tests.helpers import answer


def test_the_warning_names_what_rests_on_assumed_sizes():
    log = "players: Ann, Bob, Cyd, Dee\nDee has Plum, Rope, Hall, Study\nDee, Ann, Bob lack Green\n"
    log += "Cyd lacks White\nAnn, Bob lack White"
    (warning,) = answer("deduce", log=log)["warnings"]
    assert "`(?)`" in warning["message"]
    assert "White is in the envelope" in warning["message"]
