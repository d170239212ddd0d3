"""What templates/chronicle/ is given: one way through the story, as a tale with no choices left in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generator.documents.common.cover import BookCover
from generator.documents.common.sights import place_picture, told_notes
from generator.drawing.artwork import Artwork
from generator.press.options import Options
from generator.record.journey import Journey
from generator.story.playthrough import PlayedPage, play_through

_STOPS = (".", "?", "!", "”")


@dataclass(frozen=True)
class TaleParagraph:
    text: str
    day: int | None = None  # on the first of each day
    brink: str = ""  # a choice, as it stood
    resolve: str = ""  # and the option that was taken


@dataclass(frozen=True)
class TaleSection:
    """A chapter or, in a story that has none, a day."""

    label: str
    title: str
    picture: Artwork | None = None
    paragraphs: list[TaleParagraph] = field(default_factory=list)


@dataclass(frozen=True)
class ChronicleView:
    title: str
    seed: str
    cover: BookCover | None
    sections: Sequence[TaleSection]


def tale_sections(journey: Journey, options: Options) -> list[TaleSection]:
    story = journey.story
    openings = {id(chapter.opening): number for number, chapter in enumerate(story.chapters, 1)}
    days = {id(page) for page in story.pages}
    sections = []
    if story.foreword:
        sections.append(TaleSection("", "", None, list(map(TaleParagraph, story.foreword.paragraphs))))
    for played in play_through(story, journey.seed):
        page = played.page
        if id(page) in openings:
            sections.append(
                TaleSection(f"Chapter {openings[id(page)]}", page.title, _picture(journey, page.day, options))
            )
        elif not story.chapters:
            sections.append(TaleSection(f"Day {page.day}", page.title))
        dated = id(page) in days and bool(story.chapters)
        of_places = [*page.sights, *told_notes(journey, page.places, options)]
        sections[-1].paragraphs.extend(_paragraphs(played, dated, of_places))
    sections[-1].paragraphs.extend(map(TaleParagraph, story.afterword.paragraphs))
    return sections


def _paragraphs(played: PlayedPage, dated: bool, of_places: Sequence[str]) -> Iterator[TaleParagraph]:
    page = played.page
    yield from map(TaleParagraph, page.earlier)
    yield from (TaleParagraph(note.text) for note in played.recalled)
    for number, text in enumerate(page.paragraphs):
        yield TaleParagraph(text, day=page.day if dated and number == 0 else None)
    if played.taken and played.outcome:
        resolve = played.taken.do if played.taken.do.endswith(_STOPS) else f"{played.taken.do}."
        yield TaleParagraph(played.outcome.text, brink=page.choice, resolve=resolve)
    elif played.outcome:
        yield TaleParagraph(played.outcome.text)
    yield from map(TaleParagraph, (*page.later, *of_places))


def _picture(journey: Journey, day: int, options: Options) -> Artwork | None:
    dawn = journey.dawn_of(day)
    width = min(options.page().text_width, 130)
    return None if dawn.lost else place_picture(journey, dawn.hex, (width, width / 4), options)
