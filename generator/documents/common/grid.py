"""A day as a grid, a row to a block. templates/common/grid.html sets it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple


class Words(NamedTuple):
    """`loud` words are bold, with solid dice. A `letter` points at a happening below the grid."""

    text: str
    voice: Literal["plain", "loud", "quiet", "letter", "label"] = "plain"


CellLine = Sequence[Words]
Cell = Sequence[CellLine]


class GridColumn(NamedTuple):
    name: str
    share: float = 0  # of a table's width, in hundredths
    pencil: bool = False
    note: str = ""  # small print under the name
    when: str = ""  # it is read; this heads the columns after it too, until one has its own


class GridRemark(NamedTuple):
    above_row: int  # from 1
    words: CellLine


@dataclass(frozen=True, slots=True)
class DayGrid:
    columns: Sequence[GridColumn]
    rows: Sequence[Sequence[Cell]]
    remarks: Sequence[GridRemark] = ()

    @property
    def spans(self) -> list[tuple[str, int]]:
        """When each run of columns is read, and how many it has."""
        starts = [index for index, column in enumerate(self.columns) if column.when or index == 0]
        return [(self.columns[start].when, end - start) for start, end in pairwise([*starts, len(self.columns)])]


class TickBox(NamedTuple):
    name: str
    ticked: bool = False


@dataclass(frozen=True, slots=True)
class DayBoxes:
    """What is kept track of beside a day's number."""

    prepared: Sequence[TickBox]
    others: Sequence[TickBox]
    rations: int | None = None


def plain(text: str) -> Words:
    return Words(text)


def quiet(text: str) -> Words:
    return Words(text, "quiet")


def loud(text: str, when: bool = True) -> Words:
    return Words(text, "loud" if when else "plain")


def letter(text: str) -> Words:
    return Words(text, "letter")


def label(text: str) -> Words:
    return Words(text, "label")
