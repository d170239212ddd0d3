"""Views of the country, made of the map's own symbols: a vignette for a place, and a landscape for a cover."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from math import sin, sqrt
from typing import Any

from generator.dice import Dice
from generator.drawing.artwork import Artwork, Ink, Pen
from generator.drawing.engraving import engraved
from generator.drawing.geometry import Box, Line, circle
from generator.drawing.shapes import data_file
from generator.drawing.sky import sky
from generator.drawing.symbols import (
    VARIANTS,
    WATER,
    Standing,
    extent,
    paint,
    place_group,
    place_look,
    sprite,
    terrain_look,
)
from generator.rules.book import Country

# Heights in a view, as parts of the way from its top to its foot.
_HORIZON = 0.6
_PLACE = 0.8
_ROWS = (
    ("far", 0.605, 1.1),
    ("middle", 0.65, 0.62),
    ("middle", 0.71, 0.8),
    ("middle", 0.79, 1),
    ("near", 0.83, 0.7),
    ("near", 0.89, 0.85),
    ("near", 0.96, 1),
)
_SLANT = complex(0.72, -0.69)


def landscape(
    terrains: Sequence[str],
    kind: str,
    seed: str,
    size: tuple[float, float],
    country: Country,
    cold: bool = False,
    theme: str = "wayside",
) -> Artwork:
    """The terrains run from left to right, and any `kind` of place stands in the last. `size` is width and height."""
    looks = tuple(terrain_look(country, terrain) for terrain in terrains)
    return _view_of(looks, place_look(country, kind) if kind else "", seed, size, cold, theme)


@lru_cache(maxsize=128)
def _view_of(
    looks: tuple[str, ...], of_place: str, seed: str, size: tuple[float, float], cold: bool, theme: str
) -> Artwork:
    """Remembered, since a long journey comes back to the same places."""
    view = _View(Box(0, 0, *size), looks, Dice(f"view {seed}"), cold)
    place = view.place(of_place) if of_place else []
    return Artwork(view.box, tuple(ink for ink in view.inks(place) if ink.path), theme)


class _View:
    def __init__(self, box: Box, looks: Sequence[str], dice: Dice, cold: bool) -> None:
        self.box = box
        self._looks = looks or ["grass"]
        self._dice = dice
        self._cold = cold
        self._unit = min(box.height, box.width * 0.75) / (58 if box.width > 2 * box.height else 46)
        self._weight = min(1.35, 0.6 + self._unit * 0.6)
        self._focus = complex(box.width * min(0.78, 1 - 0.5 / len(self._looks)), box.height * _PLACE)

    def place(self, look: str) -> list[Standing]:
        """Never mirrored, so that its shade agrees with the land's."""
        symbols = place_group(look, 2 * self._dice.face(VARIANTS, "place"), 0, 1, self._cold)
        box = extent(symbols)
        size = min(self.box.height * 0.62 / box.height, self.box.width * 0.56 / box.width, self._unit * 1.6)
        at = self._focus - complex(box.middle.real, box.bottom) * size
        return [symbol.transformed(size, at) for symbol in symbols]

    def inks(self, place: list[Standing]) -> list[Ink]:
        taken = extent(place).grown(self._unit * 0.5) if place else Box.about(self._focus, 0, 0)
        track = self._track(taken) if place and self._looks[-1] != WATER else []
        kept_clear = [taken, *(Box.around(across).grown(0.3) for across in zip(*track, strict=True))]
        rows = [[engraved(symbol, _SLANT) for symbol in self._row(number, kept_clear)] for number in range(len(_ROWS))]
        nearer = sorted((symbol for row in rows[1:] for symbol in row), key=lambda symbol: symbol.at.imag)
        y = self.box.height * _HORIZON
        horizon = [complex(self.box.width * part, y) for part in (0.04, 0.96)]
        return [
            *sky(Box(0, 0, self.box.width, y), taken, self._unit, self._weight, self._dice),
            Pen("horizon", 0.13 * self._weight).draw([horizon]),
            *paint(rows[0], self._weight * 0.8, "terrain"),
            *paint(nearer, self._weight, "terrain"),
            *self._island(place),
            Pen("track", 0.15 * self._weight).draw(track),
            *paint(map(engraved, place), self._weight * 1.35, "place"),
        ]

    def _scene(self, x: float) -> Any:
        index = min(len(self._looks) - 1, max(0, int(x / self.box.width * len(self._looks))))
        return data_file("looks")["views"][self._looks[index]]

    def _row(self, number: int, kept_clear: Sequence[Box]) -> Iterator[Standing]:
        """Nearer rows are shorter, so that the picture has a rounded foot."""
        depth, down, size = _ROWS[number]
        reach = min(self.box.width / 2, self.box.height) * (1 - sqrt(1 - max(0, (down - 0.68) / 0.33) ** 2))
        within = Box(reach + 0.3, 0.3, self.box.width - reach - 0.3, self.box.height - 0.3)
        x = within.left
        for step in count():
            if x >= within.right:
                return
            shape, variant, larger, gap, drop, blend = self._dice.fractions(6, f"row {number} {step}")
            row = self._scene(x + (blend - 0.3) * self.box.height * 0.4)[depth]
            unit = self._unit * size * row["size"] * (0.75 + 0.4 * larger)
            drawn = sprite(row["shapes"][int(shape * len(row["shapes"]))], unit, int(variant * VARIANTS), self._cold)
            symbol = Standing(drawn, complex(x - drawn.box.left, self.box.height * (down + drop * 0.025)))
            if depth == "far" and symbol.box.meets(kept_clear[0]):  # the land draws back, so that the place stands out
                symbol = symbol.transformed(0.6, complex(x, symbol.at.imag) * 0.4)
            fits = symbol.box.right < within.right and within.top < symbol.box.top and symbol.box.bottom < within.bottom
            if fits and (depth == "far" or not any(map(symbol.box.meets, kept_clear))):
                yield symbol
                x += symbol.box.width * row["apart"] * (0.7 + 0.6 * gap)
            else:
                x += self._unit * 2

    def _island(self, place: list[Standing]) -> Iterator[Ink]:
        if place and self._looks[-1] == WATER:
            rim = [
                complex(point.real * extent(place).width * 0.66, point.imag * self._unit * 3.4)
                for point in circle(0, 1)
            ]
            yield Pen("island", 0.2 * self._weight, fill="white").draw(
                [[self._focus - self._unit * 1.4j + point for point in rim]]
            )

    def _track(self, place: Box) -> list[Line]:
        """Its two edges, which wind from the foot of the picture to the place."""
        edges: list[list[complex]] = [[], []]
        for step in range(25):
            part = step / 24
            x = self._focus.real - self._unit * (4.5 * sin(part * 5.2) * (0.4 + part) + 5 * part)
            y = place.bottom + (self.box.height - 0.4 - place.bottom) * part**1.25
            for edge, side in zip(edges, (-1, 1), strict=True):
                edge.append(complex(x + side * self._unit * (1 + 5 * part), y))
        return list(edges)
