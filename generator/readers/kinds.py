"""Tells what a file is, and refuses one that is not what is wanted."""

from pathlib import Path
from typing import Literal, NamedTuple

from generator.files import refuse
from generator.problems import Report, WaybookError
from generator.readers.foreign import foreign_format
from generator.readers.sheets.rows import SHEETS, WORKBOOKS
from generator.readers.source import Source

FileKind = Literal["map", "party", "tables"]


class _Description(NamedTuple):
    noun: str
    key: str  # where a journey file names it
    looks_like: str


# In the order of asking. Almost any list could be rolled on, so tables come last.
_KINDS: dict[FileKind, _Description] = {
    "map": _Description(
        "a map",
        "[route] map",
        "A map is Text Mapper text, a Hex Kit map, or a hex key with a header row such as Hex, Terrain, Name.",
    ),
    "party": _Description(
        "a party",
        "[[party]] file",
        "A party is a Foundry actor, or a spreadsheet with a header row such as Name, DEX, CON, INT, WIS.",
    ),
    "tables": _Description(
        "a roll table",
        "[[tables]] file",
        "A roll table is a Foundry RollTable, or a spreadsheet or note with a column such as d6 and one of results.",
    ),
}


def kind_of(source: Source) -> FileKind:
    _refuse_unreadable(source)
    if kind := _first_kind(source):
        return kind
    if source.path.is_dir():
        mend = "Name a file, or a folder with a journey.json or with a Markdown note for each hex."
        raise refuse(source.path, "is a folder that holds neither a record nor a map", mend)
    mend = " ".join(wording.looks_like for wording in _KINDS.values())
    raise refuse(source.path, "is no map, party or roll table that Waybook knows", mend)


def open_as(wanted: FileKind, path: Path, report: Report) -> Source:
    source = Source(path, report)
    _refuse_unreadable(source)
    # One workbook or note may hold several kinds. Tables have to show more, since any list could pass for one.
    if wanted != "tables" and _is(wanted, source):
        return source
    found = _first_kind(source)
    if wanted == "tables" and (found == "tables" or _has_table_with_dice(path)):
        return source
    noun = _KINDS[wanted].noun
    looks_like = _KINDS[wanted].looks_like
    if found:
        mend = f"A journey file names it as {_KINDS[found].key}. {looks_like}"
        raise refuse(path, f"is {_KINDS[found].noun}, not {noun}", mend)
    raise refuse(path, f"is not {noun} that Waybook knows", looks_like)


def _has_table_with_dice(path: Path) -> bool:
    from generator.readers.rolltables.read import find_tables

    try:
        return any(table.dice for table in find_tables(Source(path, Report())))
    except WaybookError:
        return False


def _refuse_unreadable(source: Source) -> None:
    if source.path.is_dir():
        return
    if foreign := foreign_format(source):
        raise refuse(source.path, f"is {foreign.name}, which Waybook does not read here", foreign.mend)
    if source.suffix in WORKBOOKS:
        if not source.sheets:
            raise refuse(source.path, "shows no cells", "Check that it was saved, and unhide what is to be read.")
    elif source.suffix not in SHEETS and "\0" in source.text:
        raise refuse(source.path, "is not text", "Save it as CSV, xlsx, ods, Markdown or Text Mapper text.")
    elif not source.text.strip():
        raise refuse(source.path, "is empty", "Check that it was saved.")


def _first_kind(source: Source) -> FileKind | None:
    return next((kind for kind in _KINDS if _is(kind, source)), None)


def _is(kind: FileKind, source: Source) -> bool:
    """Each reader is imported only when it is asked, to keep the start quick."""
    if kind == "map":
        from generator.readers.maps.formats import is_map

        return is_map(source)
    if source.path.is_dir():
        return False
    if kind == "party":
        from generator.readers.parties.read import is_party

        return is_party(source)
    from generator.readers.rolltables.read import is_tables

    return is_tables(source)
