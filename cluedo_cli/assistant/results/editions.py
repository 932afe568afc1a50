"""The answer of `editions`: the built-in decks and their rules."""

from dataclasses import dataclass, field

from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.game.editions import DECK_HEADERS, Edition, edition_names, load_edition


@dataclass(frozen=True, eq=False)
class Editions(Result):
    editions: tuple[Edition, ...] = field(
        default_factory=lambda: tuple(map(load_edition, edition_names()))
    )

    def own_keys(self) -> Json:
        return {"editions": [_edition_json(edition) for edition in self.editions]}


def _edition_json(edition: Edition) -> Json:
    decks = {
        header: [{"name": f.name, "also": list(f.also), "titles": list(f.titles)} for f in faces]
        for header, faces in zip(DECK_HEADERS, edition.faces, strict=True)
    }
    rules: Json = {
        "answers": edition.answers,
        "spare": edition.spare,
        "accuse_at": edition.accuse_at,
    }
    rules |= {"clue_cards": edition.has_clue_cards, "known_board": edition.has_known_board}
    return {"name": edition.name, "about": edition.about, **rules, **decks}
