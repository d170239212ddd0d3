"""A worksheet as it shows on the screen: without what is hidden, and with merged cells filled."""

from collections.abc import Iterable

from generator.readers.sheets.outline import Outline
from generator.readers.sheets.rows import column_letters

CellRows = list[list[str]]


class ShownSheet:
    def __init__(self, grid: CellRows, outline: Outline) -> None:
        self._grid = grid
        self._height = len(grid)
        self._width = max(map(len, grid), default=0)
        self._hidden_rows = _indexes(outline.hidden_rows, self._height)
        self._hidden_columns = _indexes(outline.hidden_columns, self._width)
        self._merges = outline.merges

    def hidden(self) -> list[str]:
        """The hidden rows and columns that hold something, as `rows 3 to 5` and `column C`."""
        rows = [row for row in sorted(self._hidden_rows) if any(self._grid[row])]
        columns = [column for column in sorted(self._hidden_columns) if any(row[column] for row in self._grid)]
        return [*map(_rows_named, _runs(rows)), *(f"column {column_letters(column)}" for column in columns)]

    def cells(self) -> CellRows:
        """A hidden row is left empty, so that the rest keep their numbers."""
        grid = [list(row) for row in self._grid]
        merges = self._gather_merges(grid)
        for row in self._hidden_rows:
            grid[row] = [""] * self._width
        for cells in grid:
            for column in self._hidden_columns:
                cells[column] = ""
        _fill(grid, merges)
        return [[cell for column, cell in enumerate(cells) if column not in self._hidden_columns] for cells in grid]

    def _gather_merges(self, grid: CellRows) -> list[tuple[list[int], list[int]]]:
        """The rows and columns that show of each merge. Its value is left in the first such cell, and only there."""
        shown = []
        for merge in self._merges:
            rows = _within(merge.rows, self._height)
            columns = _within(merge.columns, self._width)
            shown_rows = [row for row in rows if row not in self._hidden_rows]
            shown_columns = [column for column in columns if column not in self._hidden_columns]
            if not shown_rows or not shown_columns:
                continue
            value = grid[rows[0]][columns[0]]
            for row in rows:
                grid[row][columns.start : columns.stop] = [""] * len(columns)
            grid[shown_rows[0]][shown_columns[0]] = value
            shown.append((shown_rows, shown_columns))
        return shown


def merged_cells(outline: Outline) -> int:
    """How many cells the merges cover. It passes the sheet's own size only where they overlap."""
    return sum(
        len(_within(merge.rows, outline.height)) * len(_within(merge.columns, outline.width))
        for merge in outline.merges
    )


def _fill(grid: CellRows, merges: list[tuple[list[int], list[int]]]) -> None:
    """Merges that only make a row taller or a column wider add no row or column, and a title stays one cell."""
    rows_in_use = {row for row, cells in enumerate(grid) if any(cells)}
    for rows, columns in merges:
        for row in rows_in_use.intersection(rows):
            grid[row][columns[0]] = grid[rows[0]][columns[0]]

    values_in_row = [len(cells) - cells.count("") for cells in grid]
    columns_in_use = {column for column, cells in enumerate(zip(*grid, strict=True)) if any(cells)}
    for rows, columns in merges:
        for row in rows:
            if values_in_row[row] > 1:
                for column in columns_in_use.intersection(columns):
                    grid[row][column] = grid[row][columns[0]]


def _within(run: range, size: int) -> range:
    return range(max(run.start, 0), min(run.stop, size))


def _indexes(runs: Iterable[range], size: int) -> set[int]:
    return {index for run in runs for index in _within(run, size)}


def _runs(indexes: Iterable[int]) -> list[range]:
    runs: list[range] = []
    for index in indexes:
        if runs and runs[-1].stop == index:
            runs[-1] = range(runs[-1].start, index + 1)
        else:
            runs.append(range(index, index + 1))
    return runs


def _rows_named(rows: range) -> str:
    return f"rows {rows.start + 1} to {rows.stop}" if len(rows) > 1 else f"row {rows.stop}"
