import pytest

from cluedo_cli import Assistant, CluedoError
from tests.helpers import TABLE


def test_a_reading_with_fewer_liberties_does_not_win_if_they_are_other_ones():
    with pytest.raises(CluedoError, match="ambiguous"):
        Assistant(TABLE).with_line("plum ro d pl")
