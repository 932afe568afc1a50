import pytest

from cluedo_cli.log.syntax.tokens import SIGN, split_comment, tokens_of


def test_tokens_are_folded_and_point_into_the_line_as_it_was_typed():
    text = "Zoe\u0308-Li can’t?? –Rope"
    assert [(token.word, text[token.start : token.end]) for token in tokens_of(text)] == [
        ("zoe", "Zoe\u0308"),
        ("li", "Li"),
        ("cant", "can’t"),
        ("?", "??"),
        (SIGN, "–"),
        ("rope", "Rope"),
    ]


@pytest.mark.parametrize(
    ("line", "comment"),
    [
        ("Bob skips", None),
        ("Team #1 skips #2 # x", "2 # x"),
        ('"C#" skips # "x"', ' "x"'),
        ('Bob has "Rope # he said "no"', ' he said "no"'),
    ],
)
def test_where_a_comment_starts(line, comment):
    assert split_comment(line)[1] == comment
