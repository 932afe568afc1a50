"""The docs, the man pages and the examples say what the product does."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest
import typer
from jsonschema import Draft202012Validator

from cluedo_cli.cli.app import COMMANDS, build_app
from cluedo_cli.game.editions import edition_names
from cluedo_cli.log.syntax.vocabulary import HEADER_ORDER, RESERVED
from tests.helpers import ROOT, SCHEMA, answer, cluedo, require, sized

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
SCRIPTING = [ROOT / "docs/scripting.md"]
CODE_MAP = ROOT / "docs/code-map.md"
BIN = Path(sys.executable).parent


def blocks(language, pages=PAGES):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.M | re.S)
    return [block for page in pages for block in pattern.findall(page.read_text("utf-8"))]


def man_page(name):
    return (ROOT / "man" / name).read_text().replace("\\-", "-")


def flags_in(text):
    tags = re.findall(r"^\.TP\n(.*)", text, re.M)
    return set(re.findall(r"(?<= )--?[a-z-]+", " ".join(tags)))


def flags_of(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


def test_the_man_page_has_each_command_with_just_its_options():
    app, page = typer.main.get_command(build_app()), man_page("cluedo.1")
    own, shared = re.search(r"\.SH COMMANDS\n(.*)\.SH OPTIONS\n(.*)\.SH EXIT", page, re.S).groups()
    sections = dict(re.findall(r"\.SS (\w+)\n(.*?)(?=\.SS|\Z)", own, re.S))
    assert tuple(sections) == COMMANDS
    for name, text in sections.items():
        assert flags_in(text) == flags_of(app.commands[name]) - flags_in(shared)
    real = flags_of(app).union({"-h", "--help"}, *map(flags_of, app.commands.values()))
    assert flags_of(app) <= flags_in(shared) <= real


@pytest.mark.parametrize("path", ["man/cluedo-log.5", "docs/log-language.md"])
def test_the_language_is_described_whole(path):
    text = (ROOT / path).read_text("utf-8").replace("\\-", "-")
    assert all(f"{header}:" in text for header in HEADER_ORDER)
    assert all(edition in text for edition in edition_names())
    assert all(keyword in text.replace(" ", "") for keyword in RESERVED - {"then"})


def test_the_logs_in_the_docs_are_possible():
    logs = [*blocks("clue"), *re.findall(r"\.EX\n(.*?)\.EE", man_page("cluedo-log.5"), re.S)]
    assert [answer("check", log=log)["ok"] for log in logs] == [True] * len(logs) != []


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.split("\n")[0])
def test_the_output_in_the_docs_is_real(block, monkeypatch):
    """Another numpy may draw other deals, as another seed does. `...` stands for any text."""
    monkeypatch.chdir(ROOT)
    command, shown = block.split("\n", 1)
    pattern = ".*".join(map(re.escape, " ".join(shown.split()).split("...")))
    for seed in range(sized(2, 20)):
        ran = cluedo(*shlex.split(command)[2:], "--seed", seed)
        assert re.fullmatch(pattern, " ".join((ran.err + ran.out).split())), (seed, ran.out)


def test_the_readme_starts_with_advice_and_goes_on_to_the_page(shell):
    first, second, *_ = blocks("sh", [ROOT / "README.md"])
    advise = first.rpartition("&& .venv/bin/")[2]
    assert "the best room" in shell(advise).stdout
    assert re.fullmatch(r"mkdir -p (\S+) && .venv/bin/cluedo serve \1\n", second)


@pytest.fixture
def shell(tmp_path):
    shutil.copy(ROOT / "examples/friday.clue", tmp_path / "game.clue")
    (tmp_path / "examples").symlink_to(ROOT / "examples")

    def run(script, path=f"{BIN}:{os.environ['PATH']}"):
        environment = {"PATH": path, "HOME": str(tmp_path), "PYTHONPATH": str(ROOT)}
        command = ["/bin/sh", "-ec", script]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


@pytest.mark.parametrize("recipe", blocks("sh", SCRIPTING), ids=lambda recipe: recipe[:20])
def test_the_shell_recipes_run(recipe, shell):
    require(*re.findall(r"\b(jq|cadical|minisat)\b", recipe))
    ran = shell(recipe)
    assert ran.returncode == 0, ran.stderr
    assert all("warning" in line for line in ran.stderr.splitlines())


@pytest.mark.parametrize("recipe", blocks("bash", SCRIPTING)[0].splitlines(), ids=lambda r: r[:6])
def test_the_recipes_that_never_end_answer_a_line_that_is_added(recipe, shell, tmp_path):
    require("jq")
    environment = os.environ | {"PATH": f"{BIN}:{os.environ['PATH']}"}
    with pexpect.spawn("/bin/sh", ["-c", recipe], cwd=tmp_path, env=environment) as follower:
        follower.expect("(?i)suggest", timeout=60)
        answer("add", tmp_path / "game.clue", "Ann accuses Peacock, Candlestick, Library; right")
        follower.expect("game is over", timeout=60)
        follower.sendintr()


def test_the_cron_job_is_silent_until_the_case_is_solved(shell, tmp_path):
    (tmp_path / ".local/bin").mkdir(parents=True)
    (tmp_path / ".local/bin/cluedo").symlink_to(BIN / "cluedo")
    job = blocks("cron")[0].split(maxsplit=5)[5]
    quiet = shell(job, path="/usr/bin:/bin")
    assert quiet.stdout + quiet.stderr == ""
    answer("add", tmp_path / "game.clue", "envelope has Peacock, Candlestick, Library")
    assert shell(job, path="/usr/bin:/bin").stdout.startswith("Solved: Peacock")


def test_cron_mails_the_puzzle_of_the_day_and_then_its_solution(shell, tmp_path):
    (tmp_path / ".local/bin").mkdir(parents=True)
    (tmp_path / ".local/bin/cluedo").symlink_to(BIN / "cluedo")
    jobs = [line.split(maxsplit=5)[5] for line in blocks("cron")[1].splitlines()]
    assert not re.search(r"(?<!\\)%", "".join(jobs))  # cron would end the command there
    morning, evening = (shell(job.replace("\\%", "%"), "/usr/bin:/bin").stdout for job in jobs)
    assert re.match(r"# Puzzle \d{8}, level hard", morning)
    assert ("# Answer: " in morning, "# Answer: " in evening) == (False, True)


def test_the_python_recipe_runs(shell):
    ran = shell(shlex.join([sys.executable, "-c", "".join(blocks("python"))]))
    assert (ran.stdout[:4], ran.stderr) == ("373 ", "")


@pytest.mark.parametrize(
    "path", sorted((ROOT / "examples").glob("*.clue")), ids=lambda path: path.name
)
def test_each_example_gets_advice(path):
    warnings = answer("advise", "--tolerate", 1, path)["warnings"]
    assert len(warnings) == (path.name == "slip.clue")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_schema_covers_each_command_and_refuses_other_documents():
    Draft202012Validator.check_schema(SCHEMA)
    assert set(COMMANDS) - set(SCHEMA["$defs"]) == {"play", "serve", "site"}
    assert not Draft202012Validator(SCHEMA).is_valid({"format": 1, "source": "", "warnings": []})


def test_every_file_that_the_map_of_the_code_names_is_there():
    named = re.findall(r"`([\w./-]+(?:\.py|\.md|\.json|\.\d|/))`", CODE_MAP.read_text("utf-8"))
    folders = ("cluedo_cli", "docs", "tests", "man", "grammar", "benchmarks")
    paths = [path for folder in folders for path in (ROOT / folder, *(ROOT / folder).rglob("*"))]
    missing = [name for name in named if not any(path.match(name.rstrip("/")) for path in paths)]
    assert missing == [] != named
