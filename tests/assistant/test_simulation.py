import json
import os

import pytest
from jsonschema import Draft202012Validator

import cluedo_cli
from cluedo_cli import Assistant
from cluedo_cli.game.editions import edition_names
from tests.helpers import SCHEMA, answer, cluedo


def test_saved_games_never_overwrite_other_files(tmp_path):
    (tmp_path / "game-000000.clue").write_text("mine")
    assert cluedo("simulate", "--games", 1, "--logs", tmp_path).status == 2
    assert (tmp_path / "game-000000.clue").read_text() == "mine"


@pytest.mark.parametrize("bots", ["logic", ",".join(["logic"] * 7), "logic,logic,wizard"])
def test_a_bad_table_is_bad_usage(bots):
    assert answer("simulate", "--bots", bots, status=2)["error"]["kind"] == "usage"


def check_record(record):
    """Each seat's log must be its own, read with no warning, and true of the deal."""
    Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": "#/$defs/whole_game"}).validate(record)
    deal = record["deal"]
    assert list(record["bots"]) == list(record["views"]) == list(deal)[: len(record["bots"])]
    for player, log in record["views"].items():
        known = (assistant := Assistant(log)).deduce()
        game = assistant.game
        assert (game.table.players[game.me], known.warnings) == (player, ())
        assert game.table.deck.named(game.hand) == deal[player]
        assert all(holder in known.holders[card] for holder in deal for card in deal[holder])
        ending = f"{record['winner']} accuses {', '.join(deal['envelope'])}; right\n"
        assert log.replace('"', "").endswith(ending)
        for turn in (line for line in log.splitlines() if not line.startswith(player)):
            shows = [reply for reply in turn.split("; ") if " shows " in reply]
            assert all(show.endswith("?") or show.startswith(player) for show in shows)


def test_records_have_the_deal_and_every_seats_log_whatever_the_jobs(tmp_path):
    bots, path = "logic,pencil,mixed", tmp_path / "games.jsonl"
    shares = answer("simulate", "--bots", bots, "--games", 3, "--seed", 4, "--records", path)
    records = list(map(json.loads, path.read_text().splitlines()))
    assert records == list(cluedo_cli.records(bots, 3, seed=4))
    assert [record["seed"] for record in records] == [4, 5, 6]
    winners = [record["bots"][record["winner"]] for record in records]
    assert all(winners.count(bot["name"]) == bot["wins"] for bot in shares["bots"])
    for record in records:
        check_record(record)


@pytest.mark.parametrize("edition", edition_names())
def test_any_box_is_played_by_two_or_more(edition):
    for bots in ("logic,pencil", "logic,pencil,pencil,pencil"):
        (record,) = cluedo_cli.records(bots, edition=edition)
        check_record(record)
        assert Assistant(record["views"]["Ann"]).game.moves_freely


def test_two_bots_leave_four_cards_face_down():
    (record,) = cluedo_cli.records("cluedo,logic", board="classic")
    check_record(record)
    assert [len(cards) for cards in record["deal"].values()] == [7, 7, 3, 4]


@pytest.mark.parametrize(("edition", "has_board"), [("german", True), ("2012", False)])
def test_a_box_with_no_known_board_is_played_freely(edition, has_board):
    options = "--edition", edition, "--board", "classic", "--records", "-"
    ran = cluedo("simulate", "--bots", "pencil,pencil,pencil", "--games", 1, *options)
    check_record(record := json.loads(ran.out))
    assert ("movement: free" in record["views"]["Bob"]) == ("board" in ran.err) != has_board


def test_records_replace_only_records_and_only_once_the_options_are_good(tmp_path):
    def status(path, bots="pencil,pencil"):
        return cluedo("simulate", "--bots", bots, "--games", 1, "--records", path).status

    (mine := tmp_path / "game.clue").write_text("mine")
    path = tmp_path / "games.jsonl"
    assert (status(path), status(path), status(path, "pencil,wizard")) == (0, 0, 2)
    assert len(path.read_text().splitlines()) == 1
    assert (status(mine), mine.read_text()) == (2, "mine")
    assert status(tmp_path) == status(tmp_path / "no/folder") == 2
    assert not os.path.exists("/dev/full") or status("/dev/full") == 2
