import pytest

from cluedo_cli import Assistant, CluedoError
from tests.helpers import CASES, TABLE


def test_a_reading_with_fewer_liberties_does_not_win_if_they_are_other_ones():
    with pytest.raises(CluedoError, match="ambiguous"):
        Assistant(TABLE).with_line("plum ro d pl")


def test_an_unclear_shower_does_not_make_the_first_suspect_the_asker():
    with pytest.raises(CluedoError, match='"m" is ambiguous: it could be Mia, Mum or Max'):
        Assistant((CASES / "token-as-asker.clue").read_text()).with_line("pe wr lo m")


@pytest.mark.parametrize(
    ("log", "is_warned"),
    [
        (TABLE + "gr pl ro li c", True),
        (TABLE + "Green: Plum, Rope, Library (Cyd)", True),
        (TABLE + "bob pl ro li c", False),
        (TABLE + "me pl ro li c", False),
        (TABLE + "Green suggests Plum, Rope, Library; Cyd shows", False),
        (TABLE + "Asker,Suspect,Weapon,Room,Shown by\nGreen,Plum,Rope,Library,Cyd", False),
        ("players: Scarlet, Green, Plum\ngr pe ro li pl", False),
        ("players: Scarlet, Green, Plum\nfirst: Scarlet\ngr ro li sc", True),
    ],
)
def test_a_suspect_that_is_taken_for_the_asker_gets_a_warning(log, is_warned):
    warnings = [w.lines for w in Assistant(log).log.warnings if "for the asker" in w.message]
    assert warnings == ([(len(log.splitlines()),)] if is_warned else [])
