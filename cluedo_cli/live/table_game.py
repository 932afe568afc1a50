"""A game at a real table, where I note what everyone does."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.game.actions import Accuse
from cluedo_cli.game.corrections import my_cards_among
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Accusation, Play, Showed
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.live import turn_edits
from cluedo_cli.live.commands import Act, Change, ChooseRoom, Command, Enter, Redo, TakeAdvice, Undo
from cluedo_cli.live.fair_play import discreet_problem
from cluedo_cli.live.legal_moves import Choices, awaiting_my_card, table_choices
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.log_problems import in_order, next_problem
from cluedo_cli.live.new_entries import with_tapped_entry, with_typed_entry
from cluedo_cli.live.outcomes import HalfTyped, Outcome, RoomChosen, Saved
from cluedo_cli.live.settling import Snapshot
from cluedo_cli.live.typed_commands import TABLE_KEYWORDS, keyword_command, line_command
from cluedo_cli.live.typed_lines import half_typed, read_typed
from cluedo_cli.live.undo_and_save import checked_line
from cluedo_cli.live.view import Awaited, View, Waiting
from cluedo_cli.log.edits import Edit, Insert
from cluedo_cli.log.reader import Log
from cluedo_cli.wording.errors import playing

_AWAITED_AFTER = {Phase.ROLLED: Awaited.MOVE, Phase.MOVED: Awaited.SUGGESTION}


class TableGame(LiveGame):
    keywords = TABLE_KEYWORDS
    verbs = ("suggests", "passes", "shows", "nobody shows", "accuses", "has", "lacks", "reveals")

    def _completed(self, view: View) -> View:
        asking, choices = awaiting_my_card(view.game), table_choices(view.game)
        if asking and asking is current_turn(view.game).last:
            choices = Choices(cards_to_show=my_cards_among(view.game, asking))
            view = view._replace(waiting=Waiting(Awaited.REPLY, asking.seat, view.game.me))
        return view._replace(
            choices=choices,
            awaits_my_card=asking,
            unsettled=in_order(self.assistant),
            problem=discreet_problem(next_problem(self.editor.snapshot)),
        )

    def _to_advise(self) -> Assistant:
        """While my card is yet to be chosen, the advice is for the moment before I showed."""
        game = self.assistant.judged
        asking = awaiting_my_card(game)
        if game.me is None or asking is None or asking is not current_turn(game).last:
            return self.assistant
        so_far = asking.replies[: asking.replies.index(Showed(game.me))]
        at = game.events.index(asking)
        return self.assistant.supposing(game.before(at).then(replace(asking, replies=so_far)))

    def _waiting(self) -> Waiting:
        turn = current_turn(self.assistant.entered.game)
        if turn.seat is None:
            return Waiting(Awaited.NOTHING)
        if turn.replier is not None:
            return Waiting(Awaited.REPLY, turn.seat, turn.replier)
        return Waiting(_AWAITED_AFTER.get(turn.phase, Awaited.TURN), turn.seat, turn.seat)

    def _command_typed(self, text: str) -> Command | None:
        if keyword := self.keyword_in(text):
            return keyword_command(keyword, self.editor.snapshot, self.view.problem)
        return line_command(self.editor.snapshot, text) if text else None

    def _obey(self, command: Command) -> Outcome:
        before = self.assistant.entered
        match command:
            case ChooseRoom(room):
                self.require_help()
                self.room = self._name_of(room)
                return RoomChosen(self.room)
            case Undo():
                return self.editor.undo()
            case Redo():
                return self.editor.redo()
            case Enter(text):
                saved = self._enter(text)
            case _:
                saved = self._change(self._edits(command, self.advice))
        after = self.assistant.entered
        last = current_turn(after.game).last
        if last and last.seat == after.game.me and last.line in {*saved.written, *saved.unsettled}:
            self.room = None
        return replace(saved, warnings=(*saved.warnings, *_turns_handed_on(before, after)))

    def _rehearse(self, command: Command) -> Outcome:
        now = self.editor.snapshot
        match command:
            case ChooseRoom(room):
                return RoomChosen(self._name_of(room))
            case Undo():
                return self.editor.undo(is_trial=True)
            case Redo():
                return self.editor.redo(is_trial=True)
            case Enter(text):
                edits = read_typed(self.assistant, checked_line(now.file, text).line, text).edits
            case _:
                edits = list(self._edits(command, self._advice_so_far))
        changes = now.changes_for(edits)
        return Saved(
            changes.written(), removed={n: now.lines[n] for n in changes.replaced if n in now.lines}
        )

    def _enter(self, text: str) -> Saved:
        """Save a typed line, or else keep it as unsettled."""
        warnings: list[Remark] = []

        def with_line(now: Snapshot) -> Snapshot:
            after, warnings[:] = with_typed_entry(now, text)
            return after

        saved = self.editor.append(with_line)
        return replace(saved, warnings=(*saved.warnings, *warnings))

    def _change(self, edits: Sequence[Edit]) -> Saved:
        match edits:
            case [Insert() as new] if new.line == self.editor.file.next_line:
                return self.editor.change(edits, lambda now: with_tapped_entry(now, new))
        return self.editor.change(edits)

    def _edits(self, command: Command, advice: Callable[[], Recommendation]) -> Sequence[Edit]:
        if isinstance(command, Change):
            return command.edits
        now = self.editor.snapshot  # while it can't be read, we don't know which line is which
        log, line = (now.assistant or now.sound()).entered, now.file.next_line
        match command:
            case Act(action):
                return [turn_edits.my_move(log, line, action)]
            case TakeAdvice(None):
                return [turn_edits.my_move(log, line, advice().advice.action)]
            case TakeAdvice(bool(right)):
                accusing = advice().advice.action
                if not isinstance(accusing, Accuse) or log.game.me is None:
                    raise CluedoError("usage", playing.NO_ACCUSATION_ADVISED)
                return [
                    turn_edits.adding(log, line, Accusation(0, log.game.me, accusing.trio, right))
                ]
        raise CluedoError("usage", playing.ONLY_IN_PRACTICE)

    def _half_typed(self, text: str) -> HalfTyped | None:
        return half_typed(self.assistant.entered, self.editor.file.next_line, text)

    def _name_of(self, room: Card | None) -> str | None:
        return None if room is None else self.assistant.game.table.deck.names[room]


def _turns_handed_on(before: Log, after: Log) -> list[Remark]:
    """A warning if a change gave the nameless turns below it to other players."""

    def nameless(log: Log) -> list[Play]:
        return [e for e in log.game.events if isinstance(e, Play) and e.line in log.nameless]

    if not before.nameless:
        return []
    # They are matched from the end, since lines above them may have come or gone.
    pairs = zip(reversed(nameless(before)), reversed(nameless(after)), strict=False)
    for old, new in reversed(list(pairs)):
        was, now = before.game.table.players[old.seat], after.game.table.players[new.seat]
        if before.lines[old.line] == after.lines[new.line] and was != now:
            return [Remark(playing.HANDED_ON(now=now, was=was), (new.line,))]
    return []
