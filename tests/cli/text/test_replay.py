from cluedo_cli import Assistant
from cluedo_cli.cli.text.replay import retry_text, review_text, whole_review_text
from tests.small_game import BEGUN, SOLVED, WASTED, plain


def test_lessons_are_numbered_after_the_outcome():
    found = Assistant(WASTED).replay()
    text = " ".join(plain(review_text(found)))
    assert text.startswith(found.outcome)
    assert f" 1. {found.lessons[0].title}" in text


def test_each_line_is_followed_by_its_news_its_judgement_and_what_is_left_if_it_has_them():
    lines = plain(whole_review_text(Assistant(BEGUN + "Bob skips\nCyd has Rope").replay()))
    starts = [line.split()[0] for line in lines[: lines.index("")]]
    marks = [start for start in starts if start in ("7", "8", "9", "+", ">", "=")]
    assert marks == ["7", "+", ">", "=", "8", "9", "+", "="]


def test_trying_again_shows_the_notepad_of_the_time():
    found = Assistant(WASTED + "Cyd has Rope").try_again(1)
    assert any(line.startswith("Rope 50%") for line in plain(retry_text(found)))


def test_a_review_with_no_lesson_ends_with_its_verdict():
    found = Assistant(SOLVED + "Ann accuses White, Wrench, Study; right").replay()
    assert " ".join(plain(review_text(found))).endswith(found.verdict)
