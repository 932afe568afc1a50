import io

import pytest

from cluedo_cli.log.storage.encodings import decode
from cluedo_cli.log.storage.streams import lines_of

WINDOWS = ["# „zu groß“", "Bob has Weiß…", "# CAFÉ’S", "# un café\u00a0»", "Zoë has Rope"]
UNICODE = ["Zoë has Hall # 美", "# Bob说", "Paweł’s", "Zoe\u0308", "# Мария", "# wait…"]


@pytest.mark.parametrize("line", WINDOWS)
def test_a_line_of_windows_1252_is_not_taken_for_utf_8(line):
    text = f"# Küche\r\n{line}\r\n"
    assert decode(text.encode("cp1252")) == (text, "cp1252", False)


def test_each_line_of_a_mixed_file_is_read_in_its_own_encoding():
    data = "\n".join(WINDOWS).encode("cp1252") + b"\n" + "\n".join(UNICODE).encode()
    assert decode(data).text.split("\n") == WINDOWS + UNICODE


def test_a_stream_may_be_mixed_too():
    data = "# „zu groß“\n".encode("cp1252") + "Zoë 美\n".encode()
    assert list(lines_of(io.BytesIO(data))) == ["# „zu groß“", "Zoë 美"]
