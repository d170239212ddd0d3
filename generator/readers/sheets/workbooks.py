"""Opens xlsx and ods workbooks.

calamine reads the values. It sets aside memory for every cell up to the furthest, and knows nothing of hidden rows
or of merges in ods, so a light pass takes each sheet's outline first.
"""

import zlib
from collections.abc import Collection
from io import BytesIO
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.files import MEGABYTE, MOST_BYTES, read_bytes, refuse
from generator.problems import Report, WaybookError, quoted
from generator.readers.sheets.ods import outline_ods
from generator.readers.sheets.outline import Outline
from generator.readers.sheets.shown import CellRows, ShownSheet, merged_cells
from generator.readers.sheets.xlsx import outline_xlsx
from generator.readers.text import a_few

MOST_CELLS = 2_000_000
MOST_UNPACKED = 100 * MEGABYTE  # LibreOffice wraps each cell in about 130 bytes

# zipfile raises RuntimeError for a password or an unknown compression. The last three are faults in the XML's values.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ExpatError, ValueError, LookupError, OverflowError)
_SMALLER = "Copy the sheet that you need to a new workbook, or cut it down."


def read_workbook(path: Path, report: Report) -> dict[str, CellRows]:
    """The cells that show in each worksheet, from A1."""
    data = read_bytes(path)
    outlines = _outlines(data, path)
    _check_cells(outlines.values(), path)
    _check_letters(sum(outline.letters for outline in outlines.values()), path)
    values, hidden_sheets = _values(data, outlines, path)

    hidden = [f"the sheet {quoted(name)}" for name in hidden_sheets]
    grids = {}
    for name, grid in values.items():
        sheet = ShownSheet(grid, outlines[name])
        grids[name] = sheet.cells()
        of_sheet = f" of {quoted(name)}" if len(values) > 1 else ""
        hidden += [part + of_sheet for part in sheet.hidden()]
    # Filling merged cells has added to the text.
    _check_letters(sum(len(cell) for grid in grids.values() for cells in grid for cell in cells), path)
    if hidden:
        mend = "To have it read, unhide it or clear the filter."
        report.notice(f"What is hidden was left out: {a_few(hidden)}. {mend}")
    return grids


def _outlines(data: bytes, path: Path) -> dict[str, Outline]:
    try:
        archive = ZipFile(BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise refuse(path, f"is over the limit of {MOST_UNPACKED // MEGABYTE} MB when unpacked", _SMALLER)
        if archive.testzip():  # which also shows that the sizes are true
            raise _unreadable(path, "a part of it is damaged")
        outlines = outline_xlsx(archive) | outline_ods(archive)
    except _DAMAGE as error:
        raise _unreadable(path, error) from None
    if not outlines:
        raise _unreadable(path, "it has no worksheet")
    return outlines


def _values(data: bytes, outlined: Collection[str], path: Path) -> tuple[dict[str, CellRows], list[str]]:
    """The cells of the visible worksheets, and the names of the hidden ones."""
    grids = {}
    hidden = []
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.typ != SheetTypeEnum.WorkSheet:
                continue
            if sheet.visible != SheetVisibleEnum.Visible:
                hidden.append(sheet.name)
                continue
            if sheet.name not in outlined:
                raise _unreadable(path, f"the sheet {quoted(sheet.name)} is missing")
            rows = book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
            grids[sheet.name] = [[_text(value) for value in row] for row in rows]
    except CalamineError as error:
        raise _unreadable(path, error) from None
    return grids, hidden


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(value).strip()


def _check_cells(outlines: Collection[Outline], path: Path) -> None:
    cells = 0
    for outline in outlines:
        cells += max(outline.height * outline.width, merged_cells(outline))
        if cells > MOST_CELLS:
            reach = f"reaches row {outline.height:,} and column {outline.width:,}"
            mend = "Delete stray cells far from the rest. Ctrl+End goes to the last."
            raise refuse(path, f"{reach}, over the limit of {MOST_CELLS:,} cells", mend)


def _check_letters(letters: int, path: Path) -> None:
    if letters > MOST_BYTES:
        raise refuse(path, f"is over the limit of {MOST_BYTES:,} letters in its cells", _SMALLER)


def _unreadable(path: Path, reason: object) -> WaybookError:
    mend = "Save it again as xlsx, ods or CSV, with no password."
    return refuse(path, f"cannot be opened as a workbook ({reason})", mend)
