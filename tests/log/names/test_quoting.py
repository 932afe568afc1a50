from cluedo_cli.log.names.quoting import declaring, mentioning


def test_a_name_is_quoted_only_if_it_might_be_taken_amiss():
    for plain in ("Mary Jane", "O'Neil", "Team 1", "The Simpson House"):
        assert mentioning(plain) == plain
    for odd in ("No One", "Will", "Hand", "A", "C#", "St. Mary's"):
        assert mentioning(odd) == f'"{odd}"'


def test_a_header_also_quotes_what_it_would_split_or_capitalise():
    assert [*map(declaring, ["Ann", "ann", "Team 1"])] == ["Ann", '"ann"', '"Team 1"']
