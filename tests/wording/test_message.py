from cluedo_cli.wording.message import Message

OUT = Message("{who} is out since {line:place}", "name {others:or}")


def test_blanks_are_filled_and_the_front_end_names_the_place():
    said = OUT(who="Bob", line=7, others=["Ann", "Cyd"])
    assert (said.text(), said.hint()) == ("Bob is out since line 7", "name Ann or Cyd")
    assert said.text(lambda lines: f"turn {min(lines) - 3}") == "Bob is out since turn 4"


def test_braces_in_what_a_user_typed_stay_text():
    assert OUT(who="{line}", line=[1, 2], others=[]).text() == "{line} is out since lines 1 and 2"


def test_a_message_is_told_from_others_whatever_its_values():
    said = OUT(who="Bob", line=7, others=["Ann"])
    assert said.is_a(OUT)
    assert not said.is_a(Message("something else"))
    assert len({said, OUT(who="Bob", line=7, others=["Ann"])}) == 1


def test_a_message_in_a_blank_names_its_places_in_the_same_way():
    outer = Message("{cause}, so stop")(cause=OUT(who="Bob", line=7, others=[]))
    assert outer.text(lambda _: "then") == "Bob is out since then, so stop"
