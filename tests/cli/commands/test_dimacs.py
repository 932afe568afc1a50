from tests.small_game import BEGUN, printed


def test_a_fact_to_prove_adds_its_denial():
    bob_lacks_rope = "-14 0"  # nine variables for Ann, and then the fifth card
    assert bob_lacks_rope not in printed("dimacs", log=BEGUN)
    assert bob_lacks_rope in printed("dimacs", "--prove", "Bob has Rope", log=BEGUN)


def test_the_name_of_each_log_is_a_comment(log):
    assert printed("dimacs", log, log)[0] == f"c ==> {log} <=="
