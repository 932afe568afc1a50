import pytest

from tests.helpers import TABLE, answer, meaning

TITLES = "Asker,Suspect,Weapon,Room,Shown by"
ROW, ASKED = "Bob,Plum,Rope,Library", "Bob suggests Plum, Rope, Library; "
SHOWN = ASKED + "Dee shows"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (f"# {TITLES.replace('Shown by', 'Passed')}\n{ROW},Cyd", ASKED + "Cyd passes"),
        (f"Turn #,{TITLES}\n#1,{ROW},Dee", SHOWN),
        (f"#1,{ROW},Dee", SHOWN),
        (f"{TITLES}\nBob,,Rope,Library,Plum", "Bob suggests ?, Rope, Library; Dee shows"),
        (f"{TITLES}\nBob,Plum,Rope,,Dee", "Bob suggests Plum, Rope, ?; Dee shows"),
        (f"#,{TITLES}\n1,{ROW},Dee\n#2,{ROW},Cyd", SHOWN),
        (f"{TITLES}\n{ROW},Dee  # late, again\n#{ROW},Cyd\n# a, b, c, d, e", SHOWN),
        (f"{TITLES},Card\n{ROW},Dee,#N/A", SHOWN),
        (f"{TITLES},Passed\n{ROW},Cyd,no one", ASKED + "Cyd shows"),
        (f'{TITLES},Passed\n{ROW},,"Cyd\nDee"', ASKED + "Dee passes"),
        (f"{TITLES}\n{ROW},n.a.", ASKED + "nobody shows"),
        (f"Asker,Suspect,Weapon,Room,Cyd,Dee,Ann\n{ROW},no,yes,N/A", SHOWN),
        (f"Asker,Suspect,Weapon,Room,To,Answer\n{ROW},Cyd,no", ASKED + "Cyd passes"),
        (f"Asker,Suspect,Weapon,Room,To,Card\n{ROW},Cyd,none", ASKED + "Cyd is skipped"),
        (f'Asker,Suspect,Weapon,Room,Reply\n{ROW},"Cyd no, Dee yes"', SHOWN),
        (f"Notes,{TITLES}\nme: Bob,{ROW},Dee\nCyd has Green,,,,,", SHOWN),
        (f'Notes,{TITLES}\n"so:\nCyd has Green",{ROW},Dee', SHOWN),
        (f'{TITLES},Notes\n{ROW},Dee,"a stray\n{ROW},Dee,', f"{SHOWN}\n{SHOWN}"),
        (f"{TITLES},Notes\nCyd has Green,,,,,he dropped it", "Cyd has Green"),
        (
            f"{TITLES},Notes\nBob lacks Plum, Rope, Hall, Study, White, Green",
            "Bob lacks Plum Rope Hall Study White Green",
        ),
        ("Bob, Plum, Rope, Library, N/A", ASKED + "nobody shows"),
        ("Bob, Plum, Rope, Library, Cyd, no", ASKED + "Cyd passes"),
        (f"{ROW},Cyd,no,Dee,yes", SHOWN),
        (f"{ROW},Dee,No", SHOWN),
    ],
)
def test_a_cell_means_what_its_column_says(typed, clean):
    assert meaning(TABLE + typed) == meaning(TABLE + clean)


def test_with_no_players_line_the_columns_name_the_players():
    log = "Asker,Suspect,Weapon,Room,Ann,Bob,Cyd\nAnn,Plum,Rope,Hall,,no,yes"
    assert meaning(log) == meaning("Ann suggests Plum, Rope, Hall; Bob passes; Cyd shows")


@pytest.mark.parametrize("top", ["", TABLE])
def test_a_column_that_is_missing_is_named(top):
    log = top + "Asker,Weapon,Room,Shown by\nAnn,Rope,Hall,Bob\nBob,Rope,Hall,Ann"
    assert answer("check", log=log, status=2)["error"]["message"].startswith("there is no Suspect")
