"""The answer of `puzzle`: a log to solve by hand, with its solution."""

from dataclasses import dataclass
from functools import cached_property

from cluedo_cli.arena.logs import as_logged, comment_of, log_lines
from cluedo_cli.arena.puzzles import puzzle_game, solution
from cluedo_cli.arena.referee import FEWEST_PLAYERS, most_players
from cluedo_cli.assistant.name_lookup import edition_called
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.assistant.results.explanation import steps_json
from cluedo_cli.game.deck import Trio, as_trio
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.proof.findings import Finding, Level
from cluedo_cli.wording.errors import command_line
from cluedo_cli.wording.proofs import Sentence, finding_steps
from cluedo_cli.wording.puzzles import task_of

LEVELS = {level.name.lower(): level for level in Level}


@dataclass(frozen=True, eq=False)
class Puzzle(Result):
    """A log that fixes the envelope, with no turn to spare. Its task is in its comments."""

    seed: int
    level: str
    log: str
    game: Game  # as the log would be read

    @cached_property
    def solution(self) -> list[Finding]:
        return solution(self.game)

    @property
    def envelope(self) -> Trio:
        return as_trio(finding.claim.card for finding in self.solution)

    @property
    def steps(self) -> tuple[Sentence, ...]:
        """The worked solution."""
        return tuple(finding_steps(self.game, self.solution, self.places))

    def own_keys(self) -> Json:
        answer = {"answer": self.game.table.deck.named(self.envelope)}
        puzzle = {"seed": self.seed, "level": self.level, "log": self.log}
        return puzzle | answer | {"steps": steps_json(self.steps)}


def make_puzzle(level: str, players: int, edition: str, seed: int) -> Puzzle:
    """The puzzle that this seed gives at this level and table, the same on every device."""
    if level not in LEVELS:
        raise CluedoError("usage", command_line.UNKNOWN_LEVEL(name=level, known=list(LEVELS)))
    edition = edition_called(edition)
    if players not in range(FEWEST_PLAYERS, (most := most_players(edition)) + 1):
        raise CluedoError("usage", command_line.PLAYER_COUNT(fewest=FEWEST_PLAYERS, most=most))
    game = puzzle_game(LEVELS[level], players, edition, seed)
    task = [comment_of(line) for line in task_of(game, LEVELS[level], seed)]
    log = "\n".join([*task, *log_lines(game, edition), ""])
    return Puzzle(seed, level, log, as_logged(game, edition, len(task)))
