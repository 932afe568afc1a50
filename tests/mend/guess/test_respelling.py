import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.log.reader import read_entered
from cluedo_cli.mend.guess.respelling import as_headers, respelt

TOP = 'players: Ann, Bob, Cyd\nrooms: Barber Shop, Station Bar, "Yard, north", "Yard or Lawn"'


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("Bob has Bar", ["Bob has Barber Shop", "Bob has Station Bar"]),
        ("Bob has Yard", ["Bob has Yard, north", "Bob has Yard or Lawn"]),
        ("Bobb laks Rpe", ["Bob lacks Rope"]),
        ("edition: germn", ["edition: german"]),
        ("Bob made some tea", []),
    ],
)
def test_each_candidate_takes_the_place_of_the_faulty_word(typed, lines):
    with pytest.raises(CluedoError) as refusal:
        read_entered(Assistant(TOP).log, 3, typed)
    assert [" ".join(line.split()) for line in respelt(typed, refusal.value.remarks)] == lines


def test_a_mistyped_key_is_respelt():
    assert list(as_headers("plyers: Ann, Bob")) == [("players", "players: Ann, Bob")]
