"""The page that the reader marks. A long book has a fresh one for each month."""

from collections.abc import Sequence

from generator.documents.common.sheet import SheetView
from generator.record.journey import Journey
from generator.rules.book import ROLES
from generator.story.tale import Page
from generator.travel.log import Day


def sheet_view(journey: Journey, days: Sequence[Day]) -> SheetView | None:
    story = journey.story
    if not story.chapters:
        return None
    span = range(days[0].number, days[-1].number + 1)
    ticked: set[str] = set()
    carried: set[str] = set()
    for page in story.leaves:
        if page.day in span:
            carried |= _asked(page) - ticked
            ticked |= {keyword for note in page.outcomes for keyword in note.ticks}
    carried |= {recall.keyword for recall in story.recollection_at(span.stop).owed} - ticked
    chapters = [it for it in story.chapters if it.opening.day < span.stop and it.reckoning.day >= span.start]
    return SheetView(
        fresh=span.start == journey.days[0].number and not story.told_before,
        errands=[chapter.opening.title for chapter in chapters],
        keywords=sorted(ticked | carried),
        carried=sorted(carried),
        role_names=[journey.plan.rules.role(role).name for role in ROLES],
    )


def _asked(page: Page) -> set[str]:
    of_options = (keyword for option in page.options for keyword in (option.given, option.unless))
    others = (*(ending.given for ending in page.endings), *(recall.keyword for recall in page.recalls))
    return set(filter(None, (*of_options, *others)))
