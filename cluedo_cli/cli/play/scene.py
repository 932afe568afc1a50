"""All that the screen shows at one moment. It is frozen, so drawing never waits for a save."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cluedo_cli.assistant.overview import Outlook, open_facts, shown_by_me
from cluedo_cli.cli.play.pager import Pager
from cluedo_cli.cli.play.sitting import Response, Sitting
from cluedo_cli.cli.terminal import Styled
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.facts import HoldsOneOf
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import on_lines
from cluedo_cli.game.table import Seat
from cluedo_cli.log.lines import Lines
from cluedo_cli.odds.chances import Odds


class Scene(NamedTuple):
    game: Game
    odds: Odds
    lines: Lines
    news: str
    facts: Sequence[HoldsOneOf]  # that are still open
    shown: Mapping[Seat, Sequence[Card]]  # by me
    question: str
    seat_in_turn: Seat | None
    task: str
    recent: Sequence[Suggestion | Accusation]
    shows_advice: bool
    shows_notepad: bool
    outlook: Outlook | CluedoError | None = None  # None while it is being worked out


class Showing(NamedTuple):
    scene: Scene
    notes: Sequence[Styled] = ()  # above the input
    pager: Pager | None = None


def scene_of(sitting: Sitting) -> Scene:
    game, odds = sitting.notebook.assistant.game, sitting.notebook.assistant.odds().arrays
    return Scene(
        game,
        odds,
        sitting.notebook.lines,
        sitting.news(),
        open_facts(game, odds.known),
        shown_by_me(game),
        sitting.question,
        sitting.seat_in_turn,
        sitting.task,
        sitting.recent,
        sitting.shows_advice,
        sitting.shows_notepad,
    )


def for_the_screen(sitting: Sitting, response: Response) -> Response:
    """With any new warning, and a typo's message in place of its page."""
    if response.gist:
        return Response([response.gist])
    warnings = sitting.notebook.assistant.odds().warnings if response.has_changed else ()
    notes = [
        Styled(f"Warning{f' ({on_lines(w.lines)})' * bool(w.lines)}: {w.message}", "yellow")
        for w in sitting.fresh(warnings)
    ]
    return response._replace(notes=[*response.notes, *notes])
