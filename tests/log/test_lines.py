import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log.lines import Size, Source, numbered, numbered_after


def test_lines_keep_the_numbers_that_an_editor_shows():
    assert numbered("a\r\n \rb\nc\u2028d") == {1: "a", 3: "b", 4: "c\u2028d"}
    assert numbered_after(4, ["a\nb", "c"]) == {5: "a", 6: "b", 7: "c"}


def test_a_changed_line_of_an_export_is_parsed_again():
    source = Source({1: "a", 2: "b", 3: "c"}, {1: "A", 2: "B", 3: "C"})
    assert source.changed({1: None, 2: "x"}) == ({2: "x", 3: "c"}, {3: "C"})


def test_comments_are_no_statements():
    assert Size(9_999).plus({1: "# so", 2: "Bob skips"}).statements == 10_000
    with pytest.raises(CluedoError, match="10,000 statements"):
        Size(10_000).plus({1: "Bob skips"})


def test_only_a_line_that_must_be_parsed_has_a_limit():
    assert Size().plus({1: "x" * 1_001}, decoded={1}).characters == 1_002
    with pytest.raises(CluedoError, match="1,000 characters"):
        Size().plus({1: "x" * 1_001})
