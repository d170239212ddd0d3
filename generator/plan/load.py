"""From a journey file to a Plan, with every problem reported at once."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast, get_args

from generator.files import parse_toml, read_text
from generator.hexes import Hex
from generator.plan.file import JourneyFile, Member, read_journey_file
from generator.plan.land import Land
from generator.plan.orders import read_orders
from generator.plan.own_tables import with_own_tables
from generator.plan.party import Reading, Recruit, muster
from generator.plan.plan import Corrections, Plan
from generator.plan.route import check_legs, find_hex, find_land, find_warned, usual_start
from generator.problems import Report
from generator.rules.book import ROLES, STATS, Chart, Modifier, Rules, Switches
from generator.rules.tables import Shelf, Tables, folder

_READINGS = {"scores": "scores", "ose": "scores", "5e": "5e", "dnd5e": "5e", "modifiers": "modifiers"}


def read_file(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def make_plan(
    data: dict[str, Any],
    path: Path,
    overrides: Mapping[str, Any],
    earlier: Plan | None = None,
    party_needed: bool = True,
) -> Plan:
    """The plan in a file's data. `overrides` has the same shape, and wins. What is left out is as `earlier`."""
    report = Report(str(path))
    file, given = (
        read_journey_file(data, report),
        read_journey_file(dict(overrides), report.on("the options")),
    )
    shelf = Shelf(report, earlier.tables if earlier else None)
    shelf.add_house_tables([path.parent / name for name in file.rules.house])
    rules = _rules(file, given.rules.preset, shelf)
    tables = shelf.tables(rules)
    if any(problem.file not in (report.file, "the options") for problem in report.problems):
        report.stop_if_any()  # nothing else can be checked against faulty rules

    seed = given.seed or file.seed or (earlier.seed if earlier else _memorable_seed(tables))
    title = file.title and " ".join(file.title.split())
    changes: dict[str, Any] = {"seed": seed, "title": title, "days": given.days or file.days}
    changes |= _outfit(file, rules, report) | _orders(file, rules, report, earlier)
    if file.party:
        changes["party"] = muster(list(_recruits(file.party, path, report)), rules, report)
    elif not earlier:
        changes["party"] = ()
    if party_needed and not changes.get("party", True) and not report.problems:
        report.add("", "there is no party", "Add a [[party]] with a name and stats; `waybook new` writes one.")

    with report.gathering():
        land = find_land(file, path.parent, seed, tables, shelf, earlier.land if earlier else None)
        if file.tables is not None:
            lists = with_own_tables(tables.lists, file.tables, path.parent, land, rules, report)
            tables = tables.model_copy(update={"lists": lists})
        changes |= {"land": land, "tables": tables} | _route(file, land, rules, report, earlier)
    report.stop_if_any()
    changes = {key: value for key, value in changes.items() if value is not None}
    changes["notices"] = tuple(dict.fromkeys(note.replace(f"{path.parent}/", "") for note in report.notices))
    return replace(earlier, **changes) if earlier else Plan(**changes)


def _memorable_seed(tables: Tables) -> str:
    names = tables.names
    return f"{random.choice(names.first)}-{random.choice(names.last)}-{random.randint(10, 99)}".lower()


def _rules(file: JourneyFile, preset: str | None, shelf: Shelf) -> Rules:
    report, switches = shelf.report, file.rules.model_dump(exclude={"preset", "house"}, exclude_none=True)
    for name, value in switches.items():
        if isinstance(value, str):
            allowed = get_args(Switches.model_fields[name].annotation)
            switches[name] = report.spell(f"rules, {name}", "setting", value, allowed) or allowed[0]
    climates = {name: name for name in folder("climates")} | {"fall": "autumn"}
    climates |= {f"temperate {season}": season for season in ("spring", "summer", "autumn", "winter")}
    climate = file.world.climate and report.spell("world, climate", "climate", file.world.climate, climates)
    return shelf.rules(climate, preset or file.rules.preset, **switches)


def _outfit(file: JourneyFile, rules: Rules, report: Report) -> dict[str, Any]:
    def ids(place: str, what: str, words: Sequence[str] | None, known: Mapping[str, str]) -> tuple[str, ...] | None:
        found = dict.fromkeys(report.spell(place, what, word, known) for word in words or ())
        return None if words is None else tuple(filter(None, found))

    outfit, charts = file.outfit, get_args(Chart)
    prepared = ROLES if outfit.prepared in (("all",), ("All",)) else outfit.prepared
    return {
        "chart": outfit.chart and report.spell("outfit, chart", "chart", outfit.chart, charts),
        "gear": ids("outfit, gear", "gear", outfit.gear, _spellings(rules.gear.gear)),
        "prepared": ids("outfit, prepared", "role", prepared, {role: role for role in ROLES}),
        "rations": outfit.rations,
        "circumstances": ids(
            "world, circumstances",
            "circumstance",
            file.world.circumstances,
            _spellings(rules.circumstances.circumstances),
        ),
    }


def _spellings(rows: Mapping[str, Modifier]) -> dict[str, str]:
    return {spelling: id for id, row in rows.items() for spelling in (row.name, *row.aliases, id)}


def _orders(file: JourneyFile, rules: Rules, report: Report, earlier: Plan | None) -> dict[str, Any]:
    pace = file.route.pace or (earlier.pace if earlier else Plan.pace)
    if earlier and file.orders is None and pace == earlier.pace:
        return {}
    standing, by_day = read_orders(file.orders or (), pace, rules, report)
    return {"pace": pace, "standing_orders": standing, "orders": by_day}


def _recruits(members: Iterable[Member], path: Path, report: Report) -> Iterator[Recruit]:
    for number, member in enumerate(members, 1):
        place = f"party {number}"
        reading = cast(
            Reading | None,
            member.stats and report.spell(f"{place}, stats", "kind of stats", member.stats, _READINGS),
        )
        stats = {stat: cell for stat in STATS if (cell := getattr(member, stat))}
        own = {key: value for key in ("name", "roles", "pronouns", "geography") if (value := getattr(member, key))}
        if not member.file:
            yield Recruit(report.file, place, own.pop("name", ""), stats, reading or "scores", **own)
            continue
        from generator.plan.readers.parties import read_party

        with report.gathering():
            recruits = read_party(path.parent / member.file, report, reading or None)
            if len(recruits) > 1 and (own or stats):
                fault = (
                    f"{member.file} holds {len(recruits)} characters, so {next(iter(own | stats))} could be anyone's"
                )
                report.add(place, fault, "Give it in that file instead.")
                own, stats = {}, {}
            yield from (replace(recruit, stats=recruit.stats | stats, **own) for recruit in recruits)


def _route(file: JourneyFile, land: Land, rules: Rules, report: Report, earlier: Plan | None) -> dict[str, Any]:
    def hex_at(text: str | None, place: str) -> Hex | None:
        return find_hex(text, land, rules, report, place) if text else None

    now, stops = file.now, file.route.stops
    corrections = Corrections(hex_at(now.hex, "now, hex"), hex_at(now.believed_hex, "now, believed_hex"), now.rations)
    changes: dict[str, Any] = {"corrections": corrections}
    if file.route.warned is not None:
        changes["warned"] = find_warned(file.route.warned, land, rules, report)
    if earlier and stops is None:
        return changes
    route = [hex for stop in stops or () if (hex := hex_at(stop or "?", "route, stops"))]
    if earlier and (route == [earlier.start, *earlier.stops] or not (route or earlier.stops)):
        return changes
    if earlier and len(route) < 2:  # the party sets out from where it stands
        return changes | {"start": "", "stops": tuple(route)}
    route = route or [usual_start(land, rules)]
    check_legs(route, land, rules, report)
    return changes | {"start": route[0], "stops": tuple(route[1:])}
