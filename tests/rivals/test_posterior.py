import numpy as np
import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.evidence import trusting
from cluedo_cli.rivals.cues import CUES, Onlooker
from cluedo_cli.rivals.likelihood import log_likelihoods
from cluedo_cli.rivals.model import load_model
from cluedo_cli.rivals.posterior import Posterior, _hedged
from tests import brute
from tests.helpers import CASES, GAME, TABLE, answer, cluedo, game_of


def read(log, seed=0):
    return Assistant(log, seed=seed).odds(model="behaviour", samples=6_000)


def change(log, card, holder):
    """How many times likelier the rivals' play makes this pair."""
    return read(log).cards[card][holder] / Assistant(log).odds().cards[card][holder]


def test_a_card_that_a_rival_names_is_less_likely_to_be_theirs():
    log = TABLE + "Bob suggests Plum, Rope, Library; Cyd shows ?"
    found = answer("odds", "--model", "behaviour", "--samples", 100, log=log)
    assert (found["model"], found["method"]) == ("behaviour", "sample")
    assert change(log, "Plum", "Bob") < 0.85


def test_where_habits_explain_every_deal_alike_the_odds_are_the_plain_ones(monkeypatch):
    """So the weights undo the steering of the draw."""

    def alike(*play):
        by_rival, rest = log_likelihoods(*play)
        return {seat: 0 * logs for seat, logs in by_rival.items()}, 0 * rest

    monkeypatch.setattr("cluedo_cli.rivals.posterior.log_likelihoods", alike)
    assert read(GAME).arrays.cards == pytest.approx(Assistant(GAME).odds().arrays.cards, abs=0.04)


def test_a_rival_who_showed_me_one_card_is_less_likely_to_hold_another_of_the_three():
    assert change(TABLE + "Ann suggests Plum, Rope, Library; Bob shows Rope", "Plum", "Bob") < 0.75


def test_a_rival_who_let_play_go_on_had_not_found_the_envelope():
    def chance(log):
        return dict(read(log).envelopes)["Plum", "Rope", "Library"]

    unanswered = TABLE + "Bob suggests Plum, Rope, Library; nobody shows\n"
    went_on = unanswered + "Ann suggests Mustard, Knife, Hall; nobody shows"
    assert chance(went_on) < chance(unanswered) / 3


def test_a_known_bluffer_is_believed_less():
    def discount(verb):
        log = TABLE + f"Bob suggests Green, Revolver, Lounge; Cyd shows ?\nBob {verb} Green, Gun\n"
        return change(log + "Bob suggests Plum, Rope, Library; Cyd shows ?", "Plum", "Bob")

    assert discount("has") > 1.25 * discount("lacks")


def test_nobody_accuses_a_card_of_their_own():
    assert change(TABLE + "Bob accuses Plum, Rope, Library; wrong", "Rope", "Bob") < 0.4


@pytest.mark.parametrize("name", ["rivals-repeat-own-cards", "rivals-stay-in-one-room"])
def test_a_repeated_habit_does_not_make_it_sure_and_wrong(name):
    log = (CASES / f"misled/{name}.clue").read_text()
    truth = tuple(log.splitlines()[0].partition(": ")[2].split(", "))
    chances = dict(read(log).envelopes)
    assert max(p for trio, p in chances.items() if trio != truth) < 0.8
    assert chances[truth] > 0.03


def test_habits_never_rule_a_deal_out():
    weights, _ = _hedged(np.zeros(2), np.array([0.0, -100]), load_model().guesses)
    assert weights[1] > 0.02


def test_rivals_who_happen_to_play_as_our_bots_do_are_not_taken_for_them():
    log = (CASES / "table/bold-gamble.clue").read_text()
    assert answer("advise", log=log)["action"]["kind"] == "wait"


def test_a_room_that_was_the_only_one_in_reach_says_little():
    turn = "Ann rolls 8; enters Lounge; suggests Plum, Rope, Lounge; Bob shows ?"
    table = TABLE.replace("me: Ann", "me: Bob").replace("Knife", "Rope") + "board: classic\n"
    ((_, cues),) = Onlooker(game := game_of(table + turn)).watch(game)
    far = dict(zip(game.table.deck.names, cues[:, len(CUES) - 1], strict=True))
    assert (far["Lounge"], far["Dining Room"], far["Kitchen"]) == (0, 1, 1)
    free = table.replace("board: classic\n", "") + turn.replace("rolls 8; enters Lounge; ", "")
    assert change(free, "Lounge", "Ann") < change(table + turn, "Lounge", "Ann") - 0.1


def test_the_stated_error_covers_the_spread_between_seeds():
    log = brute.random_game(3, 4, 12).text
    runs = [read(log, seed) for seed in range(6)]
    spread = np.std([run.arrays.cards for run in runs], axis=0, ddof=1).max()
    assert spread / 2 < np.mean([run.standard_error for run in runs]) < 3 * spread


def test_only_the_first_turns_of_a_long_log_are_read_for_habits():
    game = game_of(TABLE + "Bob suggests Plum, Rope, Library; Cyd shows ?\n" * 500)
    assert len(Posterior(load_model(), trusting(game)).game.events) == 80


def test_reading_the_rivals_gains_on_the_true_envelope_after_three_rounds(tmp_path):
    options = "--bots", "logic,terrier,plodder,loyalist", "--games", 1, "--jobs", 1
    for seed in range(0, 32, 4):  # four seeds in a row share a deal
        cluedo("simulate", *options, "--seed", seed, "--logs", tmp_path)
    bits = []
    for path in tmp_path.iterdir():
        lines = path.read_text().splitlines()
        truth = tuple(lines[-1].removeprefix("# envelope has ").split(", "))
        first_turn = lines.index("") + 1
        assistant = Assistant("\n".join(lines[: first_turn + 3 * 4]))
        plain = dict(assistant.odds().envelopes)
        by_behaviour = dict(assistant.odds(model="behaviour", samples=2_000).envelopes)
        bits.append(np.log2(by_behaviour[truth] / plain[truth]))
    assert np.mean(bits) > 0.3
