import pytest

from tests.helpers import answer, cluedo
from tests.small_game import DEALT, printed


@pytest.mark.parametrize(("options", "listed"), [([], 10), (["--top", 2], 2), (["--top", 0], 12)])
def test_so_many_envelopes_are_listed(options, listed):
    assert sum(line.startswith("8% ") for line in printed("odds", *options, log=DEALT)) == listed


def test_more_samples_give_a_smaller_error():
    def error(samples):
        return answer("odds", "--method", "sample", "--samples", samples, log=DEALT)[
            "standard_error"
        ]

    assert error(100) == pytest.approx(4 * error(1_600), rel=0.2)


def test_a_past_that_would_not_be_used_is_a_warning(tmp_path):
    assert "--past" in cluedo("odds", "--past", tmp_path, log=DEALT).err
    assert not cluedo("odds", "--past", tmp_path, "--model", "behaviour", log=DEALT).err
