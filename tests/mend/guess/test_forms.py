from cluedo_cli.mend.guess.forms import clauses_in, fits
from cluedo_cli.mend.guess.mentions import Mention

FORMS = [("short", "player has"), ("long", "player has card+")]


def said(cues):
    return [Mention("", cue) for cue in cues.split()]


def meanings(cues):
    clauses = clauses_in(said(cues), FORMS, "stop|player")
    return clauses and [(clause.meaning, len(clause.mentions)) for clause in clauses]


def test_a_pattern_fits_whole_cues_and_all_of_them():
    assert fits("player not? card+", said("player card card"))
    assert not fits("player not", said("player nothing"))
    assert not fits("player | card", said("player card"))


def test_each_clause_is_the_longest_that_fits():
    assert meanings("player has card card stop and player has") == [("long", 4), ("short", 2)]


def test_a_word_that_is_left_over_spoils_the_line():
    assert meanings("player has card stop unknown") is None
    assert meanings("player has card and player has") is None  # "and" is no end here
