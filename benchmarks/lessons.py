"""Whether the review finds a planted blunder, and finds none in a game played as advised."""

import os
import random
import sys
from dataclasses import replace
from functools import partial

from benchmarks.follower import Follower, as_noted
from benchmarks.matches import FIRST_SEED, JOBS, Setting, play
from benchmarks.tables import head, row, share
from cluedo_cli import Assistant
from cluedo_cli.arena.bots import Cluedo, Logic
from cluedo_cli.arena.logs import log_lines
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import in_parallel
from cluedo_cli.game.actions import Accuse, Show, Suggest, Wait
from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.events import Move, Suggestion
from cluedo_cli.game.game import cards_shown
from cluedo_cli.game.turns import current_turn

GAMES = int(os.environ.get("GAMES", 40))  # for each row
RIVALS = tuple(BOTS[name] for name in ("logic", "mixed", "anyone"))
CHANCE = 0.5  # that a blunder is planted at each turn that allows it
WILD = 0.25  # a gamble is wild below this chance


def seen_card(bot, game, advised):
    """The advised suggestion, with a card that I was shown in place of one of its own."""
    if not isinstance(advised, Suggest) or bot.adviser.known.solved:
        return None
    shown, category = cards_shown(game, bot.seat), game.table.deck.category
    seen = [card for card in shown if shown[card] != bot.seat and card not in advised.trio]
    seen = [card for card in seen if not (game.board and category(card) == ROOM)]
    if not seen:
        return None
    card, trio = bot.rng.choice(seen), list(advised.trio)
    trio[category(card)] = card
    return Suggest(tuple(trio))


def missed_accusation(bot, game, advised):
    last = current_turn(game).last
    has_played = isinstance(last, Suggestion | Move) and last.seat == bot.seat
    return Wait() if isinstance(advised, Accuse) and bot.advice.chance == 1 and has_played else None


def wild_gamble(bot, game, advised):
    """In place of ending my turn, an accusation that the log allows but that is unlikely."""
    if advised != Wait() or bot.adviser.known.solved:
        return None
    trio = tuple(bot.rng.choice(bot.adviser.known.candidates(category)) for category in range(3))
    chance = bot.adviser.envelope_chances()[list(game.table.deck.trios()).index(trio)]
    return Accuse(trio) if 0 < chance < WILD else None


def needless_card(bot, game, advised):
    if not isinstance(advised, Show):
        return None
    asking = current_turn(game).last
    seen = cards_shown(replace(game, me=None), asking.seat)
    new = [card for card in asking.cards if card in game.hand and card not in seen]
    return Show(new[0]) if new and advised.card in seen else None


BLUNDERS = {
    "A card already seen": seen_card,
    "A missed sure accusation": missed_accusation,
    "A wild gamble": wild_gamble,
    "A needless new card shown": needless_card,
}


class Forgetful(Logic):
    """Often asks again for a card that it has seen. Few other rivals offer a needless card."""

    def pick(self, game, candidates):
        category = game.table.deck.category
        shown = cards_shown(game, self.seat)
        seen = [
            c for c in shown if shown[c] != self.seat and category(c) == category(candidates[0])
        ]
        return self.rng.choice(seen if seen and self.rng.random() < 0.5 else candidates)


def reviewed(played, mine, me):
    """My log as read back, and the lines of its lessons."""
    seen = played.end.seen_by(mine)
    assistant = Assistant(
        "\n".join(log_lines(as_noted(seen) if issubclass(me, Follower) else seen))
    )
    return assistant.game, [lesson.line for lesson in assistant.replay(by_line=False).lessons]


def planted(blunder, me, on_board, number):
    """Whether the first lesson is the planted move, or None if the game gave no chance to plant."""
    rng, events = random.Random(f"blunder {number}"), []

    class Blundering(me):
        def act(self, game):
            advised = super().act(game)
            wrong = None if events else blunder(self, game, advised)
            is_rare = blunder in (missed_accusation, needless_card)
            if wrong is None or not (is_rare or rng.random() < CHANCE):
                return advised
            is_new_event = isinstance(wrong, Suggest | Accuse)
            noted = as_noted(game) if me is Follower else game
            # An accusation takes the place of the skip that would have ended the turn.
            is_new_event &= not (isinstance(wrong, Accuse) and noted.events[-1] not in game.events)
            events.append(len(noted.events) if is_new_event else len(noted.events) - 1)
            return wrong

    rivals = (Forgetful,) * 2 if blunder is needless_card else RIVALS
    mine, played = play(Blundering, Setting(rivals, on_board), number)
    if not events:
        return None
    game, lines = reviewed(played, mine, me)
    return lines[:1] == [game.events[events[0]].line]


def with_another_seed(me):
    """It plays as advised, but from other deals than the review draws, as with `--seed`."""
    return type(me.__name__, (me,), {"seed": 99})


def has_no_lesson(me, is_same_seed, on_board, number):
    bot = me if is_same_seed else with_another_seed(me)
    mine, played = play(bot, Setting(RIVALS, on_board), number)
    _, lines = reviewed(played, mine, bot)
    return not lines


def results(work, games):
    """The results of so many games that have one."""
    found = []
    for result in in_parallel(work, range(FIRST_SEED, FIRST_SEED + 10 * games), JOBS):
        if result is not None:
            found.append(result)
        if len(found) == games:
            break
    return found


def blunders(on_board=False, me=Cluedo):
    head("Planted", "Games", "The first lesson is that move")
    for name, blunder in BLUNDERS.items():
        found = results(partial(planted, blunder, me, on_board), GAMES)
        row(name, len(found), share(found))


def advised(on_board=False, me=Cluedo):
    head("Played as advised", "Games", "No lesson")
    for name, is_same_seed in (("With the review's seed", True), ("With another seed", False)):
        found = results(partial(has_no_lesson, me, is_same_seed, on_board), GAMES)
        row(name, len(found), share(found))


def board():
    blunders(on_board=True)
    advised(on_board=True)


def follower():
    blunders(on_board=True, me=Follower)
    advised(on_board=True, me=Follower)


PARTS = {part.__name__: part for part in (blunders, advised, board, follower)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
