from cluedo_cli.board.file_format import classic_board
from tests.helpers import TABLE, cluedo
from tests.logs import action_on_board


def test_a_board_file_replaces_the_board(tmp_path):
    path = tmp_path / "mine.board"
    path.write_text(classic_board().replace("Scarlet: H25", "Scarlet: G19"))
    assert action_on_board("", "--board-file", path)["reach"]["Lounge"] == 1
    path.write_text("row ..\nroom K Kitchen: Z9")
    assert "line 2 of the board" in cluedo("advise", "--board-file", path, log=TABLE).err
