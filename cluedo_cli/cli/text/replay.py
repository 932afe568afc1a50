"""The review of a game: on one screen, line by line, and with a move tried again."""

from collections.abc import Iterator

from cluedo_cli.assistant.results.replay import Replay
from cluedo_cli.assistant.results.retry import Retry
from cluedo_cli.cli.terminal import Line, Styled, heading, painted, wrapped
from cluedo_cli.cli.text.board_map import board_map
from cluedo_cli.cli.text.odds import odds_notepad
from cluedo_cli.wording.review import grade_text, unknown_text

_INDENT = " " * 6


def review_text(found: Replay) -> Iterator[Line]:
    """Yield who won, how close I came, and my lessons."""
    yield from painted(wrapped(found.outcome), "bold")
    yield from wrapped(found.closeness)
    for number, lesson in enumerate(found.lessons, 1):
        yield ""
        yield from wrapped(f"{lesson.title} {lesson.text}", f"{number}. ")
    if found.verdict:
        yield ""
        yield from wrapped(found.verdict)
    for title, sentences in found.own_work_text.items():
        yield from ("", heading(title))
        yield from (line for text in sentences for line in wrapped(text, "  ", "    "))


def retry_text(found: Retry) -> Iterator[Line]:
    """Yield the verdict on my new move, or else my notepad at the time and what I am to do."""
    if found.attempt:
        yield heading(found.attempt.verdict)
        yield from wrapped(found.attempt.text)
        return
    yield from odds_notepad(found.odds)
    if found.goes_by_play:
        yield from wrapped(found.odds_label)
    if found.game.board:
        yield from ("", *board_map(found.game))
    yield ""
    yield from wrapped(found.task)


def whole_review_text(found: Replay) -> Iterator[Line]:
    """Yield each line of the log with what it taught, how good my move was, and what is left."""
    game, before = found.log.game, found.review.start
    yield f"At the start: {unknown_text(before)}"
    for turn in found.turns:
        yield from wrapped(" ".join(found.log.lines[turn.line].split()), f"{turn.line:4}  ")
        if news := found.news_of(turn):
            yield from wrapped(news, _INDENT + "+ ")
        if turn.judgement:
            bits = f" {grade_text(game.table.deck, turn.grade)}" if turn.grade else ""
            yield from wrapped(found.judgement_of(turn.judgement) + bits, _INDENT + "> ")
        if turn.odds is not before:
            yield [Styled(f"{_INDENT}= {unknown_text(turn.odds)}", "dim")]
        before = turn.odds
    yield ""
    yield from review_text(found)
