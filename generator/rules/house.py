"""House tables: a referee's edited copies, which stand in for ours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.files import parse_toml, read_text
from generator.problems import Report
from generator.rules.built_in import our_table, table_files
from generator.rules.schema import M, validate

Copies = Mapping[str, dict[str, Any]]  # each copy's data, by the name of the table that it replaces


@dataclass(frozen=True)
class HouseTables:
    """Hands out tables by name: the referee's copy, or else ours."""

    copies: Copies = field(default_factory=dict)
    report: Report = field(default_factory=Report)
    reports: Mapping[str, Report] = field(default_factory=dict)  # for the copies that came from files

    def read(self, name: str, model: type[M]) -> M:
        """A faulty copy is reported and ours is used, so that the search for problems can go on."""
        if name in self.copies and (table := validate(model, self.copies[name], self.report_on(name))):
            return table
        return our_table(name, model)

    def report_on(self, name: str) -> Report:
        if name in self.reports:
            return self.reports[name]
        if name in self.copies:
            return self.report.on(f"the record's copy of {name}").under("rules", "house")
        if not self.copies:
            return self.report.on(f"tables/{table_files()[name]}")
        # Our own tables agree, so a fault in one of them comes from a row that a copy has lost.
        files = " or ".join(self.report_on(copy).file for copy in self.copies)
        return self.report.on(f"{files} (as {name} uses it)").under("rules", "house")


def read_house_tables(paths: Sequence[Path], report: Report) -> HouseTables:
    copies: dict[str, dict[str, Any]] = {}
    reports: dict[str, Report] = {}
    for index, path in enumerate(paths):
        on_file = report.on(path).under("rules", "house", index)
        with on_file.gathering():
            data = parse_toml(read_text(path, on_file), path)
            if _is_for_the_first_journal(data):
                on_file.notice(
                    "It was written for the journal of Waybook 1.0, and is left out. See docs/reference/house-rules.md."
                )
                continue
            name = _replaced(data, on_file)
            if name in copies:
                on_file.add("replaces", f"{reports[name].file} replaces {name} too", "Name only one.")
            if name:
                copies[name] = data
                reports[name] = on_file
    return HouseTables(copies, report, reports)


def _is_for_the_first_journal(data: dict[str, Any]) -> bool:
    """By the keys that only its tables had. Its lines for camp, weather and wayfinding still serve."""
    if not str(data.get("replaces")).startswith("story/"):
        return False
    rows = [row for value in data.values() if isinstance(value, list) for row in value]
    keys = {key for part in (data, data.get("lines"), *rows) if isinstance(part, dict) for key in part}
    return not keys.isdisjoint(("plainly", "choices", "reminders", "beats", "landmark", "sign-again"))


def _replaced(data: dict[str, Any], report: Report) -> str | None:
    if "replaces" not in data:
        report.add("", '"replaces" is missing', "Keep the first line of the copy that `waybook tables NAME` makes.")
        return None
    return report.spell("replaces", "table", str(data.pop("replaces")), list(table_files()))
