from cluedo_cli.cli.play.boxes import Block, beside, cut, filled, stacked
from cluedo_cli.cli.terminal import text_of
from tests.small_game import plain


def block(letter, count, least=1, from_end=False):
    return Block([f"{letter}{n}" for n in range(1, count + 1)], least, from_end)


def test_with_room_every_block_is_whole_and_has_a_gap():
    assert plain(stacked([block("a", 2)], [block("b", 1)], 9, 40)) == ["", "a1", "a2", "", "b1"]


def test_essentials_share_scarce_rows_and_an_extra_is_left_out():
    lines = stacked([block("a", 5), block("b", 5)], [block("c", 1)], 4, 40)
    assert plain(lines) == ["a1", "a2 ...", "b1", "b2 ..."]


def test_an_extra_that_is_cut_from_its_start_keeps_its_heading():
    lines = stacked([], [block("log", 9, from_end=True)], 4, 40)
    assert plain(lines) == ["", "log1", "log8", "log9"]


def test_dots_mark_only_lost_text_and_fit_the_width():
    assert plain(cut(["Plum and the Rope", "more"], 1, 13)) == ["Plum and ..."]
    assert cut(["Plum", ""], 1, 13) == ["Plum"]


def test_columns_start_at_the_same_place_in_every_row():
    lines = beside([(["王", "", "abcd"], 4), (["x", "y"], 1)])
    assert list(map(text_of, lines)) == ["王     x", "       y", "abcd"]
    assert (filled(["a"], 2), filled(["a", "b"], 1)) == (["a", ""], ["a"])
