from cluedo_cli.log.syntax.vocabulary import fold, read_rows, verbs_in


def test_a_row_stands_for_each_of_its_choices():
    rows = read_rows("# so\ngo: (goes|went) (to|)\ngo: walks")
    assert rows == {"go": [("goes", "to"), ("goes",), ("went", "to"), ("went",), ("walks",)]}


def test_words_are_compared_without_case_or_accents():
    assert [*map(fold, ["Küche", "Ku\u0308che", "Weiß", "Can't"])] == [
        "kuche",
        "kuche",
        "weiss",
        "cant",
    ]


def test_a_verb_may_take_several_words():
    assert verbs_in(("bob", "looked", "at", "cyd")) == {"peeks at"}
