"""The story as the record keeps it: all in words, so that it prints the same for ever, without the tables."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from generator.hexes import Hex
from generator.rules.book import RoleId
from generator.rules.rows import Prose, Thing, Trait

Upkeep = Literal["hungry", "sheltered", "rested"]
UPKEEP_HURTS: dict[Upkeep, int] = {"hungry": 1, "sheltered": -1, "rested": -1}


class Consequence(Prose):
    """A numbered note, and what it writes on the sheet."""

    text: str = ""
    hurts: int = 0
    favours: int = 0
    headway: int = 0
    loses: bool = False
    gains: Thing | None = None
    ticks: tuple[str, ...] = ()


class SkillRoll(Prose):
    who: str
    role: RoleId
    needs: int  # or under, on a d6
    failed: Consequence


class Offer(Prose):
    """One option of a choice."""

    do: str
    note: Consequence
    roll: SkillRoll | None = None
    uses: Thing | None = None
    spends: Thing | Literal["favour"] | None = None
    trait: Trait | None = None
    given: str = ""
    unless: str = ""


class Branch(Prose):
    """One ending. The reader takes the first that holds."""

    note: Consequence
    short_of: int = 0  # headway
    given: str = ""


class Recall(Prose):
    """A note for those who ticked its keyword, on the day `since`."""

    keyword: str
    since: int
    note: Consequence
    needs: tuple[str, ...] = ()  # of the morning on which it is read


class Page(Prose):
    """A day, or the opening or the reckoning of a chapter."""

    day: int
    title: str = ""
    earlier: tuple[str, ...] = ()  # what followed the last chapter's reckoning
    upkeep: tuple[Upkeep, ...] = ()
    recalls: tuple[Recall, ...] = ()
    paragraphs: tuple[str, ...] = ()
    choice: str = ""
    options: tuple[Offer, ...] = ()
    endings: tuple[Branch, ...] = ()
    prompts: tuple[str, ...] = ()
    later: tuple[str, ...] = ()  # what followed its choice
    also: tuple[str, ...] = ()  # what was rolled, and is left to the margin
    places: tuple[Hex, ...] = ()  # those that it comes to for the first time
    sights: tuple[str, ...] = ()  # what a referee wrote of them, set apart from the story
    scene: str = ""  # the id of its central row
    block: int = 0  # in which it comes to its choice
    used: tuple[str, ...] = ()  # the lines and rows that its day spent

    @property
    def outcomes(self) -> Iterator[Consequence]:
        """The notes that its choice or its endings lead to."""
        for option in self.options:
            yield option.note
            if option.roll:
                yield option.roll.failed
        yield from (ending.note for ending in self.endings)


class ToldChapter(Prose):
    opening: Page
    reckoning: Page


class Persona(Prose):
    name: str
    called: str
    want: str = ""
    flaw: str = ""
    bond: str = ""
    traits: tuple[Trait, ...] = ()
    natures: tuple[str, ...] = ()  # what a scene may be `about`

    @property
    def slots(self) -> dict[str, str]:
        return {"want": self.want, "flaw": self.flaw, "bond": self.bond}


class Passage(Prose):
    paragraphs: tuple[str, ...] = ()
    prompt: str = ""


@dataclass(frozen=True)
class Recollection:
    """What a book is handed by the one before."""

    told: dict[str, int] = field(default_factory=dict)  # the last day for each line, row, keyword and place
    personas: tuple[Persona, ...] = ()
    owed: tuple[Recall, ...] = ()


@dataclass(frozen=True)
class Story:
    """One that has no chapters has no sheet either, and opens with its `foreword`."""

    told_before: dict[str, int]
    pages: list[Page]  # one for each day
    afterword: Passage
    foreword: Passage | None = None
    personas: tuple[Persona, ...] = ()
    chapters: tuple[ToldChapter, ...] = ()
    owed: tuple[Recall, ...] = ()  # left for the next book to ask about

    @property
    def leaves(self) -> Iterator[Page]:
        """Every page, in the order of reading."""
        openings = {chapter.opening.day: chapter.opening for chapter in self.chapters}
        reckonings = {chapter.reckoning.day: chapter.reckoning for chapter in self.chapters}
        for page in self.pages:
            yield from filter(None, (openings.get(page.day), page, reckonings.get(page.day)))

    def recollection_at(self, dawn: int) -> Recollection:
        """For a book that goes on from that dawn. Nothing on a later page has happened."""
        told = self.told_before | {key: page.day for page in self.pages if page.day < dawn for key in page.used}
        unread = [recall for page in self.pages if page.day >= dawn for recall in page.recalls]
        owed = tuple(recall for recall in (*unread, *self.owed) if recall.since < dawn)
        return Recollection(told, self.personas, owed)

    def until(self, dawn: int) -> "Story":
        """Cut short. Its last words told of days that were not played, so it has none."""
        pages = [page for page in self.pages if page.day < dawn]
        return replace(self, pages=pages, afterword=Passage(), owed=self.recollection_at(dawn).owed)
