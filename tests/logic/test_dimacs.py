import re
import subprocess

import pytest
from pysat.solvers import Cadical153

from cluedo_cli import Assistant
from tests import brute
from tests.ganak import counter_of
from tests.helpers import CASES, GAME, ROOT, answer, cluedo, require
from tests.solvers import clauses_in, questions, solved_by

IMPOSSIBLE = GAME + "Bob has Plum\n"


FRIDAY = ROOT / "examples/friday.clue"


@pytest.fixture(params=["cadical", "minisat", "sat4j"])
def program(request):
    require(*(["java", "sat4j"] if request.param == "sat4j" else [request.param]))
    return request.param


def test_an_outside_solver_finds_a_deal_or_none(program, tmp_path):
    log = tmp_path / "game.clue"
    log.write_text(GAME + "Bob lacks Rope  # \x1b[2J \x0c p cnf 1 1 \u2028 0\n", "utf-8")
    deal = answer("decode", log, log=solved_by(program, cluedo("dimacs", log).out, tmp_path))[
        "deal"
    ]
    assert set(deal["Ann"]) == {"Mustard", "Knife", "Wrench", "Hall", "Study"}
    assert "Rope" in deal["Cyd"]
    assert [len(hand) for hand in deal.values()] == [5, 5, 4, 4, 3]

    log.write_text(IMPOSSIBLE)
    status, cnf, _ = cluedo("dimacs", log)
    assert status == 0
    refusal = answer("decode", log, log=solved_by(program, cnf, tmp_path), status=3)
    assert (refusal["satisfiable"], refusal["error"]["lines"]) == (False, [4, 8])


@pytest.mark.parametrize("name", ["three-players", "four-players", "six-players-late", "face-up"])
def test_an_outside_counter_agrees_on_the_number_of_deals(name):
    pytest.importorskip("pyganak")
    counter = counter_of(cluedo("dimacs", CASES / f"{name}.clue").out.splitlines())
    assert str(counter.count()) == answer("odds", CASES / f"{name}.clue")["deals"]


def test_comments_come_first_and_tie_each_line_to_its_clauses():
    lines = answer("dimacs", log=GAME)["dimacs"].splitlines()
    clauses = clauses_in(lines)
    *comments, header = lines[: -len(clauses)]
    assert header == f"p cnf {max(abs(n) for c in clauses for n in c)} {len(clauses)}"
    assert {comment[:2] for comment in comments} == {"c "}
    assert 'c var 1 "Ann" holds "Scarlet"' in comments
    found = re.findall(r"^c clauses (\d+)-(\d+) (.*)", "\n".join(comments), re.M)
    groups = {what: clauses[int(first) - 1 : int(last)] for first, last, what in found}
    assert [clause for group in groups.values() for clause in group] == clauses
    assert groups['line 7: "Dee accuses Peacock, Revolver, Kitchen; wrong"'] == [[-89, -94, -97]]


@pytest.mark.parametrize(("fact", "forced"), [("dee has lounge", True), ("Bob has Kitchen", False)])
def test_an_outside_solver_proves_a_fact_or_refutes_it(program, fact, forced, tmp_path):
    output = solved_by(program, cluedo("dimacs", "--prove", fact, FRIDAY).out, tmp_path)
    found = answer("decode", "--prove", fact, FRIDAY, log=output)
    assert (found["forced"], found["satisfiable"]) == (forced, not forced)
    assert found["deal"] is None if forced else "Kitchen" not in found["deal"]["Bob"]
    text = cluedo("decode", "--prove", fact, FRIDAY, log=output).out
    assert text.startswith("Forced" if forced else "Not forced")


@pytest.mark.parametrize("seed", range(20))
def test_cadical_agrees_with_deduce_on_every_pair(seed):
    """One CaDiCaL has the log's clauses, and assumes what each `--prove` adds to them.

    `benchmarks/proofs.py` gives each whole file to the program.
    """
    assistant, asked = questions(seed)
    plain = [line for line in assistant.dimacs().lines if line[0] not in "cp"]
    with Cadical153(bootstrap_with=clauses_in(plain)) as cadical:
        for fact, forced in asked.items():
            *same, last = assistant.dimacs(fact).lines[-len(plain) - 1 :]
            ((denial,),) = clauses_in([last])
            assert (same, cadical.solve([denial])) == (plain, not forced), fact


@pytest.mark.parametrize(
    ("fact", "is_true"),
    [
        ("Bob has Plum, Rope", lambda at: at["Plum"] == at["Rope"] == "Bob"),
        ("Bob lacks Plum, Rope", lambda at: "Bob" not in (at["Plum"], at["Rope"])),
        ("Bob has one of Plum, Rope", lambda at: "Bob" in (at["Plum"], at["Rope"])),
        ("nobody has Plum", lambda at: at["Plum"] == "envelope"),
        (
            "someone has Plum; Bob has one of Knife, Rope",
            lambda at: at["Plum"] != "envelope" and "Bob" in (at["Knife"], at["Rope"]),
        ),
    ],
)
def test_the_models_are_just_the_deals_that_refute_the_fact(fact, is_true):
    story = brute.random_game(50, 3, 2, (6, 5, 2))
    assistant, output = Assistant(story.text), ""
    with Cadical153(bootstrap_with=clauses_in(assistant.dimacs(fact).lines)) as cadical:
        while cadical.solve():
            model = cadical.get_model()
            output += f"s SATISFIABLE\nv {' '.join(map(str, model))} 0\n"
            cadical.add_clause([-literal for literal in model[: 4 * 13]])
    found = assistant.decode(output + "s UNSATISFIABLE\n", fact).deals
    refuting = [deal for deal in brute.all_deals(story) if not is_true(deal)]
    assert len(found) == len(refuting) > 1
    assert all({c: h for h, hand in deal.items() for c in hand} in refuting for deal in found)


def test_an_impossible_log_proves_nothing(tmp_path):
    (log := tmp_path / "game.clue").write_text(IMPOSSIBLE)
    refusal = answer("decode", "--prove", "Dee has Hall", log, log="UNSAT", status=3)
    assert refusal["error"]["lines"] == [4, 8]


@pytest.mark.parametrize(
    ("fact", "message"),
    [
        ("Dee has Lunge Room", "no card is called"),
        ("Zed has Lounge", "Zed"),
        ("Ann suggests Plum, Rope, Hall; Bob passes", "who has or lacks"),
        ("me: Bob", "--prove"),
        ("", "who has or lacks"),
    ],
)
def test_only_a_fact_can_be_proved(fact, message):
    assert message in answer("dimacs", "--prove", fact, FRIDAY, status=2)["error"]["message"]


def test_the_words_of_a_fact_stay_in_their_comment():
    lines = cluedo("dimacs", "--prove", "Dee has Lounge # \n1 0", FRIDAY).out.splitlines()
    assert len(lines) == len(cluedo("dimacs", FRIDAY).out.splitlines()) + 2


@pytest.fixture(scope="module")
def model():
    with Cadical153(bootstrap_with=clauses_in(cluedo("dimacs", FRIDAY).out.splitlines())) as sat:
        sat.solve()
        return f"{' '.join(map(str, sat.get_model()))} 0"


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_an_answer_may_be_in_any_encoding_of_a_log(encoding, model):
    output = f"s SATISFIABLE\r\nc Zoë’s solver\r\nv {model}\r\n"
    plain = answer("decode", FRIDAY, log=output)
    assert answer("decode", FRIDAY, log=output.encode(encoding)) == plain


def test_a_deal_is_listed_once_and_each_model_is_checked(model):
    assert len(answer("decode", FRIDAY, log=f"{model}\n" * 500 + "s UNKNOWN")["deals"]) == 1
    answer("decode", FRIDAY, log=f"{model}\n1 2 3 0", status=2)
    refusal = answer("decode", "--prove", "Dee has Lounge", FRIDAY, log=model, status=2)
    assert "doesn't refute" in refusal["error"]["message"]


@pytest.mark.parametrize(
    ("output", "why"),
    [
        ("", "is empty"),
        ("Segmentation fault", "no verdict and no model"),
        ("s UNSATISFIABLE", "this log has deals"),
        ("SAT", "printed no model"),
        ("v 1 2 3 0", "each card one holder"),
        ("s UNKNOWN", "gave up"),
        ("INDET\n", "gave up"),
        ("\x00é", "solver's answer"),
    ],
)
@pytest.mark.parametrize("options", [[], ["--prove", "Bob has Kitchen"]])
def test_an_answer_that_is_not_for_this_log_is_refused(output, why, options):
    assert why in answer("decode", *options, FRIDAY, log=output, status=2)["error"]["message"]


def test_cadical_out_of_decisions_is_said_to_have_given_up():
    require("cadical")
    cnf = cluedo("dimacs", FRIDAY).out
    command = ["cadical", "--lucky=false", "-d", "0"]
    output = subprocess.run(command, input=cnf, capture_output=True, text=True).stdout
    assert "gave up" in cluedo("decode", FRIDAY, log=output).err
