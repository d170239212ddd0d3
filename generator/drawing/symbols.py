"""Which drawing a terrain or a place has, and the painting of many symbols in few paths."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from generator.dice import Dice
from generator.drawing.artwork import Colour, Ink, Pen
from generator.drawing.geometry import Box, union
from generator.drawing.nature import GROWN
from generator.drawing.shapes import Shape, Sprite, data_file, read_outline
from generator.rules.book import Country

VARIANTS = 8
WATER = "waves"


class Standing(NamedTuple):
    sprite: Sprite
    at: complex

    @property
    def box(self) -> Box:
        return self.sprite.box.moved(self.at)

    def transformed(self, size: float, shift: complex) -> "Standing":
        sized = self.sprite if size == 1 else replace(self.sprite, unit=self.sprite.unit * size)
        return Standing(sized, self.at * size + shift)


def terrain_look(country: Country, terrain: str) -> str:
    """A key of `terrain` in looks.toml. A house terrain with no glyph of ours looks as the one that it is like."""
    kind = country.terrain[terrain]
    for model in (kind, country.terrain.get(kind.like, kind)):
        if model.glyph in data_file("looks")["terrain"]:
            return model.glyph
    return "scrub" if kind.passable else WATER


def place_look(country: Country, kind: str) -> str:
    """A key of `places` in looks.toml."""
    glyph = country.places[kind].glyph
    return next(look for look in (f"{glyph}-{kind}", glyph, "site") if look in data_file("looks")["places"])


@lru_cache(maxsize=4096)
def sprite(name: str, unit: float, variant: int = 0, cold: bool = False) -> Sprite:
    """Shapes that are drawn by hand have two variants: themselves, and their mirror images."""
    if cold:
        name = data_file("looks")["cold"].get(name, name)
    if name in GROWN:
        return Sprite(_grown(name, variant), unit)
    return Sprite(_drawn(name), unit, mirrored=variant % 2 == 1)


def group(pieces: Sequence[Any], at: complex, unit: float, variant: int = 0, cold: bool = False) -> list[Standing]:
    """Pieces are `[shape, x, y]` or `[shape, x, y, size]`. Odd variants are mirrored."""
    standing = []
    for name, x, y, *size in pieces:
        offset = complex(-x if variant % 2 else x, y)
        standing.append(Standing(sprite(name, unit * (size[0] if size else 1), variant, cold), at + offset * unit))
    return standing


def place_group(look: str, variant: int, at: complex, unit: float, cold: bool) -> list[Standing]:
    arrangements = data_file("looks")["places"][look]
    return group(arrangements[variant // 2 % len(arrangements)], at, unit, variant, cold)


def extent(symbols: Iterable[Standing]) -> Box:
    return union(symbol.box for symbol in symbols)


def paint(symbols: Iterable[Standing], weight: float, name: str, colour: Colour = "black") -> list[Ink]:
    """Symbols, given from back to front. Each joins the first band that lies over all that it overlaps."""
    pens = {
        "body": Pen(name, 0.21 * weight, colour, fill="white"),
        "stroke": Pen(name, 0.19 * weight, colour),
        "fine": Pen(name, 0.12 * weight, colour),
        "solid": Pen(name, stroke="none", fill=colour),
    }
    bands: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    skyline: dict[int, tuple[int, float]] = {}  # for each millimetre across, the last band and how far down it reaches
    for symbol in symbols:
        left, top, right, bottom = symbol.box
        columns = range(round(left), round(right) + 1)
        behind = [skyline[column] for column in columns if column in skyline]
        band = max([last for last, reach in behind if reach > top], default=0)
        if "body" in symbol.sprite.shape.parts:
            band += 1
        skyline.update(dict.fromkeys(columns, (band, bottom)))
        for part, path in symbol.sprite.paths(symbol.at):
            bands[band][part].append(path)
    return [
        Ink(pen, "".join(bands[band][part]))
        for band in sorted(bands)
        for part, pen in pens.items()
        if bands[band][part]
    ]


@cache
def _drawn(name: str) -> Shape:
    return Shape({part: read_outline(path) for part, path in data_file("shapes")["shapes"][name].items()})


@cache
def _grown(name: str, variant: int) -> Shape:
    chances = iter(Dice(name).fractions(64, f"variant {variant}"))
    return Shape(GROWN[name](lambda low, high: low + (high - low) * next(chances)))
