"""The live prompt of `cluedo play`."""
