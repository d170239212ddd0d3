"""A page of the journal's story. With nothing in it but a grid, it is the blank journal page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from generator.drawing.artwork import Artwork
from generator.drawing.data import MapData


@dataclass(frozen=True)
class NoteLink:
    """A way to a note: `Otherwise`, and its number."""

    words: str
    number: int


@dataclass(frozen=True)
class ChoiceOption:
    condition: str  # what the reader must have
    text: str
    roll: str
    notes: Sequence[NoteLink]


@dataclass(frozen=True)
class MarginNote:
    heading: str
    lines: Sequence[str]


@dataclass(frozen=True)
class JournalDay:
    kind: Literal["day", "opening", "reckoning"] = "day"
    number: int | None = None  # of the day, or of the chapter
    title: str = ""
    picture: Artwork | None = None
    captions: Sequence[str] = ()  # what is seen of the places that it comes to
    earlier: Sequence[str] = ()  # the rest of a day that had a reckoning
    upkeep: Sequence[str] = ()
    recalls: Sequence[NoteLink] = ()
    paragraphs: Sequence[str] = ()
    choice: str = ""
    options: Sequence[ChoiceOption] = ()
    endings: Sequence[NoteLink] = ()
    afterward: Sequence[str] = ()  # what followed the choice
    key_notes: Sequence[str] = ()  # a referee's, with --tell-notes
    prompts: Sequence[str] = ()
    glyph: str = ""
    sketch: MapData | None = None
    bearing: str = ""
    margin: Sequence[MarginNote] = ()
