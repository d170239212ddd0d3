"""The hex numbers of a key, which a spreadsheet may have shortened: 0005 to 5, and 03.10 to 3.1."""

import re
from collections.abc import Sequence

from generator.hexes import read_hex
from generator.problems import Report, quoted
from generator.readers.maps.keys.hiding import says_yes
from generator.readers.maps.keys.rows import KeyRow
from generator.readers.maps.names import plain_text
from generator.readers.maps.survey import Position
from generator.readers.text import a_few, whole

_DOTTED = re.compile(r"(-?[0-9]{1,4})\.([0-9]{1,4})")


def bare_number(cell: str) -> str:
    """`0305`, of `**Hex 0305**`, and `3.05` where the comma is the decimal mark."""
    if cell.isdigit():
        return cell
    number = re.sub(r"(?i)^(hex)? ?#? ?", "", plain_text(whole(cell)))
    return re.sub("(?<=[0-9]), ?", ".", number)


def numbered(rows: Sequence[KeyRow], report: Report) -> list[tuple[Position, KeyRow]]:
    """The rows that name a hex, each with its hex."""
    numbers = _with_zeros_restored([bare_number(row.number) for row in rows], rows, report)
    found = []
    left_out = []
    for number, row in zip(numbers, rows, strict=True):
        texts = {row.number, *(cell.text for cell in row.cells)} - {""}
        if number and (spot := read_hex(number.zfill(4))):
            found.append((spot, row))
        elif len(texts) < 2:  # a title or a footnote
            left_out.append(" ".join([row.place, *map(quoted, texts)]))
        elif not row.number:
            report.add(row.place, f"{_called(row)} has no hex", "Give it one, as 0305.")
        else:
            mend = "Write the column and then the row, as 0305 or 03.05."
            report.add(row.place, f"{quoted(row.number)} is not a hex number", mend)
    if left_out:
        report.notice(f"These rows name no hex, and were left out: {a_few(left_out)}.")
    return found


def _called(row: KeyRow) -> str:
    names = [cell.text for cell in row.cells if cell.topic in ("name", "settlement", "feature")]
    words = [cell.text for cell in row.cells if cell.topic != "hidden"]
    hidden = any(cell.topic == "hidden" and says_yes(cell.text) for cell in row.cells)
    return f"the {'hidden site' if hidden else 'row'} {quoted(next(iter(names + words), ''))}"


def _with_zeros_restored(numbers: list[str], rows: Sequence[KeyRow], report: Report) -> list[str]:
    dotted = [(match[1], match[2]) for match in map(_DOTTED.fullmatch, numbers) if match]
    if not dotted or any(_keeps_a_zero(column, row) for column, row in dotted):
        return numbers
    longest = max(len(row) for _, row in dotted)
    if longest == 2 and any(row.startswith("0") for _, row in dotted):
        return [_with_two_decimals(number) for number in numbers]  # beside a 3.01, a 3.1 can only be 3.10
    if longest == 1 and not set(dotted).isdisjoint((column, str(int(row) + 1)) for column, row in dotted):
        return numbers  # 3.1 and 3.2 are neighbours, and not the tenth and twentieth of an empty column
    for number, key_row in zip(numbers, rows, strict=True):
        match = _DOTTED.fullmatch(number)
        if match and len(match[2]) < max(longest, 2) and not match[2].startswith("0"):
            column = match[1].zfill(2)
            fault = (
                f"the cells seem to have become numbers, so {quoted(number)} may be "
                f"{column}.{match[2].zfill(2)} or {column}.{match[2]}0"
            )
            report.add(key_row.place, fault, "Format the column as text, and type the hex numbers with their zeros.")
            break
    return numbers


def _keeps_a_zero(column: str, row: str) -> bool:
    """A cell that had become a number would have lost it."""
    return row.endswith("0") or (len(column) > 1 and column.startswith("0"))


def _with_two_decimals(number: str) -> str:
    if re.fullmatch(r"-?[0-9]+\.[0-9]", number):
        return f"{number}0"
    if re.fullmatch("[0-9]{1,2}", number):
        return f"{number}.00"
    return number
