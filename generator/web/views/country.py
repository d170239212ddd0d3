"""The route and the places, as lists and as marks over the map."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.drawing.geometry import Box
from generator.drawing.layout import lay_out
from generator.drawing.windows import whole
from generator.hexes import Hex
from generator.land.model import Place
from generator.plan.places import hex_of
from generator.rules.phrasing import capital
from generator.web.keys import listed, understood, value_at
from generator.web.reading import Reading
from generator.web.stops import hex_named, stops_in
from generator.web.viewpoint import Viewpoint
from generator.web.views.map import REACH, ShownMap, point, standing_at


@dataclass(frozen=True)
class Mark:
    at: complex
    text: str = ""


@dataclass(frozen=True)
class Marks:
    box: Box
    radius: float
    route: str  # as SVG points
    stops: Sequence[Mark]
    standing: Sequence[Mark]
    logged: str  # the way that an earlier journey's log went
    trail: str
    walked: Sequence[Mark]
    noted: Sequence[Mark]
    chosen: Sequence[Mark]


@dataclass(frozen=True)
class HexName:
    hex: Hex
    name: str


@dataclass(frozen=True)
class ChosenPlace:
    hex: Hex
    place: Place | None
    hidden: bool


@dataclass(frozen=True)
class CountryView:
    map_version: str
    marks: Marks
    ways_on: dict[str, Hex]  # the middle of the part of a large map that lies each way
    stops: Sequence[HexName]
    start: HexName
    places: Sequence[HexName]  # the entries of [[places]], in order
    chosen: ChosenPlace | None


def country_view(reading: Reading, shown: ShownMap, viewpoint: Viewpoint) -> CountryView:
    plan = shown.reading.plan
    stops = []
    for stop in stops_in(reading):
        hex = hex_named(stop.written, plan)
        unknown = "an unknown place" if viewpoint.is_solo else stop.written
        stops.append(HexName(hex, capital(plan.place_name(hex) if hex else unknown)))
    start = standing_at(shown.reading, viewpoint.is_solo)
    return CountryView(
        shown.version,
        _marks(reading, shown, viewpoint, [stop.hex for stop in stops], start),
        dict(_ways_on(shown)),
        stops,
        HexName(start, plan.place_name(start) if start else ""),
        [] if viewpoint.is_solo else list(_own_places(reading)),
        _chosen(reading, viewpoint.hex) if viewpoint.hex in reading.plan.land.terrain else None,
    )


def _marks(reading: Reading, shown: ShownMap, viewpoint: Viewpoint, stops: list[Hex], start: Hex) -> Marks:
    layout = lay_out(shown.drawing)
    plan = shown.reading.plan

    def line(hexes: Sequence[Hex]) -> str:
        return " ".join(point(layout.at(hex)) for hex in hexes if hex)

    def numbered(hexes: Sequence[Hex]) -> list[Mark]:
        firsts = {hex: number for number, hex in reversed(list(enumerate(hexes, 1))) if hex}
        return [Mark(layout.at(hex), str(number)) for hex, number in firsts.items()]

    def plain(hexes: Sequence[Hex]) -> list[Mark]:
        return [Mark(layout.at(hex)) for hex in hexes if hex in plan.land.terrain]

    noted = [*plan.land.notes, *(hex for hex, place in plan.land.places.items() if place.notes)]
    walked = []
    logged = []
    if reading.earlier and not viewpoint.is_solo:
        walked = [hex_named(text, plan) for text in understood(reading.data or {}).now.visited or ()]
        days = reading.earlier.days
        logged = [days[0].dawn.hex, *(block.hex for day in days for block in day.blocks)]
    return Marks(
        layout.sheet,
        layout.radius,
        route=line(stops),
        stops=numbered(stops),
        standing=plain([start] if reading.earlier or not stops else []),
        logged=line(logged),
        trail=line([*logged[:1], *walked]),
        walked=numbered(walked),
        noted=[] if viewpoint.is_solo else plain(noted),
        chosen=plain([viewpoint.hex]),
    )


def _ways_on(shown: ShownMap) -> Iterator[tuple[str, Hex]]:
    land = shown.reading.plan.land
    window = shown.drawing.window
    all_of_it = whole(land)
    column = window.columns[len(window.columns) // 2]
    row = window.rows[len(window.rows) // 2]
    beyond = {
        "north": (window.rows[0] > all_of_it.rows[0], column, row - REACH),
        "south": (window.rows[-1] < all_of_it.rows[-1], column, row + REACH),
        "west": (window.columns[0] > all_of_it.columns[0], column - REACH, row),
        "east": (window.columns[-1] < all_of_it.columns[-1], column + REACH, row),
    }
    for way, (has_more, *middle) in beyond.items():
        if has_more:
            yield way, land.grid.hex(*middle)


def _own_places(reading: Reading) -> Iterator[HexName]:
    land = reading.plan.land
    for entry in listed(value_at(reading.data, ("places",))):
        hex = hex_of(str(value_at(entry, ("hex",))), land)
        place = land.any_place(hex)
        name = value_at(entry, ("name",)) or (place and (place.name or place.kind)) or "a note"
        yield HexName(hex, capital(str(name)))


def _chosen(reading: Reading, hex: Hex) -> ChosenPlace:
    land = reading.plan.land
    place = land.any_place(hex)
    return ChosenPlace(hex, place, hex in land.hidden)
