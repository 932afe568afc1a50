from cluedo_cli.game.events import MayHaveShown, Passed, Showed, Skipped, Suggestion


def test_a_reply_is_the_same_whether_it_was_written_or_implied():
    assert Passed(1, implied=True) == Passed(1) != Skipped(1) == Skipped(1, implied=True)


def test_only_a_sure_show_is_among_the_shows():
    replies = Passed(1), Skipped(2), MayHaveShown(3), Showed(4), Showed(5, 7)
    assert Suggestion(1, 0, (1, 7, 14), replies).shows == [Showed(4), Showed(5, 7)]
