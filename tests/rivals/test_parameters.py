from cluedo_cli.rivals.parameters import parameters
from tests.helpers import ROOT


def test_each_number_is_a_guess_or_names_the_script_that_fits_it():
    sections = dict(parameters())
    assert all(guess["is"] for guess in sections.pop("guessed").values())
    assert [(ROOT / part["fitted_by"]).exists() for part in sections.values()] == [True] * 3
