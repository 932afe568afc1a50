"""Fair play in words: a nudge, and the review of what I worked out myself."""

from collections.abc import Iterable, Mapping

from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Holder
from cluedo_cli.proof.findings import Finding
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.phrases import Phrases
from cluedo_cli.wording.proofs import finding_steps
from cluedo_cli.wording.prose import capitalised, counted

KNOWABLE, GROUNDLESS, HELP_TAKEN = "What you could have known", "Marks with no ground", "Help taken"
NOTHING_KNOWABLE = "Nothing could be placed that you weren't shown."
ALL_GROUNDED, NO_HELP = "None: the log bore out each when you made it.", "None."
_STEPS = {1: "that something could be worked out", 2: "which turns to look at", 3: "the proof"}


def nudge_text(game: Game, finding: Finding | None, step: int, places: Places) -> list[str]:
    """What a nudge tells at this step, as paragraphs."""
    if finding is None:
        return ["Nothing more can be worked out just now. Your notes have it all."]
    if step < 2:
        return ["Something can be worked out that you haven't marked."]
    if step == 2:
        return [f"Look at {places(finding.lines)}." if finding.lines else "Look at the set-up."]
    return [sentence.text for sentence in finding_steps(game, [finding], places)]


def knowable_text(
    game: Game, holder: Holder, card: int, line: int, later: int | None, places: Places
) -> str:
    claim = Phrases(game).claim(holder, True, 1 << card)
    when = "at once" if later == 0 else f"{counted(later or 0, 'turn')} later"
    marked = "You never marked it." if later is None else f"You marked it {when}."
    return f"From {places([line])}: {claim}. {marked}"


def groundless_text(
    game: Game, cell: tuple[Holder, int], holds: bool, was_right: bool | None, place: str
) -> str:
    claim = Phrases(game).claim(cell[0], holds, 1 << cell[1])
    verdicts = {True: "It turned out right.", False: "It was wrong.", None: "It never came out."}
    return f"At {place} you marked that {claim}. {verdicts[was_right]}"


def help_texts(
    nudges: Mapping[int, int], changes: Mapping[int, bool], places: Places
) -> Iterable[str]:
    """Each nudge as far as it went, and each change of help, in order."""
    after = dict(zip(nudges, list(nudges.values())[1:], strict=False))
    furthest = {line: step for line, step in nudges.items() if not 0 < step < after.get(line, 0)}
    deeds = {
        line: f"you were told {_STEPS[step]}"
        if step
        else "you asked, and there was nothing to find"
        for line, step in furthest.items()
    }
    for line, is_fair in changes.items():
        deeds[line] = "you went over to fair play" if is_fair else "you turned all the help on"
    return (capitalised(f"at {places([line])} {deed}.") for line, deed in sorted(deeds.items()))
