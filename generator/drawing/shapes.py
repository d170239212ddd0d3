"""Symbols as outlines, and the same brought to a size, ready to be set down anywhere."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from itertools import islice
from typing import Any

import tomli
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from generator.drawing.geometry import UNITS, Box, Line, bezier
from generator.drawing.space import Footprint, outline_footprint

HEX_RADIUS = 24  # in the units that shapes are drawn in
Outline = list[tuple[str, Line]]  # SVG commands, in lower case but with absolute points
_COMMANDS = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c", "closePath": "z"}


@cache
def data_file(name: str) -> dict[str, Any]:
    return tomli.loads(files("generator.templates").joinpath("drawing", f"{name}.toml").read_text("utf-8"))


def read_outline(path: str) -> Outline:
    pen = RecordingPen()
    parse_path(path, pen)
    return [(_COMMANDS[verb], [complex(*point) for point in points]) for verb, points in pen.value if verb in _COMMANDS]


def polyline(*points: complex) -> Outline:
    return [("m", [points[0]]), *(("l", [point]) for point in points[1:])]


def flatten(outline: Outline) -> list[list[complex]]:
    lines: list[list[complex]] = []
    for command, points in outline:
        if command == "m":
            lines.append([*points])
        elif command == "l":
            lines[-1] += points
        elif command == "z":
            lines[-1].append(lines[-1][0])
        else:
            controls = [lines[-1][-1], *points]
            steps = 4 if command == "q" else 8
            lines[-1] += [bezier(controls, step / steps) for step in range(1, steps + 1)]
    return lines


@dataclass(frozen=True)
class Shape:
    """Its parts are `body`, which hides what is behind it, `stroke`, `fine` and `solid`."""

    parts: dict[str, Outline]

    @cached_property
    def lines(self) -> dict[str, list[list[complex]]]:
        return {part: flatten(outline) for part, outline in self.parts.items()}

    @cached_property
    def box(self) -> Box:
        return Box.around([point for lines in self.lines.values() for line in lines for point in line])


@dataclass(frozen=True)
class Sprite:
    """A shape at a size."""

    shape: Shape
    unit: float
    mirrored: bool = False
    shading: Outline = field(default_factory=list)  # more fine strokes, within the body

    @cached_property
    def box(self) -> Box:
        left, top, right, bottom = self.shape.box
        return Box.around(self._sized([complex(left, top), complex(right, bottom)]))

    @cached_property
    def footprint(self) -> Footprint:
        return outline_footprint(self._sized(line) for lines in self.shape.lines.values() for line in lines)

    def paths(self, at: complex) -> Iterator[tuple[str, str]]:
        x = round(at.real * UNITS)
        y = round(at.imag * UNITS)
        for part, (left, top, rest) in self._relative.items():
            yield part, f"M{x + left} {y + top}{rest}"

    def _sized(self, line: Line) -> Line:
        return [self.unit * (-point.conjugate() if self.mirrored else point) for point in line]

    @cached_property
    def _relative(self) -> dict[str, tuple[int, int, str]]:
        """Each part's first point, and the rest as relative commands, which are the same wherever it stands."""
        parts = dict(self.shape.parts)
        if self.shading:
            parts["fine"] = parts.get("fine", []) + self.shading
        relative = {}
        for part, outline in parts.items():
            sized = self._sized([point for _, points in outline for point in points])
            rounded = iter([(round(point.real * UNITS), round(point.imag * UNITS)) for point in sized])
            first = pen = opened = next(rounded)
            commands = []
            for command, points in outline[1:]:
                ends = list(islice(rounded, len(points)))
                commands.append(command + " ".join([f"{x - pen[0]} {y - pen[1]}" for x, y in ends]))
                pen = ends[-1] if ends else opened
                if command == "m":
                    opened = pen
            relative[part] = (*first, "".join(commands))
        return relative
