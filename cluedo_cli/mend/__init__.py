"""A log that no deal fits: what clashes, how to mend it, and how to carry on past it."""
