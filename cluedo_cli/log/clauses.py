"""A turn line to its clauses, with semicolons put back where commas or nothing were typed."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from lark import Token, Tree

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.lexer import VERBS, Tokens, error_at, is_number, token, trimmed, typed
from cluedo_cli.log.players import PlayerNames, items_of, suspect_called
from cluedo_cli.log.syntax import no_verb, parse
from cluedo_cli.log.words import FILLERS

_LONGEST_GAP = 48  # tokens between two verbs that are worth searching for the break
_NO_OBJECT = {"NOBODY", "OTHERS", "WRONG", "RIGHT", "STAYS"}
# "Cyd shows nobody" is no show, so it stays in one piece for the grammar to refuse.
_ONE_CLAUSE = {("NOBODY", "SHOWS"), ("OTHERS", "PASSES"), ("SHOWS", "NOBODY")}
_NEEDS_SUBJECT = {"PASSES", "SHOWS"}


class Clause(NamedTuple):
    verb: Token
    who: Tokens
    what: Tokens
    unsure: bool  # it ends in a question mark


def clauses_of(
    text: str, tokens: Tokens, cards: CardNames, players: PlayerNames | None
) -> list[Clause]:
    """`players` is None while the table is still being inferred."""
    if not any(token.type in VERBS for token in tokens):
        raise no_verb(text, tokens)
    if text.lstrip().startswith("//"):
        raise error_at(tokens, "is this line struck out?", "start a comment with #")
    parts: list[list[Token]] = [[]]
    for piece in tokens:
        if piece.type == "_SEMI":
            parts.append([])
        else:
            parts[-1].append(piece)
    punctuated: list[Token] = []
    for part in filter(None, map(trimmed, parts)):
        for clause in _split(text, part, cards, players):
            punctuated += [*_tidied(_active(clause)), token("_SEMI", ";", clause[-1])]
    tree = parse(text, punctuated[:-1])
    return [_clause(child) for child in tree.children if isinstance(child, Tree)]


def _active(clause: Tokens) -> Tokens:
    """Turn "disproved by Dee" round."""
    verb, *rest = clause
    return [*rest[1:], verb] if verb.type == "SHOWS" and rest[:1] == ["by"] else clause


def _tidied(clause: Tokens) -> list[Token]:
    """Punctuation counts only between two words."""
    kept: list[Token] = []
    for at, piece in enumerate(clause):
        if piece.type in ("COMMA", "DOT"):
            if not (kept and at + 1 < len(clause)):
                continue
            if kept[-1].type in VERBS or clause[at + 1].type not in ("WORD", "OR", "COMMA"):
                continue
        kept.append(piece)
    return kept


def _clause(tree: Tree[Token]) -> Clause:
    lists = {child.data: child.children for child in tree.children if isinstance(child, Tree)}
    marks = [child for child in tree.children if isinstance(child, Token)]
    who, what = ([t for t in lists.get(n, ()) if isinstance(t, Token)] for n in ("who", "cards"))
    return Clause(marks[0], who, what, marks[-1].type == "QUERY")


def _split(text: str, part: Tokens, cards: CardNames, players: PlayerNames | None) -> list[Tokens]:
    """Cut a run of tokens so that each piece has one verb."""
    verbs = [i for i, token in enumerate(part) if token.type in VERBS]
    cuts = [0]
    for left, right in itertools.pairwise(verbs):
        gap, first, second = part[left + 1 : right], part[left].type, part[right].type
        if not gap and (first, second) in _ONE_CLAUSE:
            continue
        if first in _NO_OBJECT or not gap:
            cuts.append(left + 1)
        elif second in ("NOBODY", "OTHERS"):
            cuts.append(right)
        else:
            cuts.append(left + 1 + _break_in(text, gap, first, second, cards, players))
    pieces = (trimmed(part[a:b]) for a, b in zip(cuts, [*cuts[1:], len(part)], strict=True))
    return list(pieces)


def _break_in(
    text: str, gap: Tokens, first: str, second: str, cards: CardNames, players: PlayerNames | None
) -> int:
    """Where the object of one verb ends and the subject of the next begins."""
    marks = [i for i, token in enumerate(gap) if token.type in ("COMMA", "DOT", "QUERY")]
    at_marks = [i + 1 for i in marks] + [len(gap)]
    if queries := [i + 1 for i in marks if gap[i].type == "QUERY"]:
        return queries[0]

    def fits(cut: int) -> bool:
        before, after = trimmed(gap[:cut]), trimmed(gap[cut:])
        if before and gap[0].value in (",", "."):  # "Bob shows, Green passes" names no card
            return False
        subject = (
            _is_subject(text, after, cards, players) if after else second not in _NEEDS_SUBJECT
        )
        return subject and _is_object(text, before, first, cards, players)

    if len(gap) <= _LONGEST_GAP:
        for cuts in (at_marks, range(len(gap))):
            readings = {len(trimmed(gap[:cut])): cut for cut in cuts if fits(cut)}
            if len(readings) > 1 and first in ("SHOWS", "SUGGESTS", "ACCUSES"):
                _refuse_if_different(text, gap, list(readings.values()))
            if readings:
                # A list of cards runs on until only a subject is left.
                subjects = [cut for cut in readings.values() if trimmed(gap[cut:])]
                return max(subjects or readings.values())
    # Nothing fits, so make the cut that will give the most telling error.
    if second not in _NEEDS_SUBJECT and second not in ("HAS", "LACKS"):
        return len(gap)
    return marks[-1] if marks else len(gap) - 1


def _refuse_if_different(text: str, gap: Tokens, cuts: list[int]) -> None:
    disputed = [t for t in gap[min(cuts) : max(cuts)] if t.type == "WORD" and t not in FILLERS]
    if disputed:
        message = f'"{typed(text, disputed)}" is ambiguous: it could be a card or a player'
        raise error_at(disputed, message, "put a semicolon between the clauses")


def _is_subject(text: str, tokens: Tokens, cards: CardNames, players: PlayerNames | None) -> bool:
    if players is not None:
        return _reads(lambda: players.holders(text, tokens))
    phrases = [tuple(word.value for word in item) for item in items_of(tokens)]
    return all(len(p) == 1 or suspect_called(cards, p) is not None for p in phrases)


def _is_object(
    text: str, tokens: Tokens, verb: str, cards: CardNames, players: PlayerNames | None
) -> bool:
    mentions = cards.mentions(tokens)
    unknown = [mention.words[0].value for mention in mentions if not mention.cards]
    match verb:
        case "SUGGESTS" | "ACCUSES":
            return not unknown and _reads(lambda: cards.trio(text, tokens))
        case "SHOWS":  # "shows Ann the Rope"
            named = players is not None and all(players.find((word,)) for word in unknown)
            only_cards = not unknown or (named and len(unknown) == 1 and _names_asker(tokens))
            return only_cards and len(mentions) - len(unknown) <= 1
        case "PASSES":
            return not mentions
        case "ROLLS":
            return bool(mentions) and all(is_number(mention.words[0]) for mention in mentions)
        case "MOVES":
            return len(mentions) == 1
        case "PASSAGE":
            return not unknown and len(mentions) <= 1
    return bool(mentions) and not unknown


def _names_asker(tokens: Tokens) -> bool:
    return len(tokens) > 1 and all(token.type == "WORD" for token in tokens)


def _reads(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except CluedoError:
        return False
    return True
