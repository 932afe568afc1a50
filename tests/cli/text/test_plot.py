import xml.dom.minidom

from tests.helpers import cluedo


def test_plots_are_pictures_in_which_names_stay_text(tmp_path):
    log = "rooms: _Den, $x^$ <b>, Hall\nplayers: Ann, Bob, Cyd\nBob has Hall"
    for name in ("odds.png", "odds.svg"):
        assert cluedo("replay", "--plot", tmp_path / name, log=log).status == 0
    assert (tmp_path / "odds.png").read_bytes().startswith(b"\x89PNG")
    assert "_Den" in xml.dom.minidom.parse(str(tmp_path / "odds.svg")).toxml()
    assert cluedo("replay", "--plot", tmp_path / "game.clue", log=log).status == 2
