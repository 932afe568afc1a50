"""Look for a short proof: simple rules first, then counting, and cases only as a last resort."""

from collections.abc import Callable, Iterable, Sequence

from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Fact, Holds, Lacks
from cluedo_cli.proof.counting_rules import (
    counting_steps,
    shared_card_steps,
    too_few_cards,
    wider_counts,
)
from cluedo_cli.proof.inferences import Inference, Rule, Workings, workings_of
from cluedo_cli.proof.simple_rules import alternative_steps, no_alternative_left, simple_steps

Claim = Holds | Lacks
RuleSet = Sequence[Callable[[Workings], Iterable[Inference]]]

SIMPLE: RuleSet = (simple_steps, alternative_steps)
COUNTING: RuleSet = (*SIMPLE, counting_steps)
ALL_RULES: RuleSet = (*COUNTING, shared_card_steps, wider_counts)

_EFFORT = 120  # suppositions to work through. Nobody could follow a proof with more.
_FACTS_TRIED = 4  # as the one to split on


class _TooLong(Exception):
    pass


def by_rules(fact_set: FactSet, claim: Claim | None) -> Inference | None:
    """A proof with no supposing, if there is one. With no claim, it proves that no deal fits."""
    return work_out(workings_of(fact_set), claim)


def prove(fact_set: FactSet, claim: Claim | None) -> Inference:
    """Prove a claim that the solver has found to be true or, with no claim, that no deal fits.

    It tries the rules, then proof by contradiction with cases. If that is too long, it cites the
    solver.
    """
    workings = workings_of(fact_set)
    return work_out(workings, claim) or by_cases(fact_set, workings, claim)


def by_supposing(workings: Workings, claim: Claim) -> Inference | None:
    """A proof that supposes the opposite and reaches a clash, with no cases and no wider counts."""
    supposed, supposing = _suppose(workings, opposite(claim))
    for rules in (SIMPLE, COUNTING):
        apply_rules(supposing, rules, until_a_clash=True)
        if end := supposing.clash() or no_alternative_left(supposing):
            return _concluded(Rule.REFUTED, claim, uses=(supposed, _directly(end)))
    return None


def _directly(end: Inference) -> Inference:
    """A clash over the last card of a reply, as the one step that the reply has no card left."""
    if end.rule is Rule.CLASH:
        for step, other in sorted([end.uses, end.uses[::-1]], key=lambda pair: -pair[0].cost):
            if step.rule is Rule.ONE_OF:
                return Inference(Rule.ONE_OF, uses=(*step.uses, other), facts=step.facts)
    return end


def by_cases(fact_set: FactSet, workings: Workings, claim: Claim | None) -> Inference:
    """Prove what the rules couldn't, by contradiction with cases or else by citing the solver."""
    cases = _Cases()
    try:
        if claim is None:
            return cases.dead_end(workings)
        supposed, supposing = _suppose(workings, opposite(claim))
        return _concluded(Rule.REFUTED, claim, uses=(supposed, cases.dead_end(supposing)))
    except _TooLong:
        if claim is None:
            return Inference(Rule.SEARCHED, facts=fact_set.facts)
        return _concluded(Rule.SEARCHED, claim, facts=fact_set.facts)


def opposite(claim: Claim) -> Claim:
    if isinstance(claim, Holds):
        return Lacks(claim.holder, claim.card)
    return Holds(claim.holder, claim.card)


def _concluded(
    rule: Rule, claim: Claim, uses: tuple[Inference, ...] = (), facts: tuple[Fact, ...] = ()
) -> Inference:
    return Inference(rule, claim.holder, isinstance(claim, Holds), 1 << claim.card, uses, facts)


def work_out(workings: Workings, claim: Claim | None) -> Inference | None:
    """Apply the rules, the simplest first, and return the claim's step.

    With no claim it returns a dead end. It gives None if the rules don't get that far.
    """
    for rules in (SIMPLE, (*COUNTING, shared_card_steps), ALL_RULES):
        apply_rules(workings, rules, until_a_clash=claim is None)
        if claim is None:
            found = workings.clash() or no_alternative_left(workings)
        else:
            found = step_for(workings, claim)
        if found:
            return found
    return too_few_cards(workings) if claim is None else None


def apply_rules(workings: Workings, rules: RuleSet, until_a_clash: bool = False) -> None:
    """Write the steps of these rules until they give no more (forward chaining)."""
    while not (until_a_clash and workings.clash()):
        steps = [step for rule in rules for step in rule(workings)]
        news = [step for step in steps if workings.write(step)]
        if not news:
            break


def step_for(workings: Workings, claim: Claim) -> Inference | None:
    """The step that proves a claim, if the workings have got that far."""
    rows = workings.has if isinstance(claim, Holds) else workings.lacks
    step = rows[claim.holder].get(claim.card)
    if step and step.holder != claim.holder:
        return _concluded(Rule.ELSEWHERE, claim, uses=(step,))
    return step


def _suppose(workings: Workings, claim: Claim) -> tuple[Inference, Workings]:
    supposed, supposing = _concluded(Rule.SUPPOSED, claim), workings.copy()
    supposing.write(supposed)
    return supposed, supposing


class _Cases:
    """Finds a dead end by splitting into cases, within a budget of suppositions.

    It splits on unseen replies and wrong accusations, and failing those on where a card is.
    """

    def __init__(self) -> None:
        self._effort = _EFFORT

    def dead_end(self, workings: Workings) -> Inference:
        return self._quickly(workings) or self._split(workings)

    def _quickly(self, workings: Workings) -> Inference | None:
        self._effort -= 1
        if self._effort < 0:
            raise _TooLong
        return work_out(workings, None)

    def _split(self, workings: Workings) -> Inference:
        """Try a few facts, and go on with the one that leaves the fewest cases open."""
        tries = []
        splits = _open_facts(workings) or _open_cards(workings)
        for fact, claims, closed in splits[:_FACTS_TRIED]:
            cases = [_suppose(workings, claim) for claim in claims]
            ends = [self._quickly(supposing) for _, supposing in cases]
            tries.append((fact, closed, cases, ends))
            if all(ends):
                break
        if not tries:
            raise _TooLong
        fact, closed, cases, ends = min(tries, key=lambda attempt: attempt[3].count(None))
        uses = list(closed)
        for (supposed, supposing), end in zip(cases, ends, strict=True):
            end = end or self._split(supposing)
            if supposed not in end.beneath:
                return end
            uses += [supposed, end]
        return Inference(Rule.EVERY_CASE, uses=tuple(uses), facts=(fact,) if fact else ())


Split = tuple[Fact | None, Sequence[Claim], list[Inference]]


def _open_cards(workings: Workings) -> list[Split]:
    """Each card that isn't placed, its possible holders, and the steps that rule out the rest."""
    table, found = workings.table, list[Split]()
    for card in table.deck.cards:
        claims = [
            Holds(holder, card) for holder in table.holders if card not in workings.lacks[holder]
        ]
        if len(claims) > 1:
            found.append((None, claims, [row[card] for row in workings.lacks if card in row]))
    return sorted(found, key=lambda split: len(split[1]))


def _open_facts(workings: Workings) -> list[Split]:
    """Each unmet fact, the claims that would meet it, and the steps that rule out the rest."""
    envelope = workings.table.envelope
    found: list[Split] = []
    for fact in workings.one_of:
        has, lacks = workings.has[fact.holder], workings.lacks[fact.holder]
        if not any(card in has for card in fact.cards):
            claims = [Holds(fact.holder, card) for card in fact.cards if card not in lacks]
            found.append((fact, claims, [lacks[card] for card in fact.cards if card in lacks]))
    for wrong in workings.wrong:
        has, lacks = workings.has[envelope], workings.lacks[envelope]
        if not any(card in lacks for card in wrong.trio):
            outs = [Lacks(envelope, card) for card in wrong.trio if card not in has]
            found.append((wrong, outs, [has[card] for card in wrong.trio if card in has]))
    return sorted(found, key=lambda entry: len(entry[1]))
