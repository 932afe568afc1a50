import io

import pytest

from cluedo_cli.log.storage.streams import lines_of, saves_of


class Trickle(io.BytesIO):
    def read1(self, _):
        return self.read(1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_lines_are_whole_however_the_bytes_arrive(encoding):
    data = "Zoë\r\n\nBob\rCyd".encode(encoding)
    assert list(lines_of(Trickle(data))) == ["Zoë", "", "Bob", "Cyd"]


def test_only_the_file_that_was_saved_is_reported(tmp_path):
    paths = [tmp_path / name for name in "ab"]
    saves = saves_of(list(map(str, paths)))
    assert [next(saves), next(saves)] == list(map(str, paths))
    paths[1].write_text("Bob skips")
    assert next(saves) == str(paths[1])
