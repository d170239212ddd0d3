"""Signs that neither text font has, as polygons in thousandths of an em. One that runs anticlockwise is a hole."""

from cmath import rect
from math import radians

Polygon = list[complex]

_MIDDLE = 550 + 310j


def _at(radius: float, degrees: float) -> complex:
    """Clockwise from the top."""
    return _MIDDLE + rect(radius, radians(90 - degrees))


def _turning_arrow() -> Polygon:
    """Over the top from the left, to point down on the right."""
    outer = [_at(420, degrees) for degrees in range(-150, 61, 15)]
    inner = [_at(300, degrees) for degrees in range(60, -151, -15)]
    return [*outer, _at(620, 60), _at(430, 122), _at(110, 60), *inner]


SIGNS: dict[str, list[Polygon]] = {
    "★": [[_at(190 if step % 2 else 470, step * 36) for step in range(10)]],
    "▵": [[130 + 0j, 550 + 740j, 970 + 0j], [270 + 80j, 830 + 80j, 550 + 575j]],
    "♛": [[210 + 0j, 110 + 590j, 370 + 350j, 550 + 720j, 730 + 350j, 990 + 590j, 890 + 0j]],
    "↻": [_turning_arrow()],
    "↺": [[2 * _MIDDLE.real - point.conjugate() for point in reversed(_turning_arrow())]],
}
