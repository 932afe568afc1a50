"""A whole game typed at the full screen, which is read after every turn."""

import re

from cluedo_cli import Assistant
from cluedo_cli.assistant.overview import before_the_news, news_of, outlook_of
from cluedo_cli.wording.prose import percent
from tests import brute
from tests.emulator import Emulator
from tests.helpers import keys_for


def story_for(seed, players, turns):
    return brute.random_game(seed, players, turns, down=4 * (players == 2))


def headers_of(story):
    return [line for line in story.lines if ":" in line]


def set_up(table, story):
    """Answer the questions. Nobody counts the rivals' cards."""
    table.answer("Edition", "")
    table.answer("Players", ", ".join(story.players))
    table.answer(r"\[Ann\]", story.me)
    table.answer(r"(down|dealt|none)\]:", "")
    if len(story.players) in (4, 5):
        table.answer(r"unknown\]", "")
    table.answer(r"Your .* cards", hand_keys(story))
    table.until("How much help")
    table.send("\r\r\r\r\r")  # all help, no board, no token, not begun, and Ann starts
    table.until("Ann's turn>")


def hand_keys(story):
    return " ".join(card[:2].lower() for card in sorted(story.truth[story.me]))


def entries_for(story, line):
    """Where I show, the card is typed only if I have a choice, and then after the advice."""
    keys, (asking, *replies) = keys_for(line), line.split("; ")
    if not replies[-1].startswith(f"{story.me} shows"):
        return [keys]
    *trio, me, card = keys.split()
    if sum(card in asking for card in story.truth[story.me]) == 1:
        return [" ".join([*trio, me])]
    return [" ".join(trio + [me] * (len(replies) > 1)), card[:2]]


def has_words(table, text):
    """In order, however they are broken into lines, and whatever stands beside them."""
    on_screen = iter(table.text.split())
    return all(word in on_screen for word in text.split())


def check_screen(table, assistant, in_turn, with_advice):
    """What must always be in view. `assistant` has read the file for itself."""
    assert table.rows[-1] == f"{in_turn}'s turn>"
    for card, chances in assistant.odds().cards.items():
        if chance := chances["envelope"]:
            value = "(100%|yes)" if chance == 1 else percent(chance)
            assert re.search(rf"\b{card[:7]}[\w ~]*? +{value}", table.text), (card, table.text)
    assert "envelope" in table.text or "enve~" in table.text
    assert has_words(
        table, " ".join(["New:", *news_of(assistant, before_the_news(assistant)).split()[:4]])
    ), table.text
    if with_advice:
        rooms = outlook_of(assistant, assistant.advise(), None).move.rooms_text
        headline = rooms.headline[0].lower() + rooms.headline[1:]
        assert has_words(table, f"move: {headline}."), table.text
        for row in rooms.rows[: 1 if table.screen.columns < 80 else None]:
            assert has_words(table, f"{row.label}: {row.pair}"), table.text


def play_whole(path, story, size, later_size, advice_every=1):
    """Gives the keys that each rival's turn took."""
    turns, keys = story.lines[len(headers_of(story)) :], []
    with Emulator(path, size=size) as table:
        set_up(table, story)
        for count, line in enumerate(turns, 1):
            player, before = line.split()[0], table.keys
            first, *then = entries_for(story, line)
            table.send(first)
            table.until(f"> {first}$")
            assert has_words(table, f"saves: {line.split(';')[0]}".rsplit(" ", 1)[0]), table.text
            table.enter("", "Saved")
            for card in then:
                table.enter(card, "'s turn>")
            keys += [table.keys - before] * (player != story.me)
            if count == len(turns) // 2:
                table.resize(*later_size)
            table.until(r"Your (next )?move:")
            number, saved = list(enumerate(path.read_text().splitlines(), 1))[-1]
            assert has_words(table, f"Saved line {number}: {saved}"), table.text
            assistant = Assistant(path.read_text())
            check_screen(table, assistant, story.after(player)[0], count % advice_every == 0)
        table.enter(f"I accuse {', '.join(story.truth['envelope'])}, right", "Game over>")
        table.send("\x04")
        assert table.ending() == 0
    return keys
