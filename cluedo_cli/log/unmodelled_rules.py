"""Rules that some tables play by and that we don't model, each with what to do instead."""

from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from cluedo_cli.log.syntax.lexer import Lexer
from cluedo_cli.log.syntax.tokens import Tokens, words_in
from cluedo_cli.log.syntax.vocabulary import ENGLISH, Phrase, verbs_in
from cluedo_cli.wording.errors import turns
from cluedo_cli.wording.message import Message

_CATEGORIES = {"motive", "time", "alibi", "accomplice", "victim", "reason", "vehicle", "method"}
_DIRECTIONS = {"answers", "replies", "direction", "order", "play", "asking", "ask", "answer"}
_BACKWARDS = {"anticlockwise", "counterclockwise", "ccw", "widdershins"}


def unmodelled_setting(tokens: Tokens) -> Message | None:
    """What to say of a title or a would-be header that sets such a rule, if it does."""
    words, spelt = words_in(tokens), [token.word for token in tokens]
    is_of_the_direction = not _DIRECTIONS.isdisjoint(words)
    is_from_the_right = words[1:] in (("right",), ("reverse",), ("reversed",)) or any(
        words[at : at + 3] in (("from", "the", "right"), ("to", "the", "right"))
        for at in range(len(words))
    )
    if is_anticlockwise(words) or (is_of_the_direction and is_from_the_right):
        return turns.OTHER_DIRECTION
    is_a_list = spelt[1:2] == [":"] and spelt.count(",") > 1
    if is_a_list and words[0].removesuffix("s") in _CATEGORIES:
        return turns.FOURTH_CATEGORY
    return None


def is_anticlockwise(words: Phrase) -> bool:
    return not _BACKWARDS.isdisjoint([*words, *map("".join, pairwise(words))])


def names_four_cards(tokens: Tokens, names: Lexer) -> bool:
    """Whether a suggestion or an accusation lists a whole trio, and one thing more."""
    for start, token in enumerate(tokens):
        if verbs_in((token.word,)) & {"suggests", "accuses"}:
            items = list(takewhile(lambda i: _may_be_a_card(i, names), _items(tokens[start + 1 :])))
            if len(items) == 4 and sum(bool(names.cards.match_of(i)) for i in items) >= 3:
                return True
    return False


def _items(tokens: Tokens) -> Iterator[Phrase]:
    """The words between commas, up to the end of the clause."""
    clause = takewhile(lambda token: token.word != ";", tokens)
    for is_comma, run in groupby(clause, lambda token: token.word in (",", "/", "and")):
        if not is_comma:
            yield tuple(word for word in words_in(list(run)) if word != "the")


def _may_be_a_card(item: Phrase, names: Lexer) -> bool:
    if not item or names.cards.match_of(item):
        return bool(item)
    return len(item) == 1 and item[0] not in ENGLISH and not names.players.match_of(item)
