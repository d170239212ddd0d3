"""The map that is clicked. Each hex is named from the drawing's own data, so it can say no more than is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from generator.documents.common.maps.players import as_charted
from generator.drawing.data import MapData, MapPlace, map_of
from generator.drawing.geometry import Box
from generator.drawing.layout import lay_out
from generator.drawing.windows import whole, window_about
from generator.hexes import Hex, column_row
from generator.plan.places import hex_of
from generator.rules.book import CHARTS, Chart
from generator.web.memo import Memo
from generator.web.reading import Reading
from generator.web.viewpoint import Viewpoint
from generator.web.views.setting import set_page

REACH = 13  # hexes from the middle; a larger land is shown a part at a time
WIDTH = 204  # millimetres, for the whole of a generated land
COLUMN = 8.4  # and for each column of a wider one
_drawn = Memo[str](4)


@dataclass(frozen=True)
class ShownMap:
    reading: Reading
    drawing: MapData

    @property
    def version(self) -> str:
        return blake2b(repr(self.drawing).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class MapHex:
    hex: Hex
    column: int
    row: int
    label: str
    outline: str


@dataclass(frozen=True)
class DrawnMapView:
    map: MapData
    box: Box
    hexes: Sequence[MapHex]


def shown_map(reading: Reading, last_good: Reading | None, viewpoint: Viewpoint) -> ShownMap | None:
    """A plan that has had a faulty key left out may show what that key hid, so a solo player is not shown one."""
    if reading.data is None or (viewpoint.is_solo and not reading.is_whole):
        if last_good is None:
            return None
        reading = last_good
    plan = reading.plan
    land = plan.land
    start = standing_at(reading, viewpoint.is_solo)
    centre = hex_of(viewpoint.centre, land) or start or min(land.terrain)
    window = window_about(land.grid, [centre], REACH, whole(land))
    width = max(WIDTH, len(window.columns) * COLUMN)
    map = map_of(land, plan.rules, window, width, 1.25 * width, land.seed)
    map = replace(map, soft=True, numbering="edge")  # a number in each hex would leave no room for names
    if viewpoint.is_solo:
        chart = reading.outset.state.chart if reading.outset else _worst_chart(reading)
        return ShownMap(reading, as_charted(map, chart, [start, *plan.stops]))
    hidden = {hex: MapPlace(site.kind, site.name, hidden=True) for hex, site in land.hidden.items()}
    return ShownMap(reading, replace(map, places={**map.places, **hidden}))


def standing_at(reading: Reading, is_solo: bool) -> Hex:
    """Where the party is at the first dawn or, for a solo player, where it believes that it is."""
    if reading.dawn is None:
        return reading.plan.start
    return reading.dawn.believed_hex if is_solo else reading.dawn.hex


def _worst_chart(reading: Reading) -> Chart:
    charts = [reading.plan.chart, *([reading.earlier.end.chart] if reading.earlier else [])]
    return min(charts, key=CHARTS.index)


def map_html(map: MapData) -> str:
    def draw() -> str:
        layout = lay_out(map)
        hexes = []
        for hex in map.window.hexes(map.grid):
            if hex in map.terrain or not map.terrain:
                outline = " ".join(point(layout.at(hex) + corner) for corner in layout.corners[:6])
                hexes.append(MapHex(hex, *column_row(hex), _label(hex, map), outline))
        return set_page("web/map.html", DrawnMapView(map, layout.sheet, hexes))

    return _drawn.get(map, draw)


def point(at: complex) -> str:
    return f"{at.real:.1f},{at.imag:.1f}"


def _label(hex: Hex, map: MapData) -> str:
    words = [hex]
    if place := map.places.get(hex):
        kind = map.country.places[place.kind].name
        words += [place.name, f"hidden {kind}" if place.hidden else kind]
    if hex in map.terrain:
        words.append(map.country.terrain[map.terrain[hex]].name.lower())
    return ", ".join(filter(None, words))
