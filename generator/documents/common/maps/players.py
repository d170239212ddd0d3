"""What the party's chart shows. Nothing here may depend on where a lost party truly is."""

from collections.abc import Sequence
from dataclasses import replace

from generator.documents.common.maps.base import bare_map, land_map, near_stops
from generator.drawing.data import MapData, MapPlace
from generator.drawing.layout import shape_of
from generator.drawing.windows import Window, whole, window_about
from generator.hexes import Hex
from generator.land.model import MOST_ACROSS
from generator.plan.plan import Plan
from generator.record.journey import Journey
from generator.rules.book import Chart

AROUND_A_ROUTE = 2  # hexes
AROUND_A_START = 4
MOST_AROUND_A_START = 10  # for a party that roams for long
_START = MapPlace("", "Start")


def players_map(journey: Journey, width: float, height: float, scale: float) -> MapData:
    """The chart that they hold at the first dawn."""
    plan = replace(journey.outset, start=journey.days[0].dawn.believed_hex)
    chart = _chart(plan, width, height, scale)
    if plan.chart == "none":
        return chart
    memory = journey.memory
    sites = {hex: journey.stocker.hidden_site(hex) for hex in memory.discovered if _can_be_placed(journey, hex)}
    return replace(
        chart,
        places={**chart.places, **{hex: MapPlace(site.kind, site.name) for hex, site in sites.items() if site}},
        landmarks={hex: name for hex, name in memory.landmarks.items() if _can_be_placed(journey, hex)},
    )


def _can_be_placed(journey: Journey, hex: Hex) -> bool:
    """What the party may have come on since it strayed would show it where it is."""
    dawn = journey.days[0].dawn
    return not dawn.lost or journey.plan.land.grid.distance(hex, dawn.hex) > dawn.steps_astray


def _chart(plan: Plan, width: float, height: float, scale: float) -> MapData:
    if plan.chart == "none":
        return _empty_grid(plan, width, height, scale)
    stops = [plan.start, *near_stops(plan, plan.start)]
    pad = AROUND_A_ROUTE if len(stops) > 1 else min(max(AROUND_A_START, plan.days // 2), MOST_AROUND_A_START)
    land = land_map(plan, stops, pad, width, height, scale)
    good = replace(land, title=plan.title, soft=True, places={**_bare_ends(plan), **land.places}, stops=stops)
    return as_charted(good, plan.chart, stops)


def as_charted(map: MapData, chart: Chart, stops: Sequence[Hex]) -> MapData:
    """A map of the land, less all that such a chart does not show."""
    if chart == "good":
        return map
    if chart == "regional":
        return replace(map, places=_well_known(map, stops), borders=False)
    places = {hex: place for hex, place in map.places.items() if hex in stops[:1]}
    return replace(map, terrain={}, regions=(), ways=(), places=places)


def _bare_ends(plan: Plan) -> dict[Hex, MapPlace]:
    """Names for the ends of the route, where they have no place to give them one."""
    ends = {hex: MapPlace("", "Journey’s end") for hex in plan.stops[-1:]}
    return ends | {plan.start: _START}


def _well_known(map: MapData, stops: Sequence[Hex]) -> dict[Hex, MapPlace]:
    kinds = {id for id, kind in map.country.places.items() if kind.settlement or kind.landmark}
    return {hex: place for hex, place in map.places.items() if place.kind in kinds or hex in stops}


def _empty_grid(plan: Plan, width: float, height: float, scale: float) -> MapData:
    land = plan.land
    columns = whole(land).columns
    rows = whole(land).rows
    numbered = Window(range(columns.start, columns.stop + MOST_ACROSS), range(rows.start, rows.stop + MOST_ACROSS))
    reach = max([AROUND_A_START, *(land.grid.distance(plan.start, stop) for stop in near_stops(plan, plan.start)[:1])])
    window = window_about(land.grid, [plan.start], min(reach + 1, 8), numbered, shape_of(width, height, scale))
    place = land.places.get(plan.start)
    return replace(
        bare_map(plan, window, width, height, scale),
        title=plan.title,
        numbering="each",
        places={plan.start: MapPlace(place.kind, place.name)} if place else {plan.start: _START},
        stops=[plan.start],
    )
