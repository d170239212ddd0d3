"""From a raw table to one that can be rolled: its dice checked, its secrets set apart and its markup read."""

import re
from hashlib import blake2b
from pathlib import PurePath

from generator.dice import Formula, formula
from generator.problems import Report, quoted
from generator.readers.rolltables.coverage import fit
from generator.readers.rolltables.dialects import in_our_notation
from generator.readers.rolltables.headings import DICE
from generator.readers.rolltables.markup import styled
from generator.readers.rolltables.ranges import Span, dice_for, read_spans
from generator.readers.rolltables.raw import RawRow, RawTable
from generator.readers.secrets import split_secret
from generator.rules.lists import UNSEEN, RollTable
from generator.rules.rows import Row


def finish(table: RawTable, report: Report) -> RollTable:
    """A table with faults loses its dice, so that it is whole for the checks to come."""
    dice = _dice(table, report)
    spans = fit(_numbered(table.rows, dice), dice, table.place, report) if dice else None
    rows = [_row(table, index, spans[index] if spans else (), report) for index in range(len(table.rows))]
    return RollTable(
        source=PurePath(report.file).name,
        name=table.name,
        dice=str(dice) if spans else "",
        rows=tuple(rows),
        imported=True,
        secret="; ".join(filter(None, map(styled, table.secrets))),
    )


def _row(table: RawTable, index: int, ranges: tuple[Span, ...], report: Report) -> Row:
    raw = table.rows[index]
    text, secret = (styled(in_our_notation(words, raw.place, report)) for words in split_secret(raw.text))
    if not (text or secret):
        report.add(raw.place, "the result is empty", 'Write one, if only "Nothing".')
    slug = "-".join(re.findall("[a-z0-9]+", table.name.lower())[:6]) or "row"
    # The digest tells apart tables of one name in different files.
    digest = blake2b(ascii((PurePath(report.file).stem, table.name, text)).encode(), digest_size=4).hexdigest()
    return Row(id=f"{slug}-{index + 1}-{digest}", text=text or UNSEEN, secret=secret, ranges=ranges)


def _numbered(rows: list[RawRow], dice: Formula) -> list[RawRow]:
    if rows[0].roll is not None:
        return rows
    return [row._replace(roll=str(total)) for row, total in zip(rows, dice.totals(), strict=True)]


def _dice(table: RawTable, report: Report) -> Formula | None:
    is_numbered = table.rows[0].roll is not None
    if not table.dice:
        return _dice_by_numbers(table, report) if is_numbered else None
    try:
        dice = formula(table.dice)
    except ValueError as error:
        report.add(table.place, f"{quoted(table.dice)} cannot be rolled", str(error))
        return None
    if is_numbered or len(dice.totals()) == len(table.rows):
        return dice
    fault = f"{dice} has {len(dice.totals())} totals, for {len(table.rows)} rows with no numbers"
    report.add(table.place, fault, "Add a column of ranges, or leave the dice out.")
    return None


def _dice_by_numbers(table: RawTable, report: Report) -> Formula | None:
    if titled := _dice_in_title(table):
        return titled
    spans = [span for row in table.rows for span in read_spans(row.roll or "") or ()]
    if dice := dice_for(spans):
        report.notice(f"{quoted(table.name)} names no dice. Going by its numbers, it is rolled with {dice}.")
        return dice
    mend = 'Head the column of numbers with the dice, as 2d6, or set dice = "2d6" in [[tables]].'
    report.add(table.place, f"{quoted(table.name)} names no dice", mend)
    return None


def _dice_in_title(table: RawTable) -> Formula | None:
    """The dice of a title such as `Moor (d12 + d8)`, if the rows fit them."""
    written = DICE.search(table.name)
    if not written:
        return None
    try:
        dice = formula(written[0])
    except ValueError:
        return None
    return dice if fit(table.rows, dice, table.place, Report()) else None
