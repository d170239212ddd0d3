"""The journal's own text, from tables/story. docs/reference/writing-stories.md describes the keys."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal
from zlib import crc32

from pydantic import Field

from generator.rules.book import Credit, Register
from generator.rules.phrasing import slots_in
from generator.rules.rows import Outcome, PowerKind, Prose, Thing, Trait
from generator.rules.schema import Model

Occasion = Literal["camp", "hungry", "found", "place", "settlement", "site", "meeting", "mishap", "acquaintance"]
# The slots that only the story fills. A line is passed over where one of its own has nothing to go in it.
_OF_THE_COUNTRY = ("place", "goal", "home", "region", "town", "power")
_OF_THE_WAY = ("way", "far", "day", "weather", "burden")
PHRASE_SLOTS = ("over", "shelter", "sky")  # each is filled from the pool of its name
STORY_SLOTS = frozenset((*_OF_THE_COUNTRY, *_OF_THE_WAY, *PHRASE_SLOTS, "want", "flaw", "bond"))


class Phrase(Model):
    """One line of a pool."""

    text: str
    needs: tuple[str, ...] = ()

    @cached_property
    def id(self) -> str:
        return f"{crc32(self.text.encode()):08x}"

    @cached_property
    def slots(self) -> frozenset[str]:
        return STORY_SLOTS.intersection(slot.lower() for slot in slots_in(self.text))


class Upshot(Outcome):
    """An outcome that may bear on the errand, on a later scene of its arc, or on a return to its place."""

    headway: int = Field(default=0, ge=0, le=1)
    ticks: str = ""
    on_return: Outcome | None = None


class Deed(Upshot):
    do: str
    failed: Upshot | None = None
    uses: Thing | None = None
    spends: Thing | Literal["favour"] | None = None
    trait: Trait | None = None
    given: str = ""
    unless: str = ""


class Fate(Upshot):
    """One ending. The first whose condition holds is read, so the last has none."""

    fails: bool = False
    given: str = ""


class Episode(Prose):
    """A scene, which ends on its options or on its endings."""

    name: str = ""
    needs: tuple[str, ...] = ()
    lead: str = ""  # what there is of it on the way there
    text: str = ""
    prompt: str = ""
    choice: str = ""
    options: tuple[Deed, ...] = ()
    endings: tuple[Fate, ...] = ()

    @property
    def upshots(self) -> Iterator[Upshot]:
        for option in self.options:
            yield option
            if option.failed:
                yield option.failed
        yield from self.endings

    @property
    def ticked(self) -> set[str]:
        return {upshot.ticks for upshot in self.upshots if upshot.ticks}

    @property
    def asked(self) -> set[str]:
        of_options = (flag for option in self.options for flag in (option.given, option.unless))
        return {flag for flag in (*of_options, *(ending.given for ending in self.endings)) if flag}


class StockEpisode(Episode):
    id: str
    occasion: Occasion
    about: str = ""  # the trait, want or bond of the traveller whom it is for, or the row of its place


class Thread(Prose):
    id: str
    tone: Register = Field(default="plain", alias="register")
    needs: tuple[str, ...] = ()
    scenes: tuple[Episode, ...] = Field(min_length=2)


class Errand(Prose):
    id: str
    name: str
    tone: Register = Field(default="plain", alias="register")
    bound: bool = False  # its reckoning is at the goal, and not wherever the party has got to
    powers: tuple[PowerKind, ...] = Field(min_length=1)
    burden: str
    asking: str = ""
    reason: Episode
    trouble: Episode
    turn: Episode
    trial: Episode
    reckoning: Episode

    @property
    def scenes(self) -> tuple[Episode, ...]:
        return self.reason, self.trouble, self.turn, self.trial, self.reckoning


class Quest(Prose):
    """What an errand needs to be a gamebook's: a day to be there by, and something to go out of the way for."""

    errand: str = ""  # with none, it serves any errand that has no quest of its own
    keyword: str
    offer: str
    deadline: str
    lead: str
    meeting: str
    sure: Deed  # it takes a day
    quick: Deed
    favours: str  # what friends could still do, at the reckoning
    gamble: str  # why it is a risk to use what the detour gave
    marred: str
    late: str
    done: str
    best: str


class Nature(Model):
    """A want or a bond that a traveller may be dealt."""

    id: str
    text: str


class Flaw(Model):
    trait: Trait
    text: str
    never_with: tuple[Trait, ...] = ()


class Lore(Model):
    """One file of tables/story, or all of them together."""

    source: Credit
    lines: dict[str, tuple[Phrase, ...]] = {}
    scenes: tuple[StockEpisode, ...] = ()
    threads: tuple[Thread, ...] = ()
    errands: tuple[Errand, ...] = ()
    quests: tuple[Quest, ...] = ()
    wants: tuple[Nature, ...] = ()
    flaws: tuple[Flaw, ...] = ()
    bonds: tuple[Nature, ...] = ()
    keywords: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()  # first words that are no name to call a traveller by

    @cached_property
    def place_scenes(self) -> dict[str, StockEpisode]:
        """By the id of the place's row."""
        return {scene.about: scene for scene in self.scenes if scene.occasion == "place"}


def merged(parts: list[Lore]) -> Lore:
    listed = Lore.model_fields.keys() - {"source", "lines"}
    return Lore(
        source=", ".join(dict.fromkeys(part.source for part in parts)),
        lines={pool: lines for part in parts for pool, lines in part.lines.items()},
        **{key: tuple(row for part in parts for row in getattr(part, key)) for key in listed},
    )
