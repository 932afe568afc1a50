"""Why a line has no reading: the fewest mistakes that would explain it, each with its place."""

from collections.abc import Iterator, Sequence

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.names.errors import unknown_name
from cluedo_cli.log.syntax.lexer import Lexer, Spellings, Word
from cluedo_cli.log.syntax.parser import STRAY, parses
from cluedo_cli.log.syntax.statements import Name
from cluedo_cli.log.syntax.tokens import SIGN, Tokens, error_in, span_of, typed, words_in
from cluedo_cli.log.syntax.vocabulary import DOUBT, ENGLISH, TRADE, VERBS, WORDS, Phrase, nearest
from cluedo_cli.wording.errors import syntax, turns
from cluedo_cli.wording.errors.names import UNKNOWN_VERB

_MISTYPED, _UNKNOWN, _MISSING, _STRAY = 1, 2, 3, 3  # their costs
_MAX_UNKNOWN = 6
MOST_TOKENS = 80  # in a line of shorthand, or one in which we look for several mistakes
_NOT_FOR_A_LOG = {DOUBT: syntax.GUESS, TRADE: turns.TRADE}
_SEPARATORS = (";", ",", ":", "_MARKS")
_STRAYS = {"?": syntax.QUESTION, SIGN: syntax.SIGN, "-": syntax.DASH, "or": syntax.CHOICE}


def mistakes_in(
    text: str, tokens: Tokens, lexer: Lexer, header_words: Sequence[Word] = ()
) -> CluedoError:
    """The error for a line with no reading, which points at its likeliest mistakes.

    The line is parsed again with mistakes as words that have a cost, and the cheapest path wins.
    """
    for word in lexer.words(tokens):
        if word.kind in _NOT_FOR_A_LOG:
            own = tokens[word.start : word.end]
            return error_in(own, _NOT_FOR_A_LOG[word.kind](word=typed(text, span_of(own))))
    starts = ["header"] if header_words else ["turn", "shorthand"]
    names = {"CARD": lexer.cards} | ({} if header_words else {"PLAYER": lexer.players})
    best: list[Word] = []
    for start in starts if len(tokens) <= MOST_TOKENS else starts[:1]:
        spelt = list(header_words or lexer.words(tokens, terse=start == "shorthand"))
        spelt += _mistakes(tokens, spelt, names)
        for found in parses(start, spelt, len(tokens)):
            path = [spelt[step] for step in found.path if isinstance(step, int)]
            # With a verb in the line, it takes two more mistakes to believe that it is shorthand.
            if not best or _cost(path) + _MISTYPED < _cost(best):
                best = path
    wrong = [word for word in best if word.cost]
    sound = [word for word in best if word.cost < _UNKNOWN and word.kind not in _SEPARATORS]
    is_anchored = bool(header_words) or any(word.kind in VERBS for word in sound)
    too_many = len(sound) + 2 if is_anchored else len(sound)
    if not wrong or len(wrong) >= too_many:
        return error_in(tokens, syntax.UNREADABLE if header_words else syntax.SAYS_NOTHING)
    remarks = (_remark(text, tokens, best, word, names) for word in wrong)
    return CluedoError("syntax", *dict.fromkeys(remarks))


def _cost(path: Sequence[Word]) -> int:
    return sum(word.cost for word in path)


def _mistakes(tokens: Tokens, words: list[Word], names: dict[str, Spellings]) -> list[Word]:
    """Words that the grammar may take at a cost: unknown, mistyped, missing and stray ones."""
    covered = {at for w in words if w.kind != "LABEL" for at in range(w.start, w.end)}
    plain = [at for at, t in enumerate(tokens) if not t.is_mark and t.word not in ENGLISH]
    unknown = [at for at in plain if at not in covered]
    if len(unknown) > _MAX_UNKNOWN:
        return []
    if len(tokens) > MOST_TOKENS:
        return [
            Word(at, at + 1, kind, (tokens[at].word,), cost=1) for at in unknown for kind in names
        ]
    found = []
    for at, token in enumerate(tokens):
        found.append(Word(at, at + 1, STRAY, cost=_UNKNOWN if token.word in _STRAYS else _STRAY))
        if token.word == SIGN:
            start = at - 1 if at > 0 and tokens[at - 1].word == "," else at
            found.append(Word(start, at + 1, ",", cost=1))
    for at in plain:
        for kind, known in names.items():
            for end in (at + 1, at + 2):
                if end - 1 in plain and (end == at + 1 or {at, end - 1} & set(unknown)):
                    phrase = words_in(tokens[at:end])
                    is_near = at in unknown and known.nearest(phrase)
                    cost = _MISTYPED if is_near else _UNKNOWN
                    found.append(Word(at, end, kind, phrase, cost=cost))
    found += (word for at in unknown for word in _mistyped_verbs(at, tokens[at].word))
    return found + [Word(at, at, k, cost=_MISSING) for at in range(len(tokens) + 1) for k in names]


def likely_verb(word: str) -> str | None:
    """The verb that a word may be a mistyping of, if any.

    It must have the same first letter: people seldom miss that, and the Rope is no mistyped "nope".
    """
    verbs = (phrase[0] for phrase, kinds in WORDS.items() if len(phrase) == 1 and VERBS & {*kinds})
    return nearest(word, {verb: verb for verb in verbs if verb[0] == word[0]}, cutoff=0.75)


def _mistyped_verbs(at: int, word: str) -> Iterator[Word]:
    if verb := likely_verb(word):
        yield from (Word(at, at + 1, kind, (verb,), cost=_MISTYPED) for kind in WORDS[verb,])


def _remark(
    text: str, tokens: Tokens, path: list[Word], word: Word, names: dict[str, Spellings]
) -> Remark:
    """The message for one mistaken word of a path."""
    if word.start < word.end:
        span = span_of(tokens[word.start : word.end])
        shown = typed(text, span)
    else:  # a missing word
        edge = tokens[word.start - 1].end if word.start else tokens[0].start
        span = edge, edge + 1
        shown = ""
    name = Name(shown, word.phrase, span)
    if word.kind in names:
        return names[word.kind].unknown(name, _beside(path, word))
    if word.kind in VERBS:
        return unknown_name(UNKNOWN_VERB, name, word.phrase[0])
    return Remark(_STRAYS.get(tokens[word.end - 1].word, syntax.STRAY_WORD(word=shown)), span=span)


def _beside(path: list[Word], word: Word) -> list[Phrase]:
    """The other cards of the list or the trio that this word is in."""
    run: list[Word] = []
    for other in path:
        if other.kind == "CARD" or other is word:
            run.append(other)
        elif other.kind not in ("_MARKS", ",", "in", "and", STRAY):
            if word in run:
                break
            run = []
    return [other.phrase for other in run if not other.cost]
