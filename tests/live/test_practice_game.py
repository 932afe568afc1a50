import json
import random

import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.cli.play.practice_task import task_of
from cluedo_cli.cli.play.responses import Responder
from cluedo_cli.cli.terminal import text_of
from cluedo_cli.game.actions import RollDice, Show, Suggest, Wait
from cluedo_cli.game.events import Showed, Suggestion
from cluedo_cli.live.legal_moves import practice_choices
from cluedo_cli.live.opening import open_game
from cluedo_cli.live.outcomes import Moved
from cluedo_cli.live.practice_referee import rivals_named
from cluedo_cli.live.practice_walks import walk_toward
from tests.emulator import Emulator
from tests.helpers import cluedo, sized

I_START = 2  # a seed that seats me first of two


@pytest.fixture
def path(tmp_path):
    return tmp_path / "practice.clue"


def sit(path, bots=None, on_board=False, seed=1):
    return open_game(str(path), rivals=bots and rivals_named(bots, on_board), seed=seed)


def some_move(game):
    """A newcomer's, who reads only what the screen asks for."""
    task = task_of(game.view)
    if task.startswith("Show"):
        return task.split(" or ")[-1].rstrip(".")
    if task.startswith("You rolled"):
        return "Hall" if "Hall" in task else "Lounge"
    return "" if "Enter" in task else "pl ro" + " li" * ("three" in task)


def some_action(referee):
    """Much the same moves, for a referee with no game around it."""
    choices = practice_choices(referee.position, referee.me)
    if choices.cards_to_show:
        return Show(choices.cards_to_show[-1])
    if choices.roll:
        return walk_toward(referee.position, 19)
    if choices.can_roll:
        return RollDice()
    return Suggest((5, 10, choices.room or 16)) if choices.can_suggest else Wait()


@pytest.mark.parametrize(
    ("bots", "on_board"),
    [("logic", False), ("pencil,logic,mixed", True), ("logic,pencil,pencil,pencil,logic", False)],
)
def test_a_whole_game_with_breaks_gives_no_secret_away(path, bots, on_board):
    game = sit(path, bots, on_board)
    for count in range(400):
        if game.referee.is_over:
            break
        response = Responder(game).enter(some_move(game))
        assert isinstance(response.view.outcome, Moved), response.notes
        if count % 15 == 3:
            before, game = (path.read_text(), task_of(game.view)), sit(path)
            assert (path.read_text(), task_of(game.view)) == before
    found, hands = Assistant(path.read_text()), game.referee.true_deal
    assert found.check().warnings == ()
    assert all(holder in found.deduce().holders[c] for holder in hands for c in hands[holder])
    me = found.game.me
    others = [e for e in found.game.events if isinstance(e, Suggestion) and e.seat != me]
    shows = [show for suggestion in others for show in suggestion.shows if show.seat != me]
    assert shows == [Showed(show.seat) for show in shows]
    assert shows or bots == "logic"
    ending = "\n".join(map(text_of, response.page()))
    assert f"envelope  {', '.join(hands['envelope'])}" in ending and " won at line " in ending


def test_hints_come_only_on_request_and_can_be_followed_to_a_win(path):
    options = ["play", path, "--against", "pencil", "--seed", I_START]
    assert "Suggest " not in cluedo(*options, log="log\n").out.replace("Suggest three", "")
    assert "Suggest " in cluedo(*options, log="hint\n").out.replace("Suggest three", "")
    assert "You win! The deal was:" in cluedo("play", path, log="ok\n" * 60).out


def test_after_a_wrong_accusation_the_others_play_on(path):
    game = sit(path, "logic,logic", seed=3)
    while task_of(game.view).startswith("Show"):
        game.do(some_move(game))
    mine = game.assistant.game.table.deck.named(game.assistant.game.hand)
    game.do(f"accuse pl ro {mine[-1]}")
    assert "; wrong\n" in path.read_text() and path.read_text().endswith("; right\n")


@pytest.mark.parametrize(
    "typed",
    ["undo", "edit 7 x", "Bob has Plum", "pl ro li b", "pl ro", "pl ? li", "7", ""],
)
def test_only_my_own_moves_are_taken(path, typed):
    game = sit(path, "pencil", seed=I_START)
    before = path.read_text()
    assert Responder(game).enter(typed).notes and path.read_text() == before


def test_the_deal_is_new_each_time_and_its_seed_is_not_in_the_log(tmp_path):
    logs = [tmp_path / f"{number}.clue" for number in range(5)]
    for log, seed in zip(logs, [[], [], [], ["--seed", 987654], ["--seed", 987654]], strict=True):
        cluedo("play", log, "--against", "pencil", *seed)
    texts = [log.read_text() for log in logs]
    assert len(set(texts)) == 4 and "987654" not in texts[3]


def test_a_log_that_a_kill_left_behind_is_brought_up_to_date(path):
    game = sit(path, "logic,pencil")
    early = path.read_text()
    for _ in range(5):
        game.do(some_move(game))
    late = path.read_text()
    path.write_text(early + "# a note of mine\n")
    assert task_of(sit(path).view) == task_of(game.view)
    assert path.read_text().replace("# a note of mine\n", "") == late != early


@pytest.mark.parametrize(
    "spoilt", [None, "", "{", '# \n{"moves": [["Show", 99]]}', "[" * 5000], ids=range(5)
)
def test_without_its_deal_a_game_says_why_it_cant_go_on(path, spoilt):
    sit(path, "logic,pencil")
    hidden, before = path.with_name(f".{path.name}.deal"), path.read_text()
    hidden.unlink() if spoilt is None else hidden.write_text(spoilt)
    ran = cluedo("play", path)
    assert (ran.status, path.read_text()) == (2, before)
    assert hidden.name in ran.err


JUNK = [None, True, -1, 0, 7, 99, 1.0, 10**30, "", "Show", "Accuse", "a1", [], {}, [[]], [0, 6, 12]]


def damaged(value, rng):
    """Some JSON with one part of it replaced, dropped or doubled."""
    if not isinstance(value, list | dict) or not value or rng.random() < 0.1:
        return rng.choice(JUNK)
    if isinstance(value, dict):
        key = rng.choice([*value, "moves", "moves", "moves"])
        return value | {key: damaged(value[key], rng)}
    at = rng.randrange(len(value))
    middle = rng.choices([[damaged(value[at], rng)], [], [value[at]] * 2], [4, 1, 1])[0]
    return [*value[:at], *middle, *value[at + 1 :]]


@pytest.mark.parametrize("on_board", [False, True])
def test_a_damaged_deal_opens_or_is_refused_but_never_crashes(path, on_board):
    game = sit(path, "pencil,pencil", on_board)
    for _ in range(6):
        game.do(some_move(game))
    game.do("accuse pl ro ha")
    hidden, log = path.with_name(f".{path.name}.deal"), path.read_text()
    secrets = json.loads(hidden.read_text().splitlines()[1])
    for seed in range(sized(60, 1500)):
        path.write_text(log)
        hidden.write_text(json.dumps(damaged(secrets, random.Random(seed))))
        try:
            sit(path)
        except CluedoError as error:
            assert hidden.name in str(error) or "was not played" in str(error), seed


def test_two_windows_cant_play_one_game_two_ways(path):
    one, other = sit(path, "pencil", seed=I_START), sit(path)
    one.do("pl ro li")
    assert "another window" in str(other.do("gr kn ha").outcome.error)
    assert "Knife, Hall" not in path.read_text().splitlines()[-1]


def test_a_turn_added_from_outside_stops_the_game_until_it_is_gone(path):
    game = sit(path, "pencil", seed=I_START)
    before = path.read_text()
    path.write_text(f"{before}Bob skips\n")
    assert "line 9 was not played" in str(game.do("pl ro li").outcome.error)
    path.write_text(before)
    assert isinstance(game.do("gr kn ha").outcome, Moved)
    assert path.read_text().removeprefix(before).startswith("Ann suggests Green, Knife, Hall")


@pytest.mark.parametrize("bots", ["", "wizard", "logic," * 6])
def test_the_bots_must_make_a_table(path, bots):
    assert cluedo("play", path, "--against", bots).status == 2
    assert list(path.parent.iterdir()) == []


def test_on_the_screen(path):
    with Emulator(path, "--against", "pencil", "--seed", I_START, size=(45, 20)) as table:
        table.until("Your turn>")
        assert "move:" not in table.text
        table.enter("hint", "Your move: suggest")
        table.enter("pl ro li", "You: Plum, Rope, Library")
        assert "move:" not in table.text
        table.enter("cover", "You hold")
        assert "%" not in table.text
        table.enter("resign", r"The deal was:[\s\S]*envelope")
        table.enter("new", "Your turn>|You show>")
        table.send("\x04")
        assert table.ending() == 0
    assert "against: pencil" in path.with_name("practice-2.clue").read_text()


def test_a_hint_allows_for_no_slip_since_the_referee_keeps_the_log(path):
    game = sit(path, "pencil")
    while not (safety := game.advice().safety):
        game.do("ok")
    assert (safety.lines, safety.rests_on) == ((), "The log is taken to have no slip.")


def test_the_deal_is_not_given_out_until_the_game_is_over(path):
    game = sit(path, "pencil", seed=I_START)
    with pytest.raises(CluedoError, match="isn't over"):
        _ = game.referee.true_deal
    so_far = str(list(Responder(game).enter("review").page()))
    assert "Nobody has won yet" in so_far and "The deal" not in so_far
    game.do("resign")
    assert len(game.referee.true_deal["envelope"]) == 3
