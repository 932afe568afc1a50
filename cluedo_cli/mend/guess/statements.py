"""What a refused line surely says, as events."""

from collections.abc import Iterator, Sequence

from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.turns import current_turn
from cluedo_cli.mend.guess.deeds import deed_in
from cluedo_cli.mend.guess.forms import WHO, Guess, fits
from cluedo_cli.mend.guess.mentions import Mention
from cluedo_cli.mend.guess.plays import plays_in
from cluedo_cli.mend.guess.replies import with_replies
from cluedo_cli.mend.guess.sightings import sightings_in

_MOST_MENTIONS = 50  # a longer line is more than one turn, and is slow to match


def guesses(game: Game, gist: Sequence[Mention]) -> Iterator[Guess]:
    """Each statement that accounts for the line, likeliest first."""
    if not 0 < len(gist) <= _MOST_MENTIONS:
        return
    if replied := _replied(game, gist):
        yield Guess(replied=replied)
    if sightings := sightings_in(game.table, gist):
        yield Guess(tuple(sightings))
    elif plays := plays_in(game, gist):
        yield from plays
    elif not replied and (deed := deed_in(game, gist)):
        yield Guess(tuple(deed))


def _replied(game: Game, gist: Sequence[Mention]) -> Suggestion | None:
    """The suggestion that is waiting for replies, with those that the line gives."""
    turn = current_turn(game)
    if not isinstance(turn.last, Suggestion) or turn.replier is None:
        return None
    if fits(f"{WHO} has+ card", gist) and gist[0].seat != turn.replier:
        return None  # as a reply, it would also say that those before have passed
    replied = with_replies(game, turn.last, gist)
    return replied if replied != turn.last else None
