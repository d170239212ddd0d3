"""A day as a grid, a row to a block. templates/common/grid.html sets it."""

from collections.abc import Sequence
from dataclasses import dataclass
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


class GridRemark(NamedTuple):
    above_row: int  # from 1
    words: CellLine


@dataclass(frozen=True, slots=True)
class DayGrid:
    columns: Sequence[GridColumn]
    rows: Sequence[Sequence[Cell]]
    remarks: Sequence[GridRemark] = ()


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
