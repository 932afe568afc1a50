import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log.names.errors import AmbiguousName, UnknownName, contested_name_in
from tests.helpers import TABLE, game_of


@pytest.mark.parametrize(
    ("word", "kind", "candidates"),
    [
        ("Rpe", UnknownName, ("Rope",)),
        ("Zzzz", UnknownName, ()),
        ("L", AmbiguousName, ("Lead Pipe", "Library", "Lounge")),
    ],
)
def test_a_faulty_name_comes_with_its_candidates(word, kind, candidates):
    with pytest.raises(CluedoError) as refusal:
        game_of(f"{TABLE}Bob has {word}")
    (remark,) = refusal.value.remarks
    assert (type(remark), remark.name.text, remark.candidates) == (kind, word, candidates)
    assert contested_name_in(refusal.value) is None
