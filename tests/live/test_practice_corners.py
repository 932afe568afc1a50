"""Practice for two, with a card face down in each corner room."""

import pytest

from cluedo_cli import Assistant
from cluedo_cli.arena.corners import CornersFirst
from cluedo_cli.cli.play.practice_task import task_of
from cluedo_cli.cli.play.responses import Responder
from cluedo_cli.cli.terminal import text_of
from cluedo_cli.game.actions import Accuse, Wait
from cluedo_cli.game.events import Accusation, Peek
from cluedo_cli.game.step import CORNER_ROOMS
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.outcomes import Moved
from tests.helpers import sized
from tests.live.games import BOTS_AND_BOARDS
from tests.live.test_practice_game import I_START, sit, some_action, some_move
from tests.logs import DECK

NEVER_GAMBLE = ("greedy", "logic", "mixed", "pencil")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "practice.clue"


def peeks_of(game, seat):
    return [event for event in game.events if isinstance(event, Peek) and event.seat == seat]


def assert_no_false_certainty(path, referee):
    found, hands = Assistant(path.read_text()), referee.true_deal
    assert found.check().warnings == ()
    holders = found.deduce().holders
    assert all(holder in holders[card] for holder in hands for card in hands[holder])
    assert all(peek.card is None for peek in peeks_of(found.game, 1 - referee.me))


def test_two_players_get_seven_cards_each_and_four_lie_face_down(path):
    game = sit(path, "pencil", seed=I_START)
    assert "\nface down: 4\n" in path.read_text()
    assert game.view.game.table.hand_sizes == (7, 7)
    assert DECK.named(game.referee.unseen_rooms) == list(CORNER_ROOMS)
    assert "Corner rooms to look in" in task_of(game.view)
    ending = map(text_of, Responder(game).enter("resign").page())
    assert f"  pile      {', '.join(game.referee.true_deal['pile'])}" in ending
    assert game.referee.unseen_rooms == []


def test_three_players_have_no_corner_to_look_in(path):
    game = sit(path, "pencil,pencil")
    assert game.referee.unseen_rooms == [] and "face down" not in path.read_text()


def test_my_first_suggestion_in_a_corner_room_shows_me_its_card(path):
    game = sit(path, "pencil", seed=I_START)
    card = game.referee.position.corner_cards[DECK.names.index("Study")]
    task = task_of(game.do("pl ro study"))
    assert path.read_text().endswith(f"Ann peeks at pile and sees {DECK.names[card]}\n")
    assert task.startswith(f"The card in the Study is {DECK.spoken(card)}.")
    assert task.endswith("by suggesting there: Kitchen, Conservatory and Lounge.")
    for suggestion in ("gr kn study", "gr kn hall"):
        while not game.view.choices.can_suggest:
            game.do(some_move(game))
        assert isinstance(game.do(suggestion).outcome, Moved)
    assert len(peeks_of(game.view.game, game.referee.me)) == 1


@pytest.mark.parametrize(("bot", "on_board"), BOTS_AND_BOARDS)
def test_every_bot_finishes_and_takes_no_card_of_the_pile_for_the_envelope(path, bot, on_board):
    for seed in range(sized(1, 4)):
        log = path.with_name(f"{seed}.clue")
        referee = sit(log, bot, on_board, seed).referee
        for _ in range(6):
            if not referee.is_over:
                referee.go_on(some_action(referee))
        while not referee.is_over:  # I go out, and leave the bot to it
            now = referee.position
            wrong = next(t for t in DECK.trios() if now.deal[t[0]] != now.game.table.envelope)
            is_asked = now.actor != now.seat
            referee.go_on(some_action(referee) if is_asked else Accuse(wrong))
        last = referee.position.game.events[-1]
        assert isinstance(last, Accusation) and last.seat != referee.me
        assert set(last.cards).isdisjoint(referee.position.corner_cards.values())
        assert last.right or bot not in NEVER_GAMBLE
        assert_no_false_certainty(log, referee)


@pytest.mark.parametrize("on_board", [False, True])
@pytest.mark.parametrize("seed", range(sized(2, 6)))
def test_the_hints_solve_the_case_though_no_rival_ends_the_game(path, monkeypatch, seed, on_board):
    def idle(self, view):
        is_asked = current_turn(view).replier == self.seat
        return self.bot.act(view) if is_asked else Wait()

    monkeypatch.setattr(CornersFirst, "act", idle)
    game = sit(path, "pencil", on_board, seed)
    for _ in range(150):
        if not game.referee.is_over:
            assert isinstance(game.do("ok").outcome, Moved)
    assert task_of(game.view).startswith("You win!")
    assert_no_false_certainty(path, game.referee)


def test_a_hint_says_that_it_is_for_the_peek(path):
    hint = sit(path, "pencil", seed=I_START).advice().action
    assert hint.reason == f"It also lets you see the card that lies in the {hint.cards[-1]}."
