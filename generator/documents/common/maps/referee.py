"""The map that a referee plays from, with all that the ground decides and every secret."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from generator.documents.common.maps.base import bare_map, land_map, near_stops
from generator.documents.common.marks import marks_of, with_landmarks
from generator.drawing.data import MapData, MapPlace
from generator.drawing.layout import TICKED, lay_out, pieces
from generator.drawing.windows import whole, window_about
from generator.hexes import Hex
from generator.land.stocking.stocker import Stocker
from generator.record.journey import Journey
from generator.travel.atlas import Atlas, Spot

PLAYABLE = 7.0  # the least radius of a hex, in millimetres, at which its marks and paths are read at ease


def referee_maps(journey: Journey, hexes: Collection[Hex], width: float, height: float, scale: float) -> list[MapData]:
    shares = hexes_by_page(journey, hexes, width, height, scale)
    return [referee_map(journey, share, width, height, scale) for share in shares]


def hexes_by_page(
    journey: Journey, hexes: Collection[Hex], width: float, height: float, scale: float
) -> list[set[Hex]]:
    """All on one or, where they would be too small to play on, in as many pieces as hold any of them."""
    land = journey.plan.land
    all_of_it = bare_map(journey.plan, window_about(land.grid, hexes, within=whole(land)), width, height, scale)
    wanted = set(hexes)
    shares = (set(piece.hexes(land.grid)) & wanted for piece in pieces(all_of_it, PLAYABLE))
    return [share for share in shares if share]


def referee_map(journey: Journey, hexes: Iterable[Hex], width: float, height: float, scale: float) -> MapData:
    """At least these hexes, as they stand at the first dawn."""
    plan = journey.outset
    land = plan.land
    stops = [plan.start, *near_stops(plan, plan.start)]
    map = replace(land_map(plan, hexes, 0, width, height, scale), title=plan.title, soft=True, stops=stops)
    if lay_out(map).radius < TICKED:  # too small to show what the ground decides, so it is not worked out
        return map
    atlas = journey.atlas
    found = journey.memory.landmarks
    shown = [hex for hex in map.window.hexes(land.grid) if hex in land.terrain]
    dry = [hex for hex in shown if plan.rules.country.terrain[land.terrain[hex]].passable]
    spots = {hex: with_landmarks(atlas.spot(hex), hex, found) for hex in dry}
    return replace(
        map,
        places={hex: place for hex in shown if (place := _place(journey.stocker, hex))},
        landmarks=found,
        paths=[(hex, spot.neighbours[side]) for hex, spot in spots.items() for side in _ticked(spot, atlas)],
        marks={hex: marks_of(spot, plan.rules) for hex, spot in spots.items()},
    )


def with_agents(map: MapData, numbers: Mapping[Hex, int]) -> MapData:
    """`numbers` gives each hex where a power's agents range the number of that power."""
    return replace(map, marks={hex: replace(mark, agents=numbers.get(hex, 0)) for hex, mark in map.marks.items()})


def _ticked(spot: Spot, atlas: Atlas) -> list[int]:
    """A river counts as a path, and may wind too near a corner to show which side it crosses."""
    along_water = (side for side in spot.open_sides if spot.ways[side] and spot.ways[side] not in atlas.roads)
    return [*spot.paths, *along_water]


def _place(stocker: Stocker, hex: Hex) -> MapPlace | None:
    place = stocker.place(hex)
    if place is None:
        return None
    seat = any(power.seat == hex for power in stocker.district(hex).powers)
    return MapPlace(place.kind, place.name, hidden=hex not in stocker.land.places, seat=seat)
