"""A puzzle to solve by hand: its turns stand, and I only mark, ask for nudges and accuse once."""

from datetime import date

from cluedo_cli.arena.puzzles import solution
from cluedo_cli.assistant.results.puzzle import Puzzle, make_puzzle
from cluedo_cli.assistant.typed_moves import move_typed
from cluedo_cli.game.actions import Accuse, Suggest
from cluedo_cli.game.deck import as_trio
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation
from cluedo_cli.live.commands import Act, Command, Enter
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.outcomes import Moved, Outcome
from cluedo_cli.live.turn_edits import adding
from cluedo_cli.live.typed_commands import NOTEPAD, QUESTIONS
from cluedo_cli.live.view import Awaited, Solving, View, Waiting
from cluedo_cli.log.marks import is_kept_by_fair_play
from cluedo_cli.wording.errors import playing
from cluedo_cli.wording.places import by_turns
from cluedo_cli.wording.proofs import finding_steps
from cluedo_cli.wording.puzzles import verdict_of

_PLAYERS = 4


def puzzle_of_the_day(level: str, day: date) -> Puzzle:
    """The same as `cluedo puzzle` gives with the date as its seed, such as 20270131."""
    return make_puzzle(level, _PLAYERS, "classic", int(f"{day:%Y%m%d}"))


class PuzzleGame(LiveGame):
    keywords = QUESTIONS | NOTEPAD
    verbs = ("accuse",)

    @property
    def _accusation(self) -> Accusation | None:
        return next((e for e in self.assistant.game.events if isinstance(e, Accusation)), None)

    def _waiting(self) -> Waiting:
        me = self.assistant.game.me
        return Waiting(Awaited.NOTHING) if self._accusation else Waiting(Awaited.TURN, me, me)

    def _completed(self, view: View) -> View:
        first = min((event.line for event in view.game.events), default=0)
        above = (text for line, text in view.lines.items() if line < first and text[:1] == "#")
        task = [text.lstrip("# ") for text in above if not is_kept_by_fair_play(text)]
        solving = Solving(task, accusation := self._accusation)
        if accusation:
            game = view.game.without([accusation.line])
            solved = solution(game)
            envelope = as_trio(finding.claim.card for finding in solved)
            verdict = verdict_of(game.table.deck, envelope, accusation.right)
            steps = finding_steps(game, solved, by_turns(game))
            solving = Solving(task, accusation, verdict, steps)
        return view._replace(puzzle=solving, is_refereed=True)

    def _command_typed(self, text: str) -> Command | None:
        if not text or text.startswith("#"):
            return Enter(text) if text else None
        move = move_typed(self.assistant.log, text)
        return Act(Accuse(move.trio) if isinstance(move, Suggest) else move)

    def _obey(self, command: Command) -> Outcome:
        game, line = self.assistant.game, self.editor.file.next_line
        match command:
            case Enter(text):
                return self.editor.add(text if text.startswith("#") else f"# {text}")
            case Act(Accuse(trio) as action) if game.me is not None and not self._accusation:
                right = list(trio) == self.assistant.deduce().certainties.envelope
                accusation = Accusation(0, game.me, trio, right)
                self.editor.change([adding(self.assistant.log, line, accusation)])
                return Moved(action)
        raise CluedoError(
            "usage", playing.GAME_IS_OVER if self._accusation else playing.IN_A_PUZZLE
        )

    def _rehearse(self, command: Command) -> Outcome | None:
        return Moved(command.action) if isinstance(command, Act) else None
