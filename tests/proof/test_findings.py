import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.facts import Holds, Lacks
from cluedo_cli.proof.findings import Level, findings
from cluedo_cli.proof.inferences import Rule
from cluedo_cli.wording.proofs import finding_steps
from tests import brute, plain_solver
from tests.half_seen import small_half_seen_game
from tests.helpers import game_of, sized
from tests.proof.test_explain import check_step, claims_of, hard_game
from tests.small_game import (
    ANN,
    BEGUN,
    BOB,
    CLASHING,
    CYD,
    DEALT,
    ENVELOPE,
    HALL,
    PLUM,
    ROPE,
    STUDY,
    WATCHED,
    WHITE,
)


def finding(log, claim):
    return next((found for found in findings(game_of(log)) if found.claim == claim), None)


@pytest.mark.parametrize(
    ("log", "claim", "level", "lines"),
    [
        (BEGUN, Holds(ENVELOPE, WHITE), Level.EASY, [6, 7]),
        (DEALT + "Cyd suggests Green, Knife, Hall; Bob shows ?", Holds(BOB, HALL), 2, [6, 7]),
        (BEGUN + "Bob has Hall", Lacks(BOB, STUDY), Level.HARD, [7, 8]),
        (
            WATCHED + "Bob has one of Plum, Rope\nCyd has one of Plum, Rope",
            Lacks(ANN, ROPE),
            4,
            [5, 6],
        ),
    ],
)
def test_a_finding_has_its_level_and_its_lines(log, claim, level, lines):
    found = finding(log, claim)
    assert (found.level, found.lines, found.is_a_corollary) == (level, lines, False)


def test_what_was_seen_or_heard_is_no_finding_and_the_rest_of_its_row_is_a_corollary():
    assert finding(BEGUN, Holds(BOB, PLUM)) is finding(BEGUN, Lacks(ANN, PLUM)) is None
    assert finding(BEGUN, Lacks(CYD, PLUM)).is_a_corollary
    assert finding(BEGUN + "Cyd lacks Plum", Lacks(CYD, PLUM)) is None


def test_a_count_over_two_hands_supposes_nothing():
    log = WATCHED + "Bob and Cyd lack Green, Plum, Knife, Rope, Hall"
    found = finding(log, Lacks(ANN, STUDY))
    assert found.level == Level.HARD
    assert [step.text for step in finding_steps(game_of(log), [found])] == [
        "Bob lacks Green, Plum, the Knife, the Rope and the Hall (line 5) and Cyd lacks Green,"
        " Plum, the Knife, the Rope and the Hall (line 5). That leaves only White, the Wrench, the"
        " Lounge and the Study for Bob's hand of 2 and Cyd's hand of 2. They need them all, so Ann"
        " lacks the Study."
    ]


def test_a_show_that_takes_the_one_card_that_a_hand_can_spare_supposes_nothing():
    log = WATCHED + "Bob lacks Green, Plum, Knife, Rope, Wrench, Lounge\nCyd has one of Hall, Study"
    (step,) = finding_steps(game_of(log), [finding(log, Holds(BOB, WHITE))])
    assert step.text.endswith(
        "That leaves only White, the Hall and the Study for Bob's hand of 2."
        " What was shown takes 1 of those, so Bob holds White."
    )


def test_an_impossible_game_has_no_findings():
    with pytest.raises(CluedoError):
        next(findings(game_of(CLASHING)))


@pytest.mark.parametrize("seed", range(sized(25, 300)))
def test_the_findings_and_the_log_make_up_all_that_holds_in_every_deal(seed):
    story = brute.small_game(seed)
    game, deals = game_of(story.text), brute.all_deals(story)
    holders, cards = game.table.holder_names, game.table.deck.names
    certain = {
        (holder, card, deals[0][card] == holder)
        for holder in story.truth
        for card in cards
        if len({deal[card] == holder for deal in deals}) == 1
    }
    claims = [found.claim for found in findings(game)]
    found = {(holders[c.holder], cards[c.card], isinstance(c, Holds)) for c in claims}
    assert len(found) == len(claims)
    assert found <= certain
    for holder, card, holds in certain - found:  # one clue of that holder's must say it
        assert holder in (story.me, "table") or is_said(story, holder, card, holds)


def is_said(story, holder, card, holds):
    """Whether one of the checks on this hand says so, whatever the hand's size."""
    hand = story.truth[holder]
    tests = [test for whose, test in story.checks if whose == holder]
    everything = {name for kind in story.kinds for name in kind}
    if holds:
        return not all(test(everything - {card}) for test in tests if test(everything))
    return not all(test(hand | {card}) for test in tests)


@pytest.mark.parametrize("seed", range(sized(8, 100)))
def test_each_level_finds_all_that_a_plain_solver_does_and_the_first_two_no_more(seed):
    story = brute.random_game(seed, 3 + seed % 4, 8 + seed % 9)
    game, puzzle = game_of(story.text), plain_solver.read(story.text, story.kinds)
    holders, cards = game.table.holder_names, game.table.deck.names
    found = [one for one in findings(game) if isinstance(one.claim, Lacks)]
    for level, name in zip(Level, plain_solver.LEVELS, strict=True):
        ours, theirs = plain_solver.Sheet(puzzle), plain_solver.Sheet(puzzle).work(name)
        for claim in (one.claim for one in found if one.level <= level):
            ours.cross(holders[claim.holder], [cards[claim.card]])
        assert all(ours.may[card] <= theirs.may[card] for card in cards)
        assert ours.may == theirs.may or level >= Level.HARD


@pytest.mark.parametrize("seed", range(sized(5, 40)))
def test_proofs_hold_step_by_step_and_come_easiest_first(seed):
    for game in (hard_game(seed), game_of(small_half_seen_game(seed).text)):
        found = list(findings(game))
        assert [one.level for one in found] == sorted(one.level for one in found)
        for one in found:
            rules = {step.rule for step in one.proof.beneath}
            assert one.claim in claims_of(one.proof)
            assert bool(rules & {Rule.SUPPOSED, Rule.SEARCHED}) == (one.level == Level.EXPERT)
            assert finding_steps(game, [one])[-1].depth == 0
        for step in {step for one in found for step in one.proof.beneath}:
            check_step(game.table, step)
