"""The built-in decks, read from `data/editions`."""

import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from cluedo_cli.game.deck import Deck

DATA = Path(__file__).with_name("data")
DECK_HEADERS = ("suspects", "weapons", "rooms")
# What each language of a translated box calls itself.
OWN_LANGUAGE_NAMES = {
    "nederlands": "dutch",
    "français": "french",
    "française": "french",
    "deutsch": "german",
    "deutsche": "german",
    "italiano": "italian",
    "italiana": "italian",
    "español": "spanish",
    "española": "spanish",
    "castellano": "spanish",
}


@dataclass(frozen=True)
class Face:
    """What a card is called. `replaces` is the classic card whose place it has on the board."""

    name: str
    also: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    replaces: str = ""
    colour: str = ""  # of a suspect's token
    nickname: str = ""  # it means this card only where it can mean no other card, and no player
    is_printed: bool = False  # in a built-in box
    later: str = ""  # the one of its other names that the 2016 box has in its place


@dataclass(frozen=True)
class Edition:
    """One boxed version of the game: its cards, and what it does with the spare ones."""

    name: str
    about: str
    answers: str
    faces: tuple[tuple[Face, ...], ...]  # by category
    spare: str = "dealt"  # or "face up" or "face down": the cards that don't split evenly
    accuse_at: str | None = None  # the one place where an accusation is allowed, which is no card
    has_clue_cards: bool = False
    has_known_board: bool = False  # we have good grounds to think that it is the classic one

    @property
    def deck(self) -> Deck:
        return Deck(*(tuple(face.name for face in category) for category in self.faces))


def edition_names() -> list[str]:
    """The names of the built-in editions: "classic", and then the rest alphabetically."""
    names = (path.stem.replace("-20", " 20") for path in (DATA / "editions").glob("*.json"))
    return sorted(names, key=lambda name: (name != "classic", name))


@cache
def load_edition(name: str) -> Edition:
    """Read an edition's file. It lists all its cards, or those that it has instead of another's."""
    data = json.loads((DATA / "editions" / f"{name.replace(' ', '-')}.json").read_bytes())
    if "like" in data:
        like = load_edition(data["like"])
        instead = {entry["replaces"]: _face(entry) for entry in data["instead"]}
        answers = like.answers
        faces = tuple(
            tuple(instead.get(face.replaces or face.name, face) for face in category)
            for category in like.faces
        )
    else:
        answers = data["answers"]
        faces = tuple(tuple(_face(entry) for entry in data[header]) for header in DECK_HEADERS)
    return Edition(
        name,
        data["about"],
        answers,
        faces,
        data.get("spare", "dealt"),
        data.get("accuse_at"),
        data.get("clue_cards", False),
        data.get("known_board", False),
    )


def _face(entry: str | dict[str, Any]) -> Face:
    """Read one card of an edition's file. A bare name stands for that classic card."""
    if isinstance(entry, str):
        classic = load_edition("classic").faces
        return next(face for faces in classic for face in faces if face.name == entry)
    if "classic" in entry:
        return replace(_face(entry["classic"]), nickname=entry["nickname"])
    also, titles = tuple(entry.get("also", ())), tuple(entry.get("titles", ()))
    replaces, colour = entry.get("replaces", ""), entry.get("colour", "")
    return Face(
        entry["name"], also, titles, replaces, colour, is_printed=True, later=entry.get("later", "")
    )
