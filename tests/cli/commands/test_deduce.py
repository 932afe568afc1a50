import pytest

from tests.helpers import cluedo
from tests.small_game import BEGUN, SOLVED


@pytest.mark.parametrize(("log", "status"), [(BEGUN, 4), (SOLVED, 0)])
def test_requiring_a_solution_changes_the_status_and_nothing_else(log, status):
    usual = cluedo("deduce", log=log)
    assert (usual.status, "White" in usual.out) == (0, True)
    assert cluedo("deduce", "--require-solved", log=log) == usual._replace(status=status)
