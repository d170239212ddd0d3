"""The odds that stand beside the route. They come from other dice than the journey's, so they tell nothing of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.odds.figures import Headline, headlines
from generator.web.engine import Engine
from generator.web.reading import Reading
from generator.web.views.setting import set_page


@dataclass(frozen=True)
class QuickOddsView:
    headlines: Sequence[Headline] = ()
    trials: int = 0
    roams: bool = False


def odds_html(reading: Reading, engine: Engine, is_solo: bool) -> str:
    """Those of a party that goes on start from where it truly is, which a solo player may not know."""
    if not reading.plan.stops:
        return set_page("web/odds.html", QuickOddsView(roams=True))
    if is_solo and reading.earlier:
        return ""
    forecast = engine.quick_forecast(reading)
    return set_page("web/odds.html", QuickOddsView(headlines(forecast), forecast.trials))
