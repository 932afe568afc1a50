"""Why a card is the best to name, to reveal or to show, in a sentence or two."""

from collections.abc import Sequence

from cluedo_cli.advice.revealing import Giving, Naming
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.wording.prose import about, capitalised, joined

TO_NAME, TO_REVEAL, TO_SHOW = "To name a {}", "To reveal one of yours", "To show {}"
_NEXT_TO_NOTHING = 0.02  # bits


def giving_text(table: Table, giving: Giving, rivals: Sequence[Seat], choices: int) -> str:
    """Why these rivals should see this card, out of so many that I could choose."""
    if choices == 1:
        return "It is the only one that you can choose."
    if not rivals:
        return "No rival is left to gain by it."
    seen = joined(table.players[seat] for seat in giving.seen_by)
    has_seen = f"{seen} {'have' if giving.seen_by[1:] else 'has'} seen it before"
    if len(giving.seen_by) == len(rivals):
        return f"{has_seen}, so {'learn' if rivals[1:] else 'learns'} nothing."
    if giving.seen_by:
        return f"{has_seen}, and it gives least away about the envelope."
    who = "your rivals" if rivals[1:] else table.players[rivals[0]]
    return f"It tells {who} least about the envelope."


def naming_text(known: Certainties, namings: Sequence[Naming]) -> str:
    """Why the first of these is the card to name."""
    deck, best = known.table.deck, namings[0]
    most = max(namings, key=lambda naming: naming.my_bits)
    if most.my_bits < _NEXT_TO_NOTHING:
        return "None of them would tell you much, and this one tells your rivals least."
    other = capitalised(deck.spoken(most.card))
    if best.my_bits < _NEXT_TO_NOTHING:
        return f"It gives little away. {other} would tell your rivals more than it would tell you."
    likely = f"Going by the play, it is {about(best.inside)} likely to be in the envelope"
    if known.table.envelope not in known.holders(best.card):
        likely = "Who holds it tells you of the other cards"
    if most.my_bits - best.my_bits < _NEXT_TO_NOTHING:
        return f"{likely}, and no other would tell you more."
    return f"{likely}. {other} would tell you more, but would help your rivals more than you."
