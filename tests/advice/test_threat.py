from dataclasses import replace

import numpy as np
import pytest

from cluedo_cli import Assistant
from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.threat import Threat, hastened
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.game.evidence import trusting
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.rivals.model import load_model
from tests.helpers import TABLE, game_of
from tests.logs import LUCKY, MY_TURN


def test_a_rival_who_has_been_shown_nearly_everything_is_about_to_win():
    shown = "Cyd reveals Green, Lead Pipe, Conservatory, White\n"
    shown += "Dee reveals Peacock, Revolver, Billiard Room, Dining Room\n"
    shown += "Ann reveals Mustard, Knife, Wrench, Hall, Study\n"
    assert Assistant(TABLE).advise().rivals["Bob"] < 0.05
    assert Assistant(TABLE + shown).advise().rivals["Bob"] > 0.9
    assert "Bob" not in Assistant(TABLE + shown + "Bob is out").advise().rivals


def test_rivals_who_are_two_turns_from_winning_count_against_me():
    """With my hand on show they seldom win in this round, but more often in the next."""
    evidence = trusting(
        game_of(TABLE + "Ann reveals Mustard, Knife, Wrench, Hall, Study\n" + MY_TURN)
    )
    adviser = Adviser(evidence, deduce(evidence.versions), Tactics(deals=18_000))
    threat, odds = adviser.race.threat, [chances[None] for chances in adviser.odds]
    assert threat.next_round > 1.5 * threat.this_round > 0
    heedless = replace(adviser.race, threat=threat._replace(next_round=threat.this_round))
    assert heedless.by_waiting(odds) > adviser.by_waiting_here() + 0.01


def test_a_rival_may_pounce_on_a_suggestion_that_names_all_that_they_lack():
    def bobs_chance(log):
        return Assistant(TABLE + log).advise().rivals["Bob"]

    half_heard = "Ann suggests Mustard, Rope, Library; nobody shows\n"
    suspect_found = "Bob has Scarlet, White\nCyd reveals Green, Peacock\nAnn reveals Mustard\n"
    assert bobs_chance(half_heard) < 0.1 < 0.3 < bobs_chance(suspect_found + half_heard)


def test_a_rival_who_let_the_chance_to_pounce_go_by_is_no_such_threat():
    found = Assistant(LUCKY + "Bob skips").advise().rivals
    assert found["Bob"] < 0.1 < 0.3 < found["Cyd"]


def test_only_a_rival_who_may_be_quick_is_hastened():
    threat = Threat(0.36, 0.5, {1: 0.2, 2: 0.2})
    assert hastened(threat, {1: 0, 2: 0}, pace=2).this_round == pytest.approx(0.36)
    sooner = hastened(threat, {1: 1, 2: 0}, pace=2)
    assert sooner.by_rival == pytest.approx({1: 1 - 0.8**2, 2: 0.2})
    assert sooner.this_round == pytest.approx(1 - 0.8**3)


def adviser_after_three_rounds(bot, number, pace):
    game = play_match([BOTS[bot]] * 4, None, number).result.end.seen_by(0).before(9)
    model, evidence = load_model(), trusting(game)
    model = replace(model, guesses=model.guesses._replace(pace=pace))
    return Adviser(evidence, deduce(evidence.versions), Tactics(), model=model)


def test_the_play_shows_who_is_quick_and_that_changes_the_threat_but_not_the_odds():
    def hastening(bot, number):
        slow, quick = (adviser_after_three_rounds(bot, number, pace) for pace in (1, 2))
        assert (slow.envelope_chances() == quick.envelope_chances()).all()
        return np.log1p(-quick.race.threat.this_round) / np.log1p(-slow.race.threat.this_round)

    greedy, pencil = ([hastening(bot, n) for n in (0, 4, 8)] for bot in ("greedy", "pencil"))
    assert np.mean(pencil) < 1.2 < 1.5 < np.mean(greedy)
