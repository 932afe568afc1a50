"""Look for a short proof: simple rules first, then counting, and cases only as a last resort."""

from collections.abc import Sequence

from cluedo_cli.game.facts import Fact, Holds, Lacks, Puzzle
from cluedo_cli.proof.counting import counting_steps, too_few_cards
from cluedo_cli.proof.simple import simple_steps
from cluedo_cli.proof.steps import Rule, Sheet, Step, sheet_of

Claim = Holds | Lacks

_EFFORT = 120  # suppositions to work through. Nobody could follow a proof with more.
_FACTS_TRIED = 4  # as the one to split on


class _TooLong(Exception):
    pass


def by_rules(puzzle: Puzzle, claim: Claim | None) -> Step | None:
    """A proof with no supposing, if there is one. With no claim, a proof that nothing fits."""
    return _work_out(sheet_of(puzzle), claim)


def prove(puzzle: Puzzle, claim: Claim | None) -> Step:
    """A proof of a claim that the solver has found to be true."""
    sheet = sheet_of(puzzle)
    if step := _work_out(sheet, claim):
        return step
    cases = _Cases()
    try:
        if claim is None:
            return cases.dead_end(sheet)
        supposed, supposing = _suppose(sheet, opposite(claim))
        return _concluded(Rule.REFUTED, claim, uses=(supposed, cases.dead_end(supposing)))
    except _TooLong:
        if claim is None:
            return Step(Rule.SEARCHED, facts=puzzle.facts)
        return _concluded(Rule.SEARCHED, claim, facts=puzzle.facts)


def opposite(claim: Claim) -> Claim:
    return (Lacks if isinstance(claim, Holds) else Holds)(claim.holder, claim.card)


def _concluded(
    rule: Rule, claim: Claim, uses: tuple[Step, ...] = (), facts: tuple[Fact, ...] = ()
) -> Step:
    return Step(rule, claim.holder, isinstance(claim, Holds), 1 << claim.card, uses, facts)


def _work_out(sheet: Sheet, claim: Claim | None) -> Step | None:
    """Fill in the sheet, until it has the claim or a dead end, or the rules give no more."""
    for may_count in (False, True):
        while not (claim is None and sheet.clash()):
            steps = [*simple_steps(sheet), *(counting_steps(sheet) if may_count else ())]
            if not sum(map(sheet.write, steps)):
                break
        if step := sheet.clash() if claim is None else _step_for(sheet, claim):
            return step
    return too_few_cards(sheet) if claim is None else None


def _step_for(sheet: Sheet, claim: Claim) -> Step | None:
    step = (sheet.has if isinstance(claim, Holds) else sheet.lacks)[claim.holder].get(claim.card)
    if step and step.holder != claim.holder:
        return _concluded(Rule.ELSEWHERE, claim, uses=(step,))
    return step


def _suppose(sheet: Sheet, claim: Claim) -> tuple[Step, Sheet]:
    supposed, supposing = _concluded(Rule.SUPPOSED, claim), sheet.copy()
    supposing.write(supposed)
    return supposed, supposing


class _Cases:
    """Splits on unseen replies and wrong accusations. Once none is open, counting must do."""

    def __init__(self) -> None:
        self._effort = _EFFORT

    def dead_end(self, sheet: Sheet) -> Step:
        return self._quickly(sheet) or self._split(sheet)

    def _quickly(self, sheet: Sheet) -> Step | None:
        self._effort -= 1
        if self._effort < 0:
            raise _TooLong
        return _work_out(sheet, None)

    def _split(self, sheet: Sheet) -> Step:
        """Try a few facts, and go on with the one that leaves the fewest cases open."""
        tries = []
        for fact, ways, closed in _open_facts(sheet)[:_FACTS_TRIED]:
            cases = [_suppose(sheet, way) for way in ways]
            ends = [self._quickly(supposing) for _, supposing in cases]
            tries.append((fact, closed, cases, ends))
            if all(ends):
                break
        fact, closed, cases, ends = min(tries, key=lambda attempt: attempt[3].count(None))
        uses = list(closed)
        for (supposed, supposing), end in zip(cases, ends, strict=True):
            end = end or self._split(supposing)
            if supposed not in end.beneath:
                return end
            uses += [supposed, end]
        return Step(Rule.EVERY_CASE, uses=tuple(uses), facts=(fact,))


def _open_facts(sheet: Sheet) -> list[tuple[Fact, Sequence[Claim], list[Step]]]:
    """Each unmet fact, the ways to meet it, and the steps that close its other ways."""
    envelope = sheet.table.envelope
    found: list[tuple[Fact, Sequence[Claim], list[Step]]] = []
    for fact in sheet.one_of:
        has, lacks = sheet.has[fact.holder], sheet.lacks[fact.holder]
        if not any(card in has for card in fact.cards):
            ways = [Holds(fact.holder, card) for card in fact.cards if card not in lacks]
            found.append((fact, ways, [lacks[card] for card in fact.cards if card in lacks]))
    for wrong in sheet.wrong:
        has, lacks = sheet.has[envelope], sheet.lacks[envelope]
        if not any(card in lacks for card in wrong.trio):
            outs = [Lacks(envelope, card) for card in wrong.trio if card not in has]
            found.append((wrong, outs, [has[card] for card in wrong.trio if card in has]))
    return sorted(found, key=lambda entry: len(entry[1]))
