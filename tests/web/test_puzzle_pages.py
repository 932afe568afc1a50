from datetime import date

from cluedo_cli.live.puzzle_game import puzzle_of_the_day

NAME = f"puzzle-{date.today().isoformat()}-easy.clue"


def test_the_puzzle_of_the_day_is_begun_once_and_prints_with_a_blank_notepad(site):
    site.client.post("/puzzles", data={"level": "easy"})
    assert (site.folder / NAME).read_text() == puzzle_of_the_day("easy", date.today()).log
    site.tap({"do": "mark", "holder": 4, "card": 0, "holds": True}, NAME)
    site.client.post("/puzzles", data={"level": "easy"})
    assert "# mark: envelope has Scarlet" in (site.folder / NAME).read_text()
    sheet = site.text(f"/game/{NAME}/sheet")
    assert "suggests" in sheet and "✓" not in sheet and "Easy (begun)" in site.text("/puzzles")


def test_another_level_or_another_game_is_refused(site):
    assert site.client.post("/puzzles", data={"level": "../x"}).status_code == 400
    assert site.client.get("/game/game.clue/sheet").status_code == 404
