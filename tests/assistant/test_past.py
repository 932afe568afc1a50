from contextlib import nullcontext

import pytest

from cluedo_cli import Assistant
from cluedo_cli.assistant import past as past_module
from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.assistant.past import Past
from cluedo_cli.live.opening import open_game
from tests.helpers import TABLE, answer, cluedo
from tests.seasons import season

BOB = 1
BOBS_TURN = TABLE + "Bob suggests Plum, Rope, Library; Cyd shows ?\n"
PRACTICE = "# Dealt by cluedo, for practice against: aunt, aunt, aunt\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("cluedo_cli.assistant.cache_file.user_cache_path", lambda _: tmp_path / "c")
    return tmp_path / "c"


@pytest.fixture
def folder_of(tmp_path):
    def write(texts, name="past"):
        (folder := tmp_path / name).mkdir()
        for at, text in enumerate(texts):
            (folder / f"{at}.clue").write_text(text)
        return folder

    return write


@pytest.fixture
def few(folder_of):
    return folder_of(season("trickster")[:2])


def priors(folder, log=BOBS_TURN):
    return Assistant(log, past=folder).expectation.model.priors


def games_known(folder, log=BOBS_TURN):
    """How many games Bob's prior rests on."""
    model = Assistant(log, past=folder).expectation.model
    chance = model.priors[BOB].chance
    return round(model.guesses.games_to_trust * chance / (1 - chance))


def test_a_card_that_a_known_bluffer_names_is_likelier_to_be_theirs(folder_of):
    def bobs_plum(*options):
        found = answer("odds", "--model", "behaviour", "--samples", 3000, *options, log=BOBS_TURN)
        return found["cards"]["Plum"]["Bob"]

    bluffer, honest = folder_of(season("trickster"), "a"), folder_of(season("logic"), "b")
    assert bobs_plum("--past", honest) < bobs_plum() < bobs_plum("--past", bluffer) - 0.15


def test_the_advice_says_what_was_learned_of_the_rivals_alone(folder_of):
    learned = answer("advise", "--past", folder_of(season("trickster")), log=BOBS_TURN)["learned"]
    assert learned[0].startswith("Bob") and not any("Ann" in habit for habit in learned)
    assert answer("advise", log=BOBS_TURN)["learned"] == []


def test_the_plain_odds_never_use_the_past(few):
    ran = cluedo("odds", "--past", few, log=BOBS_TURN)
    assert (ran.out, "--model behaviour" in ran.err) == (cluedo("odds", log=BOBS_TURN).out, True)


def test_other_names_and_practice_games_teach_nothing(few, folder_of):
    assert priors(few, "players: Wen, Xia, Yan, Zed\nme: Wen") == {}
    assert priors(few, PRACTICE + BOBS_TURN) == {}
    assert priors(folder_of((PRACTICE + log for log in season("trickster")), "practice")) == {}


def test_the_log_in_hand_is_left_out_however_much_of_it_is_given(few):
    whole = (few / "0.clue").read_text()
    lines = whole.splitlines()
    parts = ["\n".join(lines[:count]) for count in (5, 7, len(lines))]
    assert [games_known(few, log) for log in (*parts, BOBS_TURN)] == [1, 1, 1, 2]


def test_a_live_game_leaves_its_own_file_out(few):
    (path := few / "tonight.clue").write_text(BOBS_TURN)
    game = open_game(str(path), LogOptions(past=Past(few)))
    with_it = game.assistant.expectation.model.priors
    path.unlink()
    assert with_it == priors(few) != {}


def test_a_copy_or_an_export_of_a_log_is_not_one_more_game(few):
    (few / "again.json").write_text(cluedo("fmt", "--json", few / "0.clue", few / "1.clue").out)
    assert games_known(few) == 2
    (few / "0.clue").unlink()
    assert games_known(few) == 2


@pytest.mark.parametrize(
    "command", [["advise"], ["replay"], ["odds", "--model", "behaviour", "--samples", 99]]
)
def test_an_unreadable_or_impossible_log_is_skipped_with_a_warning(few, command):
    (few / "list.txt").write_text("players: Ann, Bob, Cyd\neggs, milk")
    (few / "shopping.txt").write_text("eggs, milk")
    (few / "clash.clue").write_text(TABLE.replace("Hall", "Lounge") + "Bob has Plum\nCyd has Plum")
    for _ in ("read", "cached"):
        ran = cluedo(*command, "--past", few, log=BOBS_TURN)
        assert (ran.status, ran.err.count("warning: skipping")) == (0, 2)
        assert "list.txt" in ran.err and "clash.clue" in ran.err


def test_a_refusal_is_remembered_until_the_file_changes(few, monkeypatch):
    def warnings():
        return Assistant(BOBS_TURN, past=few).expectation.warnings

    (few / "typo.clue").write_text(season("trickster")[2] + "what is this")
    (first,) = warnings()
    with monkeypatch.context() as patch:
        patch.delattr(past_module, "read_log")
        assert warnings() == (first,)
    (few / "typo.clue").write_text(season("trickster")[2])
    assert (warnings(), games_known(few)) == ((), 3)


def test_a_copy_from_mid_game_is_no_game_and_one_that_has_diverged_is_named(few):
    start = "\n".join((few / "0.clue").read_text().splitlines()[:10])
    (few / "0 (copy).clue").write_text(start)
    (few / "0 (conflict).clue").write_text(f"{start}\nBob accuses Plum, Rope, Hall; wrong")
    (warning,) = Assistant(BOBS_TURN, past=few).expectation.warnings
    assert "0 (conflict).clue and" in warning.message
    assert games_known(few) == 2


def test_a_missing_folder_is_an_error_of_usage(tmp_path):
    assert cluedo("advise", "--past", tmp_path / "none", log=BOBS_TURN).status == 2


def test_no_log_is_parsed_twice_until_the_folder_changes(few, monkeypatch):
    first = priors(few)
    with monkeypatch.context() as patch:
        patch.delattr(past_module, "read_log")
        assert priors(few) == first
    (few / "1.clue").write_text(season("trickster")[2])
    assert priors(few) != first


def test_a_damaged_or_unwritable_cache_changes_nothing(few, cache):
    first = priors(few)
    (kept,) = cache.iterdir()
    for damaged in (kept.read_text().replace("0.", "9."), "", "[]"):
        kept.write_text(damaged)
        assert priors(few) == first
    kept.unlink()
    kept.mkdir()
    assert priors(few) == first
    assert list(cache.iterdir()) == [kept]


def test_the_first_reading_tells_of_its_progress(few):
    steps = []
    priors(Past(few, lambda doing, total: nullcontext(lambda: steps.append((doing, total)))))
    assert steps == [("Reading earlier games", 2)] * 2 + [("Learning the rivals' habits", 2)] * 2
