"""A table's cells, from a note or a sheet, before it is known what its columns are for."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.readers.rolltables.ranges import Span, read_spans
from generator.readers.secrets import split_secret


class CellRow(NamedTuple):
    place: str
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def public(self, column: int) -> str:
        return split_secret(self.cell(column)).text

    def spans(self, column: int) -> list[Span]:
        return read_spans(self.public(column)) or []

    def is_blank(self, column: int) -> bool:
        """Empty, or a dash that stands for nothing."""
        return not self.cell(column).strip("-–—− ")

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


@dataclass(frozen=True)
class CellGrid:
    head: CellRow
    rows: list[CellRow]

    def heading(self, column: int) -> str:
        return self.head.public(column)[:100].strip("*_` ")

    def part(self, columns: range) -> "CellGrid":
        """Some of the columns, less the rows that have nothing in them."""
        head, *rows = (CellRow(row.place, [row.cell(n) for n in columns]) for row in (self.head, *self.rows))
        return CellGrid(head, [row for row in rows if row.filled])
