from tests.small_game import DEALT, printed


def test_it_prints_the_log_in_canonical_form():
    lines = printed("fmt", log=DEALT + "ann suggests hall, plum, rope; bob shows plum # at last")
    assert lines[-1] == "Ann suggests Plum, Rope, Hall; Bob shows Plum # at last"


def test_the_name_of_each_log_is_a_comment(log):
    assert printed("fmt", log, log).count(f"# ==> {log} <==") == 2
