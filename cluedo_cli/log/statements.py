"""Sort a log's lines into headers, turns and notes."""

from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.headers import Header, choice
from cluedo_cli.log.lexer import VERBS, Lexer, Tokens, error_at, pieces, split_header, typed
from cluedo_cli.log.players import PlayerNames
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.source import Lines
from cluedo_cli.log.syntax import likely_verb
from cluedo_cli.log.words import HEADERS, nearest

_LISTS = ("players", "suspects", "weapons", "rooms")  # may hold any word, verbs too
_ONE_WORD = ("edition", "answers", "board", "dice")
_TURN_VERBS = ("SUGGESTS", "ACCUSES", "SHOWS", "PASSES", "ROLLS", "MOVES", "PASSAGE", "REVEALS")


class Statements(NamedTuple):
    headers: dict[str, Header]
    others: dict[int, Tokens]  # turns, and titles above the first header
    top: int  # the line of the first header, or 0


def sort_lines(lines: Lines, problems: Problems) -> Statements:
    headers: dict[str, Header] = {}
    others: dict[int, Tokens] = {}
    lexer = Lexer()
    for number, line in lines.items():
        text = line.partition("#")[0]
        if not (tokens := pieces(text)):
            continue
        header = _as_header(number, text, tokens, lexer, at_top=not headers)
        if header is None:
            others[number] = tokens
        elif (earlier := headers.setdefault(header.key, header)).value != header.value:
            with problems.on(number):
                raise error_at(tokens, f"`{header.key}:` is already given on line {earlier.line}")
    return Statements(headers, others, min((h.line for h in headers.values()), default=0))


def _as_header(number: int, text: str, tokens: Tokens, lexer: Lexer, at_top: bool) -> Header | None:
    if (opening := split_header(tokens)) is None:
        return None
    key, has_colon, value = opening
    header = Header(key, number, text, value)
    if has_colon:
        return header
    if key in _ONE_WORD and _is_valid(header):
        return header
    verbs = [token.type for token in lexer.tokens(value) if token.type in VERBS]
    if not value or (verbs and (key not in _LISTS or set(verbs) & set(_TURN_VERBS))):
        return None
    # "Board game night" and "First game of the year" are titles.
    is_title = at_top and (key in _ONE_WORD or (key in ("me", "first") and len(value) > 1))
    return None if is_title else header


def _is_valid(header: Header) -> bool:
    try:
        return bool(choice(header))
    except CluedoError:
        return False


def check_not_a_header(text: str, tokens: Tokens) -> None:
    """Refuse a line such as `plyers: Ann, Bob`."""
    colon = next((at for at, token in enumerate(tokens[:3]) if token.value == ":"), 0)
    if colon and not any(token.type in _TURN_VERBS for token in tokens):
        known = {"".join(phrase): key for phrase, key in HEADERS.items()}
        if near := nearest("".join(tokens[:colon]), known, cutoff=0.75):
            message = f'no header is called "{typed(text, tokens[:colon])}"'
            raise error_at(tokens[:colon], message, f"did you mean `{near}:`?")


def might_be_a_turn(tokens: Tokens, cards: CardNames, players: PlayerNames | None) -> bool:
    """Whether a line at the top is too much like a turn to be passed over as a title."""
    named = sum(bool(cards.lexicon.exact(mention.words)) for mention in cards.mentions(tokens))
    verbs = [token for token in tokens if token.type in VERBS]
    if named > 1 or (named and verbs):
        return True
    if any(verb.type in _TURN_VERBS and len(verb) > 3 for verb in verbs):
        return True
    if players is None:
        return bool(verbs and len(verbs[0]) > 2)
    by_a_player = any(players.find(tuple(t.value for t in tokens[:n])) for n in (1, 2))
    if named and players.nearest(tokens[:1]):
        return True
    return by_a_player and bool(verbs or named or likely_verb(tokens))
