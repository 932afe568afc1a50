"""The page as a player meets it."""

from itertools import product

import pytest
from playwright.sync_api import expect

from cluedo_cli.game.editions import edition_names
from cluedo_cli.game.events import Suggestion
from tests import tapped_games
from tests.browser import LAPTOP, PHONE, Player, chromium
from tests.helpers import GAME, ROOT, TABLE, answer, cluedo, game_of, require, sized
from tests.observed import Table
from tests.serving import Server
from tests.tapped_evening import TappedEvening

FIRST_TURN = f"{TABLE}Ann suggests Plum, Rope, Library; Cyd shows Rope\n"
BOBS_TAPS = ("Green", "Candlestick", "Lounge", "Dee")
BOBS_TURN = "Bob suggests Green, Candlestick, Lounge; Dee shows ?"
CYDS_TAPS = ("Peacock", "Revolver", "Kitchen", "Bob")
CYDS_TURN = "Cyd suggests Peacock, Revolver, Kitchen; Bob shows ?"
CLASSIC_ROOMS = game_of(TABLE).table.deck.rooms
SIX = "Christopher, Bo, Alexandra, Dee, Gran, Max"
# Players, screen and board. Ten players need a box that has no board.
SOME_TABLES = [(2, LAPTOP, True), (4, PHONE, True), (6, LAPTOP, False), (10, PHONE, False)]
ALL_TABLES = [
    (players, size, board)
    for players, size, board in product((2, 4, 6, 10), (PHONE, LAPTOP), (False, True))
    if not (board and players == 10)
]


@pytest.fixture(scope="module")
def browser():
    require("chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


@pytest.fixture
def server(browser, folder, tmp_path):
    with Server(folder, tmp_path) as running:
        yield running


@pytest.fixture
def path(folder):
    (folder / "game.clue").write_text(FIRST_TURN)
    return folder / "game.clue"


@pytest.fixture
def phone(browser, server, path):
    """It is Bob's turn."""
    with Player(browser, server) as player:
        player.open("/game/game.clue")
        yield player


def added(path):
    return path.read_text().removeprefix(FIRST_TURN).splitlines()


@pytest.mark.parametrize(("players", "size", "board"), sized(SOME_TABLES, ALL_TABLES))
def test_the_saved_log_is_the_game_that_was_played(browser, server, folder, players, size, board):
    make = tapped_games.on_the_board if board else tapped_games.with_cards_only
    game = make(players + size[0], players, sized(max(players, 6), 30))
    with Player(browser, server, size) as player:
        tapped_games.set_up(player, game)
        for at, event in enumerate(game.events):
            before = player.taps
            tapped_games.enter(player, game, at)
            if isinstance(event, Suggestion) and event.seat != game.me and not board:
                further = len(event.shows) if game.table.all_answer else 0
                named = len(set(event.cards) & set(game.hand)) > 1
                assert player.taps - before <= 4 + further + named
        player.sees("won at turn")
        (saved,) = folder.glob("*.clue")
        assert tapped_games.gist(game_of(saved.read_text())) == tapped_games.gist(game)

        before = player.taps
        player.tap("Next game", *game.table.deck.named(game.hand), "Next", "Bob")
        player.saved()
        assert player.taps - before - len(game.hand) <= 3
        (following,) = set(folder.glob("*.clue")) - {saved}
        assert game_of(following.read_text()).table.players == game.table.players


def test_a_turn_takes_four_taps_and_no_scrolling_in_every_box(browser, server, folder):
    with Player(browser, server) as player:
        for box in edition_names():
            log = f"edition: {box}\nanswers: first\nplayers: {SIX}\n"
            (folder / f"{box}.clue").write_text(log)
            deck = game_of(log).table.deck
            cards = [max(deck.named(kind), key=len) for kind in deck.categories]
            player.open(f"/game/{box}.clue")
            player.pick(*cards, "Alexandra")
            player.saved()
            (turn,) = game_of((folder / f"{box}.clue").read_text()).events
            assert (deck.named(turn.cards), turn.shows[0].seat) == (cards, 2)
            player.tap("Notes")
            player.look()


def test_whatever_was_not_caught_can_be_left_out(phone, path):
    phone.pick("Didn't catch it", "Revolver", "Kitchen", "Someone did")
    phone.pick("Plum", "Didn't catch it", "Lounge", "Didn't catch it")
    phone.tap("You", within="#seats")
    phone.pick("Ballroom", "White", "Revolver", "Bob", "Didn't catch it")
    phone.saved()
    assert added(path) == [
        "Bob suggests ?, Revolver, Kitchen; someone shows ?",
        "Cyd suggests Plum, ?, Lounge; Dee is skipped; Ann is skipped; Bob is skipped",
        "Ann suggests White, Revolver, Ballroom; Bob shows ?",
    ]


def test_i_am_told_at_once_that_i_can_answer_and_then_with_which_card(phone, path):
    phone.pick("Mustard", "Knife", "Lounge")
    phone.sees("You can show Mustard or Knife")
    assert phone.page.locator("#options .dim").all_inner_texts() == ["Nobody"]
    phone.pick("You")
    phone.sees("Show ", within=".order")
    phone.pick("Mustard")
    phone.tap("Notes")
    phone.sees("YOU HAVE SHOWN Bob Mustard")
    assert added(path) == ["Bob suggests Mustard, Knife, Lounge; Ann shows Mustard"]


def test_all_that_is_not_a_suggestion_is_under_more(phone, path):
    phone.pick("More", "No suggestion", "More", "I saw a card", "Dee")
    phone.tap("Rooms")
    phone.pick("Kitchen")
    phone.pick(
        "More", "Accusation", "Cyd", "Plum", "Rope", "Hall", "Wrong", "More", "Left the game", "Dee"
    )
    phone.pick("More", "Note")
    phone.page.get_by_label("A note").fill("<b>Dee</b> went home")
    phone.tap("Save")
    phone.pick("More", "Accusation", "You", *["Didn't catch it"] * 3, "Right")
    phone.sees("You won")
    assert added(path) == [
        "Bob skips",
        "Dee has Kitchen",
        "Cyd accuses Plum, Rope, Hall; wrong",
        "Dee leaves",
        "# <b>Dee</b> went home",
        "Ann wins",
    ]
    phone.tap("Turns")
    phone.sees("# <b>Dee</b> went home")


def test_my_turn_starts_with_the_rooms_by_merit_and_two_taps_take_the_advice(phone, path):
    phone.tap("You", within="#seats")
    phone.sees("Best first")
    rooms = [room.split("\n")[0] for room in phone.page.locator("#options > *").all_inner_texts()]
    advised = answer("advise", "--assume", "Dee skips", path)["rooms"]
    assert rooms[0] == advised[0]["room"] and sorted(rooms) == sorted(CLASSIC_ROOMS)
    phone.pick("Lounge", "Why?")
    phone.sees(", Lounge", within="dialog h2")
    phone.tap("Close")
    phone.pick("★", "Didn't catch it")
    phone.saved()
    (cards,) = [room["cards"] for room in advised if room["room"] == "Lounge"]
    assert added(path)[0].startswith(f"Ann suggests {', '.join(cards)}; ")


@pytest.mark.parametrize(("box", "label"), [("2016", "2016"), ("german 2016", "German 2016")])
def test_a_whole_game_with_clue_cards_takes_no_more_taps(browser, server, folder, box, label):
    game = tapped_games.with_clue_cards(len(box), box, sized(7, 30))
    with Player(browser, server) as player:
        tapped_games.set_up(player, game, label)
        for at, event in enumerate(game.events[:-1]):
            before = player.taps
            tapped_games.enter(player, game, at)
            is_mine = isinstance(event, Suggestion) and event.seat == game.me
            has_a_choice = len(set(getattr(event, "cards", ())) & set(game.hand)) > 1
            assert player.taps - before <= 4 + (is_mine or has_a_choice)
        tapped_games.enter(player, game, len(game.events) - 1)
        player.sees("won at turn")
        (saved,) = folder.glob("*.clue")
        assert tapped_games.gist(game_of(saved.read_text())) == tapped_games.gist(game)


def test_my_best_card_is_starred_for_a_clue_card_and_where_everyone_answers(phone, path):
    table = TABLE.replace("White", "Orchid")
    path.write_text(f"edition: 2016\nanswers: all\n{table}Bob peeks at Ann and sees Knife\n")
    phone.page.reload()
    phone.pick("Clue card", "Each shows")
    phone.sees("★ Knife. Bob has seen it before")
    phone.pick("Cancel", "Clue card", "A weapon")
    phone.sees("if you may choose")
    phone.pick("Cancel")
    phone.tap("Bob", within="#seats")
    phone.pick("Mustard", "Knife", "Lounge", "You")
    phone.sees("Knife", within="#options .star")


def test_the_board_fits_a_phone_and_a_tap_near_a_square_enters_no_room(phone, path):
    seats = "players: Ann as Scarlet, Bob as Plum, Cyd as Green\nme: Ann\nboard: classic\n"
    path.write_text(f"{seats}Ann rolls 8\n")
    phone.page.reload()
    phone.tap("Board")
    phone.sees("Where to?")
    board, dock = (phone.page.locator(part).bounding_box() for part in (".board", "#dock"))
    assert board["height"] > 330 and board["y"] + board["height"] <= dock["y"]
    door = phone.page.locator("[data-place='\"F19\"']").bounding_box()
    phone.page.mouse.click(door["x"] + door["width"] / 2, door["y"] + door["height"] * 1.8)
    phone.sees("Bob suggests which")
    assert path.read_text().endswith("Ann moves to F19\n")
    phone.tap("Turns")
    phone.sees("Ann stops 2 steps from the Lounge")
    phone.tap("Undo", "Play")
    phone.pick("The corridor")
    phone.saved()
    assert path.read_text().endswith("Ann rolls 8\nAnn skips\n")


def test_a_cell_says_why_or_what_if_and_one_tap_hides_it_all(phone, path):
    phone.tap("Notes")
    phone.press(phone.page.get_by_label("Plum, Bob: no"))
    phone.sees("turn 1", within="dialog")
    phone.tap("Close")
    phone.press(phone.page.get_by_label("Green, Envelope"))
    phone.sees("still open", within="dialog")
    phone.tap("What if the envelope has it")
    phone.sees("Green is in the envelope", within="dialog")
    phone.tap("Close", "Hide")
    phone.page.reload()
    assert phone.page.inner_text("body").split() == [
        "game",
        "Show",
        "Hidden.",
        "Tap",
        "to",
        "look",
        "again.",
    ]
    assert added(path) == []


def test_any_turn_can_be_changed_deleted_or_put_in(phone, path):
    phone.pick(*BOBS_TAPS)
    phone.saved()
    before = phone.taps
    phone.tap("Turns", "1")
    phone.tap("Library", within="#picks")
    phone.pick("Ballroom")
    phone.sees("Ann suggests Plum, Rope, Ballroom", within="#turns")
    assert phone.taps - before <= 5
    phone.tap("2")
    phone.tap("Dee", within="#picks")
    phone.pick("Cyd")
    phone.sees("Lounge; Cyd shows", within="#turns")
    phone.tap("1")
    phone.pick("Add a turn before it", "White", "Revolver", "Kitchen", "Nobody")
    phone.sees("Dee suggests White", within="#turns")
    phone.tap("2")
    phone.pick("Delete")
    phone.saved()
    assert path.read_text().splitlines()[3:] == [
        "Dee suggests White, Revolver, Kitchen; nobody shows",
        "Bob suggests Green, Candlestick, Lounge; Cyd shows ?",
    ]


def test_undo_names_what_it_undoes_and_redo_brings_it_back(phone, path):
    phone.pick(*BOBS_TAPS)
    phone.tap("Undo Bob's turn")
    phone.sees("Undid Bob's turn")
    assert added(path) == []
    phone.tap("Redo")
    phone.sees("Redid")
    assert added(path) == [BOBS_TURN]


def test_a_clash_and_a_mistyped_line_are_mended_by_a_tap(phone, path):
    phone.pick("Green", "Rope", "Lounge", "Dee")
    phone.sees("can't be true")
    assert added(path) == ["# unsettled: Bob suggests Green, Rope, Lounge; Dee shows ?"]
    phone.press(phone.page.locator(".offer").first)
    phone.type("Cyd sugests peacock revolver kitchin, bob had one")
    phone.press(phone.page.locator(".offer", has_text=CYDS_TURN))
    phone.sees(f"From: {CYDS_TURN}")
    assert cluedo("check", path).status == 0
    assert [event.seat for event in game_of(path.read_text()).events] == [0, 1, 2]


def test_the_set_up_is_corrected_in_mid_game(phone, path):
    phone.press(phone.page.get_by_label("Menu"))
    phone.tap("Correct the set-up")
    phone.page.get_by_label("Cyd's name").fill("Sid")
    phone.tap("Your hand", "Hall", "Lounge", "Save")
    phone.sees("Sid holds the Rope")
    game = game_of(path.read_text())
    assert "Lounge" in game.table.deck.named(game.hand) and "Hall" not in path.read_text()


def test_a_wrong_card_in_my_hand_is_picked_again_and_the_turn_is_kept(phone, path):
    phone.tap("You", within="#seats")
    phone.pick("Hall", "Plum", "Revolver", "Bob", "Hall", "Go on with the game")
    phone.sees("Bob suggests which suspect")
    phone.tap("The set-up", "Hall", "Lounge", "Save")
    phone.sees("Bob holds the Hall")
    assert len(game_of(path.read_text()).hand) == 5


def test_i_can_accuse_after_my_suggestion_though_the_next_player_is_up(phone, path):
    phone.tap("You", within="#seats")
    phone.pick("Kitchen", "Plum", "Revolver", "Nobody", "★ Accuse", "Right")
    phone.sees("You won")
    assert added(path)[-1] == "Ann accuses Plum, Revolver, Kitchen; right"


def test_back_closes_one_thing_at_a_time_and_then_leaves(phone, path):
    phone.pick("Green", "Rope")
    phone.press(phone.page.get_by_label("Menu"))
    for left in ("which room", "which weapon", "which suspect"):
        phone.page.go_back()
        phone.page.wait_for_selector("dialog", state="hidden")
        phone.sees(left)
    phone.page.go_back()
    phone.sees("Your games")
    assert added(path) == []


def test_two_quick_backs_take_back_two_picks(phone):
    phone.pick("Green", "Rope")
    phone.page.evaluate("history.go(-2)")
    phone.sees("Bob suggests which suspect")


def test_picks_outlast_more_and_a_typed_deck_outlasts_back(phone, path):
    phone.pick("Green", "Candlestick", "More", "Cancel", "More", "I saw a card", "Dee", "Plum")
    phone.pick("Lounge", "Dee")
    phone.saved()
    assert added(path) == ["Dee has Plum", BOBS_TURN]
    phone.open("/new")
    phone.tap("Another deck")
    phone.page.get_by_label("One on each").fill("Gran\nGramps\nThe cat")
    phone.tap("Next", "‹ Back")
    phone.sees("Your suspects")
    expect(phone.page.get_by_label("One on each")).to_have_value("Gran\nGramps\nThe cat")


def test_there_is_one_row_of_names_at_a_time(phone, path):
    phone.pick(*BOBS_TAPS[:3])
    assert not phone.page.locator("#seats").is_visible()
    phone.pick("Dee")
    phone.tap("Turns", "2")
    phone.tap("Dee", within="#picks")
    assert not phone.page.locator("#seats").is_visible()
    phone.tap("Bob", within="#picks")
    phone.pick("Cyd")
    phone.saved()
    assert added(path) == [BOBS_TURN.replace("Bob", "Cyd")]


def test_my_show_is_saved_with_the_link_down_and_i_am_asked_which_card(phone, server, path):
    server.kill()
    phone.pick("Mustard", "Knife", "Lounge", "You")
    phone.sees("Which card do you show Bob?")
    phone.pick("Later", *CYDS_TAPS)
    server.start()
    phone.sees("WHICH CARD DID YOU SHOW BOB IN TURN 2?")
    assert added(path) == ["Bob suggests Mustard, Knife, Lounge; Ann shows ?", CYDS_TURN]
    phone.tap("Knife", within="#play")
    phone.saved()
    assert added(path) == ["Bob suggests Mustard, Knife, Lounge; Ann shows Knife", CYDS_TURN]


def test_with_the_link_down_the_pad_follows_a_skip_and_an_undo(phone, server, path):
    server.kill()
    phone.pick(*BOBS_TAPS, "More", "No suggestion")
    phone.sees("Dee suggests which suspect")
    phone.tap("Undo")
    phone.pick(*CYDS_TAPS)
    server.start()
    phone.saved()
    assert added(path) == [BOBS_TURN, CYDS_TURN]


def test_an_entry_that_the_disk_refuses_stays_with_the_browser(phone, path):
    (draft := path.with_name(".game.clue.tmp")).mkdir()
    phone.pick(*BOBS_TAPS)
    phone.sees("the log is unchanged. 1 entry is kept here")
    draft.rmdir()
    phone.saved()
    assert added(path) == [BOBS_TURN]


def test_a_link_that_drops_in_mid_reply_is_out_of_touch(phone):
    phone.page.route("**/tap", lambda route: route.fulfill(status=200, body='{"after": "1'))
    phone.pick(*BOBS_TAPS)
    phone.sees("Out of touch")


@pytest.mark.parametrize("seed", range(sized(1, 12)))
def test_the_file_means_just_what_was_tapped(browser, server, folder, seed):
    table, path = Table(seed), folder / "game.clue"
    path.write_text(table.opening)
    with Player(browser, server) as player:
        player.open("/game/game.clue")
        evening = TappedEvening(player, server, table, path)
        for step in table.rng.sample(evening.steps, len(evening.steps)):
            evening.turn()
            step()
            player.saved()
            table.check(path)


def test_a_turn_can_be_entered_by_keyboard(phone, path):
    keys = phone.page.keyboard
    for label in BOBS_TAPS:
        for _ in range(30):
            keys.press("Tab")
            if phone.page.locator("#options :focus").all_inner_texts() == [label]:
                break
        keys.press("Enter")
        assert phone.page.locator("#prompt:focus").count() == 1
    phone.saved()
    assert added(path) == [BOBS_TURN]


def test_a_double_tap_picks_one_card(phone):
    phone.page.clock.install()
    phone.page.clock.pause_at("2100-01-01")
    phone.find("Plum", "#options").dblclick()
    assert phone.page.locator("#picks button").all_inner_texts() == ["Plum", "Weapon", "Room"]


def test_no_tap_is_lost_to_a_reload_a_dropped_link_or_a_killed_server(phone, server, path):
    phone.pick(*BOBS_TAPS[:2])
    phone.page.reload()
    server.kill()
    phone.pick(*BOBS_TAPS[2:], *CYDS_TAPS)
    phone.sees("Out of touch with the computer. 2 entries are kept")
    phone.page.close()
    server.start()
    phone.page = phone.context.new_page()
    phone.open("/game/game.clue")
    phone.sees("Undo Cyd's turn")
    assert added(path) == [BOBS_TURN, CYDS_TURN]


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_tap_whose_answer_was_lost_is_saved_once(phone, server, path, is_restarted):
    def lose_the_answer(route):
        route.fetch()
        if is_restarted:
            server.kill()
            server.start()
        route.abort()

    phone.page.route("**/tap", lose_the_answer, times=1)
    phone.pick(*BOBS_TAPS, *CYDS_TAPS)
    phone.saved()
    assert added(path) == [BOBS_TURN, CYDS_TURN]


def test_what_another_program_writes_appears_and_a_stale_tap_is_asked_about(phone, path):
    phone.pick(*BOBS_TAPS[:3])
    cluedo("add", path, "Bob skips")
    phone.sees("From: Bob skips")
    phone.pick("Dee")
    phone.sees("The game had moved on")
    assert added(path) == ["Bob skips"]
    phone.tap("Save it too")
    phone.saved()
    assert added(path) == ["Bob skips", BOBS_TURN]


def test_an_undo_on_a_sleeping_page_takes_back_no_later_turn(phone, path):
    phone.sees("Undo your turn")
    phone.page.route("**/state?*", lambda route: route.abort())
    phone.page.route("**/advice?*", lambda route: route.abort())
    phone.page.reload()
    cluedo("add", path, "Bob skips")
    phone.tap("Undo your turn")
    phone.sees("The log had changed")
    assert added(path) == ["Bob skips"]


def test_practice_on_the_board_gives_a_hint_only_on_request(browser, server, folder):
    with Player(browser, server, color_scheme="dark") as player:
        player.tap("Practise with bots", "2", "Deal")
        for _ in range(8):
            player.saved()
            assert player.page.locator(".order, .star").count() == 0
            if "Where to" in player.page.inner_text("#prompt"):
                player.page.reload()
                player.page.wait_for_selector("body[data-tab=board]")
                player.tap("Hint")
                player.press(player.page.locator("#pad .star"))
            else:
                player.press(player.page.locator("#options button").first)
        player.press(player.page.get_by_label("Menu"))
        player.tap("Give up", "Give up")
        player.pick("Review")
        player.sees("The deal")
        (saved,) = folder.glob("*.clue")
        game = game_of(saved.read_text())
        assert any(event.seat == game.me for event in game.events[:-1])


@pytest.mark.parametrize("size", sized([PHONE], [PHONE, LAPTOP]))
def test_a_pasted_game_is_reviewed_tried_again_renamed_and_downloaded(
    browser, server, folder, size
):
    text = (ROOT / "examples/finished.clue").read_text()
    with Player(browser, server, size) as player:
        player.tap("Bring in a log")
        player.page.get_by_label("paste").fill(text)
        player.tap("Open it", "Review", "Try that move again")
        player.sees("Back at turn")
        player.tap("‹ The review", "Step through", "Later", "Later")
        player.sees("2 of")
        player.open("/games")
        player.tap("The season")
        player.sees("Won 1 of 1 game")
        player.tap("‹ Games", "Rename")
        player.page.get_by_label("New name").fill("Boxing Day")
        player.tap("Rename")
        with player.page.expect_download() as coming:
            player.tap("Download")
        assert coming.value.suggested_filename == "Boxing Day.clue"
        assert coming.value.path().read_text() == (folder / "Boxing Day.clue").read_text() == text


def test_names_and_comments_stay_text(browser, server, folder):
    name = "<img src=x onerror=alert(1)>'"
    (folder / "a.clue").write_text(GAME.replace("Bob", f'"{name}"') + "# </script><i>hi\n")
    with Player(browser, server, LAPTOP) as player:
        player.sees(name)
        for address in ("/game/a.clue", "/game/a.clue/review/2", "/game/a.clue/mend", "/season"):
            player.open(address)
            assert player.page.locator("img, i").count() == 0
        player.open("/game/a.clue")
        player.sees(name, within="#seats")
        player.sees("# </script><i>hi")


def test_a_puzzle_is_solved_by_nudges_and_marks_and_prints_on_one_sheet(browser, server, folder):
    with Player(browser, server) as player:
        player.tap("Today's puzzles", "Hard", "Nudge me", "Which turns", "Show me the proof")
        player.sees("(turn ", within="dialog")
        player.tap("Close", "Notes")
        player.press(player.page.locator("#notes .marked").first)
        player.saved()
        (saved,) = folder.glob("*.clue")
        assert saved.read_text().splitlines()[-1].startswith("# mark: envelope lacks ")
        player.pick("Accuse", *answer("deduce", saved)["envelope"].values(), "Accuse")
        player.sees("Right! It was")
        player.press(player.page.get_by_label("Menu"))
        player.tap("Print it")
        player.sees("You hold")
        for paper in ("A4", "Letter"):
            margin = dict.fromkeys(("top", "bottom"), "15mm")
            assert player.page.pdf(format=paper, margin=margin).count(b"/Type /Page\n") == 1
