import cluedo_cli


def test_four_replies_cannot_fit_three_cards_without_the_shared_one():
    known = cluedo_cli.deduce("""
        players: Ann, Bob, Cyd, Dee, Eli, Fay
        Ann suggests Plum, Knife, Hall; Bob shows ?
        Fay suggests Plum, Rope, Study; Bob shows ?
        Eli suggests Plum, Wrench, Lounge; Bob shows ?
        Dee suggests Plum, Revolver, Kitchen; Bob shows ?
    """)
    assert known["holders"]["Plum"] == ["Bob"]
