"""The tables that a file holds, for choosing among."""

from pathlib import Path

from generator.problems import Report, WaybookError
from generator.readers.kinds import open_as
from generator.readers.rolltables.read import find_tables


def titles_in(path: Path) -> list[str]:
    try:
        return [table.name for table in find_tables(open_as("tables", path, Report())) if table.length]
    except WaybookError:  # the plan's own check speaks of it
        return []
