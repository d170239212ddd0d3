"""What a page is to say, before it has any words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.hexes import Hex
from generator.rules.facts import Tags
from generator.rules.rows import Outcome
from generator.story.arcs.staging import Staging
from generator.story.moments.kinds import Incident, Moment
from generator.story.tale import Upkeep


@dataclass(frozen=True)
class Cue:
    """Asks for a line from a pool, or gives the `text` itself."""

    pool: str
    facts: Tags
    block: int = 0
    who: str = ""  # with none, whoever the page is about
    names: Mapping[str, str] = field(default_factory=dict)
    text: str = ""
    verbatim: bool = False  # the text has no slots
    needed: bool = True  # otherwise it is left out rather than repeated


Paragraph = Sequence[Cue]


def cue(pool: str, moment: Moment, *tags: str, who: str = "", **names: str) -> Cue:
    """For what must be told. An old line will do, if it comes out in new words."""
    return Cue(pool, moment.facts.union(tags), moment.block, who, names)


def colour(pool: str, moment: Moment, who: str = "", **names: str) -> Cue:
    """For what is better left out than told in a line that the month has had."""
    return Cue(pool, moment.facts, moment.block, who, names, needed=False)


@dataclass(frozen=True)
class PageOutline:
    day: int
    facts: Tags = frozenset()
    title: str = ""
    earlier: Sequence[Paragraph] = ()
    upkeep: tuple[Upkeep, ...] = ()
    road: Sequence[Paragraph] = ()
    hinge: Paragraph = ()  # it opens the scene's own paragraph
    staging: Staging | None = None
    block: int = 0  # of the scene
    later: Sequence[Paragraph] = ()
    places: tuple[Hex, ...] = ()
    sights: tuple[str, ...] = ()
    untold: Sequence[Incident] = ()


@dataclass(frozen=True)
class ChapterOutline:
    opening: PageOutline
    days: Sequence[PageOutline]
    reckoning: PageOutline


@dataclass(frozen=True)
class Echo:
    """An outcome that is read on a later day, by those who ticked its keyword."""

    keyword: str
    outcome: Outcome
    staging: Staging
    since: int
    due: int | None  # None for the next book
