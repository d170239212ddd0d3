"""A whole journey, told. Start reading here."""

import re
from collections.abc import Sequence

from generator.dice import Dice
from generator.land.stocking.stocker import Stocker
from generator.story.arcs.personas import personas_of
from generator.story.arcs.plot import plan_book
from generator.story.desk import Desk
from generator.story.ledger import Ledger
from generator.story.moments.kinds import KnownDay
from generator.story.prose.afterword import afterword
from generator.story.prose.pages import PageWriter
from generator.story.selection.book import outline_book
from generator.story.selection.echoes import Calendar, place_owed, plan_echoes
from generator.story.tale import Page, Recall, Recollection, Story, ToldChapter
from generator.travel.company import Company


def tell_story(days: Sequence[KnownDay], company: Company, stocker: Stocker, recollection: Recollection) -> Story:
    dice = Dice(f"story {company.plan.seed}")
    personas = personas_of(company.plan, recollection.personas, dice)
    desk = Desk(company, personas, Ledger(recollection.told), dice)

    plot = plan_book(days, stocker, desk)
    outlines = outline_book(plot, desk)
    calendar = Calendar(days)
    owed = place_owed(_still_true(recollection, desk), days[0].number, calendar)
    writer = PageWriter(plan_echoes(outlines, calendar, desk), owed, desk)

    chapters = []
    pages: list[Page] = []
    for outline in outlines:
        opening = writer.leaf(outline.opening)
        pages += map(writer.day, outline.days)
        chapters.append(ToldChapter(opening=opening, reckoning=writer.leaf(outline.reckoning)))
    last_words = afterword(days, writer.scribe, desk)
    return Story(
        told_before=recollection.told,
        pages=[page.model_copy(update={"used": tuple(desk.ledger.spent[page.day])}) for page in pages],
        afterword=last_words,
        personas=tuple(personas.values()),
        chapters=tuple(chapters),
        owed=tuple(writer.recalls[None]),
    )


def _still_true(recollection: Recollection, desk: Desk) -> list[Recall]:
    """A note that names a traveller who has since left the party is let go."""
    gone = [persona.called for persona in recollection.personas if persona.name not in desk.personas]
    return [recall for recall in recollection.owed if not any(_names(recall.note.text, name) for name in gone)]


def _names(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))
