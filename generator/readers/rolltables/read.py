"""A referee's roll tables, from Markdown notes, Foundry exports, spreadsheets and plain lists."""

import re
from functools import cache

from generator.files import refuse
from generator.problems import plain, quoted
from generator.readers.foundry import dig
from generator.readers.rolltables.exports import read_export
from generator.readers.rolltables.headings import Terrains
from generator.readers.rolltables.library import TableLibrary
from generator.readers.rolltables.names import name_tables
from generator.readers.rolltables.notes import RULE, read_note
from generator.readers.rolltables.raw import RawTable, check_length
from generator.readers.rolltables.spreadsheets import holds_table, read_sheet
from generator.readers.sheets.rows import SHEETS
from generator.readers.source import Source
from generator.readers.text import MARKDOWN
from generator.rules.book import Country
from generator.rules.house import HouseTables
from generator.rules.lists import RollTable

_PLAIN_TEXT = (".txt", ".text", "")
_LIST_ITEM = re.compile(r"^[> ]*+(?:[-*+] |\W{0,2}[0-9])|^ *+\|.*\|", re.MULTILINE)
_OTHER_FORMATS = re.compile(
    r"""
      \A\s*+(?:\{|\[\s*+[{"]|<\?xml|<!doctype|<html)  # JSON, XML or HTML
    | ^;[^\n;]++\n(?>(?:\s*+\#.*+\n)*)\s*+[0-9]++,       # Hex Describe
    | \A(?>(?:\s*+(?:-\ )?[a-z_][\w-]*+(?::|\ ?=)(?:\ .*+)?\n|---\n|\[[\w.]++\]\n){2,})\s*+\Z  # YAML or TOML
    """,
    re.MULTILINE | re.VERBOSE,
)


def is_tables(source: Source) -> bool:
    if source.suffix == ".json":
        return any(dig(document, "results") is not None for document in source.documents[:1])
    if source.suffix in MARKDOWN:
        return bool(RULE.search(source.text) or _LIST_ITEM.search(source.text))
    if source.suffix not in SHEETS:
        if RULE.search(source.text):
            return True
        if source.suffix not in _PLAIN_TEXT or _OTHER_FORMATS.search(source.text + "\n"):
            return False
    return any(holds_table(sheet, _our_terrain_words()) for sheet in source.sheets)


def read_tables(source: Source) -> list[RollTable]:
    """All a file's tables, checked whether or not a journey would use them."""
    found = find_tables(source)
    library = TableLibrary(source.report)
    library.add(found)
    tables = []
    for table in found:
        if table.rows or table.report.problems:
            tables.append(library.use(table))
        elif table.columns:
            tables += map(library.use, table.columns)
        else:
            source.report.notice(f"The table {quoted(table.name)} has no rows, and was left out.")
    library.follow_calls()
    source.report.notices[:] = dict.fromkeys(source.report.notices)
    return list(filter(None, tables))


def find_tables(source: Source, country: Country | None = None) -> list[RawTable]:
    """A file's tables, named but not yet checked. Columns may be headed by the terrains of a `country`, or by ours."""
    terrains = _our_terrain_words()
    if country:
        terrains = {word: id for word, id in terrains.items() if id in country.terrain}
        terrains |= {plain(word): id for id, kind in country.terrain.items() for word in (id, kind.name)}
    tables = _tables_in(source, terrains)
    check_length(sum(table.length for table in tables), source.report.file)
    if not any(table.length or table.report.problems for table in tables):
        mend = "Make a table with a column such as d6, and one of results, outside any comment."
        raise refuse(source.path, "has no roll table", mend)
    name_tables(tables, source.path.stem)
    return tables


def _tables_in(source: Source, terrains: Terrains) -> list[RawTable]:
    file = source.report.file
    if source.suffix == ".json":
        check_length(len(source.documents), file)
        return [read_export(document, f"table {n}", file) for n, document in enumerate(source.documents, 1)]
    if source.suffix in MARKDOWN or (source.suffix not in SHEETS and RULE.search(source.text)):
        return read_note(source.text, source.report, terrains)
    if source.suffix not in SHEETS and not is_tables(source):
        raise refuse(source.path, "is not a roll table", "Save the table as Markdown, CSV, xlsx or ods.")
    return [read_sheet(sheet, file, terrains) for sheet in source.sheets if sheet.lines]


@cache
def _our_terrain_words() -> Terrains:
    from generator.readers.maps.vocabulary import Vocabulary

    house = HouseTables()
    return Vocabulary(house, house.read("country", Country)).terrain
