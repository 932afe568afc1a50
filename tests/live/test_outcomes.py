from cluedo_cli.live.outcomes import Saved


def test_the_json_of_a_save_has_its_first_new_line():
    saved = Saved({9: "Bob skips", 4: "Ann skips"}, removed={2: "me: Ann"})
    assert saved.own_keys() == {"ok": True, "line": 4, "text": "Ann skips"}
