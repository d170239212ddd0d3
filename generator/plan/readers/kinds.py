"""Tells what a file is, for `waybook check`."""

from pathlib import Path
from typing import Literal

from generator.files import read_text, refuse
from generator.plan.readers.foundry import dig, read_documents
from generator.plan.readers.hexkey import KEY, is_key
from generator.plan.readers.notes import RULE
from generator.plan.readers.parties import PARTY
from generator.plan.readers.rolltables import NOTES
from generator.plan.readers.sheets import SHEETS, read_sheets
from generator.plan.readers.textmapper import FENCE, HEX_LINE


def kind_of(path: Path) -> Literal["party", "map", "tables"]:
    suffix = path.suffix.lower()
    if suffix == ".json":
        first = read_documents(path)[:1]
        if any(dig(document, "results") is not None for document in first):
            return "tables"
        if any(dig(document, "system", "data") is not None for document in first):
            return "party"
        raise refuse(path, "is neither a Foundry actor nor a RollTable", "Export one of these from Foundry.")
    if suffix not in SHEETS:
        text = read_text(path)
        if "\0" in text:
            raise refuse(path, "is not text", "Save it as CSV, xlsx, ods, Markdown or Text Mapper text.")
        if FENCE.search(text):
            return "map"
        if suffix in NOTES or RULE.search(text):
            return "tables"
        if is_key(text) or HEX_LINE.search(text):
            return "map"
    sheets = read_sheets(path)
    if not any(sheet.lines for sheet in sheets):
        raise refuse(path, "is empty", "Check that it was saved.")
    if any(map(PARTY.header, sheets)):
        return "party"
    return "map" if any(map(KEY.header, sheets)) else "tables"
