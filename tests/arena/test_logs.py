import json
from collections import Counter
from dataclasses import replace
from random import Random

from cluedo_cli import Assistant
from cluedo_cli.arena.logs import comment_of, deal_lines, export_of, log_lines
from cluedo_cli.arena.referee import deal_game
from cluedo_cli.game.errors import MAX_LINE_LENGTH
from cluedo_cli.logic.deduce import deduce
from tests.helpers import game_of
from tests.logs import IN_LOUNGE, ON_BOARD, RIVALS_WALK
from tests.small_game import BOB_HAS_ROPE, SMALL_TABLE, WATCHED, facts_in

GAME = game_of(ON_BOARD + IN_LOUNGE + "Ann accuses Plum, Rope, Kitchen; wrong\n" + RIVALS_WALK)


def substance(game):
    events = [replace(event, line=0) for event in game.events]
    return game.table, game.me, game.hand, game.board is None, events


def test_a_log_reads_back_as_the_game_with_a_line_for_each_turn_and_accusation():
    game = game_of("\n".join(log_lines(GAME)))
    assert substance(game) == substance(GAME)
    assert list(Counter(event.line for event in game.events).values()) == [3, 1, 2, 2, 2]


def test_an_export_reads_back_as_the_game_with_a_line_for_each_event():
    game = Assistant(json.dumps(export_of(GAME))).game
    assert substance(game) == substance(GAME)
    assert len({event.line for event in game.events}) == 10


def test_the_true_deal_is_comments_that_can_be_made_statements():
    _, *hands = deal_lines(SMALL_TABLE, BOB_HAS_ROPE)
    known = deduce([facts_in(WATCHED + "\n".join(hand.removeprefix("# ") for hand in hands))])
    assert tuple(map(known.holder, range(9))) == BOB_HAS_ROPE


def test_any_text_stays_within_its_comment():
    assert comment_of("oops\nBob has Rope") == "# oops Bob has Rope"
    assert len(comment_of("x" * 5_000)) == MAX_LINE_LENGTH


def test_a_spectators_log_needs_no_tokens_and_no_hand():
    headers = "players: Ann (6), Bob (6), Cyd (6)\n"
    assert substance(game_of("\n".join(log_lines(game_of(headers))))) == substance(game_of(headers))


def test_a_game_dealt_with_no_board_says_that_any_room_may_be_named():
    deck = GAME.table.deck
    for board in (None, GAME.board):
        game = deal_game(deck, 4, board, Random(0)).seen_by(0)
        for text in ("\n".join(log_lines(game)), json.dumps(export_of(game))):
            assert Assistant(text).game.moves_freely == (board is None)
