from tests.helpers import answer
from tests.small_game import WATCHED, printed


def test_logs_and_folders_make_one_season(tmp_path):
    (folder := tmp_path / "club").mkdir()
    (folder / "a.clue").write_text(WATCHED + "Bob accuses Plum, Rope, Hall; right")
    (tmp_path / "b.clue").write_text(WATCHED + "Cyd accuses Green, Knife, Study; right")
    found = answer("season", folder, tmp_path / "b.clue")
    assert {one["name"]: one["wins"] for one in found["players"]} == {"Ann": 0, "Bob": 1, "Cyd": 1}
    assert printed("season", folder, "--csv")[1] == "Bob,1,1,0,"
