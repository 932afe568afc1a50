"""A proof as numbered sentences, each citing the lines and the earlier steps that it uses."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, assert_never

from cluedo_cli.game.deck import CATEGORIES, Card, cards_in, mask_of
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Fact, Holds, HoldsOneOf, Lacks
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Holder
from cluedo_cli.proof.explain import Explanation, prove_clash
from cluedo_cli.proof.findings import Finding
from cluedo_cli.proof.inferences import Inference, Rule
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.phrases import Phrases
from cluedo_cli.wording.prose import capitalised, counted, joined, on_lines


class Sentence(NamedTuple):
    """One step of a proof in words, with the log lines that it cites."""

    text: str
    lines: list[int]
    depth: int = 0  # how many suppositions it stands under


def answer_text(game: Game, found: Explanation) -> str:
    """Say what is proved of a card, or where it may be if that is open."""
    say, card, claim = Phrases(game), 1 << found.card, found.claim
    if claim is None:
        holders = joined(map(say.name, found.holders), "or")
        return f"It is open: {say.cards(card)} may be with {holders}."
    return _sentences(say.claim(claim.holder, isinstance(claim, Holds), card))


def proof_steps(game: Game, found: Explanation, places: Places = on_lines) -> list[Sentence]:
    """One sentence for each step of a proof. A question that is open has none."""
    return _Teller(game, places).tell({found.proof: 1 << found.card}) if found.proof else []


def clash_steps(game: Game, lines: Iterable[int], places: Places = on_lines) -> list[Sentence]:
    """Explain, step by step, why these lines can't all be true."""
    proof = prove_clash(game, lines)
    return _Teller(game, places).tell({proof: proof.cards})


def finding_steps(
    game: Game, found: Iterable[Finding], places: Places = on_lines
) -> list[Sentence]:
    """One proof of all these findings, in which no step is made twice."""
    proofs: dict[Inference, int] = {}
    for finding in found:
        proofs[finding.proof] = proofs.get(finding.proof, 0) | 1 << finding.claim.card
    return _Teller(game, places).tell(proofs)


def grounds_of(game: Game, step: Inference, card: Card, places: Places = on_lines) -> list[str]:
    """What the log says that proves something of a card in this one step, as clauses."""
    teller = _Teller(game, places)
    if step.rule is Rule.NOTED:
        return [teller.noted([step], 1 << card)]
    return [clause for clause in teller.grounds(step) if clause]


class _Teller:
    def __init__(self, game: Game, places: Places) -> None:
        self.say, self.table, self.places = Phrases(game), game.table, places
        self.numbers: dict[Inference, int] = {}
        self.depths: dict[Inference, int] = {}
        self.wanted: dict[Inference, int] = {}  # the cards of each that the proof goes on to use

    def tell(self, proofs: Mapping[Inference, int]) -> list[Sentence]:
        """Word these proofs, each of which is wanted for some of its cards."""
        for proof, cards in proofs.items():
            if proof.rule is Rule.NOTED:  # only `explain` asks for one, and then for no other
                return [Sentence(_sentences(self.noted([proof], cards)), sorted(proof.lines))]
            self._order(proof, ())
        self.wanted |= proofs
        for step in self.numbers:
            for used in step.uses:
                self.wanted[used] = self.wanted.get(used, 0) | self._share(step, used)
        return [
            Sentence(self._text(step), _cited(step), self.depths[step]) for step in self.numbers
        ]

    def _order(self, step: Inference, supposing: tuple[Inference, ...]) -> None:
        """Number a step after all that it uses. What needs no supposition comes before it."""
        if step in self.numbers or step.rule is Rule.NOTED:
            return
        cases = step.cases
        for used in step.uses[: len(step.uses) - 2 * len(cases)]:
            self._order(used, supposing)
        for _, end in cases:
            self._order_free(end, supposing, set())
        for supposed, end in cases:
            self._number(supposed, len(supposing))
            self._order(end, (*supposing, supposed))
        self._number(step, len(supposing))

    def _order_free(
        self, step: Inference, supposing: tuple[Inference, ...], seen: set[Inference]
    ) -> None:
        """Number the steps beneath this one that rest on no suppositions but those in force."""
        if step not in seen:
            seen.add(step)
            if step.supposing.issubset(supposing):
                self._order(step, supposing)
            for used in step.uses:
                self._order_free(used, supposing, seen)

    def _number(self, step: Inference, depth: int) -> None:
        self.numbers[step], self.depths[step] = len(self.numbers) + 1, depth

    def _share(self, step: Inference, used: Inference) -> int:
        """Which of the cards that `used` speaks of matter to `step`."""
        is_in_the_hand = used.holds and used.holder == step.holder
        match step.rule:
            case Rule.ELSEWHERE | Rule.LAST_HOLDER | Rule.CLASH:
                return used.cards & step.cards
            case Rule.BUSY_HAND | Rule.CROWDED_HAND | Rule.SHARED_CARD if is_in_the_hand:
                return used.cards
            case Rule.LAST_CANDIDATE | Rule.ONE_PER_CATEGORY:
                kinds = self.table.deck.category_masks
                return used.cards & next(kind for kind in kinds if kind & step.cards) & ~step.cards
            case Rule.SPARES_SHOWN:  # a card that the hand may have matters only to a reply
                named = mask_of(card for fact in step.facts for card in _named_in(fact))
                is_of_the_hand = used.holds or used.holder == step.holder
                return used.cards & (named | ~step.left if is_of_the_hand else named)
            case Rule.TOO_FEW_CARDS | Rule.SPOKEN_FOR:
                return used.cards & ~step.left
            case Rule.NO_SPARE_CARDS | Rule.FULL_HAND:
                return used.cards & ~step.cards
        named = mask_of(card for fact in step.facts for card in _named_in(fact))
        return (used.cards & named) or used.cards

    def grounds(self, step: Inference) -> tuple[str, str]:
        """The facts that a step cites and the premises that it uses. Either may be empty."""
        facts = () if step.rule is Rule.SEARCHED else step.facts
        given = joined(f"{self.say.fact(fact)} ({self.places([fact.line])})" for fact in facts)
        return given, self._premises(step)

    def _text(self, step: Inference) -> str:
        say, holder = self.say, step.holder
        given, because = self.grounds(step)
        if holder is None:
            return _sentences(*self._dead_end(step, given, because))
        claim = say.claim(holder, step.holds, self.wanted.get(step) or step.cards)
        sizes = self.table.sizes if step.rule is Rule.NO_SPARE_CARDS else self.table.largest
        size = counted(sizes[holder], "card")
        if not self.table.is_exact(holder):
            size = f"at {'least' if step.rule is Rule.NO_SPARE_CARDS else 'most'} {size}"
        match step.rule:
            case Rule.SUPPOSED:
                return _sentences(f"suppose that {claim}")
            case Rule.REFUTED:
                return _sentences(f"so step {self.numbers[step.uses[0]]} is wrong, and {claim}")
            case Rule.SEARCHED:
                return _sentences(f"{self._search(step)}, and in every one that fits, {claim}")
            case Rule.LAST_HOLDER:
                return _sentences(because, f"it can be nowhere else, so {claim}")
            case Rule.LAST_CANDIDATE:
                kind = self._category(step.cards)
                return _sentences(because, f"no other {kind} is left, so {claim}")
            case Rule.ONE_PER_CATEGORY:
                kind = self._category(step.cards)
                return _sentences(because, f"it holds only one {kind}, so {claim}")
            case Rule.EVERY_ALTERNATIVE:
                return _sentences(given, because, f"whichever way that leaves, {claim}")
            case Rule.FULL_HAND:
                just = "just " if self.table.is_exact(holder) else ""
                return _sentences(because, f"{say.does(holder, 'hold')} {just}{size}, so {claim}")
            case Rule.NO_SPARE_CARDS:
                left = f"that leaves only {say.cards(step.cards)} for a hand of {size}"
                return _sentences(because, f"{left}, so {claim}")
            case Rule.BUSY_HAND:
                that = "with a different card for each, that" if step.facts[1:] else "that"
                whole = f"{that} takes up the whole hand of {size}"
                return _sentences(given, because, f"{whole}, so {claim}")
            case Rule.CROWDED_HAND:
                whole = f"however those are met, that takes up the whole hand of {size}"
                return _sentences(given, because, f"{whole}, so {claim}")
            case Rule.SPARES_SHOWN:
                taken = f"what was shown takes {len(step.facts)} of those"
                return _sentences(given, because, self._left(step), f"{taken}, so {claim}")
            case Rule.SPOKEN_FOR:
                return _sentences(because, self._left(step), f"they need them all, so {claim}")
            case Rule.SHARED_CARD:
                too_many = f"without {say.cards(step.cards)}, that would take more than {size}"
                return _sentences(given, because, f"{too_many}, so {claim}")
        return _sentences(given, because, f"so {claim}")

    def _dead_end(self, step: Inference, given: str, because: str) -> list[str]:
        match step.rule:
            case Rule.SEARCHED:
                return [f"{self._search(step)}, and none fits"]
            case Rule.EVERY_CASE:
                cases = _steps(self.numbers[supposed] for supposed, _ in step.cases)
                option = "way for that to be true" if given else "other place for it"
                return [given, because, f"every {option} is impossible ({cases})"]
            case Rule.EVERY_ALTERNATIVE:
                return [given, because, "that leaves no way for it to have happened"]
            case Rule.ONE_OF:
                return [given, because, "that leaves no card that it could have been"]
            case Rule.TOO_FEW_CARDS:
                count = counted(step.left.bit_count(), "card")
                return [because, self._left(step), f"{count} can't fill that"]
        first, second = (self._from([used], step) for used in step.uses)
        return [f"{first}, but {second}", "both can't be true"]

    def _left(self, step: Inference) -> str:
        hands = joined(self._hand(holder, scope) for holder, scope in step.places)
        left = f"only {self.say.cards(step.left)}" if step.left else "no card"
        return f"that leaves {left} for {hands}"

    def _hand(self, holder: Holder, scope: int) -> str:
        if holder == self.table.envelope:
            return f"the envelope's {self._category(scope)}"
        least = "" if self.table.is_exact(holder) else "at least "
        return f"{self.say.whose(holder)} hand of {least}{self.table.sizes[holder]}"

    def _search(self, step: Inference) -> str:
        lines = self.places(step.lines)
        return f"the cases are too many to write out. The solver tried all deals against {lines}"

    def _category(self, cards: int) -> str:
        return CATEGORIES[self.table.deck.category(cards.bit_length() - 1)]

    def _premises(self, step: Inference) -> str:
        """What a step starts from, with one clause for all that a holder has, or lacks."""
        groups: dict[tuple[Holder | None, bool], list[Inference]] = {}
        for used in dict.fromkeys(step.uses[: len(step.uses) - 2 * len(step.cases)]):
            groups.setdefault((used.holder, used.holds), []).append(used)
        return joined(self._from(group, step) for group in groups.values())

    def _from(self, group: list[Inference], step: Inference) -> str:
        cards = mask_of(card for used in group for card in cards_in(self._share(step, used)))
        if all(used.rule is Rule.NOTED for used in group):
            return self.noted(group, cards)
        lines = [used.facts[0].line for used in group if used.rule is Rule.NOTED]
        steps = _steps(self.numbers[used] for used in group if used in self.numbers)
        sources = f"{self.places(lines)}; {steps}" if lines else steps
        assert group[0].holder is not None
        return f"{self.say.claim(group[0].holder, group[0].holds, cards)} ({sources})"

    def noted(self, group: list[Inference], cards: int) -> str:
        lines = [used.facts[0].line for used in group]
        holder, holds = group[0].holder, group[0].holds
        assert holder is not None
        return f"{self.say.noted(holder, holds, cards, lines)} ({self.places(lines)})"


def _named_in(fact: Fact) -> Iterable[Card]:
    """The cards that a fact speaks of."""
    match fact:
        case Holds() | Lacks():
            return [fact.card]
        case HoldsOneOf():
            return fact.cards
        case EnvelopeIsNot():
            return fact.trio
        case Either(alternatives):
            return [card for parts in alternatives for part in parts for card in _named_in(part)]
        case _:
            assert_never(fact)


def _cited(step: Inference) -> list[int]:
    noted = (used for used in step.uses if used.rule is Rule.NOTED)
    return sorted({fact.line for source in (step, *noted) for fact in source.facts})


def _steps(numbers: Iterable[int]) -> str:
    ordered = sorted(set(numbers))
    return f"step{'s' if len(ordered) > 1 else ''} {joined(ordered)}"


def _sentences(*parts: str) -> str:
    return " ".join(f"{capitalised(part)}." for part in parts if part)
