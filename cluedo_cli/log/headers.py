"""The header lines, each read by itself."""

import unicodedata
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from lark import Token, Tree

from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import DECK_HEADERS, Edition, Face, edition_names, load_edition
from cluedo_cli.game.errors import MAX_CARDS, MAX_PLAYERS, CluedoError
from cluedo_cli.game.prose import joined
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.lexer import (
    Lexer,
    Tokens,
    error_at,
    is_number,
    phrase_of,
    token,
    trimmed,
    typed,
)
from cluedo_cli.log.lexicon import Lexicon
from cluedo_cli.log.players import OFF_SEAT, suspect_called
from cluedo_cli.log.syntax import parse
from cluedo_cli.log.words import RESERVED, nearest

_ANY_TITLE = ("Mr", "Mrs", "Ms", "Miss", "Dr")
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in emoji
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


class Player(NamedTuple):
    name: str
    token: Card | None = None
    hand_size: int | None = None
    is_me: bool = False


def setting(header: Header) -> Tokens:
    """The words of a header that has one value."""
    words = [t for t in header.value if t.type not in ("DOT", "QUOTE")]
    words = [t for t in words if t.type == "WORD" or t.value in (",", ";")]
    return _words(_parse(header, "SETTING", words)[0])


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
    listed = cards.cards(header.text, _words(_parse(header, "CARDS", tokens)[0]))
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
    for item in _parse(header, "CATEGORY", _separated(header.value, parentheses=False)):
        words = _words(item)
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


def too_many_players() -> CluedoError:
    return CluedoError("limit", f"the table is past the limit of {MAX_PLAYERS} players")


def players(header: Header, cards: CardNames) -> list[Player]:
    tokens = _separated(header.value, parentheses=True)
    seats = [[_words(name) for name in s.children] for s in _parse(header, "PLAYERS", tokens)]
    if len(seats) > MAX_PLAYERS:
        raise too_many_players()
    # "Ann 5, Bob 4" gives hand sizes, but "Player 1, Player 2" gives names.
    stems = ["".join(name[:-1] if is_number(name[-1]) else name) for name, *_ in seats]
    if all(stems) and len(set(stems)) == len(stems):
        for seat in seats:
            if is_number(seat[0][-1]) and not any(is_number(note[0]) for note in seat[1:]):
                seat[:1] = [seat[0][:-1], seat[0][-1:]]
    found: list[Player] = []
    for name, *notes in seats:
        player = _with_notes(Player(declared_name(header.text, name)), header.text, notes, cards)
        key = "".join(phrase_of(player.name))
        if key.removeprefix("the") in OFF_SEAT:
            raise error_at(name, f'"{player.name}" is a holder of its own', "use another name")
        if any("".join(phrase_of(other.name)) == key for other in found):
            raise error_at(name, f'two players are called "{player.name}"', kind="rules")
        if player.token is not None and any(other.token == player.token for other in found):
            message = f"two players have {cards.deck.names[player.token]}'s token"
            raise error_at(name, message, kind="rules")
        found.append(player)
    if len(found) < 2:
        raise error_at(header.value, "a game needs at least 2 players", kind="rules")
    return with_own_tokens(found, cards)


def with_own_tokens(seated: list[Player], cards: CardNames) -> list[Player]:
    """A player named after a suspect has that token, and goes by its short name."""
    seated = list(seated)
    for seat, player in enumerate(seated):
        suspect = suspect_called(cards, phrase_of(player.name))
        if suspect is None or player.token is not None:
            continue
        name = cards.deck.names[suspect]
        others = seated[:seat] + seated[seat + 1 :]
        if all(o.token != suspect and phrase_of(o.name) != phrase_of(name) for o in others):
            seated[seat] = player._replace(name=name, token=suspect)
    return seated


def _with_notes(player: Player, text: str, notes: list[Tokens], cards: CardNames) -> Player:
    for note in notes:
        words = [word for word in note if not is_number(word) and word not in ("card", "cards")]
        if sizes := [int(word) for word in note if is_number(word)]:
            if len(sizes) > 1 or player.hand_size is not None:
                raise error_at(note, f"{player.name} has two hand sizes")
            player = player._replace(hand_size=sizes[0])
        if words == ["me"]:
            player = player._replace(is_me=True)
        elif words:
            tokens = cards.cards(text, words, likely=cards.deck.categories[SUSPECT])
            if len(tokens) != 1 or cards.deck.category(tokens[0]) != SUSPECT:
                raise error_at(words, f"{player.name}'s token must be one suspect", kind="rules")
            player = player._replace(token=tokens[0])
    return player


def declared_name(text: str, words: Tokens) -> str:
    """A new name as output will show it. Quotes keep it as it is."""
    name = typed(text, words)
    quoted = words[0].value.startswith('"')
    name = unicodedata.normalize("NFC", name[1:-1].strip() if quoted else name).replace("’", "'")
    name = "".join(c for c in name if unicodedata.category(c) != "Cf" or c in _JOINERS)
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cs") or letter in ';"':
            raise error_at(words, f"a name can't have the character U+{ord(letter):04X} in it")
    if not phrase_of(name) or "".join(phrase_of(name)) in RESERVED:
        raise error_at(words, f'"{name}" can\'t be a name: the log language uses it')
    if not quoted and (name.islower() or text.isupper()) and name.replace(" ", "").isalpha():
        return name.title()
    return name


def _separated(value: Tokens, parentheses: bool) -> list[Token]:
    """The words of a list of new names, with a `_COMMA` wherever one ends."""
    tokens = _quoted(value)
    commas = [i for i, t in enumerate(tokens) if t.value in (",", ";")]
    found: list[Token] = []
    depth = 0
    for at, piece in enumerate(tokens):
        kind = piece.type
        if parentheses and kind in ("_OPEN", "_CLOSE"):
            depth += 1 if kind == "_OPEN" else -1
        elif depth:
            kind = "WORD" if kind == "WORD" else ""
        elif piece.value in ("and", "&"):
            kind = "_COMMA" if at > max(commas, default=0) else "WORD" if kind == "WORD" else ""
        elif at in commas or (kind == "COMMA" and not commas):
            kind = "_COMMA"
        elif parentheses and piece.value == "as":
            kind = "_AS"
        elif kind != "WORD":
            kind = ""
        if kind and not (kind == "_COMMA" and found and found[-1].type == kind):
            found.append(token(kind, piece.value, piece))
    found = trimmed(found)
    return _spaced(found) if parentheses and not any(t.type == "_COMMA" for t in found) else found


def _spaced(tokens: list[Token]) -> list[Token]:
    """Seats typed with no commas: a hand size ends each one, or else each word is one."""
    sized = any(is_number(token) for token in tokens)
    spaced = tokens[:1]
    for before, after in pairwise(tokens):
        ended = before.type == "_CLOSE" or (is_number(before) if sized else before.type == "WORD")
        if ended and after.type == "WORD" and after not in ("card", "cards"):
            spaced.append(token("_COMMA", ",", after))
        spaced.append(after)
    return spaced


def _quoted(value: Tokens) -> list[Token]:
    """Make one word of each stretch in double quotes."""
    tokens: list[Token] = []
    opened = None
    for piece in value:
        if piece.type != "QUOTE":
            tokens.append(piece)
        elif opened is None:
            opened = len(tokens), piece
        else:
            start, quote = opened
            tokens[start:] = [token("WORD", '"' + "".join(tokens[start:]), quote, piece)]
            opened = None
    return tokens


def _parse(header: Header, kind: str, tokens: Tokens) -> list[Tree[Token]]:
    if not tokens:
        raise CluedoError("syntax", f"`{header.key}:` has nothing after it")
    tree = parse(header.text, [token(kind, header.key, tokens[0]), *tokens])
    return [child for child in tree.children if isinstance(child, Tree)]


def _words(tree: Tree[Token] | Token) -> list[Token]:
    return [tree] if isinstance(tree, Token) else [t for t in tree.children if isinstance(t, Token)]
