"""What a later line may be trusted with, after a line that was refused.

The refused line may have been a turn, so we no longer know whose turn it is. Until a line names its
player, none that leaves its player to the order of the seats is credited to anyone.
"""

from typing import NamedTuple

from cluedo_cli.game.errors import MAX_LINE_LENGTH
from cluedo_cli.game.events import Play, Suggestion
from cluedo_cli.game.replies import noted_replies
from cluedo_cli.log.canonical import Added
from cluedo_cli.log.reader import Log
from cluedo_cli.log.syntax.tokens import split_comment, tokens_of, words_in
from cluedo_cli.log.syntax.vocabulary import FACT_VERBS, Phrase, verbs_in

_WORDS_OF_A_TURN = 3  # with no verb, a shorter line is taken for a reply


class Gap(NamedTuple):
    may_be_a_suggestion: bool  # then a reply may be to it, and not to the last that we have

    def swallows(self, later: Log, number: int, added: Added) -> bool:
        """Whether the meaning of line `number` depends on the refused line."""
        if number in later.nameless:
            return True
        if not isinstance(added.replied, Suggestion):
            return False
        # Where everyone answers, the refused line may be the show of a seat that this one passes.
        implies_a_pass = len(noted_replies(added.replied)) < len(added.replied.replies)
        return self.may_be_a_suggestion or (later.game.table.all_answer and implies_a_pass)


def _first_clause(text: str) -> Phrase:
    return words_in(tokens_of(split_comment(text[:MAX_LINE_LENGTH])[0].partition(";")[0]))


def is_meant_as_a_fact(text: str) -> bool:
    """Whether a refused line only tells who has or lacks something, going by its verbs."""
    verbs = verbs_in(_first_clause(text))
    return bool(verbs) and verbs <= FACT_VERBS


def gap_left_by(text: str, earlier: Gap | None = None) -> Gap:
    words = _first_clause(text)
    verbs = verbs_in(words)
    is_long = len(words) > _WORDS_OF_A_TURN + 2 if verbs else len(words) >= _WORDS_OF_A_TURN
    return Gap("suggests" in verbs or is_long or bool(earlier and earlier.may_be_a_suggestion))


def is_part_of_a_turn(added: Added) -> bool:
    """Whether a line has a play or a reply. If it is saved, it tells whose turn comes next."""
    return any(isinstance(event, Play) for event in added.all)
