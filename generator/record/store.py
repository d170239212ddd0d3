"""journey.json, written and read back. docs/record.md describes the format."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from generator.files import MEGABYTE, read_bytes, refuse
from generator.problems import Report, WaybookError
from generator.record.journey import FORMAT, Journey
from generator.rules.audit import audit_rules
from generator.rules.schema import place_of
from generator.travel import course
from generator.travel.log import Check, Encounter, Event, Find

RECORD = "journey.json"
MOST_RECORD_BYTES = 200 * MEGABYTE  # ten years of days come to about 30 MB


def to_bytes(journey: Journey) -> bytes:
    return to_json(journey) + b"\n"


def read_record(path: Path) -> Journey:
    """Open a record, or the one in a folder."""
    path = path / RECORD if path.is_dir() else path
    try:
        data = from_json(read_bytes(path, MOST_RECORD_BYTES).removeprefix(b"\xef\xbb\xbf"))
    except ValueError as error:
        raise _damaged(path, f"it is not whole JSON: {error}") from None
    format = data.get("format") if isinstance(data, dict) else None
    if not isinstance(format, int) or format < 1:
        raise refuse(path, "is not a Waybook record", f"Name the {RECORD} that `waybook roll` wrote.")
    if format > FORMAT:
        fault = f"is in format {format}, from a newer Waybook; this one reads up to format {FORMAT}"
        raise refuse(path, fault, "Upgrade Waybook.")
    try:
        journey = TypeAdapter(Journey).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise _damaged(path, f"{place_of(first['loc'])}: {first['msg']}") from None
    if loose_end := next(_loose_ends(journey), None):
        raise _damaged(path, loose_end)
    return journey


def _damaged(path: Path, detail: str) -> WaybookError:
    return refuse(path, f"is damaged ({detail})", "Restore a copy, or roll the same file and seed again.")


def _loose_ends(journey: Journey) -> Iterator[str]:
    """Names in the record that point at nothing."""
    plan, report = journey.plan, Report()
    rules, land, rows = plan.rules, plan.land, plan.tables.lists.rows
    audit_rules(rules, list(rules.country.terrain), lambda _: report)
    yield from (problem.fault for problem in report.problems)
    if not plan.party or [page.day for page in journey.story.pages] != [day.number for day in journey.days]:
        yield "its party, or some of its days, are missing"
    states = [journey.end, *(day.dawn for day in journey.days)]
    blocks = [block for day in journey.days for block in day.blocks]
    entries = [entry for block in blocks for entry in block.entries]
    hexes = {getattr(it, key, None) for it in (*states, *blocks, *entries) for key in ("hex", "believed_hex")}
    for what, used, known in (
        ("hex", hexes.union(plan.stops, land.places), land.terrain),
        ("terrain", set(land.terrain.values()), rules.country.terrain),
        ("kind of place", {place.kind for place in land.places.values()}, rules.country.places),
        ("weather", {block.weather.id for block in blocks}, rules.weather.weather),
        (
            "row",
            {entry.id for entry in entries if isinstance(entry, Event | Encounter | Find)},
            {*rows, *course.MISHAPS},
        ),
        ("gear", {*plan.gear, *plan.circumstances}, rules.role_modifiers),
        (
            "face",
            {face for it in entries if isinstance(it, Check) and it.die == 6 for face in it.faces},
            range(1, 7),
        ),
    ):
        yield from (f"unknown {what} {name}" for name in used if name and name not in known)
