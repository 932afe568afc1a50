"""Whatever comes in, what goes out is an answer or a message, and is safe to print."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import GAME, TABLE, answer, cluedo

quick = settings(max_examples=250, deadline=None, derandomize=True, database=None)
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")
WORDS = re.findall(r"\w+:?|\S", GAME + "rolls 7 enters H12 passage has lacks or I pile")
WORDS += ["\n", '"', "'", "suspects:", "rooms:", "face down:", "face up:", "first:", "answers: all"]
EXPORT = cluedo("fmt", "--json", log=GAME + "Ann rolls 7; moves to H20 # hm\nBob has Green").out


def survives(log, command="deduce"):
    status, out, err = cluedo(command, log=log)
    assert status in (0, 2, 3, 5)
    assert out if status == 0 else err
    assert not CONTROL.search(out + err)


@quick
@given(st.binary(max_size=200) | st.text(max_size=200))
def test_any_bytes(log):
    survives(log)


@quick
@given(st.sampled_from(["", TABLE, GAME]), st.lists(st.sampled_from(WORDS), max_size=14))
def test_any_run_of_the_languages_words(start, words):
    survives(start + " ".join(words))


@quick
@given(st.integers(0, len(GAME)), st.integers(0, 12), st.text(max_size=4) | st.sampled_from(WORDS))
def test_any_slip_of_the_fingers(at, cut, typed):
    survives(GAME[:at] + typed + GAME[at + cut :], "fmt")


def places_in(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    return [place for key in keys for place in [(value, key), *places_in(value[key])]]


@quick
@given(
    st.integers(0, len(places_in(json.loads(EXPORT))) - 1),
    st.sampled_from([None, True, -1, 10**30, 1.5, [], {}, [[]], [{}], "\ud800"])
    | st.text(max_size=5)
    | st.sampled_from(WORDS),
)
def test_any_damage_to_an_export(place, value):
    export = json.loads(EXPORT)
    holder, key = places_in(export)[place]
    holder[key] = value
    survives(json.dumps(export))


@pytest.mark.parametrize("log", ["{", '{"a":' * 100_000, '{"log": 1}', EXPORT[:-20], EXPORT + "]"])
def test_broken_json_is_refused(log):
    assert cluedo("deduce", log=log).status == 2


PAST_A_LIMIT = {
    "1 MB": TABLE + ("#" * 99 + "\n") * 10_001,
    "10,000 statements": TABLE + "Bob has Rope\n" * 10_000,
    "1,000 characters": TABLE + "x" * 1_001,
    "12 players": "players: " + ", ".join(f"P{chr(97 + n)}" for n in range(13)),
    "64 cards": "players: A1, B1\nrooms: " + ", ".join(f"R{n}x" for n in range(53)),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_each_limit_is_named(limit):
    assert limit in answer("odds", log=PAST_A_LIMIT[limit], status=5)["error"]["message"]


@pytest.mark.parametrize("command", ["sample", "odds"])
def test_the_limit_on_samples(command):
    refusal = answer(command, "--samples", 1_000_001, log=GAME, status=5)
    assert "1,000,000 samples" in refusal["error"]["message"]


@pytest.mark.parametrize("command", ["advise", "deduce", "replay --all", "fmt", "dimacs", "sample"])
def test_names_and_comments_stay_text(command):
    log = GAME.replace("Cyd", "[bold]Cy\u202ed[/bold]").replace("?", "? # \x1b]0;x\x07 \x9b")
    status, out, err = cluedo(*command.split(), log=log)
    assert status == 0
    assert not CONTROL.search(out + err)
    assert command == "advise" or "[bold]Cyd[/bold]" in out


def test_a_control_character_in_a_name_is_refused_without_being_printed():
    status, _, err = cluedo("deduce", log=GAME.replace("Cyd", "C\x1b[2Jyd"))
    assert status == 2
    assert "U+001B" in err
    assert "\x1b" not in err
