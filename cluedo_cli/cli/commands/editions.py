"""`cluedo editions`: the built-in decks."""

from collections.abc import Iterator

from cluedo_cli.assistant.results.editions import Editions
from cluedo_cli.cli.options import with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Line, heading, wrapped
from cluedo_cli.game.editions import DECK_HEADERS, Edition, Face


@with_shared_options("assume", "upto", "tolerate", "board_file", "seed")
def editions(run: Run) -> int:
    """The built-in decks, and their cards' other names."""
    return run.show(Editions(), Renderers(_text))


def _text(found: Editions) -> Iterator[Line]:
    for at, edition in enumerate(found.editions):
        if at > 0:
            yield ""
        yield from _edition_text(edition)


def _edition_text(edition: Edition) -> Iterator[Line]:
    yield heading(f"edition: {edition.name}")
    replies = "Everyone" if edition.answers == "all" else "The first player"
    spare = "" if edition.spare == "dealt" else f" Spare cards lie {edition.spare}."
    place = f" Accusations are made at {edition.accuse_at}." if edition.accuse_at else ""
    yield from wrapped(f"{edition.about} {replies} who can, shows.{spare}{place}", "  ")
    for header, faces in zip(DECK_HEADERS, edition.faces, strict=True):
        yield from wrapped(", ".join(map(_with_other_names, faces)), f"  {header}:".ljust(12))


def _with_other_names(face: Face) -> str:
    others = [*face.also, *(f"{title} {face.name}" for title in face.titles)]
    return f"{face.name} ({', '.join(others)})" if others else face.name
