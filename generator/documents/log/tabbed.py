"""A day's grid as lines of type with tab stops, which take under half the time of a table to lay out.

WeasyPrint counts tab stops from the start of each run of type. So a run is whole cells, and ends in a tab.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from generator.documents.common.grid import Cell, DayGrid, Words
from generator.drawing.artwork import Lettering
from generator.drawing.lettering import measure
from generator.press.dice_font import DIE_FACES, SOLID_FACES

# In points of ordinary type, as templates/log/style.css has them.
_STOP = 24
_PLAIN = Lettering("sans", 8.5)
_BOLD = Lettering("sans-bold", 8.5)
_DOUBT = 3.5  # kept clear at a cell's end, since kerning is not measured
_EM_SPACE = "\u2003"
_SOLID = str.maketrans(DIE_FACES, SOLID_FACES)
_STOPS = (2, 4, 2, 3, 4, 2, 3, 2)  # in each column
_LETTERS = 2  # the column of them; those before it are bold


class TabbedLine(NamedTuple):
    where: str
    letters: str
    rolls: str


@dataclass(frozen=True, slots=True)
class TabbedGrid:
    heads: str
    rows: Sequence[Sequence[TabbedLine]]


def tabbed(grid: DayGrid) -> TabbedGrid:
    heads = (_to_its_end(column.name, stops, _BOLD) for column, stops in zip(grid.columns, _STOPS, strict=True))
    return TabbedGrid("".join(heads).rstrip(), [list(_lines(row)) for row in grid.rows])


def _lines(row: Sequence[Cell]) -> Iterator[TabbedLine]:
    styles = [_BOLD if index <= _LETTERS else _PLAIN for index in range(len(row))]
    for texts in zip_longest(*map(_wrapped, row, _STOPS, styles), fillvalue=""):
        cells = list(map(_to_its_end, texts, _STOPS, styles))
        yield TabbedLine("".join(cells[:_LETTERS]), cells[_LETTERS], "".join(cells[_LETTERS + 1 :]).rstrip())


def _wrapped(cell: Cell, stops: int, style: Lettering) -> Iterator[str]:
    for words in cell:
        line = ""
        for word in " ".join(map(_text, words)).split(" "):
            longer = f"{line} {word}" if line else word
            if line and measure(longer, style) > stops * _STOP - _DOUBT:
                yield line
                longer = word
            line = longer
        yield line


def _text(words: Words) -> str:
    return words.text.translate(_SOLID) if words.voice == "loud" else words.text


def _to_its_end(text: str, stops: int, style: Lettering) -> str:
    """Spaces go most of the way, since WeasyPrint draws a tab a fortieth too wide."""
    room = stops * _STOP - _DOUBT - measure(text, style)
    return text + _EM_SPACE * int(room // measure(_EM_SPACE, style)) + "\t"
