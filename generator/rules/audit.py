"""Checks across tables: every total has its row, and every id resolves."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from generator.problems import Report, nearest, quoted
from generator.rules.book import ROLES, Rules
from generator.rules.lists import read_need
from generator.rules.phrasing import unknown_slots

# Conditions that the engine sets, by these ids.
COURSE = "following-path good-map landmark-in-sight no-map bad-weather obscured-sightlines already-lost"
FACTS = """river shore settlement road foul day dusk dark alone company moving resting fed low-food hungry chart
    named by-course by-geography by-missing-stop by-place had-found had-settlement had-site had-foul had-delay
    had-landmark had-rest arrived arid tropical went-astray went-hungry went-foul went-smooth went-long"""


def audit_rules(rules: Rules, grounds: Collection[str], report_on: Callable[[str], Report]) -> None:
    """`grounds` are the terrains that have encounters and finds of their own."""

    def resolve(table: str, place: str, what: str, ids: Iterable[str], known: Collection[str]) -> None:
        for id in ids:
            if id not in known:
                report_on(table).add(place, f"unknown {what} {quoted(id)}", nearest(id, known))

    rolls, terrain, occasions = rules.climate.rolls, rules.country.terrain, rules.modifiers.occasions
    for total in sorted(set(range(2, 13)) ^ set(rolls)):
        fault = f"2d6 cannot roll {total}" if total in rolls else f"no row for a roll of {total}"
        report_on("climate").add("rolls", fault, "Give each total from 2 to 12 one row.")
    resolve("climate", "rolls", "weather", rolls.values(), rules.weather.weather)
    passable = [id for id, kind in terrain.items() if kind.passable]
    resolve("climate", "country", "terrain", rules.climate.country.values(), passable)
    resolve("course", "modifiers", "condition", rules.course.modifiers, COURSE.split())
    resolve("roles", "routine", "occasion", (rules.role(role).routine for role in ROLES), occasions)
    for id, weather in rules.weather.weather.items():
        resolve("weather", f"weather, {id}", "row", filter(None, [weather.row]), rules.role_modifiers)
    for id, kind in terrain.items():
        if kind.passable and rules.ground(id) not in grounds:
            mend = f"Set `like` to one of: {', '.join(grounds)}."
            report_on("country").add(f"terrain, {id}", f"{quoted(rules.ground(id))} has no encounters", mend)
    for id, modifier in rules.role_modifiers.items():
        table = "gear" if id in rules.gear.gear else "modifiers"
        table = "circumstances" if id in rules.circumstances.circumstances else table
        resolve(table, f"{id}, when", "occasion", modifier.when, occasions)
        resolve(table, f"{id}, cancels", "modifier", modifier.cancels, rules.role_modifiers)
    scores = [row.lowest for row in rules.roles.scores]
    if len(set(scores)) < len(scores):
        report_on("roles").add("scores", "two rows start at the same score", "Remove one.")

    # The engine and the pages name these rows, so a copy may change them but not drop them.
    country = rules.country
    for table, rows, needed in (
        ("modifiers", rules.role_modifiers, "low-light darkness regional-map spoor pushing all-prepared"),
        ("country", terrain, "plains water"),
        ("country", country.places, "hamlet village town tower peak stones shrine ruin cave barrow site"),
        ("country", country.ways, "road river"),
        ("presets", rules.presets.presets, "standard"),
    ):
        for id in needed.split():
            if id not in rows:
                report_on(table).add("", f"the row {quoted(id)} is missing", "Put it back; its values may change.")


def tags(rules: Rules) -> set[str]:
    """Every tag that a row's `needs` may name."""
    weathers = rules.weather.weather
    named = (*rules.country.terrain, *rules.country.places, *weathers, *rules.role_modifiers, *ROLES)
    return {*FACTS.split(), *named, *(tag for weather in weathers.values() for tag in weather.tags)}


def audit_prose(rules: Rules, tables: Iterable[tuple[dict[str, Any], Report, bool]]) -> None:
    """Check the tags and slots of the tables marked True, and that no id stands twice in any."""
    known, ids = tags(rules), set()
    for data, report, in_full in tables:
        for place, key, text in _texts(data, ""):
            if key == "id":
                if text in ids:
                    report.add(place, f"the id {quoted(text)} is taken", "Give each row an id of its own.")
                ids.add(text)
            elif in_full and key == "needs":
                for tag in sorted(read_need(text)[1] - known):
                    report.add(place, f"unknown tag {quoted(tag)}", nearest(tag, sorted(known)))
            elif in_full:
                for slot in unknown_slots(text):
                    report.add(place, f"unknown slot {{{slot}}}", "The slots are listed in docs/writing.md.")


def _texts(data: object, place: str, key: str = "") -> Iterator[tuple[str, str, str]]:
    if isinstance(data, str):
        yield place, key, data
    elif isinstance(data, dict):
        for name, value in data.items():
            yield from _texts(value, f"{place}, {name}".lstrip(", "), name)
    elif isinstance(data, list):
        for number, value in enumerate(data, 1):
            yield from _texts(value, f"{place} {number}", key)
