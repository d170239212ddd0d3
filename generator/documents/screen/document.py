"""The screen, for a journey or for a plan that has not been rolled."""

from dataclasses import replace

from generator.documents.screen.view import screen_view
from generator.plan.plan import Plan
from generator.press.document import Boxes, Document
from generator.press.typeset import Typesetter
from generator.record.journey import Journey

_A_SHEET_EACH = ("day", "course", "weather", "party", "procedures", "summary")
_CROWD = 24  # so many need the last step on any paper, and it takes two more layouts to find that out


def from_journey(journey: Journey, typesetter: Typesetter) -> Document:
    return replace(_screen(journey.outset, journey.days[0].number, typesetter), seed=journey.seed)


def from_plan(plan: Plan, typesetter: Typesetter) -> Document:
    return _screen(plan, plan.seasons_from, typesetter)


def _screen(plan: Plan, day: int, typesetter: Typesetter) -> Document:
    options = typesetter.options
    page = options.page(landscape=options.orientation == "landscape")
    view = screen_view(plan, day, page, options.panels)
    close: list[str] = []
    tight: list[str] = []
    if page.full_sheet and len(plan.party) >= _CROWD:
        close.append("party")
        tight.append("party")

    def whole() -> str:
        return typesetter.set("screen/screen.html", replace(view, close=close, tight=tight))

    def refit(boxes: Boxes) -> bool:
        """A panel that runs over its sheet is set a step closer. Past the last step it runs on, and nothing is lost."""
        over = [panel for panel in _A_SHEET_EACH if panel not in tight and _runs_over(panel, boxes)]
        for panel in over:
            if panel in close:
                tight.append(panel)
            else:
                close.append(panel)
        return bool(over)

    return Document(
        plan.title, "Referee screen", "screen/style.css", page, [whole], refit=refit if page.full_sheet else None
    )


def _runs_over(panel: str, boxes: Boxes) -> bool:
    start = boxes.get(f"{panel}-start")
    end = boxes.get(f"{panel}-end")
    return start is not None and end is not None and end.page > start.page
