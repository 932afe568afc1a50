"""A sitting against bots, where I type only my own moves."""

from collections.abc import Iterator, Sequence

from cluedo_cli.assistant.advice_wording import move_text
from cluedo_cli.assistant.my_moves import action_typed, ending, task
from cluedo_cli.assistant.notebook import Notebook
from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.assistant.practice import Practice
from cluedo_cli.assistant.results.saved import Saved
from cluedo_cli.cli.play.help import IN_PRACTICE
from cluedo_cli.cli.play.sitting import Order, Response, Sitting
from cluedo_cli.cli.terminal import Line, Styled, heading
from cluedo_cli.cli.text.notepad import hands_text
from cluedo_cli.cli.text.replay import review_text
from cluedo_cli.game.actions import Action, Wait
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.turns import Phase


class Practising(Sitting):
    help = IN_PRACTICE
    verbs = ("accuse", "passage")

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.practice, self.shows_advice = Practice(notebook), False
        self.practice.go_on()
        game = notebook.assistant.game
        mine = (e.line for e in game.events if isinstance(e, Suggestion) and e.seat == game.me)
        self._since = max(mine, default=0)
        self.orders |= {
            "hint": Order("shows the advised move", self._hint),
            "ok": Order("makes the advised move", self._take_hint),
            "skip": Order("ends your turn", lambda _: self._move(Wait())),
            "cover": Order("hides the notepad, or shows it again", self._cover),
            "resign": Order("ends the game", lambda _: self._told(self.practice.resign())),
            "review": Order("shows the true deal and the review", self._review),
        }
        for word in ("undo", "edit", "delete", "insert", "mend"):
            self.orders[word] = Order("does nothing: in practice, a move stands", _stands, True)

    @property
    def question(self) -> str:
        now = self.practice.position
        if self.practice.is_over:
            return "Game over> "
        if now.actor != now.seat:
            return "You show> "
        return "You move> " if now.phase == Phase.ROLLED else "Your turn> "

    @property
    def seat_in_turn(self) -> int | None:
        return None if self.practice.is_over else self.practice.position.seat

    @property
    def task(self) -> str:
        return task(self.practice)

    @property
    def recent(self) -> Sequence[Suggestion | Accusation]:
        news = (event for event in self.notebook.assistant.game.events if event.line >= self._since)
        return [event for event in news if isinstance(event, Suggestion | Accusation)]

    def opening(self) -> Response:
        if self.practice.is_over:
            return self._review("")._replace(has_changed=True)
        game = self.notebook.assistant.game
        me = game.table.players[self.practice.me]
        welcome = f"You are {me}. `hint` advises, and `help` lists the rest."
        return Response([Styled(welcome)], has_changed=True)

    def outlook(self) -> Outlook:
        """Whenever I am asked, it is my move, even if the log has gone on to the next turn."""
        return Outlook(self.notebook.advice(), None)

    def _line(self, text: str) -> Response:
        if text.startswith("#"):
            self.notebook.add(text)
            return Response([Styled("Saved your note.", "green")], has_changed=True)
        if self.practice.is_over and not text:
            return Response()
        return self._move(action_typed(self.practice, text))

    def _rehearse(self, text: str) -> Styled:
        if text.startswith("#"):
            return Styled("Enter saves this note.", "cyan")
        self.practice.check(action := action_typed(self.practice, text))
        return Styled(f"Enter: {move_text(self.practice.position.game.table, action)}.", "cyan")

    def _move(self, action: Action) -> Response:
        return self._told(self.practice.go_on(action))

    def _told(self, saved: Saved) -> Response:
        self.shows_advice = False
        self._since = min(saved.changes, default=self._since)
        response = self._review("") if self.practice.is_over else Response()
        return response._replace(has_changed=True)

    def _hint(self, _: str) -> Response:
        self.shows_advice = not self.practice.is_over
        return Response(has_changed=True)

    def _take_hint(self, _: str) -> Response:
        return self._move(self.practice.advised())

    def _cover(self, _: str) -> Response:
        self.shows_notepad = not self.shows_notepad
        return Response(has_changed=True)

    def _review(self, _: str) -> Response:
        hands, found = self.practice.true_deal, self.notebook.assistant.replay()

        def page() -> Iterator[Line]:
            yield from (heading(f"{ending(self.practice)} The deal was:"), *hands_text(hands), "")
            yield from review_text(found)

        return Response(page=page)


def _stands(_: str) -> Response:
    return Response([Styled("In practice, a move stands. `resign` ends the game.", "red")])
