import json
import random
import re

import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.log.syntax.vocabulary import DOUBT, ENGLISH, VERBS, WORDS
from tests import brute
from tests.helpers import CASES, GAME, TABLE, answer, cluedo, game_of, keys_for, meaning, sized
from tests.logs import SHEETS

MISREAD = [json.loads(line) for line in (CASES / "misread.jsonl").read_text().splitlines()]


THREE = "players: Ann, Bob, Cyd\n"


ASKED = "Ann suggests Plum, Rope, Library; "


@pytest.mark.parametrize("case", MISREAD, ids=lambda case: case["typed"].splitlines()[-1])
def test_a_line_is_read_as_meant_or_its_reader_is_told(case):
    meant = Assistant(case["meant"]).deduce().holders
    try:
        found = Assistant(case["typed"]).deduce()
    except CluedoError as error:
        assert case["kind"] != "refused, though plain"
        assert error.kind in ("syntax", "rules") and error.lines
        return
    if found.holders != meant:
        assert found.warnings and case["kind"] != "refused, though plain"
        assert all(set(meant[card]) <= set(found.holders[card]) for card in meant)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (ASKED + "Bob passes Ann a card", ASKED + "Bob shows ?"),
        (ASKED + "Bob passes the Rope to Ann", ASKED + "Bob shows Rope"),
        (ASKED + "Bob couldn't show Ann a card", ASKED + "Bob passes"),
        (ASKED + "Bob showed her nothing", ASKED + "Bob passes"),
        (ASKED + "neither Bob nor Cyd could answer", ASKED + "nobody shows"),
        (ASKED + "nobody but Cyd could answer", ASKED + "Cyd shows ?"),
        (ASKED + "everyone passed except Cyd", ASKED + "Cyd shows ?"),
        (ASKED + "the Rope was shown by Cyd", ASKED + "Cyd shows Rope"),
        ("Ann's turn: Plum, Rope, Library. Bob ✗ Cyd✓", ASKED + "Cyd shows ?"),
        ("Turn #3: Ann asks [Plum/Rope/Library] -> Cyd refutes", ASKED + "Cyd shows ?"),
        ("Ann: plum, library, rope (cyd answered)", ASKED + "Cyd shows ?"),
        ("Ann Plum Rope Library Cyd Rope", ASKED + "Cyd shows Rope"),
        ("Ann;Plum;Rope;Library;nobody;", ASKED + "nobody shows"),
        ("Ann\tPlum\tRope\tLibrary\t-\t-", ASKED + "nobody shows"),
        ('1,"Ann","Plum","Rope","Library","Cyd",""', ASKED + "Cyd shows ?"),
        ("Bob has Miss Peacock and Dr Plum", "Bob has Peacock, Plum"),
        ("Bob has no Rope and no Hall", "Bob lacks Rope; lacks Hall"),
        ("Bob has Rope and/or Plum", "Bob has one of Rope, Plum"),
        ("Bob accused Plum, Rope, Hall and he lost!", "Bob accuses Plum, Rope, Hall; wrong"),
    ],
)
def test_plain_words_are_read_with_no_fuss(typed, clean):
    assert meaning(THREE + typed) == meaning(THREE + clean)
    assert Assistant(THREE + typed).log.warnings == ()


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("Bob has Plum/Rope", "has one of"),
        ("Bob has lead Rope", "Lead Pipe, Rope"),
        ("Bob doesn't have the Rope and the Hall", "each of these"),
        ("Bob has the Rope but not Plum or the Hall", "Bob has Rope; Bob lacks Plum, Hall"),
        ("Bob has no Rope, Hall", "Bob lacks Rope, Hall"),
        ("[ ] Bob has Rope", "not ticked"),
        (ASKED + "Bob passes, no answer", "one player or all"),
        (ASKED + "Cyd", "Cyd shows ?"),
        (ASKED + "Cyd has the Rope", "write `Cyd shows`"),
        ("Ann, Plum, Rope, Library, Bob, none", "Bob passes"),
        ("#3 Ann suggests Plum, Rope, Library", "starts a comment"),
        ("pl ro li c", "Ann starts"),
    ],
)
def test_a_line_that_might_mean_something_else_gets_a_warning(typed, says):
    assert says in cluedo("check", log=THREE + typed).err
    assert answer("check", log=THREE + typed)["ok"]


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("Bob has Colonel Plum", "one suspect or two"),
        ("Bob probably has Rope", "makes this a guess"),
        ("Bob has Rope?", "in doubt"),
        ("Bob has Rope => Cyd has Hall", 'may mean "if"'),
        ("Bob has Rope, not Plum, Hall", "how far"),
        ("Bob has Rope // Cyd has Hall", "struck out"),
        (ASKED + "Bob shows Rope, not Plum", "two readings"),
        (ASKED + "Bob passes; Cyd shows no one", "or no one"),
        (ASKED + "\nBob: -", "two readings"),
        ("Ann pl rop libary c", "did you mean Library?"),
        ("Ann pl rp li c", "did you mean Rope?"),
        ("Ann pl ro li cid", "did you mean Cyd?"),
        ("Game 1\nBob has Rope\nGame 2", "one game"),
        ("Asker,Suspect,Weapon,Room,Mood", 'no column is called "Mood"'),
        ("hand: rev green hall\nme: Ann", "put commas"),
        ("me: Ann; hand: Rope", "a line of its own"),
    ],
)
def test_a_line_with_two_readings_is_refused_with_its_cause(typed, says):
    status, _, err = cluedo("check", log=THREE + typed)
    assert status == 2
    assert says in err


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_game_in_shorthand_reads_like_the_clean_one(seed):
    story = brute.random_game(seed, 3 + seed % 4, 40)
    typed = [*story.lines[:3], *map(keys_for, story.lines[3:])]
    assert game_of("\n".join(typed)).events == game_of(story.text).events


def test_n_never_invents_who_showed():
    assert "ambiguous" in cluedo("check", log="players: Ann, Bob, Ned\nAnn pl ro li n").err
    assert meaning(THREE + "Ann pl ro li n") == meaning(THREE + ASKED + "Bob passes")


def test_one_error_does_not_hide_the_next():
    log = "edition: clasic\nplayers: Ann, Ann\ndice: 3\nBob suggests Plum, Rpe, Libary\n"
    assert answer("check", log=log.replace("dice: 3", ""), status=2)["error"]["lines"] == [1, 2, 4]
    details = answer("check", log=THREE + "Bobb sugests Plum, Rpe, Hall; Cid shows", status=2)
    hints = [detail["hint"].split()[-1] for detail in details["error"]["details"]]
    assert hints == ["Bob?", "suggests?", "Rope?", "Cyd?"]


CLEAN_LINES = [
    ASKED + "Bob passes; Cyd shows Rope",
    ASKED + "Bob shows ?",
    ASKED + "Bob passes",
    ASKED + "nobody shows",
    "Bob accuses Plum, Rope, Hall; wrong",
    "Bob has Rope, Hall",
    "Bob lacks Rope, Green",
    "Bob has one of Plum, Rope, Hall",
    "Bob reveals Lead Pipe",
]


STRAYS = {word for phrase in WORDS for word in phrase if phrase[1:] or DOUBT in WORDS[phrase]}


STRAYS |= ENGLISH | {"Miss", "Mrs", "Colonel", "Prof.", "Dr", "Rev", "lead", "ball", "red", "later"}


STRAYS |= {*"-+!?/&*~=()[]<>:;,.x", "--", "7", "isn't", "never"}


STRAYS -= {phrase[0] for phrase, kinds in WORDS.items() if len(phrase) == 1 and VERBS & set(kinds)}


@pytest.mark.parametrize("line", CLEAN_LINES)
def test_one_stray_word_never_makes_a_new_certainty(line):
    start = Assistant(
        "players: Ann, Bob, Cyd as Mustard, Helen\nweapons: Rope, Note, Lead Pipe, Axe"
    )
    clean, words, read = start.with_line(line), line.split(), 0
    rng, places = random.Random(line), range(len(words) + 1)
    for stray in sorted(STRAYS):
        for at in sized(rng.sample(places, 1), places):
            typed = " ".join([*words[:at], stray, *words[at:]])
            try:
                found = start.with_line(typed)
            except CluedoError:
                continue
            read += 1
            if found.game != clean.game and found.log.warnings == start.log.warnings:
                sure, holders = found.deduce().holders, clean.deduce().holders
                assert all(set(holders[c]) <= set(sure[c]) for c in sure), typed
    assert read > 10


@pytest.mark.parametrize("seed", range(4))
def test_any_jumble_of_words_gets_an_answer_or_a_message(seed):
    rng = random.Random(seed)
    words = [
        *sorted(STRAYS),
        *re.findall(r"\w+", GAME) * 3,
        *"abcdglmprsw,,,,;;\t",
        "\n",
        "\n",
        '"',
    ]
    starts = ["", TABLE, ASKED.join([TABLE, ""]), TABLE + "board: classic\n", "players: ", "hand: "]
    starts += [TABLE + SHEETS[sheet].partition("\n")[0] + "\n" for sheet in SHEETS]
    for _ in range(sized(50, 400)):
        log = rng.choice(starts) + " ".join(rng.choices(words, k=rng.choice([1, 2, 3, 5, 8, 30])))
        assert cluedo("fmt", log=log).status in (0, 2, 5), log


@pytest.mark.parametrize("word", ["b", "p,", "Plum", "b r", "Bob passes", "(", "zzz", "no", "1"])
def test_a_long_line_of_short_words_is_answered(word):
    line = (f"{word} " * 1000)[:990]
    for start in ("", "Bob has ", "pl ro li ", "hand: "):
        assert cluedo("check", log=f"answers: all\n{THREE}me: Ann\n{start}{line}").status in (0, 2)
