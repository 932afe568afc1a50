"""What an outside solver printed: the competition's `s` and `v` lines, or MiniSat's result file."""

import re

from cluedo_cli.game.errors import CluedoError

_LITERAL = re.compile(r"-?[0-9]{1,9}")
_SATISFIABLE, _UNSATISFIABLE = {"SAT", "SATISFIABLE"}, {"UNSAT", "UNSATISFIABLE"}
_GAVE_UP = {"UNKNOWN", "INDET", "INDETERMINATE"}

Model = frozenset[int]  # its true variables


def read_models(output: str) -> list[Model]:
    """None at all means "unsatisfiable". After many, a solver may say that too, or give up."""
    said: set[str] = set()
    models: list[list[int]] = [[]]
    for line in output.splitlines():
        words = line.split()
        if words == ["c", "UNKNOWN"]:  # CaDiCaL's way to give up
            words = words[1:]
        words = words[1:] if words[:1] in (["s"], ["v"]) else words
        if all(map(_LITERAL.fullmatch, words)):
            for literal in map(int, words):
                if literal:
                    models[-1].append(literal)
                else:
                    models.append([])
        elif len(words) == 1:
            said.add(words[0])
    if found := [frozenset(n for n in model if n > 0) for model in models if model]:
        return found
    if said & _SATISFIABLE:
        why = "says satisfiable, but it printed no model; MiniSat writes that to a second file"
    elif gave_up := said & _GAVE_UP:
        why = f"is {min(gave_up)}: it gave up, or it couldn't read the CNF"
    elif said & _UNSATISFIABLE:
        return []
    else:
        why = "has no verdict and no model in it" if output.strip() else "is empty"
    raise CluedoError("usage", f"the solver's answer {why}")
