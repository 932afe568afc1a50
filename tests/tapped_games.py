"""Whole games, set up and entered on the page by taps."""

from dataclasses import replace
from itertools import chain, cycle
from random import Random

from cluedo_cli.arena.referee import deal_game, refereed
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.game.deck import CATEGORIES
from cluedo_cli.game.events import (
    Accusation,
    HeldAmong,
    Move,
    Peek,
    Play,
    Roll,
    Sighting,
    Skip,
    Suggestion,
)
from cluedo_cli.game.game import seats_out
from cluedo_cli.game.turns import Phase
from tests import brute
from tests.helpers import game_of

MASTER = "edition: master-detective\nplayers: A, B, C"


def on_the_board(seed, players, turns):
    """A game between bots as the second saw it. After these turns, the next player wins."""
    classic, dice = game_of("players: A, B, C\nboard: classic"), Random(seed)
    now = deal_game(classic.table.deck, players, classic.board, dice)
    bots = [BOTS["logic"](seat, Random(seat)) for seat in range(players)]
    while now.seat is not None and turns:
        now = refereed(now, bots[now.actor].act(now.seen_by(now.actor)), dice)
        turns -= now.phase == Phase.START
    game, envelope = now.seen_by(1), now.seen_by(now.game.table.envelope).hand
    return game if now.seat is None else game.then(Accusation(0, now.seat, envelope, True))


def with_cards_only(seed, players, turns):
    """Ten players take Master Detective, in which everyone answers."""
    is_master = players > 6
    shape, down = (10, 8, 12) if is_master else (6, 6, 9), 4 * (players == 2)
    story = brute.random_game(seed, players, turns, shape, everyone=is_master, down=down)
    ending = f"{story.players[turns % players]} accuses {', '.join(story.truth['envelope'])}; right"
    game = game_of(story.text + ending)
    deck = game_of(MASTER).table.deck if is_master else game.table.deck
    return replace(game, table=replace(game.table, deck=deck))


def with_clue_cards(seed, box, turns):
    """Four players, with a Clue card before every other turn: each kind in its turn."""
    story = brute.random_game(seed, 4, turns)
    plain, rng = game_of(story.text), Random(seed)
    names, seats, me = plain.table.deck.names, plain.table.seats, plain.me
    hands = [sorted(map(names.index, story.truth[name])) for name in story.players]
    envelope = tuple(sorted(map(names.index, story.truth["envelope"])))
    left, right = (me + 1) % 4, (me - 1) % 4
    seen = {me: rng.choice(hands[me]), right: rng.choice(hands[right])}
    clues = cycle(
        [
            [Sighting(0, left, "reveals", (rng.choice(hands[left]),))],
            [Peek(0, (seat + 1) % 4, seat, seen.get(seat)) for seat in seats],
            [HeldAmong(0, (plain.table.envelope,), envelope[:1])],
            [Sighting(0, me, "reveals", (rng.choice(hands[me]),))],
        ]
    )
    turns_and_clues = [(e,) if at % 2 else (*next(clues), e) for at, e in enumerate(plain.events)]
    events = (*chain(*turns_and_clues), Accusation(0, turns % 4, envelope, True))
    deck = game_of(f"edition: {box}\nplayers: A, B, C").table.deck
    return replace(plain, events=events, table=replace(plain.table, deck=deck))


def set_up(player, game, box="Classic"):
    table = game.table
    if table.all_answer:
        player.tap("New game", "Master Detective", "Everyone who can")
    else:
        player.tap("New game", box, "The first who can")
    for seat, name in enumerate(table.players, 1):
        player.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    player.tap("Next", table.players[game.me])
    player.tap(f"{table.face_down} cards face down" if table.face_down else "No, all were dealt")
    if len(set(table.hand_sizes)) > 1:
        for name, size in zip(table.players, table.hand_sizes, strict=True):
            player.press(player.page.get_by_role("group", name=name).get_by_label(str(size)))
        player.tap("Next")
    player.tap(*table.deck.named(game.hand), "Next", "All of it")
    if game.board:
        player.tap("Cards, dice and board", *table.deck.named(table.tokens), "Two")
    else:
        player.tap(*["Cards only"] * (not table.all_answer), "Leave it out")
    player.tap("No", "No, we are about to start", table.players[0])


def enter(player, game, at):
    """Tap in one event."""
    event, table = game.events[at], game.table
    if not isinstance(event, Play):
        return _enter_clue_card(player, game, at)
    before, name = game.events[at - 1] if at else None, called(game, event.seat)
    player.saved()
    if player.page.locator("#seats [aria-pressed=true]").inner_text() != name:
        player.tap(name, within="#seats")
    match event:
        case Roll():
            player.pick(*["More"] * (event.seat != game.me), "Roll", str(event.total))
        case Move(to=None):
            player.pick(*["More"] * (event.seat != game.me), "Passage")
        case Move(to=int(room)):
            player.pick(table.deck.names[room])
        case Move(to=square):
            player.press(player.page.locator(f"rect[data-place='\"{square}\"']"))
        case Skip():
            player.pick("More", "No suggestion")
        case Accusation():
            cards = table.deck.named(event.cards)
            player.pick("More", "Accusation", name, *cards, "Right" if event.right else "Wrong")
        case Suggestion():
            has_moved = isinstance(before, Move) and before.seat == event.seat
            if game.board and event.seat == game.me and not has_moved:
                player.pick("Suggest")
                has_moved = True  # by being named
            *pair, room = table.deck.named(event.cards)
            player.pick(*pair if has_moved else (room, *pair) if name == "You" else (*pair, room))
            _enter_replies(player, game, event)
    assert event.seat not in seats_out(replace(game, events=game.events[:at]))
    return None


def _enter_clue_card(player, game, at):
    deck = game.table.deck
    match game.events[at]:
        case Sighting(holder=game.me, cards=[card]):
            player.pick("Clue card", "One player", "You", deck.names[card])
        case Sighting(cards=[card]) | HeldAmong(cards=[card]) as event:
            who = called(game, event.holder) if isinstance(event, Sighting) else "Nobody"
            player.pick("Clue card", f"A {CATEGORIES[deck.category(card)]}", deck.names[card], who)
        case Peek(holder=0):  # and the other seats' peeks, which follow it
            cards = {peek.holder: peek.card for peek in game.events[at : at + 4]}
            mine, seen = cards[game.me], cards[(game.me - 1) % 4]
            player.pick("Clue card", "Each shows", *deck.named([mine, seen]))


def _enter_replies(player, game, suggestion):
    have_a_choice = len(set(suggestion.cards) & set(game.hand)) > 1
    for show in suggestion.shows:
        player.pick(called(game, show.seat))
        if suggestion.seat == game.me or (show.seat == game.me and have_a_choice):
            player.pick(game.table.deck.names[show.card])
    if not suggestion.shows:
        player.pick("Nobody")
    elif game.table.all_answer:
        player.pick("That's all")


def called(game, seat):
    return "You" if seat == game.me else game.table.players[seat]


def gist(game):
    """All that matters of a game: not the lines, nor which passes were written out."""

    def of(event):
        if isinstance(event, Suggestion):
            replies = [(type(r), r.seat, getattr(r, "card", None)) for r in event.replies]
            return event.seat, event.cards, replies
        return replace(event, line=0)

    table = game.table
    seats = table.players, table.hand_sizes, table.unsure, table.tokens if game.board else None
    rules = table.deck, table.face_down, table.all_answer, game.board is None
    return seats, rules, game.me, game.hand, list(map(of, game.events))
