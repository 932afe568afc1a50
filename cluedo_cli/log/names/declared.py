"""The players and the cards that headers declare, as output will show them."""

import unicodedata
from typing import NamedTuple

from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import DECK_HEADERS, Edition, Face, load_edition
from cluedo_cli.game.errors import MAX_CARDS, MAX_PLAYERS, CluedoError
from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.names.lexicon import Lexicon
from cluedo_cli.log.names.players import off_seat
from cluedo_cli.log.syntax.statements import Header, Name, Seated, error_at
from cluedo_cli.log.syntax.tokens import QUOTES, is_number, phrase_of
from cluedo_cli.log.syntax.vocabulary import RESERVED
from cluedo_cli.wording.errors import formats, headers, names

_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in emoji
# Any sort of double quote in a name would end it, when it is written in quotes.
_TO_APOSTROPHE = str.maketrans(dict.fromkeys("’“”„«»", "'"))
_USUAL_TITLES = ("Mr", "Mrs", "Ms", "Miss", "Dr")


class Player(NamedTuple):
    """A player as `players:` declares them."""

    name: str
    token: Card | None = None
    hand_size: int | None = None
    is_me: bool = False
    size_range: tuple[int, ...] | None = None  # for `(4-5)`, and empty for `(?)`


def key_of(name: str) -> str:
    """The form in which names are compared. Two names with one key can't be told apart."""
    return "".join(phrase_of(name))


def declared_name(typed: Name, shouted: bool = False) -> str:
    """A new name as output will show it, or an error if it can't be a name.

    Quotes keep its case as it is. `shouted` says that its whole line is in capitals.
    """
    quoted = typed.text[0] in QUOTES and typed.text[-1] in QUOTES
    name = unicodedata.normalize("NFC", typed.text[1:-1].strip() if quoted else typed.text)
    name = name.translate(_TO_APOSTROPHE)
    name = "".join(c for c in name if unicodedata.category(c) != "Cf" or c in _JOINERS)
    name = (name if quoted else name.replace("#", " ")).replace("  ", " ")
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cs") or letter in ';"':
            raise error_at((typed,), names.BAD_CHARACTER(code=ord(letter)))
    if not key_of(name) or key_of(name) in RESERVED:
        raise error_at((typed,), names.RESERVED(name=name))
    if not quoted and (name.islower() or shouted) and name.replace(" ", "").isalpha():
        return name.title()
    return name


def declared_cards(header: Header, edition: Edition, shouted: bool) -> tuple[Face, ...]:
    """The cards that a deck header lists. A card that we know keeps its other names."""
    if len(header.names) > MAX_CARDS:
        raise too_many_cards()
    index = DECK_HEADERS.index(header.key)
    known = [*load_edition("classic").faces[index], *edition.faces[index]]
    by_key = {key_of(face.name): face for face in known}
    lexicon = Lexicon(known)

    def face_of(name: str) -> Face:
        if (key := key_of(name)) in by_key:
            return by_key[key]
        if same := lexicon.exact((key,)):
            like = known[same[-1]]
            also = (like.name, *like.also)
            replaces = like.replaces or like.name
            return Face(name, also, like.titles, replaces, like.colour)
        if index == SUSPECT:  # "Miss Marple" also answers to "Marple"
            words = name.split()
            return Face(name, (words[-1],) if len(words) > 1 else (), _USUAL_TITLES)
        return Face(name)

    return tuple(face_of(declared_name(name, shouted)) for name in header.names)


def too_many_cards() -> CluedoError:
    return CluedoError("limit", formats.MANY_CARDS(limit=MAX_CARDS))


def too_many_players() -> CluedoError:
    return CluedoError("limit", formats.MANY_PLAYERS(limit=MAX_PLAYERS))


def declared_players(header: Header, cards: CardNames, shouted: bool) -> list[Player]:
    """The players that `players:` lists, checked to have different names and tokens."""
    if len(header.seats) > MAX_PLAYERS:
        raise too_many_players()
    found: list[Player] = []
    for seated in header.seats:
        player, where = _player(seated, cards, shouted), (seated.name,)
        if off_seat(phrase_of(player.name)):
            raise error_at(where, names.HOLDERS_NAME(name=player.name))
        if any(key_of(other.name) == key_of(player.name) for other in found):
            raise error_at(where, names.TWO_PLAYERS(name=player.name), "rules")
        if player.token is not None and any(other.token == player.token for other in found):
            message = headers.SHARED_TOKEN(suspect=cards.deck.names[player.token])
            raise error_at(where, message, "rules")
        found.append(player)
    if len(found) < 2:
        raise CluedoError("rules", headers.TOO_FEW_PLAYERS)
    return with_own_tokens(found, cards)


def _player(seated: Seated, cards: CardNames, shouted: bool) -> Player:
    name, suspects = declared_name(seated.name, shouted), cards.deck.categories[SUSPECT]
    if {"cards", "each"} <= set(seated.name.words):
        raise error_at((seated.name,), headers.SIZE_FOR_ALL)
    sizes = [int(word) for size in seated.sizes for word in size.words if is_number(word)]
    if len(seated.sizes) > 1 or (len(sizes) > 1 and sizes != [sizes[0], sizes[0] + 1]):
        raise error_at(seated.sizes, headers.TWO_SIZES(player=name))
    tokens = [cards.card(token, suspects) for token in seated.suspects]
    if len(tokens) > 1 or not set(tokens) <= set(suspects):
        raise error_at(seated.suspects, headers.BAD_TOKEN(player=name), "rules")
    player = Player(name, next(iter(tokens), None), is_me=seated.is_me)
    if len(sizes) == 1:
        return player._replace(hand_size=sizes[0])
    return player._replace(size_range=tuple(sizes) if seated.sizes else None)


def with_own_tokens(players: list[Player], cards: CardNames) -> list[Player]:
    """The players, where one who is named after a suspect gets its token and its short name."""
    players = list(players)
    for seat, player in enumerate(players):
        suspects = cards.suspect(phrase_of(player.name))
        if len(suspects) != 1 or player.token is not None:
            continue
        name = cards.deck.names[suspects[0]]
        others = players[:seat] + players[seat + 1 :]
        if all(o.token != suspects[0] and key_of(o.name) != key_of(name) for o in others):
            players[seat] = player._replace(name=name, token=suspects[0])
    return players
