from cluedo_cli.advice.ranking import Ranking, Score
from cluedo_cli.assistant.results.suggestions import suggestions_of
from tests.small_game import GREEN, HALL, PLUM, ROPE, SMALL_TABLE

SCORES = [Score((PLUM, ROPE, HALL), 1.5, 2.0, 4.0), Score((GREEN, ROPE, HALL), 1.0, 1.2, 6.0)]


def keys(error, top):
    return suggestions_of(SMALL_TABLE.deck, Ranking(SCORES, error), top).own_keys()


def test_the_top_scores_are_given_by_name_and_a_top_of_0_is_all():
    scores = {"information_bits": 1.5, "reply_entropy_bits": 2, "envelopes_left": 4}
    assert keys(0, top=1)["suggestions"] == [{"cards": ["Plum", "Rope", "Hall"], **scores}]
    assert len(keys(0, top=0)["suggestions"]) == 2


def test_scores_with_an_error_are_not_called_exact():
    assert [keys(error, 1)["method"] for error in (0, 0.01)] == ["exact", "sample"]
