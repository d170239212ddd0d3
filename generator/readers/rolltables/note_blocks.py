"""One pipe table or one list of a note, from its lines."""

import re
from collections.abc import Sequence

from generator.problems import Report, quoted
from generator.readers.rolltables.cells import CellGrid, CellRow
from generator.readers.rolltables.folding import FoldedLine
from generator.readers.rolltables.grids import from_grid
from generator.readers.rolltables.headings import Terrains, is_known
from generator.readers.rolltables.lines import numbered, starts_with_roll
from generator.readers.rolltables.markup import LONGEST_TEXT
from generator.readers.rolltables.raw import RawRow, RawTable
from generator.readers.secrets import as_comment, split_secret

BLOCK_ID = re.compile(r"\^([\w-]+)")
_CLOSING_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]++)$")
_QUOTE_MARKS = re.compile(r"^(?>(?: {0,3}> ?)+)")
_BULLET = re.compile(r"^[-*+]\s++")
_BOLD = re.compile(r"(\*\*|__).+\1")


def read_pipe_table(lines: Sequence[FoldedLine], file: str, terrains: Terrains) -> RawTable:
    report = Report(file)
    width = len(_cells(lines[1]))
    head, *rows = (_row(line, width, report) for line in (lines[0], *lines[2:]))
    # With no blank line between, the block id is parsed as one more row.
    block = BLOCK_ID.fullmatch("".join(rows[-1].cells)) if rows else None
    if block:
        rows.pop()
    rows = [row for row in rows if row.filled]
    if not head.filled and rows and _is_header(rows[0], terrains):
        head = rows.pop(0)
    table = from_grid(CellGrid(head, rows), file, terrains)
    table.report.problems += report.problems
    table.secrets += [note for line in lines for note in line.notes]
    if block:
        table.ids.append(block[1])
    return table


def read_list(lines: Sequence[FoldedLine], file: str, is_marked: bool) -> RawTable | None:
    """A list with bullets or numbers. A paragraph is one only if its lines start with rolls."""
    table = RawTable(_place(lines[0]), Report(file), is_list=True)
    for line in lines:
        line.report_runaway(_place(line), table.report)
        table.secrets += line.notes
        text = _QUOTE_MARKS.sub("", line.text).rstrip()
        if block := _CLOSING_BLOCK_ID.search(text):
            table.ids.append(block[1])
            text = text[: block.start()]
        if not text.strip():
            continue
        if _BULLET.match(text) or starts_with_roll(text) or not table.rows:
            table.rows.append(RawRow(_place(line), None, _BULLET.sub("", text.lstrip())))
        elif len(table.rows[-1].text) < LONGEST_TEXT:  # one that long is refused later
            last = table.rows[-1]
            table.rows[-1] = last._replace(text=f"{last.text}\n{text.strip()}")
    if not is_marked and table.rows and not starts_with_roll(table.rows[0].text):
        table.name = table.rows.pop(0).text
    rows = numbered(table.rows)
    if not is_marked and (rows is None or len(rows) < 2):
        return None
    table.rows = rows or table.rows
    return table


def _row(line: FoldedLine, width: int, report: Report) -> CellRow:
    line.report_runaway(_place(line), report)
    cells = _cells(line)
    extra, secret = split_secret("|".join(cells[width:]))
    if extra.strip("| "):
        mend = r"Write a | in a cell's text as \|, or add a column to the header."
        report.add(_place(line), f"{quoted(extra)} is beyond the last column", mend)
    if secret:
        cells[0] += as_comment(secret)
    return CellRow(_place(line), cells[:width])


def _cells(line: FoldedLine) -> list[str]:
    text = line.text.lstrip("> \t").rstrip().removeprefix("|")
    cells = [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", text)]
    return cells if cells[-1] else cells[:-1]


def _is_header(row: CellRow, terrains: Terrains) -> bool:
    """Whether the first row under an empty header is the true one."""
    if row.spans(0):
        return False
    return is_known(row.cells, terrains) or all(_BOLD.fullmatch(row.cell(column)) for column in row.filled)


def _place(line: FoldedLine) -> str:
    return f"line {line.number + 1}"
