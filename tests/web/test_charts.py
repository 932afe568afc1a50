from datetime import datetime

from cluedo_cli import Assistant
from cluedo_cli.assistant.results.season import PastGame, Series
from cluedo_cli.web.charts import loss_chart, odds_charts
from tests.helpers import TABLE


def series_of(*losses):
    when = datetime(2024, 3, 1)
    return Series(tuple(PastGame("a.clue", when, (), None, None, (), loss) for loss in losses))


def test_a_card_that_is_ruled_out_falls_to_the_floor_and_the_ticks_count_turns():
    log = TABLE + "Bob has Plum\nAnn skips\nCyd has Rope\nBob skips"
    suspects, _, _ = odds_charts(Assistant(log).replay(), at=2)
    heights = {curve.label: curve.points.split()[:2] for curve in suspects.curves}
    assert heights["Plum"] == ["0,72.0", "75,90.0"] and "Mustard" not in heights
    assert [label for _, label in suspects.ticks] == ["start", "start", "1", "1", "2"]
    assert suspects.marked == 150


def test_the_losses_fill_the_chart_once_there_are_two():
    assert loss_chart(series_of(0.04, None)) is None
    chart = loss_chart(series_of(0.04, 0.02, -0.01))
    assert (chart.top, chart.curves[0].points) == ("4", "0,0.0 150,45.0 300,90.0")
