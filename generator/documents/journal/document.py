"""The journal in parts: the front and each month, the last page and the notes, the endings, and the spoilers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator.documents.common.parts import in_parts
from generator.documents.journal.days import StoryPages
from generator.documents.journal.ends import divider_picture, journal_back, journal_front
from generator.documents.journal.notes import NoteIndex, NumberedNote
from generator.documents.journal.sheet import sheet_view
from generator.documents.journal.spoilers import guess_map, true_route
from generator.documents.journal.view import JournalView
from generator.press.document import Document, SetPart, as_one
from generator.press.typeset import Typesetter
from generator.record.journey import Journey
from generator.travel.log import Day

TEMPLATE = "journal/journal.html"
NOTES_A_PART = 350  # which take about as much memory to lay out as a month of days
MONTHS_OF_SPOILERS_A_PART = 3


def from_journey(journey: Journey, typesetter: Typesetter) -> Document:
    options = typesetter.options
    page = options.page()
    months = in_parts(journey.days)
    empty = JournalView(journey.title, journey.seed, journey.days[0].number)
    index = NoteIndex(journey)
    story = StoryPages(journey, index, options)

    def opening() -> str:
        return typesetter.set(TEMPLATE, replace(empty, front=journal_front(journey, options)))

    def days(month: Sequence[Day]) -> str:
        front = journal_front(journey, options) if month is months[0] else None
        view = replace(empty, front=front, sheet=sheet_view(journey, month), days=list(story.of(month)))
        return typesetter.set(TEMPLATE, view)

    def notes(some: Sequence[NumberedNote]) -> str:
        view = replace(empty, notes=some)
        if some[:1] == index.notes[:1]:
            view = replace(view, back=journal_back(journey), divider=divider_picture(journey, options))
        return typesetter.set(TEMPLATE, view)

    def endings() -> str:
        view = replace(empty, endings=index.endings, divider=divider_picture(journey, options))
        return typesetter.set(TEMPLATE, replace(view, guess_map=guess_map(journey, page)))

    def spoilers(some: Sequence[Sequence[Day]]) -> str:
        routes = [true_route(journey, month, page) for month in some]
        warning = divider_picture(journey, options) if some[0] is months[0] else None
        return typesetter.set(TEMPLATE, replace(empty, divider=warning, spoilers=routes))

    parts: list[SetPart] = [
        *(partial(days, month) for month in months),
        *(partial(notes, some) for some in in_parts(index.notes, NOTES_A_PART) or [[]]),
        endings,
        *(partial(spoilers, some) for some in in_parts(months, MONTHS_OF_SPOILERS_A_PART)),
    ]
    if len(months) == 1:
        parts = as_one(parts)
    return Document(
        journey.title, "Journal", "journal/style.css", page, parts, journey.seed, ends_in_secrets=True, opening=opening
    )


def as_markdown(journey: Journey, typesetter: Typesetter) -> dict[str, str]:
    """The truth goes in a note of its own, since one long page has no back to hide it on."""
    options = typesetter.options
    page = options.page()
    empty = JournalView(journey.title, journey.seed, journey.days[0].number)
    index = NoteIndex(journey)
    story = StoryPages(journey, index, options)
    front = journal_front(journey, options)

    def month(days: Sequence[Day]) -> str:
        view = replace(empty, sheet=sheet_view(journey, days), days=list(story.of(days)))
        return typesetter.set("journal/days.md", view)

    back = replace(empty, back=journal_back(journey), notes=index.notes, endings=index.endings)
    text = [
        typesetter.set("journal/front.md", replace(empty, front=front)),
        *map(month, in_parts(journey.days)),
        typesetter.set("journal/back.md", back),
    ]
    route = true_route(journey, journey.days, page)
    return {
        "solo-journal.md": "\n".join(text),
        "solo-journal-chart.svg": typesetter.set("common/map-file.svg", front.map),
        "solo-journal-map.svg": typesetter.set("common/map-file.svg", story.sketch.whole(page.text_width)),
        "solo-journal-spoilers.md": typesetter.set("journal/spoilers.md", replace(empty, spoilers=[route])),
        "solo-journal-spoilers-map.svg": typesetter.set("common/map-file.svg", route.map),
    }
