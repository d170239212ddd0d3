"""Shading for symbols that are seen close to, in the manner of a woodcut."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, floor

from generator.dice import Dice
from generator.drawing.geometry import Box, Line, between
from generator.drawing.shapes import Outline, polyline
from generator.drawing.symbols import Standing

_PITCH = 0.52  # millimetres from one stroke to the next


def engraved(symbol: Standing, slant: complex = 1) -> Standing:
    """Strokes run in from the shaded edge of the body, and here and there a fleck marks its face."""
    sprite = symbol.sprite
    if "body" not in sprite.shape.parts:
        return symbol
    fine: Outline = []
    for number, outline in enumerate(sprite.shape.lines["body"]):
        spans = list(chords([point / slant for point in outline], _PITCH / sprite.unit))
        chances = Dice("engraving").fractions(3 * len(spans), f"{number} {len(spans)}")
        for index, (left, right) in enumerate(spans):
            depth, flecked, where = chances[3 * index : 3 * index + 3]
            reach = 0.1 + 0.14 * index / len(spans) + 0.13 * depth
            fine += polyline(right * slant, between(right, left, reach) * slant)
            if flecked < 0.3:
                fleck = 0.1 + 0.45 * where
                fine += polyline(between(left, right, fleck) * slant, between(left, right, fleck + 0.09) * slant)
    return Standing(replace(sprite, shading=fine), symbol.at)


def chords(outline: Line, pitch: float) -> Iterator[Sequence[complex]]:
    """Level lines across an outline, from the top down. Where it has several prongs, the last is taken."""
    box = Box.around(outline)
    edges = list(pairwise([*outline, outline[0]]))
    for row in range(ceil(box.top / pitch), floor(box.bottom / pitch)):
        y = (row + 0.5) * pitch
        crossings = sorted(
            between(start, end, (y - start.imag) / (end.imag - start.imag)).real
            for start, end in edges
            if (start.imag <= y) != (end.imag <= y)
        )
        if crossings:
            yield [complex(x, y) for x in crossings[-2:]]
