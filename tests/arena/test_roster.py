from cluedo_cli.arena.person_bot import PEOPLE
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.strangers import STRANGERS

OURS = ["cluedo", "greedy", "logic", "mixed", "pencil"]


def test_each_of_our_bots_goes_by_its_own_name():
    assert [BOTS[name].__name__.lower() for name in OURS] == OURS


def test_every_bot_is_listed_and_no_name_hides_another():
    assert sorted(BOTS) == sorted([*OURS, *PEOPLE, *STRANGERS])
