"""Stops on the land: finding one by its name or number, and whether it can be reached."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from statistics import fmean

from generator.hexes import Hex, column_row, read_hex
from generator.land.distances import Distances
from generator.land.model import Land
from generator.problems import KeyPath, Report, nearest, plain, quoted
from generator.rules.book import Rules

STOPS = ("route", "stops")


def name_key(name: str) -> str:
    return plain(name.casefold().strip().removeprefix("the "))


def is_dry(hex: Hex, land: Land, rules: Rules) -> bool:
    return hex in land.terrain and rules.country.terrain[land.terrain[hex]].passable


def extent_of(land: Land) -> str:
    return f"The map runs from {min(land.terrain, key=column_row)} to {max(land.terrain, key=column_row)}."


def find_hex(text: str, land: Land, rules: Rules, report: Report, place: KeyPath) -> Hex | None:
    """The dry hex that a number or a place's name stands for."""
    if at := read_hex(text):
        found = [land.grid.hex(*at)]
    else:
        named = land.places | land.hidden
        found = [hex for hex, spot in named.items() if spot.name and name_key(spot.name) == name_key(text)]
    if not found:
        report.add(place, f"no place is called {quoted(text)}", _mend_name(text, land))
    elif len(found) > 1:
        report.add(place, f"{quoted(text)} is the name of {' and '.join(found[:5])}", "Give the hex number.")
    elif found[0] not in land.terrain:
        report.add(place, f"{quoted(text)} is off the map", extent_of(land))
    elif not is_dry(found[0], land, rules):
        report.add(place, f"{quoted(text)} is {land.terrain[found[0]]}, and cannot be reached", "Choose a hex on land.")
    else:
        return found[0]
    return None


def check_legs(route: Sequence[Hex], land: Land, rules: Rules, report: Report) -> None:
    reach = Distances(route[:1], lambda hex: ((near, 1) for near in _dry_around(hex, land, rules)))
    for before, stop in pairwise(route):
        if stop == before:
            report.add(STOPS, f"{stop} follows itself", "Remove one, or put another stop between them.")
        elif reach.cost(stop) is None:
            name = f" ({land.places[stop].name})" if stop in land.places and land.places[stop].name else ""
            fault = f"{stop}{name} cannot be reached from {route[0]}: water or the map's edge is in the way"
            report.add(STOPS, fault, "Choose another stop, or mend the map.")
    if len(route) == 1 and not any(_dry_around(route[0], land, rules)):
        report.add(("route",), f"there is no way out of {route[0]}", "Start somewhere else, or mend the map.")


def usual_start(land: Land, rules: Rules) -> Hex:
    """The settlement nearest the middle of the land, or failing that the dry hex."""
    dry = [hex for hex in land.terrain if is_dry(hex, land, rules)] or list(land.terrain)
    middle = [fmean(axis) for axis in zip(*map(column_row, dry), strict=True)]
    towns = [hex for hex in dry if hex in land.places and rules.country.places[land.places[hex].kind].settlement]
    by_distance = sorted(towns or dry, key=lambda hex: dist(column_row(hex), middle))
    return next((hex for hex in by_distance if any(_dry_around(hex, land, rules))), by_distance[0])


def _mend_name(text: str, land: Land) -> str:
    names = [spot.name for spot in land.places.values() if spot.name]
    mend = nearest(text, names) if names else "Give a hex number, such as 0305."
    return mend if land.source else f"{mend} On generated land, put a place of your own under [[places]]."


def _dry_around(hex: Hex, land: Land, rules: Rules) -> Iterator[Hex]:
    return (near for near in land.grid.neighbours(hex) if is_dry(near, land, rules))
