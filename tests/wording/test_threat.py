from cluedo_cli import Assistant
from cluedo_cli.wording.threat import threat_text
from tests.helpers import CASES, GAME, TABLE, answer, cluedo, game_of

THREAT = CASES / "review/threat-not-told.clue"


def test_advise_says_who_is_close_and_why():
    text = " ".join(cluedo("advise", THREAT).out.split())
    assert "Lily may well win next turn (about " in text
    assert "nobody could answer Lily's Scarlet, Wrench, Hall at line 15." in text
    assert "bits" not in text
    rivals = answer("advise", THREAT)["rivals"]
    assert (max(rivals, key=rivals.get), len(rivals)) == ("Lily", 5)


def test_it_says_nothing_when_nobody_is_close():
    assert Assistant(TABLE).advise().threat is None


def test_the_closest_comes_first_and_is_never_called_certain():
    assert threat_text(game_of(GAME), {"Bob": 1.0, "Cyd": 0.2}) == (
        "Bob may well win next turn (over 99%): everyone heard that nobody could answer Cyd's"
        " Peacock, Revolver, Kitchen at line 6. So may Cyd (about 20%)."
    )


def test_with_no_unanswered_suggestion_it_counts_the_cards_shown():
    game = game_of(TABLE + "Bob suggests Green, Knife, Lounge; Dee shows ?")
    assert threat_text(game, {"Bob": 0.2}) == (
        "Bob may win next turn (about 20%): Bob has been shown 1 card, the last at line 4."
    )
