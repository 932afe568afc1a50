import inspect

from cluedo_cli.cli.options import with_shared_options
from cluedo_cli.cli.running import Run


def command(run: Run, top: int = 10):
    """Its help."""
    return run, top


def defaults(decorated):
    return {name: one.default for name, one in inspect.signature(decorated).parameters.items()}


def test_the_shared_options_arrive_as_a_run_with_the_same_defaults():
    decorated = with_shared_options(also=["as_csv", "follow", "past"])(command)
    assert decorated(**defaults(decorated) | {"seed": 7, "top": 3}) == (Run(seed=7), 3)
    assert decorated.__doc__ == "Its help."


def test_an_option_takes_along_the_one_that_goes_with_it():
    usual = defaults(with_shared_options()(command)).keys()
    changed = defaults(with_shared_options("tolerate", also=["as_csv"])(command)).keys()
    assert usual - changed == {"tolerate", "distrust"}
    assert changed - usual == {"as_csv", "decimal_comma"}
