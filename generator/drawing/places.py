"""The symbols of places and landmarks, and the rings about stops."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from generator.drawing.canvas import Canvas
from generator.drawing.data import MapPlace
from generator.drawing.geometry import Box, Line, circle
from generator.drawing.layout import PEOPLED
from generator.drawing.shapes import HEX_RADIUS
from generator.drawing.space import Space, box_footprint
from generator.drawing.symbols import VARIANTS, Standing, extent, place_group, place_look, sprite
from generator.drawing.ticks import Ticks
from generator.hexes import Hex

_SIZES = (1, 0.88, 0.76, 0.64, 0.5, 0.36)
# In radii, away from the number and aside.
_SHIFTS = (
    0, 0.1, 0.2, 0.12j, 0.1 + 0.2j, 0.3, 0.2 + 0.3j, 0.1 - 0.2j, 0.4, 0.35 - 0.15j, 0.35 + 0.15j,
    0.5, 0.45 + 0.3j, 0.35 - 0.4j,
)  # fmt: skip


@dataclass(frozen=True)
class Nameplate:
    """Something that wants its name beside it."""

    name: str
    role: str  # a key of `type` in looks.toml
    box: Box
    is_stop: bool = False  # so it is named on a map of any size


class Places:
    def __init__(self, canvas: Canvas, ticks: Ticks) -> None:
        self._canvas = canvas
        self._ticks = ticks
        self.symbols: list[Standing] = []
        self.rings: list[Line] = []
        self.nameplates: list[Nameplate] = []
        data = canvas.data
        others = data.places if canvas.layout.radius >= PEOPLED else ()
        for hex in filter(data.window.__contains__, dict.fromkeys((*data.stops, *others))):
            self._add_place(hex, data.places.get(hex, MapPlace("")))
        for hex, name in data.landmarks.items():
            if hex in data.window and canvas.layout.radius >= PEOPLED:
                self._add_landmark(hex, name)

    def _add_place(self, hex: Hex, place: MapPlace) -> None:
        canvas = self._canvas
        radius = canvas.layout.radius
        box = Box.about(canvas.layout.at(hex), 1, 1)
        ring = max(1.6, radius * 0.42)
        if place.kind and (symbols := self._fitted(hex, place)):
            box = self._stand(symbols)
            ring = max(ring, abs(complex(box.width, box.height)) * 0.47 + 0.3)
        if hex in canvas.data.stops:
            self.rings.append(circle(box.middle, ring, 20 if radius < 6 else 48))
            canvas.routes.take_line(self.rings[-1], 0.4)
            box = Box.about(box.middle, 2 * ring, 2 * ring)
        if place.name.strip():
            settled = place.kind and canvas.data.country.places[place.kind].settlement
            self.nameplates.append(
                Nameplate(place.name, "settlement" if settled else "place", box, hex in canvas.data.stops)
            )

    def _fitted(self, hex: Hex, place: MapPlace) -> list[Standing]:
        """As large, and as near the middle of its hex, as the number allows."""
        canvas = self._canvas
        layout = canvas.layout
        look = place_look(canvas.data.country, place.kind)
        variant = canvas.dice.face(VARIANTS, f"place {hex}") - 1
        full = min(12.5, layout.radius * 0.75 + 2.6) / HEX_RADIUS
        for size in _SIZES[1:] if hex in canvas.data.stops else _SIZES:
            symbols = place_group(look, variant, 0, full * size, canvas.data.cold)
            symbols += list(_signs(place, extent(symbols), max(full * size, 0.36)))
            middle = layout.at(hex) - extent(symbols).middle - 0.06j * layout.radius
            for shift in _SHIFTS:
                moved = [symbol.transformed(1, middle - layout.corners[0] * shift) for symbol in symbols]
                if self._has_room(moved, canvas.firm):
                    return moved
        return []

    def _add_landmark(self, hex: Hex, name: str) -> None:
        """Where no line runs, if its hex has such a spot."""
        canvas = self._canvas
        middle = canvas.layout.at(hex)
        box = Box.about(middle, 1, 1)
        mark = sprite("landmark", 0.42 * canvas.layout.weight)
        around = [spot for part in (0.35, 0.62) for spot in circle(middle, canvas.layout.radius * part, 12)]
        for avoided, spot in product(((canvas.routes, canvas.ways), ()), (middle, *around)):
            if self._has_room([Standing(mark, spot)], canvas.firm, *avoided):
                box = self._stand([Standing(mark, spot)])
                break
        if name.strip():
            self.nameplates.append(Nameplate(name, "landmark", box))

    def _has_room(self, symbols: Sequence[Standing], *spaces: Space) -> bool:
        boxes = [symbol.box for symbol in symbols]
        return all(space.is_free(box_footprint(box)) for space in spaces for box in boxes) and self._ticks.allow(boxes)

    def _stand(self, symbols: Sequence[Standing]) -> Box:
        self.symbols += symbols
        self._canvas.reserve((symbol.box.grown(0.2) for symbol in symbols), written=False)
        self._ticks.make_room([symbol.box for symbol in symbols])
        return extent(symbols)


def _signs(place: MapPlace, box: Box, unit: float) -> Iterator[Standing]:
    if place.seat:
        yield Standing(sprite("seat", unit), complex(box.middle.real, box.top - unit))
    if place.hidden:
        yield Standing(sprite("hidden", unit), complex(box.right + 2.4 * unit, box.bottom))
