from cluedo_cli import Assistant
from cluedo_cli.assistant.overview import before_the_news, news_of, open_facts, shown_by_me
from tests.helpers import TABLE

ROPE, LOUNGE, KNIFE = 10, 19, 7
TURNS = """Ann suggests Plum, Rope, Library; Bob shows Rope
Bob suggests Green, Rope, Lounge; Cyd shows ?
Cyd suggests White, Knife, Lounge; Ann shows Knife
"""


def test_an_open_fact_loses_the_cards_that_are_ruled_out_and_goes_once_it_is_met():
    assistant = Assistant(TABLE + TURNS)
    (fact,) = open_facts(assistant.game, assistant.odds().known)
    assert (fact.holder, fact.cards) == (2, (3, LOUNGE))
    met = assistant.with_line("Cyd has Green")
    assert open_facts(met.game, met.odds().known) == []


def test_the_news_is_what_the_last_line_taught():
    after = Assistant(f"{TABLE}{TURNS}Dee has Green")
    assert news_of(after, before_the_news(after)) == "Cyd holds the Lounge. Dee holds Green."


def test_what_i_have_shown_is_kept_by_rival():
    assert shown_by_me(Assistant(TABLE + TURNS).game) == {2: [KNIFE]}
