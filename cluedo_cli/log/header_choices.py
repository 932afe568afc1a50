"""The headers that choose one of a few values."""

from cluedo_cli.game.editions import edition_names
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.syntax.statements import Header, error_at
from cluedo_cli.log.syntax.tokens import is_number, phrase_of
from cluedo_cli.log.syntax.vocabulary import Phrase, nearest
from cluedo_cli.wording.message import Message
from cluedo_cli.wording.prose import joined

CHOICES = {
    "answers": {"first": "first", "all": "all", "everyone": "all"},
    "board": {"classic": "classic", "none": "none", "yes": "classic", "no": "none"},
    "dice": {"1": "1", "2": "2", "one": "1", "two": "2"},
    "edition": {"".join(phrase_of(name)): name for name in edition_names()},
}


def is_choice(key: str, words: Phrase) -> bool:
    return "".join(words) in CHOICES[key]


def likeliest_choice(header: Header) -> str | None:
    """The value that a mistyped header most likely meant, if any is close."""
    return nearest("".join(header.names[0].words), CHOICES[header.key])


def choice(header: Header) -> str:
    """The header's value in its usual spelling. An unknown value is an error."""
    known = CHOICES[header.key]
    (name,) = header.names
    if is_choice(header.key, name.words):
        return known["".join(name.words)]
    message = f'`{header.key}:` is {joined(dict.fromkeys(known.values()), "or")}, not "{name.text}"'
    hint = f"did you mean {near}?" if (near := likeliest_choice(header)) else ""
    raise CluedoError("syntax", Remark(Message(message, hint), span=name.span))


def number_of_cards(header: Header) -> int:
    """The number in a header such as `face down: 2 cards`."""
    first, *rest = header.names[0].words
    if rest in ([], ["card"], ["cards"]) and (is_number(first) or first == "none"):
        return 0 if first == "none" else int(first)
    raise error_at(header.names, f"`{header.key}:` is a number of cards")
