"""The questions that start a new game."""

from collections.abc import Callable

from cluedo_cli.cli.running import Run
from cluedo_cli.game.deck import SUSPECT
from cluedo_cli.game.editions import edition_names
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import Source
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import record_text
from cluedo_cli.log.writer import canonical_lines, records_of

Ask = Callable[[str, list[str]], str]  # a question and words to complete, to the answer


def ask_headers(run: Run, ask: Ask) -> list[str]:
    """The header lines of the game that the player describes."""
    form = _Form(run, ask)
    editions = edition_names()
    form.fill(f"Edition ({', '.join(editions)})", "classic", "edition: {}".format, editions)
    log = form.fill("Players, clockwise", "", "players: {}".format)
    deck, names = log.game.table.deck, list(log.game.table.players)
    form.fill("Which of them is you (or nobody)", names[0], _me_line, names)
    suspects = deck.named(deck.categories[SUSPECT])
    for seat, name in enumerate(names):
        taken = deck.named(token for token in form.log.game.table.tokens if token is not None)
        free = [suspect for suspect in suspects if suspect not in taken]
        if form.log.game.table.tokens[seat] is None and free:
            form.fill(f"{name}'s token", free[0], form.with_token(seat), free)
    sizes = " ".join(map(str, form.log.game.table.hand_sizes))
    form.fill(f"Hand sizes of {', '.join(names)}", sizes, form.with_sizes)
    if (me := form.log.game.me) is not None and (size := form.log.game.table.hand_sizes[me]):
        form.fill(f"Your {size} cards", "", "hand: {}".format, list(deck.names))
    form.fill("Who starts", names[form.log.game.first], "first: {}".format, names)
    on_board = "yes" if run.board_file else "no"
    form.fill("Advise on dice and moves too (yes, no)", on_board, "board: {}".format, ["yes", "no"])
    return canonical_lines(records_of(form.log))


def _me_line(answer: str) -> str:
    return "" if answer.lower() in ("nobody", "none", "no one") else f"me: {answer}"


class _Form:
    """Each answer is read as a log's header would be, and asked for again until it is right."""

    def __init__(self, run: Run, ask: Ask) -> None:
        self._run, self._ask = run, ask
        # The first answer needs a table to be read with, which the second replaces.
        self._headers = {"players": "players: Ann, Bob"}
        self.log = Run().open(Source(dict(enumerate(self._headers.values(), 1)))).log

    def fill(
        self,
        question: str,
        usual: str,
        line_for: Callable[[str], str],
        words: list[str] | None = None,
    ) -> Log:
        while True:
            prompt = f"{question} [{usual}]: " if usual else f"{question}: "
            answer = self._ask(prompt, words or []).strip() or usual
            try:
                line = line_for(answer)
                headers = self._headers | {line.partition(":")[0]: line}
                self.log = self._run.open(
                    Source(dict(enumerate(headers.values(), 1))).changed({})
                ).log
            except CluedoError as error:
                self._run.terminal.tell(str(error).splitlines())
            else:
                self._headers = headers
                return self.log

    def with_token(self, seat: int) -> Callable[[str], str]:
        return lambda answer: self._players({seat: {"token": answer}})

    def with_sizes(self, answer: str) -> str:
        sizes, seats = answer.replace(",", " ").split(), self.log.game.table.seats
        if len(sizes) != len(seats) or not all(size.isdigit() for size in sizes):
            raise CluedoError("syntax", f"give {len(seats)} numbers, one for each player")
        return self._players({seat: {"hand_size": sizes[seat]} for seat in seats})

    def _players(self, changes: dict[int, dict[str, str]]) -> str:
        seats = [
            seat | changes.get(at, {})
            for at, seat in enumerate(self.log.setup.headers["players"][1])
        ]
        return record_text({"header": "players", "value": seats})
