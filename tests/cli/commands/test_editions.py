from tests.helpers import cluedo


def text_of_edition(name):
    boxes = cluedo("editions").out.split("\n\n")
    return next(" ".join(box.split()) for box in boxes if box.startswith(f"edition: {name}\n"))


def test_a_card_is_listed_with_its_other_names_if_it_has_any():
    classic = text_of_edition("classic")
    assert "suspects: Scarlet (Scarlett, Miss Scarlet, Ms Scarlet), " in classic
    assert "Rope, Wrench (Spanner) rooms:" in classic


def test_a_rule_is_told_only_of_the_box_that_has_it():
    for name, rule in [
        ("master-detective", "Everyone"),
        ("2008", "face down"),
        ("2008", "the Pool"),
    ]:
        assert rule in text_of_edition(name)
        assert rule not in text_of_edition("classic")
