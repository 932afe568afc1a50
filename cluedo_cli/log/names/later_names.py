"""Plain `german` and `french` serve two boxes, which differ in the name of one suspect.

A log that has the later name, Orchidee, is of the later box, and all text then uses that name. JSON
keeps the older one, which programs know.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cluedo_cli.game.editions import Edition, Face
from cluedo_cli.log.syntax.tokens import phrase_of, split_comment
from cluedo_cli.log.syntax.vocabulary import fold

_SHORTEST = 3  # letters of a name that tell it


def as_named_in(lines: Iterable[str], edition: Edition) -> Edition:
    """The edition as its later box has it, if any of these lines has that box's name for a card."""
    suspects, *others = edition.faces
    face = next((face for face in suspects if face.later not in ("", face.name)), None)
    if face is None or not any(_has_name(line, face.later) for line in lines):
        return edition
    also = (face.name, *(name for name in face.also if name != face.later))
    later = replace(face, name=face.later, also=also)
    faces = (tuple(later if one is face else one for one in suspects), *others)
    return replace(edition, faces=faces, has_clue_cards=True, has_known_board=False)


def _has_name(line: str, name: str) -> bool:
    words = phrase_of(split_comment(line)[0])
    return any(len(word) >= _SHORTEST and fold(name).startswith(word) for word in words)


def json_names(faces: Iterable[Face]) -> dict[str, str]:
    """The name that JSON has for each card that goes by its later one."""
    return {face.name: face.also[0] for face in faces if face.name == face.later}


def renamed(value: Any, names: Mapping[str, str]) -> Any:
    """Some JSON, with each key or string that is just one of these names replaced."""
    if isinstance(value, str):
        return names.get(value, value)
    if isinstance(value, Mapping):
        return {renamed(key, names): renamed(item, names) for key, item in value.items()}
    return [renamed(item, names) for item in value] if isinstance(value, list | tuple) else value
