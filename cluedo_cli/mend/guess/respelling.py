"""A refused line with only its faulty words changed, for the reader to try again."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from cluedo_cli.game.errors import Remark
from cluedo_cli.log.names.errors import AmbiguousName, UnknownName
from cluedo_cli.log.syntax.tokens import phrase_of
from cluedo_cli.log.syntax.vocabulary import HEADERS
from cluedo_cli.mend.guess.spelling import cue_rows, is_plain, nearest_all

_MOST_TRIED = 12
_KEY_AND_VALUE = re.compile(r"\W*([^:=]{1,30})[:=]\s*(\S.*)")


def respelt(text: str, remarks: Sequence[Remark]) -> Iterator[str]:
    """The text with each word that the reader stumbled on replaced by one that it proposed."""
    faults = [r for r in remarks if isinstance(r, AmbiguousName | UnknownName) and r.candidates]
    if any(is_plain(fault.name.text) and not _is_contested(fault) for fault in faults):
        return
    fixes = {fault.span: fault.candidates for fault in faults if fault.span}
    spans = sorted(fixes, reverse=True)
    for words in islice(product(*(fixes[span] for span in spans)), _MOST_TRIED if fixes else 0):
        changed = text
        for (start, end), word in zip(spans, words, strict=True):
            changed = f"{changed[:start]} {word} {changed[end:]}"
        yield changed


def _is_contested(fault: Remark) -> bool:
    return isinstance(fault, AmbiguousName) and fault.is_contested


def as_headers(text: str) -> Iterator[tuple[str, str]]:
    """The key and the text of each header that a line such as `left over: Rope` may be."""
    if not (parts := _KEY_AND_VALUE.fullmatch(text.strip())):
        return
    typed, value = phrase_of(parts[1]), parts[2]
    keys = [row[:-1] for row, phrases in cue_rows().items() if row[-1] == ":" and typed in phrases]
    if typed and not keys:
        known = {"".join(phrase): key for phrase, key in HEADERS.items()}
        likeness, nearest = nearest_all("".join(typed), known)
        keys = nearest if likeness > 0.6 else []
    yield from ((key, f"{key}: {value}") for key in keys)
