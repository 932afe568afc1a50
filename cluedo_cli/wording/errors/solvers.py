"""What is wrong with an outside solver's answer, or with the fact that it is to prove."""

from cluedo_cli.wording.message import Message

NO_MODEL = Message(
    "the solver's answer says satisfiable, but it printed no model; MiniSat writes that to a"
    " second file"
)
GAVE_UP = Message("the solver's answer is {verdict}: it gave up, or it couldn't read the CNF")
NO_VERDICT = Message("the solver's answer has no verdict and no model in it")
EMPTY = Message("the solver's answer is empty")

NOT_OURS = Message(
    "the solver's answer is cut short, or is for another log or another --prove: {why}"
)
HAS_DEALS = Message("it says unsatisfiable, but this log has deals")
HAS_REFUTATIONS = Message("it says unsatisfiable, but this log has deals in which that is false")
DOES_NOT_FIT = Message("its deal doesn't fit this log")
DOES_NOT_REFUTE = Message("its deal doesn't refute that")
NO_DEAL = Message("it doesn't give each card one holder")

BAD_FACT = Message("--prove: {cause}")
NO_FACT = Message('it takes who has or lacks a card, as in "Dee has Lounge"')
