"""What templates/log/ is given: the whole log, or a run of its days."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.maps import route_map
from generator.documents.common.overview import GoingOn, Tally, assumptions, going_on, outcome, tally
from generator.documents.common.standing import standing
from generator.documents.log.days import LoggedDay, LogOfDays
from generator.documents.log.trouble import trouble
from generator.drawing.data import MapData
from generator.press.page_size import PageSize
from generator.record.journey import Journey
from generator.travel.log import Day

SHORT_TRIP = 7  # days; its map is small, and stands beside the summary


@dataclass(frozen=True)
class LogOpening:
    outcome: str
    tally: Sequence[Tally]
    trouble: Sequence[LabelledText]
    assumptions: Sequence[LabelledText]


@dataclass(frozen=True)
class LogClosing:
    standing: Sequence[LabelledText]
    going_on: GoingOn


@dataclass(frozen=True)
class LogView:
    page: PageSize
    title: str
    seed: str
    opening: LogOpening | None  # with the first day
    is_chapter: bool  # one of several runs
    map: MapData
    map_beside: bool
    days: Sequence[LoggedDay]
    closing: LogClosing | None  # with the last day


def log_view(journey: Journey, days: Sequence[Day], page: PageSize) -> LogView:
    beside = page.roomy and len(journey.days) <= SHORT_TRIP
    width = page.text_width * (0.5 if beside else 1)
    height = page.text_height * (0.27 if beside else 0.45)
    return LogView(
        page=page,
        title=journey.title,
        seed=journey.seed,
        opening=_opening(journey) if days[0] is journey.days[0] else None,
        is_chapter=len(days) < len(journey.days),
        map=route_map(journey, days, width, height, page.scale),
        map_beside=beside,
        days=list(map(LogOfDays(journey).day, days)),
        closing=_closing(journey) if days[-1] is journey.days[-1] else None,
    )


def _opening(journey: Journey) -> LogOpening:
    assumed = assumptions(journey.outset)
    counts = [count for count in tally(journey) if count.number]
    return LogOpening(outcome(journey), counts, trouble(journey), with_text(assumed.party, *assumed.besides_party()))


def _closing(journey: Journey) -> LogClosing:
    return LogClosing(standing(journey.end, journey.plan), going_on(journey))
