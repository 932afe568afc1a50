"""What can be typed."""

from collections.abc import Iterator, Sequence

from cluedo_cli.cli.terminal import WIDTH, Line, Styled, columns, heading, labelled, wrapped

Help = Sequence[tuple[str, str]]

_QUESTIONS = (
    ("try N", "Go back to the review's lesson N. `try N MOVE` judges a new move."),
    ("why", "The reasons for the advice."),
    ("why CARD", "Why a card is where it is. Also `why CARD, HOLDER`."),
    ("if LINE", "What that line would tell. Nothing is saved."),
    ("notes, advise", "The whole notepad; the best suggestion in each room."),
    ("estimate", "Switch the notepad to the odds going by the play, and back."),
    ("help: notes", "Fair play: a notepad that deduces nothing."),
    ("log, board", "List the lines; draw the board."),
    ("new", "Start the next game, with the same box and players."),
    ("quit", "Every line is saved already. Ctrl-D does the same."),
)
AT_THE_TABLE = (
    ("pl ro li d", "The player in turn suggests Plum, Rope, Library; Dee shows."),
    ("pl ro li d ro", "The same, and you saw that it was the Rope."),
    ("pl ro li -", "The same, and nobody shows."),
    ("pl ro li", "The replies follow: `d`, `d ro`, `-`, or `no` and `yes` in turn."),
    ("cy pl ro li d", "Start with a name if it is somebody else's turn."),
    ("pl ? li ?", "`?` is a card or a shower that you didn't catch. `b/c` is either."),
    ("lib", "You are in the Library: advise for that room. Then `ok`."),
    ("7, h12, lib", "On the board: a roll, a square, a room. Also `passage`."),
    ("any log line", "Such as `Bob has Rope`. If it is refused, 1 takes our guess at it."),
    ("accuse pl ro ha", "Your accusation. End it with `right` or `wrong`."),
    ("was mia, was ro", "Correct the last turn: it was Mia's, or the Rope was named."),
    ("by d, by d ro", "Correct its reply. `by -` is nobody."),
    ("Bob shows", "After a pass, or `-`: Bob found a card after all."),
    ("d out of turn", "Dee showed, and those before her were never asked."),
    ("ok", "You made the advised move. After accusing: `right` or `wrong`."),
    ("skip", "A turn or a reply went by."),
    ("undo, redo", "Take back the last change; make it again."),
    ("insert LINE", "A turn that you missed. `insert N LINE` goes before line N."),
    ("edit LINE", "Replace the last line, or `edit N LINE` any. `delete N` removes it."),
    ("accept N, drop", "Settle an entry by offer or repair N (also `mend N`); forget it."),
    ("clue", "The best card to name, reveal or show, for a Clue card."),
    ("review", "Who won, and what you could have done better."),
    *_QUESTIONS,
)
IN_PRACTICE = (
    ("pl ro li", "Suggest Plum, Rope, Library. On the board, leave out the room."),
    ("accuse pl ro li", "Accuse, at any point in your turn."),
    ("ro", "Show the Rope, when you have a choice."),
    ("Enter", "Roll the dice, or end your turn."),
    ("lib, h12", "After the dice: enter a room or head for it, or go to a square."),
    ("passage, skip", "Take the secret passage; make no suggestion."),
    ("hint, ok", "Show the advised move; make it."),
    ("cover", "Hide the notepad, to keep your own. Again shows it."),
    ("resign, review", "Give up; the review, and after the game the true deal."),
    *_QUESTIONS,
)
IN_FAIR_PLAY = (
    ("mark LINE", "Your own mark, as in `mark bob has ro`. `unmark` rubs it out."),
    ("nudge", "That something can be worked out; again, where; again, the proof."),
    ("help: all", "Leave fair play. The review will show it."),
    ("notes, log", "The notepad; the lines."),
)
ON_THE_SCREEN = (
    ("Tab, Up", "Complete a name; bring back an earlier line."),
    ("a click", "Type that card, player or square."),
)
_KEYS = 16


def help_text(entries: Help) -> Iterator[Line]:
    for keys, meaning in entries:
        if columns() >= WIDTH * 3 // 4:
            yield from labelled(Styled(keys.ljust(_KEYS), "bold"), meaning)
        else:
            yield from (heading(keys), *wrapped(meaning, "  "))
