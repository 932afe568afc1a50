"""A clash: the lines, why they can't all be true, and how to mend them."""

from collections.abc import Iterator

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.cli.terminal import Line, Styled, heading, wrapped
from cluedo_cli.cli.text.explanation import steps_text
from cluedo_cli.wording.prose import on_lines

_REPAIRS_SHOWN = 3


def clash_text(clash: Clash) -> Iterator[Line]:
    """Yield the lines that clash, the proof that they do, and the repairs."""
    diagnosis, lines = clash.diagnosis, clash.diagnosis.log.lines
    for number in diagnosis.lines:
        yield [Styled(f"{number:4}", "dim"), f"  {lines[number].strip()}"]
    yield from steps_text(clash.steps())
    yield ""
    if not diagnosis.repairs:
        dropped = diagnosis.lines_to_drop
        more = ", and perhaps more" if diagnosis.has_many_slips else ""
        verdict = "No change to one line mends it, so there is more than one slip."
        without = f"It would be possible without {on_lines(dropped)}{more}."
        yield from wrapped(f"{verdict} {without} `--tolerate 2` carries on past two.")
        return
    yield heading("Any one of these mends it, likeliest first:")
    for number, repair in enumerate(diagnosis.repairs[:_REPAIRS_SHOWN], 1):
        if repair.text is None:
            change = f"Delete {on_lines([repair.line, *repair.also_delete])}."
        elif repair.line not in lines:
            change = "Add this line:"
        else:
            change = f"{on_lines([repair.line, *repair.also_delete]).capitalize()} should read:"
        yield from wrapped(f"{repair.reason} {change}", f"{number:3}) ")
        if repair.text:
            yield f"       {repair.text}"
    if more_repairs := len(diagnosis.repairs[_REPAIRS_SHOWN:]):
        yield from wrapped(f"`cluedo check --json` has {more_repairs} more.")
