"""From `[route] map` and `[[places]]` to land."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from generator.land.generate import bare_land, generate_land
from generator.land.model import Land
from generator.land.stops import name_key
from generator.plan.file import JourneyFile, Route
from generator.plan.places import hex_of, with_own_places
from generator.problems import Report, WaybookError, quoted
from generator.rules.book import Rules
from generator.rules.house import HouseTables
from generator.rules.tables import Tables

_PARITIES: tuple[Literal["even", "odd"], ...] = ("even", "odd")


def resolve_land(
    file: JourneyFile, kept: Land | None, seed: str, tables: Tables, house: HouseTables, folder: Path, report: Report
) -> Land:
    """The map that the file names, or else the land of the journey before, or else land from the seed."""
    route = file.route
    rules = tables.rules
    land = kept
    if route.map or route.key:
        if file.world.land and not kept:
            fault = f"{quoted(file.world.land)} seeds generated land, but a map is named"
            report.add(("world", "land"), fault, "Keep one.")
        land = _named_land(route, kept, rules, house, folder, report)
    else:
        _refuse_grid(route, report)
        if "map-words" in house.reports:
            report.on("").notice("No map is named, so the house copy of map-words is not used.")
    if land is None:
        return _generated(file, seed, tables, report)
    if kept:
        _check_rows(land, rules, report)
        land = replace(land, seed=kept.seed, fixed_paths=kept.fixed_paths)
    return with_own_places(replace(land, seed=land.seed or seed), dict(enumerate(file.places)), rules, report)


def _generated(file: JourneyFile, seed: str, tables: Tables, report: Report) -> Land:
    """The land is made around the file's places and stops, but for those that are to move nothing on it."""
    rules = tables.rules
    entries = dict(enumerate(file.places))
    own = with_own_places(bare_land(), entries, rules, report)
    named = {name_key(place.name): hex for hex, place in (own.places | own.hidden).items()}
    stops = [hex_of(stop, own) or named.get(name_key(stop), "") for stop in file.route.stops or ()]
    keep_dry = [] if file.route.keep_lakes else [hex for hex in stops if hex in own.terrain]
    beneath = {index: entry for index, entry in entries.items() if not entry.on_top}
    on_top = {index: entry for index, entry in entries.items() if entry.on_top}
    land = generate_land(seed, tables, with_own_places(bare_land(), beneath, rules, Report()), keep_dry)
    return with_own_places(land, on_top, rules, Report())  # `own` has had their faults reported


def _named_land(
    route: Route, kept: Land | None, rules: Rules, house: HouseTables, folder: Path, report: Report
) -> Land:
    """A key goes with the map that is named, or else with a campaign's land. With neither, it is the map."""
    from generator.readers.kinds import open_as
    from generator.readers.maps.read import read_map, with_key

    named = {key: name for key, name in (("map", route.map), ("key", route.key)) if name}
    shifted = report.spell(("route", "shifted"), "parity", route.shifted, _PARITIES) if route.shifted else None
    with report.under("route", next(iter(named))).gathering():
        source, *keys = (open_as("map", folder / name, report.under("route", key)) for key, name in named.items())
        if kept and not route.map and kept.source != source.path.name:
            _refuse_grid(route, report)
            return with_key(kept, source, house, rules)
        return read_map(source, house, rules, route.pointy, shifted, keys)
    raise WaybookError(*dict.fromkeys(report.problems))  # with no land, nothing more can be checked


def _refuse_grid(route: Route, report: Report) -> None:
    if route.pointy is not None or route.shifted:
        report.add(
            ("route",), "`pointy` and `shifted` describe a map, and none is named", "Name one, or leave them out."
        )


def _check_rows(land: Land, rules: Rules, report: Report) -> None:
    """A campaign's land must still have its rows in the rules."""
    country = rules.country
    strays = {
        "terrain": set(land.terrain.values()) - set(country.terrain),
        "kind of place": {place.kind for place in (land.places | land.hidden).values()} - set(country.places),
        "kind of way": {way.kind for way in land.ways} - set(country.ways),
    }
    for what, ids in strays.items():
        for id in sorted(ids):
            fault = f"the record has the {what} {quoted(id)}, and these tables do not"
            report.add(("rules", "house"), fault, "Name the house table that has it, or put its row back.")
    if any(strays.values()):
        report.stop_if_any()
