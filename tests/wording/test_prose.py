from cluedo_cli.wording.prose import about, counted, joined, on_lines, percent, sentence


def test_only_a_certainty_reads_as_one():
    chances = 0, 1e-9, 0.375 - 1e-15, 0.375, 1 - 1e-9, 1
    assert list(map(percent, chances)) == ["0%", "<1%", "38%", "38%", ">99%", "100%"]
    assert list(map(about, (0, 0.5, 1))) == ["under 1%", "about 50%", "over 99%"]


def test_lists_and_numbers_read_as_in_a_sentence():
    assert [joined("abc"[:count], "or") for count in range(4)] == ["", "a", "a or b", "a, b or c"]
    assert (counted(1, "card"), counted(1200, "card")) == ("1 card", "1,200 cards")
    assert (on_lines([4, 4]), on_lines([7, 4])) == ("line 4", "lines 4 and 7")


def test_a_sentence_gets_its_capital_and_just_one_stop():
    assert (sentence("it is Ann"), sentence("is it?")) == ("It is Ann.", "Is it?")
