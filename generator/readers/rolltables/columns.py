"""Makes a roll table out of a grid of cells, going by what each column is for."""

from collections.abc import Sequence

from generator.problems import Report, quoted
from generator.readers.rolltables import headings
from generator.readers.rolltables.cells import CellGrid, CellRow
from generator.readers.rolltables.headings import Terrains, scope_of
from generator.readers.rolltables.odds import number_by_weight, roll_columns, weight_column
from generator.readers.rolltables.ranges import has_range, run_on
from generator.readers.rolltables.raw import RawRow, RawTable
from generator.readers.secrets import as_comment, split_secret
from generator.readers.text import a_few


class ColumnReader:
    def __init__(self, grid: CellGrid, table: RawTable, terrains: Terrains) -> None:
        self.grid = grid
        self.table = table
        self.terrains = terrains
        self.filled = sorted({column for row in grid.rows for column in row.filled})
        self.secret = [column for column in self.filled if headings.heads_secrets(grid.head.cell(column))]

    def read(self) -> None:
        """Give the table its rows, and its columns as tables of their own."""
        self.table.secrets += [split_secret(cell).secret for cell in self.grid.head.cells]
        if ranges := self._range_columns():
            texts = self._texts(ranges)
            self.table.columns = [self._column(column, [column], texts) for column in ranges]
        elif self.filled:
            self._read_results(roll_columns(self.grid, self.filled))

    def _read_results(self, rolls: list[int]) -> None:
        weights = None if rolls else weight_column(self.grid, self.filled)
        if weights is not None:
            rolls = [weights]
        texts = self._texts(rolls)
        if alternatives := self._alternatives(texts):
            shared = [column for column in texts if column not in alternatives]
            self.table.columns = [self._column(n, rolls, self._result_first([n, *shared])) for n in alternatives]
        else:
            self._fill(self.table, rolls, texts, self.grid.rows)
            self.table.columns = [self._column(n, rolls, [n]) for n in texts if self.grid.heading(n)]
            if added := [quoted(self.grid.heading(n)) for n in texts[1:] if self.grid.heading(n)]:
                self._notice(f"These columns of {self.table.place} are added to each result: {a_few(added)}.")
        if weights is not None:
            self._notice(f"The column {quoted(self.grid.heading(weights))} gives the odds of each row.")
            for table in (self.table, *self.table.columns):
                if table.rows:
                    number_by_weight(table)

    def _range_columns(self) -> list[int]:
        """Columns that give other odds for the same results, as `Day` and `Night` may."""
        rows = self.grid.rows
        numbers = [n for n in self.filled if all(row.spans(n) or row.is_blank(n) for row in rows)]
        ranges = [n for n in numbers if self._is_conditional(n)]
        if len(ranges) < 2:
            ranges = [n for n in numbers if self._is_plainly_ranges(n)]
        return ranges if 1 < len(ranges) < len(self.filled) else []

    def _is_plainly_ranges(self, column: int) -> bool:
        heading = self.grid.heading(column)
        spans = [span for row in self.grid.rows for span in row.spans(column)]
        if headings.heads_details(heading) or not heading or not spans or spans[0][0] > 1:
            return False
        return has_range(spans) and run_on(spans)

    def _alternatives(self, texts: Sequence[int]) -> list[int]:
        """Columns of which a roll means just one, as `Forest` and `Swamp`."""
        heading = self.grid.heading
        conditional = [n for n in texts if self._is_conditional(n)]
        others = [n for n in texts if not (headings.heads_results(heading(n)) or headings.heads_details(heading(n)))]
        others = [n for n in others if heading(n)]
        if len(conditional) > 1 or (len(others) > 1 and texts[0] in conditional):
            return others
        return []

    def _is_conditional(self, column: int) -> bool:
        heading = self.grid.heading(column)
        return headings.heads_season(heading) or scope_of(heading, self.terrains) is not None

    def _texts(self, rolls: Sequence[int]) -> list[int]:
        return self._result_first([n for n in self.filled if n not in rolls and n not in self.secret])

    def _result_first(self, columns: Sequence[int]) -> list[int]:
        return sorted(columns, key=lambda column: not headings.heads_results(self.grid.heading(column)))

    def _column(self, column: int, rolls: Sequence[int], texts: Sequence[int]) -> RawTable:
        heading = self.grid.heading(column)
        table = RawTable(self.table.place, Report(self.table.report.file), heading=heading)
        table.scope = scope_of(heading, self.terrains)
        rows = self.grid.rows
        if column in rolls or not rolls:  # then a blank means that the row is not in this column's table
            rows = [row for row in rows if not row.is_blank(column)]
        self._fill(table, rolls, texts, rows)
        return table

    def _fill(self, table: RawTable, rolls: Sequence[int], texts: Sequence[int], rows: Sequence[CellRow]) -> None:
        for row in rows:
            roll = "-".join(filter(None, map(row.public, rolls))) if rolls else None
            table.rows.append(RawRow(row.place, roll, self._text(row, rolls, texts)))
        if rolls and (dice := headings.DICE.search(self.grid.heading(rolls[0]))):
            table.dice = dice[0]

    def _text(self, row: CellRow, rolls: Sequence[int], texts: Sequence[int]) -> str:
        """The result, then the other cells under their headings, and then all the row's secrets."""
        text = ""
        for column in texts:
            words = row.public(column)
            heading = self.grid.heading(column) if column != texts[0] else ""
            if words and heading:
                text += f"; {heading}: {words}"
            elif words:
                text += f", {words}"
        secrets = [split_secret(row.cell(column)).secret for column in (*rolls, *texts)]
        secrets += [row.cell(column) for column in self.secret]
        return text[2:] + "".join(as_comment(secret) for secret in secrets if secret)

    def _notice(self, text: str) -> None:
        self.table.report.notice(text)
