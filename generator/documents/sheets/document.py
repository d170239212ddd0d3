"""The day sheets: how to use them, the days two to a page, and the form for next week."""

from collections.abc import Sequence
from functools import partial

from generator.documents.common.now_form import now_form
from generator.documents.common.parts import in_parts
from generator.documents.common.sheet_rules import sheet_rules
from generator.documents.sheets.advantages import advantages
from generator.documents.sheets.day import day_sheet
from generator.documents.sheets.view import SheetsView, sheets_front
from generator.documents.sheets.workings import Workings
from generator.press.document import Document
from generator.press.typeset import Typesetter
from generator.record.journey import Journey, hexes_in_reach
from generator.travel.sheet_events import sheets_afresh

DAYS_A_PART = 16  # an even number, since two share a page


def from_journey(journey: Journey, typesetter: Typesetter) -> Document:
    plan = journey.outset
    page = typesetter.options.page()
    hexes = hexes_in_reach(journey.plan, journey.days)
    events = journey.sheets or sheets_afresh(journey.plan, journey.stocker, journey.days, journey.memory)
    numbers = list(events)
    workings = Workings(plan, hexes, journey.days[0].dawn, numbers)
    rules = sheet_rules(journey)

    def part(some: Sequence[int]) -> str:
        view = SheetsView(
            page=page,
            rules=rules,
            days=[day_sheet(workings, number, events[number]) for number in some],
            front=sheets_front(journey, advantages(workings)) if numbers[0] in some else None,
            form=now_form(page) if numbers[-1] in some else None,
        )
        return typesetter.set("sheets/sheets.html", view)

    runs = in_parts(numbers, DAYS_A_PART)
    return Document(
        journey.title, "Day sheets", "sheets/style.css", page, [partial(part, run) for run in runs], journey.seed
    )
