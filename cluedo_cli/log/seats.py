"""The `players:` header."""

from collections.abc import Sequence
from typing import NamedTuple

from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.errors import MAX_PLAYERS, CluedoError
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.headers import Header, parse_header, words_of
from cluedo_cli.log.lexer import (
    Tokens,
    error_at,
    is_number,
    phrase_of,
)
from cluedo_cli.log.new_names import declared_name, separated
from cluedo_cli.log.players import OFF_SEAT, suspect_called


class Player(NamedTuple):
    name: str
    token: Card | None = None
    hand_size: int | None = None
    is_me: bool = False


def too_many_players() -> CluedoError:
    return CluedoError("limit", f"the table is past the limit of {MAX_PLAYERS} players")


def read_players(header: Header, cards: CardNames) -> list[Player]:
    tokens = separated(header.value, parentheses=True)
    seats = [
        [words_of(name) for name in s.children] for s in parse_header(header, "PLAYERS", tokens)
    ]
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


def _with_notes(player: Player, text: str, notes: Sequence[Tokens], cards: CardNames) -> Player:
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
