"""What templates/sheets/ is given. A part of the document has only some of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.labelled import LabelledText, with_text
from generator.documents.common.now_form import NowForm
from generator.documents.common.sheet_rules import SheetRules
from generator.documents.common.standing import standing
from generator.documents.common.wording import departures, gear_names
from generator.documents.sheets.day import DaySheet
from generator.press.formatting import listed
from generator.press.page_size import PageSize
from generator.record.journey import Journey

_KNOWN = {
    "none": "their stops, and what they are told of",
    "regional": "their stops, the settlements, towers and peaks on their regional map, and what they are told of",
    "good": "every place that is not hidden, from their good map, and what they are told of",
}


@dataclass(frozen=True)
class SheetsFront:
    title: str
    outset: Sequence[LabelledText]
    advantages: Sequence[str]


@dataclass(frozen=True)
class SheetsView:
    page: PageSize
    rules: SheetRules
    days: Sequence[DaySheet]
    front: SheetsFront | None = None
    form: NowForm | None = None


def sheets_front(journey: Journey, advantages: Sequence[str]) -> SheetsFront:
    plan = journey.outset
    gear = LabelledText(
        "Gear, counted in unless a box or a column’s head names it", listed(gear_names(plan.rules, plan.gear))
    )
    chart = LabelledText("They know of", _KNOWN[plan.chart])
    house = LabelledText("Rules", " ".join(departures(plan.rules)))
    return SheetsFront(plan.title, with_text(*standing(journey.days[0].dawn, plan), chart, gear, house), advantages)
