import json
import random
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log.names.declared import key_of
from cluedo_cli.log.names.players import off_seat
from cluedo_cli.log.reader import read_log
from cluedo_cli.log.records import typed_text
from cluedo_cli.log.storage.sources import sources_in
from cluedo_cli.log.syntax.tokens import phrase_of
from cluedo_cli.log.syntax.vocabulary import COLUMNS, ENGLISH, HEADERS, RESERVED, WORDS
from cluedo_cli.log.writer import canonical_lines, records_of
from tests import brute
from tests.helpers import CASES, GAME, ROOT, TABLE, answer, cluedo, meaning, sized

LOGS = {
    **{path.name: path.read_bytes() for path in (CASES / "typed").iterdir()},
    **{path.name: path.read_bytes() for path in (ROOT / "examples").glob("*.clue")},
    **{f"random {seed}": brute.small_game(seed).text.encode() for seed in range(12)},
    "no table": b"Scarlet suggests Plum, Rope, Library; Green passes; White shows ?",
    "odd names": b'players: "Tom and Jerry", R2-D2, [red]Zed\nR2-D2 has Rope\n[red]Zed lacks Hall',
}


@pytest.mark.parametrize("name", LOGS)
def test_both_forms_round_trip(name):
    log = LOGS[name]
    text, export = cluedo("fmt", log=log).out, json.dumps(answer("fmt", log=log))
    assert cluedo("fmt", log=text).out == text == cluedo("fmt", log=export).out
    verdict = cluedo("odds", log=log)
    for copy in (text, export):
        again = cluedo("odds", log=copy)
        assert again.status == verdict.status
        assert again.out == verdict.out


def test_comments_and_titles_are_kept():
    log = f"Friday\n{GAME}# Dee looks cross\nbob has lounge # he dropped it\n"
    text = cluedo("fmt", log=log).out
    assert text.startswith("# Friday\n")
    assert text.endswith("# Dee looks cross\nBob has Lounge  # he dropped it\n")


def test_an_export_keeps_the_line_numbers():
    export = cluedo("fmt", "--json", log=f"\n\n{GAME}\n\nBob has Plum").out
    assert answer("check", log=export, status=3)["error"]["lines"] == [6, 12]


def test_several_exports_in_one_stream_are_several_logs():
    exports = cluedo("fmt", "--json", CASES / "face-up.clue", CASES / "two-players.clue").out
    assert len(cluedo("deduce", "--json", log=exports).out.splitlines()) == 2


ODD_NAMES = [
    *("Tom and Jerry", "R2-D2", "Ann B.", "J.R.", "Bedroom (blue)", "Who?", "a/b", "Al, Jr", "x"),
    *("[ ] Zed", "x // y", "A -> B", "Me: Too", "1", "7 Up", "H12", "Player 1", "Round 2", "T3"),
    *("Ann", "Lee", "Ann Lee", "Ann Rope", "Plum Rope", "Lib", "Kit", "Mrs", "Miss Plum", "red"),
    *("Plum, Rope", "Has Left Now", "The End", "N/A", "O'Neil", "Zoë", "名前", "👍", "A", "-Al"),
    *("Plum", "Scarlet", "Rope", "Hall", "Lead", "Pipe", "Dining", "Bob “Boss” Day", "Ann's"),
]
LANGUAGE = sorted({" ".join(phrase) for phrase in (*WORDS, *HEADERS, *COLUMNS)} | ENGLISH)
COMMON = sorted(ENGLISH | {" ".join(phrase) for phrase in (*HEADERS, *COLUMNS)})


def random_names(rng, count):
    names = {}
    while len(names) < count:
        words = [rng.choice(rng.choice([COMMON, LANGUAGE])).title() for _ in range(2)]
        name = rng.choice([rng.choice(ODD_NAMES), rng.choice(ODD_NAMES), words[0], " ".join(words)])
        if key_of(name) not in RESERVED and not off_seat(phrase_of(name)):
            names.setdefault(key_of(name), name)
    return list(names.values())


def random_headers(rng):
    """The headers of an export, with names drawn from all that could be taken for other things."""
    players, cards = random_names(rng, rng.randint(3, 5)), random_names(rng, 12)
    headers = {"suspects": cards[:5], "weapons": cards[5:8], "rooms": cards[8:]}
    if rng.random() < 0.3:
        headers, cards = {}, ["Scarlet", "Mustard", "White", "Green", "Plum", "Rope", "Hall"]
    tokens = rng.sample([*cards[:5], None, None], len(players))
    sizes = [1] * len(players)
    sizes[-1] = (12 if headers else 21) - 5 - sum(sizes[:-1])
    seats = zip(players, tokens, sizes, strict=True)
    headers["players"] = [{"name": n, "token": t, "hand_size": size} for n, t, size in seats]
    headers |= {"me": players[0], "first": players[1], "answers": rng.choice(["first", "all"])}
    headers |= {"hand": [cards[-1]], "face up": [cards[-2]], "face down": 1, "board": "none"}
    return [{"header": key, "value": value} for key, value in headers.items()]


def random_events(rng, table):
    """One or two events of any kind, which need not keep the rules."""
    player, other = rng.sample(table.players, 2)
    trio = [table.deck.names[rng.choice(cards)] for cards in table.deck.categories]
    cards = rng.sample(table.deck.names, rng.randint(1, 4))
    holder = rng.choice([other, other, "envelope", "pile"])
    replies = [
        {"player": table.players[seat], "showed": False}
        | rng.choice(
            [
                {},
                {"showed": True},
                {"showed": True, "card": rng.choice(trio)},
                {"showed": None, "skipped": True},
                {"showed": None, "may_have_shown": True},
            ]
        )
        for seat in table.after(table.players.index(player))[: rng.randint(0, 4)]
    ]
    if rng.random() < 0.2:
        trio[rng.randrange(3)] = None
    kinds = [
        *[{"kind": "suggestion", "cards": trio, "replies": replies, "nobody_shows": False}] * 6,
        {"kind": "accusation", "cards": rng.choice([trio, [None] * 3]), "right": False},
        *({"kind": kind} for kind in ("skip", "leave", "passage", "stay")),
        {"kind": "roll", "total": 7},
        {"kind": "move", "square": "F7"},
        {"kind": "move", "room": table.deck.rooms[0]},
        {"kind": "peek", "holder": holder} | rng.choice([{}, {"card": cards[0]}]),
    ]
    facts = [{"kind": v, "holder": holder} for v in ("has", "lacks", "has one of", "reveals")]
    facts += [{"kind": "nobody has"}, {"kind": "someone has"}]
    facts += [{"kind": "someone has", "holders": [player, other]}]
    events = [{"player": player} | kind for kind in kinds] + [f | {"cards": cards} for f in facts]
    return rng.sample(events, rng.choice([1, 1, 2]))


def log_of(data):
    return read_log(next(sources_in(data.encode())))


def export_text(records):
    return json.dumps({"format": 1, "source": None, "warnings": [], "log": records})


def random_log(seed):
    rng = random.Random(seed)
    records = random_headers(rng)
    table = log_of(export_text(records)).game.table
    for _ in range(16):
        longer = [*records, {"events": random_events(rng, table)}]
        with suppress(CluedoError):
            log_of(export_text(longer))
            records = longer
    return log_of(export_text(records))


def without_lines(game):
    events = tuple(replace(event, line=0) for event in game.events)
    return replace(game, events=events, hand_line=0, face_up_line=0, players_line=0)


@pytest.mark.parametrize("seed", range(sized(25, 100)))
def test_text_and_export_keep_the_meaning_of_a_log_with_any_names(seed):
    log = random_log(seed)
    game, lines = log.game, canonical_lines(records_of(log))
    by_line = groupby(game.events, lambda event: event.line)
    headers = lines[: len(log.setup.headers)]
    typed = [*headers, *(typed_text(events, game.table) for _, events in by_line)]
    for copy in ("\n".join(lines), "\n".join(typed), export_text(records_of(log))):
        assert without_lines(log_of(copy).game) == without_lines(game), copy


@pytest.mark.parametrize(
    ("typed", "replies"),
    [
        ("; Cyd left; Dee shows", "Cyd is skipped; Dee shows ?"),
        ("\nCyd leaves\nDee shows", "Cyd is skipped; Dee shows ?"),
        ("\nDee leaves\nCyd passes", "Cyd passes; Dee is skipped"),
        ("\nDee leaves\nAnn passes", "Cyd passes; Dee is skipped; Ann passes"),
        ("; Cyd leaves; nobody shows", "Cyd is skipped; Dee passes; Ann passes"),
        ("; Dee leaves; someone shows", "Dee is skipped; Cyd or Ann shows ?"),
        ("; Cyd passes; Cyd leaves; Dee shows", "Cyd passes; Dee shows ?"),
    ],
)
def test_a_player_who_leaves_in_mid_turn_is_written_as_skipped(typed, replies):
    log = f"{TABLE}Bob suggests Plum, Rope, Library{typed}"
    text, export = cluedo("fmt", log=log).out, cluedo("fmt", "--json", log=log).out
    assert f"Bob suggests Plum, Rope, Library; {replies}" in text
    assert meaning(text) == meaning(log)
    assert cluedo("fmt", log=export).out == text


def test_a_player_who_moves_and_is_out_is_named_twice():
    assert cluedo("fmt", log=TABLE + "Bob rolls 7, Bob lost").out.endswith("7; Bob is out\n")


def test_ordinary_names_get_no_quotes():
    log = "edition: simpsons\nplayers: Player 1, Mary Lou, Zoë\nMary Lou has The Simpson House\n"
    assert cluedo("fmt", log=log).out.endswith("\nMary Lou has The Simpson House\n")


def test_a_line_that_grows_past_the_limit_is_written_as_several():
    players = [letter * 70 for letter in "ABCDEFGHIJKL"]
    log = f"players: {', '.join(players)}\naa suggests Plum, Rope, Hall; ll shows  # {'x' * 900}"
    for copy in (cluedo("fmt", log=log).out, cluedo("fmt", "--json", log=log).out):
        assert cluedo("deduce", log=copy).out == cluedo("deduce", log=log).out != ""
