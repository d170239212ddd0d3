"""What a map file says, whatever its format."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.files import refuse
from generator.land.model import MOST_ACROSS

Position = tuple[int, int]  # column and row


@dataclass(slots=True)
class Mention:
    """What one line, row or tile says of a hex. Anything that it does not say is empty."""

    spot: Position
    terrain: str = ""
    kind: str = ""
    name: str = ""
    likely_kind: str = ""  # as the tower of "Owl Tower", which gives way to a kind that is stated
    notes: list[str] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)  # to be read aloud
    hidden: bool = False

    @property
    def is_place(self) -> bool:
        return bool(self.kind or self.likely_kind or self.name or self.hidden)


class Stroke(NamedTuple):
    """A line, by its waypoints."""

    place: str
    spots: list[Position]
    word: str
    name: str


class Area(NamedTuple):
    name: str
    spots: list[Position]
    terrain: str = ""


class Remark(NamedTuple):
    """The comments in a label. They go to the first of its hexes that is on the map."""

    spots: list[Position]
    notes: list[str]


@dataclass
class Survey:
    mentions: list[Mention] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    areas: list[Area] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    unknown_words: list[str] = field(default_factory=list)
    pointy: bool = False
    swapped: bool = False  # the odd columns or rows are the shifted ones
    dotted: bool = True  # until a hex is numbered otherwise


def check_size(width: int, height: int, path: Path) -> None:
    if max(width, height) > MOST_ACROSS:
        fault = f"is {width} x {height} hexes, over the limit of {MOST_ACROSS} x {MOST_ACROSS}"
        raise refuse(path, fault, "Look for a mistyped hex number, or cut the map down.")
