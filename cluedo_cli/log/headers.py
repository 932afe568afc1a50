"""The headers that give a setting, some cards or a deck."""

from dataclasses import replace
from typing import NamedTuple

from lark import Token, Tree

from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import DECK_HEADERS, Edition, Face, edition_names, load_edition
from cluedo_cli.game.errors import MAX_CARDS, CluedoError
from cluedo_cli.game.prose import joined
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.lexer import (
    Lexer,
    Tokens,
    error_at,
    is_number,
    phrase_of,
    token,
    typed,
)
from cluedo_cli.log.lexicon import Lexicon
from cluedo_cli.log.new_names import declared_name, separated
from cluedo_cli.log.syntax import parse
from cluedo_cli.log.words import nearest

_ANY_TITLE = ("Mr", "Mrs", "Ms", "Miss", "Dr")
CHOICES = {
    "answers": {"first": "first", "all": "all", "everyone": "all"},
    "board": {"classic": "classic", "none": "none", "yes": "classic", "no": "none"},
    "dice": {"1": "1", "2": "2", "one": "1", "two": "2"},
}


class Header(NamedTuple):
    key: str
    line: int
    text: str
    value: Tokens


def setting(header: Header) -> Tokens:
    """The words of a header that has one value."""
    words = [t for t in header.value if t.type not in ("DOT", "QUOTE")]
    words = [t for t in words if t.type == "WORD" or t.value in (",", ";")]
    return words_of(parse_header(header, "SETTING", words)[0])


def choice(header: Header) -> str:
    known = CHOICES.get(header.key) or {"".join(phrase_of(n)): n for n in edition_names()}
    words = setting(header)
    key = "".join(words)
    if key not in known:
        options = joined(dict.fromkeys(known.values()), "or")
        near = nearest(key, known)
        message = f'`{header.key}:` is {options}, not "{typed(header.text, words)}"'
        raise error_at(words, message, f"did you mean {near}?" if near else "")
    return known[key]


def face_down(header: Header) -> int:
    first, *rest = words = setting(header)
    if rest in ([], ["card"], ["cards"]) and (is_number(first) or first == "none"):
        return int(first.value.replace("none", "0"))
    raise error_at(words, "`face down:` is a number of cards")


def card_list(header: Header, cards: CardNames, lexer: Lexer) -> tuple[Card, ...]:
    if [word.value for word in header.value] == ["none"] and header.key == "face up":
        return ()
    tokens = [
        token("COMMA", ",", t) if t.type == "_SEMI" else t
        for t in lexer.tokens(header.value, numbered=False)
    ]
    listed = cards.cards(header.text, words_of(parse_header(header, "CARDS", tokens)[0]))
    if not listed:
        raise error_at(header.value, f"`{header.key}:` names no card")
    return tuple(sorted(listed))


def category(header: Header, edition: Edition) -> tuple[Face, ...]:
    """A deck of one's own. A card that we know keeps its other names."""
    index = DECK_HEADERS.index(header.key)
    known = [*load_edition("classic").faces[index], *edition.faces[index]]
    by_name = {"".join(phrase_of(face.name)): face for face in known}
    lexicon = Lexicon(known)
    faces = []
    for item in parse_header(header, "CATEGORY", separated(header.value, parentheses=False)):
        words = words_of(item)
        name = declared_name(header.text, words)
        key = "".join(phrase_of(name))
        if key in by_name:
            face = by_name[key]
        elif same := lexicon.exact([key]):
            like = known[same[-1]]
            face = Face(name, (like.name, *like.also), like.titles, like.replaces or like.name)
        else:
            # "Miss Marple" also answers to "Marple".
            surname = tuple(name.split()[1:][-1:]) if index == SUSPECT else ()
            face = Face(name, surname, _ANY_TITLE if index == SUSPECT else ())
        faces.append(replace(face, also=tuple(filter(phrase_of, face.also))))
    if len(faces) > MAX_CARDS:
        raise too_many_cards()
    return tuple(faces)


def too_many_cards() -> CluedoError:
    return CluedoError("limit", f"the deck is past the limit of {MAX_CARDS} cards")


def parse_header(header: Header, kind: str, tokens: Tokens) -> list[Tree[Token]]:
    if not tokens:
        raise CluedoError("syntax", f"`{header.key}:` has nothing after it")
    tree = parse(header.text, [token(kind, header.key, tokens[0]), *tokens])
    return [child for child in tree.children if isinstance(child, Tree)]


def words_of(tree: Tree[Token] | Token) -> list[Token]:
    return [tree] if isinstance(tree, Token) else [t for t in tree.children if isinstance(t, Token)]
