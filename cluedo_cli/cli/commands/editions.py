from collections.abc import Iterator

from cluedo_cli.cli.options import with_shared_options
from cluedo_cli.cli.reports.report import Data, Report, show_report
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Line, heading, wrapped
from cluedo_cli.game.editions import DECK_HEADERS, Edition, Face, edition_names, load_edition


@with_shared_options("assume", "upto", "tolerate", "board_file", "seed")
def editions(run: Run) -> int:
    """The built-in decks, and their cards' other names."""
    known = [load_edition(name) for name in edition_names()]
    report = Report(
        lambda: {"editions": [_data(edition) for edition in known]},
        lambda: [line for edition in known for line in _text(edition)][:-1],
    )
    return show_report(run.terminal, report)


def _data(edition: Edition) -> Data:
    decks = {
        header: [{"name": face.name, "also": face.also, "titles": face.titles} for face in faces]
        for header, faces in zip(DECK_HEADERS, edition.faces, strict=True)
    }
    return {"name": edition.name, "about": edition.about, "answers": edition.answers, **decks}


def _text(edition: Edition) -> Iterator[Line]:
    yield heading(f"edition: {edition.name}")
    replies = "Everyone" if edition.answers == "all" else "The first player"
    yield from wrapped(f"{edition.about} {replies} who can, shows.", "  ")
    for header, faces in zip(DECK_HEADERS, edition.faces, strict=True):
        yield from wrapped(", ".join(map(_with_other_names, faces)), f"  {header}:".ljust(12))
    yield ""


def _with_other_names(face: Face) -> str:
    others = [*face.also, *(f"{title} {face.name}" for title in face.titles)]
    return f"{face.name} ({', '.join(others)})" if others else face.name
