from cluedo_cli.assistant.results.editions import Editions

EDITIONS = {edition["name"]: edition for edition in Editions().own_keys()["editions"]}


def test_each_card_comes_with_its_other_names_and_titles():
    classic = EDITIONS["classic"]
    assert [len(classic[kind]) for kind in ("suspects", "weapons", "rooms")] == [6, 6, 9]
    assert classic["suspects"][0] == {
        "name": "Scarlet",
        "also": ["Scarlett"],
        "titles": ["Miss", "Ms"],
    }


def test_each_box_comes_with_its_rules():
    def rules(name):
        return [EDITIONS[name][rule] for rule in ("answers", "spare", "accuse_at")]

    assert rules("master-detective") == ["all", "dealt", None]
    assert rules("2008") == ["first", "face down", "the Pool"]
