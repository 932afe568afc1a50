import random

from cluedo_cli.arena.personalities import FAMILIES, random_personality

PEOPLE = [random_personality(random.Random(seed)) for seed in range(200)]


def test_each_habit_is_a_chance():
    for person in [*FAMILIES.values(), *PEOPLE]:
        habits = person._asdict()
        chances = (habits[name] for name in habits.keys() - {"dull_room", "shows", "gambles"})
        assert all(0 <= chance <= 1 for chance in chances), person
        assert person.gambles >= 1


def test_no_two_are_alike_but_a_seed_gives_the_same_person():
    assert len({*FAMILIES.values(), *PEOPLE}) == len(FAMILIES) + len(PEOPLE)
    assert random_personality(random.Random(7)) == PEOPLE[7]


def test_a_rare_habit_is_rarer_than_a_common_one():
    assert 0 < sum(one.in_order > 0 for one in PEOPLE) < 50 < sum(one.bluffs > 0 for one in PEOPLE)
