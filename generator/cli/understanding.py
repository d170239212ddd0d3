"""What Waybook makes of a file, in lines for the terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from generator import api
from generator.files import read_bytes
from generator.pages import numbers, overview
from generator.pages.wording import counted, number, role_names
from generator.plan.land import Land
from generator.plan.load import read_file
from generator.plan.plan import Plan
from generator.problems import Report
from generator.record.store import MOST_RECORD_BYTES
from generator.rules.lists import RollTable
from generator.rules.tables import Shelf


def understand(file: Path) -> Iterator[str]:
    """The first line says what kind of file it is. Faults are raised, all together."""
    suffix = file.suffix.lower()
    if suffix == ".toml" and "replaces" not in read_file(file):
        plan = api.load_plan(file)
        yield f'a journey file, "{plan.title}"'
        yield from _plan(plan)
    elif suffix == ".json" and (file.name == "journey.json" or b'"format"' in read_bytes(file, MOST_RECORD_BYTES)[:30]):
        journey = api.load_journey(file)
        yield f'a record in format {journey.format}, "{journey.title}", seed {journey.seed}'
        yield overview.outcome(journey)
    else:
        report = Report(str(file))
        lines = list(_house_table(file, report) if suffix == ".toml" else _own_file(file, report))
        report.stop_if_any()
        yield from (*lines, *(f"Note: {notice}" for notice in report.notices))


def _house_table(file: Path, report: Report) -> Iterator[str]:
    shelf = Shelf(report)
    shelf.add_house_tables([file])
    shelf.tables(shelf.rules())
    yield f"a house table, which replaces {', '.join(shelf.house)}"


def _own_file(file: Path, report: Report) -> Iterator[str]:
    from generator.plan.readers.kinds import kind_of
    from generator.plan.readers.maps import read_map
    from generator.plan.readers.rolltables import read_tables
    from generator.rules.calls import check_calls

    match kind_of(file):
        case "party":
            plan = api.load_party([file])
            yield f"a party of {len(plan.party)}"
            yield from _party(plan)
            report.notices += plan.notices
        case "map":
            shelf = Shelf(report)
            land = read_map(file, shelf, shelf.rules(), report)
            report.stop_if_any()
            yield "a map"
            yield from _land(land)
        case "tables":
            tables = read_tables(file, report)
            check_calls(tables, report)
            yield counted(len(tables), "roll table")
            yield from _tables(tables)


def _plan(plan: Plan) -> Iterator[str]:
    yield from _party(plan)
    yield from (f"{name}: {value}" for name, value in overview.assumptions(plan, plan.start)[1:])
    if plan.land.source:
        yield from _land(plan.land)
    for name, tables in plan.tables.lists.drawn.items():
        yield from (f"For {name}: {line}" for line in _tables(table for table in tables if table.imported))
    for day, orders in sorted(plan.orders.items()):
        yield f"Day {day}: {', '.join(orders.blocks)}{'; past the day limit' * (day > plan.days)}"


def _party(plan: Plan) -> Iterator[str]:
    for row in numbers.skill_grid(plan):
        character = row[0].character
        skills = ", ".join(f"{plan.rules.role(one.role).name} {number(one.skill)}" for one in row)
        yield f"{character.name} ({role_names(plan.rules, character.roles) or 'no role'}): {skills}"


def _land(land: Land) -> Iterator[str]:
    (left, right), (top, bottom) = land.extent
    lines = "rows" if land.grid.pointy else "columns"
    lie = f"{land.grid.shifted} {lines} {'to the right' if land.grid.pointy else 'lower'}"
    yield f"{right - left + 1} x {bottom - top + 1}, {counted(len(land.terrain), 'hex', 'hexes')}, {lie}"
    places = [f"{place.name or place.kind} ({hex})" for hex, place in land.places.items()]
    for heading, counts in (
        ("Terrain", Counter(land.terrain.values())),
        ("Ways", Counter(way.kind for way in land.ways)),
    ):
        yield f"{heading}: {', '.join(f'{count} {kind}' for kind, count in counts.most_common()) or 'none'}"
    yield f"Places: {', '.join(places[:40]) or 'none'}{f', and {len(places) - 40} more' * (len(places) > 40)}"


def _tables(tables: Iterable[RollTable]) -> Iterator[str]:
    return (f"{table.name}: {table.formula}, {counted(len(table.rows), 'row')}" for table in tables)
