from tests.helpers import answer


def test_a_table_is_inferred_from_the_turns():
    found = answer(
        "deduce", log="Scarlet suggests Plum, Rope, Library; Green passes; White shows ?"
    )
    assert "Scarlet, Green and White" in found["warnings"][0]["message"]
    assert found["holders"]["Rope"] == ["Scarlet", "White", "envelope"]
