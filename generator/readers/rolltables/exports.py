"""A RollTable exported from Foundry VTT."""

import re

from generator.dice import Formula
from generator.files import refuse
from generator.problems import Report, quoted
from generator.readers.foundry import dig, text_at
from generator.readers.rolltables.ranges import read_spans
from generator.readers.rolltables.raw import RawRow, RawTable, check_length
from generator.readers.secrets import as_comment, split_secret
from generator.rules.notation import call


def read_export(document: object, place: str, file: str) -> RawTable:
    results = dig(document, "results")
    if not isinstance(results, list):
        raise refuse(file, f'{place} has no "results"', "Export a RollTable from Foundry.")
    check_length(len(results), file)
    table = RawTable(place, Report(file), dice=text_at(document, "formula"), name=text_at(document, "name"))
    table.ids.append(text_at(document, "_id"))
    name = split_secret(table.name).text
    title = quoted(name) if name else place
    for number, (result, roll) in enumerate(zip(results, _rolls(results), strict=True), 1):
        table.rows.append(RawRow(f"{title}, row {number}", roll, _text(result)))
    _mend_off_by_one(table, title)
    return table


def _rolls(results: list[object]) -> list[str]:
    """Foundry rolls by the ranges, so weights count only where there are none."""
    spans = [dig(result, "range") for result in results]
    if any(spans):
        return [_range(span) for span in spans]
    rolls = []
    total = 0
    for result in results:
        written = text_at(result, "weight")
        weight = int(written) if re.fullmatch("[0-9]{1,6}", written) else 1
        rolls.append(f"{total + 1}-{total + weight}")
        total += weight
    return rolls


def _range(span: object) -> str:
    if isinstance(span, list):
        return "-".join(str(end).removesuffix(".0") for end in span)
    return str(span or "")


def _text(result: object) -> str:
    """Up to version 12 a result has `text`, and from 13 a `name` and a `description`."""
    name = split_secret(text_at(result, "name"))
    description = split_secret(text_at(result, "description", "text").replace("\n", " "))
    # A paragraph's tag would put a break straight after the name.
    parts = [name.text, re.sub(r"^<p\b[^<>]*+>", "", description.text)]
    parts = [part for part in dict.fromkeys(part.removesuffix("</p>") for part in parts) if part]
    if parts and "table" in text_at(result, "documentUuid", "documentCollection", "collection").lower():
        parts[0] = call(parts[0])
    return ": ".join(parts) + as_comment(name.secret) + as_comment(description.secret)


def _mend_off_by_one(table: RawTable, title: str) -> None:
    """Many exports have a die with one side more than their rows."""
    highest = max((high for row in table.rows for _, high in read_spans(row.roll or "") or ()), default=0)
    if highest and table.dice.replace(" ", "").lower() in (f"d{highest + 1}", f"1d{highest + 1}"):
        table.report.notice(
            f"{title} says {table.dice}, but its rows end at {highest}, so it is rolled with d{highest}."
        )
        table.dice = str(Formula((highest,)))
