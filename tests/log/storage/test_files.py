import pytest

from cluedo_cli.log.storage.files import LogFile
from tests.helpers import GAME, answer

LINE = "Bob has Lounge"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_encoding_comments_and_line_ends_survive(log, encoding, end):
    before = ("# Zoë’s\n" + GAME).replace("\n", end)
    log.write_bytes(before.rstrip().encode(encoding))
    assert answer("add", log, LINE + " # é")["line"] == 9
    assert log.read_bytes() == f"{before}{LINE}  # é{end}".encode(encoding)


def test_a_file_is_never_left_in_two_encodings(log):
    log.write_bytes(("# Zoë\n" + GAME).encode("cp1252"))
    answer("add", log, LINE + " # 美")
    assert log.read_text("utf-8-sig") == f"# Zoë\n{GAME}{LINE}  # 美\n"


@pytest.mark.parametrize(
    "top", ["# „zu groß“\n".encode("cp1252"), "# Zoë\n".encode("cp1252") + "# 美\n".encode()]
)
def test_adding_a_line_leaves_the_other_bytes_alone(log, top):
    log.write_bytes(top + GAME.encode())
    answer("add", log, LINE)
    assert log.read_bytes() == top + f"{GAME}{LINE}\n".encode()


def test_lines_are_replaced_deleted_and_put_in_with_the_files_own_line_ends():
    file = LogFile(b"one\r\ntwo\nthree\r\nfour").changed({2: "2", 3: None}, {1: ["0"], 5: ["5"]})
    assert file.data == b"0\r\none\r\n2\nfour\r\n5\r\n"
