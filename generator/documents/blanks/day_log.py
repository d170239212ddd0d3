"""A day's grid with nothing in it, for rolling by hand."""

from dataclasses import dataclass, replace

from generator.documents.blanks.printing import blank_sheet
from generator.documents.common.grid import DayBoxes, DayGrid, GridColumn, TickBox, loud
from generator.documents.common.roles import short_name
from generator.plan.plan import Plan
from generator.press.document import Document
from generator.press.page_size import PageSize
from generator.press.typeset import Typesetter
from generator.rules.book import ROLES

_TO_FILL = {"Weather": 13, "Course": 10, "True hex": 11, "Believed hex": 12, "Paths": 11, "Role checks": 17, "Meet": 14}


@dataclass(frozen=True)
class DayLogView:
    page: PageSize
    days: int
    boxes: DayBoxes
    grid: DayGrid
    ruled_lines: int


def from_plan(plan: Plan, typesetter: Typesetter) -> Document:
    page = typesetter.options.page()
    rules = plan.rules
    columns = [GridColumn("Block", 12), *(GridColumn(name, share, pencil=True) for name, share in _TO_FILL.items())]
    rows = [[[[loud(block.name)]], *([] for _ in _TO_FILL)] for block in rules.day.blocks]
    prepared = [TickBox(short_name(rules, role)) for role in ROLES]
    boxes = DayBoxes(prepared, [TickBox("Advantage"), TickBox("Lost"), TickBox("Block owed")])
    view = DayLogView(page, 2 if page.holds_two_days else 1, boxes, DayGrid(columns, rows), _ruled_lines(page))
    document = blank_sheet(plan, typesetter, "Day log", "blanks/day-log.html", [view], "blanks/day-log.css")
    return replace(document, fillable=typesetter.options.fillable)


def _ruled_lines(page: PageSize) -> int:
    if page.roomy:
        return 5
    return 0 if page.large_print else 6
