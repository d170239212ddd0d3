"""Hex geometry. A hex is its printed number, XXYY; sides count clockwise from 0."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, degrees, dist, sqrt
from typing import Literal

Hex = str
Point = tuple[float, float]

DIRECTIONS = {
    "n": "north", "ne": "north-east", "e": "east", "se": "south-east",
    "s": "south", "sw": "south-west", "w": "west", "nw": "north-west",
}  # fmt: skip

# Steps are in doubled coordinates, where half a hex's shift counts as one.
_FLAT = {"n": (0, -2), "ne": (1, -1), "se": (1, 1), "s": (0, 2), "sw": (-1, 1), "nw": (-1, -1)}
_POINTY = {"ne": (1, -1), "e": (2, 0), "se": (1, 1), "sw": (-1, 1), "w": (-2, 0), "nw": (-1, -1)}
_NUMBER = re.compile(r"(-?[0-9]{1,4})\.(-?[0-9]{1,4})|([0-9]{1,2})([0-9]{2})")


def read_hex(text: str) -> tuple[int, int] | None:
    """The column and row of `0305`, `305` or `03.05`; None for anything else."""
    match = _NUMBER.fullmatch(text.strip())
    return (int(match[1] or match[3]), int(match[2] or match[4])) if match else None


@lru_cache(maxsize=2**16)
def column_row(hex: Hex) -> tuple[int, int]:
    column, dot, row = hex.partition(".")
    return (int(column), int(row)) if dot else (int(hex[:2]), int(hex[2:]))


@dataclass(frozen=True)
class Grid:
    """How a map lies: the `shifted` columns sit lower or, with pointy tops, those rows sit further right."""

    pointy: bool = False
    shifted: Literal["even", "odd"] = "even"
    dotted: bool = False

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(_POINTY if self.pointy else _FLAT)

    def hex(self, column: int, row: int) -> Hex:
        short = not self.dotted and 0 <= column < 100 and 0 <= row < 100
        return f"{column:02}{row:02}" if short else f"{column:02}.{row:02}"

    @lru_cache(maxsize=4096)  # noqa: B019 (there are only eight grids to keep alive)
    def neighbours(self, hex: Hex) -> tuple[Hex, ...]:
        x, y = self._doubled(hex)
        if self.pointy:
            return tuple(self.hex((x + dx) // 2, y + dy) for dx, dy in _POINTY.values())
        return tuple(self.hex(x + dx, (y + dy) // 2) for dx, dy in _FLAT.values())

    def distance(self, start: Hex, end: Hex) -> int:
        (x1, y1) = self._doubled(start)
        (x2, y2) = self._doubled(end)
        lanes = abs(x1 - x2)
        halves = abs(y1 - y2)
        if self.pointy:
            lanes, halves = halves, lanes
        return lanes + max(0, (halves - lanes) // 2)

    def within(self, hexes: Iterable[Hex], steps: int) -> set[Hex]:
        """These hexes, and all that are no more than so many steps from one."""
        found = set(hexes)
        edge = found
        for _ in range(steps):
            edge = {near for hex in edge for near in self.neighbours(hex)} - found
            found = found | edge
        return found

    def centre(self, hex: Hex) -> Point:
        """Where a hex is drawn, with y downward and corners 1 from the centre."""
        x, y = self._doubled(hex)
        return (x * sqrt(3) / 2, y * 1.5) if self.pointy else (x * 1.5, y * sqrt(3) / 2)

    def bearing(self, start: Hex, end: Hex) -> str:
        """The nearest of the eight points of the compass, in words."""
        x, y = self.centre(start)
        end_x, end_y = self.centre(end)
        return list(DIRECTIONS.values())[round(degrees(atan2(end_x - x, y - end_y)) / 45) % 8]

    def line(self, start: Hex, end: Hex) -> list[Hex]:
        """The hexes from start to end, as Text Mapper draws them, which is not always a shortest way.

        Each step goes to the neighbour whose numbers are nearest the end's; of equals, the first clockwise
        from the north-west.
        """
        hexes = [start]
        goal = column_row(end)
        while column_row(hexes[-1]) != goal:
            *others, north_west = self.neighbours(hexes[-1])
            hexes.append(min(north_west, *others, key=lambda hex: round(dist(column_row(hex), goal), 9)))
        return hexes

    def _doubled(self, hex: Hex) -> tuple[int, int]:
        column, row = column_row(hex)
        shift = int((row if self.pointy else column) % 2 == (self.shifted == "odd"))
        return (2 * column + shift, row) if self.pointy else (column, 2 * row + shift)
