"""The ways as a diagram, from the start at the top to the goal at the foot. Its measures are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, permutations, product

from generator.documents.gamebook.hints import in_halves
from generator.drawing.geometry import bend
from generator.gamebook.book import Gamebook, Manner, RolledLeg, Waypoint
from generator.hexes import Grid, Hex
from generator.rules.phrasing import capital

LETTER = 1.62  # the width of one, on average
BOX_HEIGHT = 6.5
BEAD = 2.7  # the radius of the circle that has a way's days
_SAMPLES = 24
_BOWS = (0, 0.08, -0.08, 0.16, -0.16, 0.26, -0.26, 0.38, -0.38, 0.52, -0.52)  # of the width


@dataclass(frozen=True)
class DiagramPlace:
    name: str
    x: float
    y: float
    width: float
    height: float
    settlement: bool


@dataclass(frozen=True)
class DiagramWay:
    path: str
    manner: Manner
    days: str
    x: float
    y: float


@dataclass(frozen=True)
class WaysDiagram:
    width: float
    height: float
    scale: float
    bead: float
    places: Sequence[DiagramPlace]
    ways: Sequence[DiagramWay]


def ways_diagram(book: Gamebook, grid: Grid, width: float, height: float, scale: float) -> WaysDiagram:
    """A way that the reader must first hear of is left off."""
    width /= scale
    height /= scale
    places = dict(_placed(_rows(book, grid), width, height))
    legs = sorted(book.open_legs, key=lambda leg: leg.manner == "short-cut")
    curves: list[list[complex]] = []
    controls = []
    for leg in legs:
        control = _control(
            _middle(places[leg.origin]), _middle(places[leg.target]), list(places.values()), curves, width
        )
        controls.append(control)
        curves.append(_curve(_middle(places[leg.origin]), control, _middle(places[leg.target])))
    beads: list[complex] = []
    for curve in curves:
        beads.append(_bead(curve, [other for other in curves if other is not curve], beads, list(places.values())))
    ways = list(map(_way, legs, curves, controls, beads))
    return WaysDiagram(width, height, scale, BEAD, list(places.values()), ways)


def _rows(book: Gamebook, grid: Grid) -> Sequence[Sequence[Waypoint]]:
    """A row for each stage, in the order that keeps the ways most upright, and else as they lie on the map."""
    start = complex(*grid.centre(book.waypoints[0].hex))
    goal = complex(*grid.centre(book.waypoints[-1].hex))

    def across(place: Waypoint) -> float:
        return -((complex(*grid.centre(place.hex)) - start) / (goal - start)).imag

    def slant(rows: Sequence[Sequence[Waypoint]]) -> float:
        x = {place.hex: (index + 0.5) / len(row) for row in rows for index, place in enumerate(row)}
        return round(sum((x[leg.origin] - x[leg.target]) ** 2 for leg in book.open_legs), 6)

    stages = [sorted(row, key=across) for _, row in groupby(book.waypoints, key=lambda place: place.stage)]
    return min(product(*map(permutations, stages)), key=slant)


def _placed(rows: Sequence[Sequence[Waypoint]], width: float, height: float) -> Iterator[tuple[Hex, DiagramPlace]]:
    for number, row in enumerate(rows):
        y = BOX_HEIGHT / 2 + 0.5 + (height - BOX_HEIGHT - 1) * number / (len(rows) - 1)
        room = width / len(row)
        for index, place in enumerate(row):
            name = _shortened(capital(place.name), int((room - 5) / LETTER))
            x = room * (index + 0.5)
            yield place.hex, DiagramPlace(name, x, y, len(name) * LETTER + 4, BOX_HEIGHT, place.settlement)


def _shortened(name: str, letters: int) -> str:
    if len(name) > letters:
        name = name.removeprefix("The ")
    return name if len(name) <= letters else f"{name[: letters - 1].rstrip()}…"


def _control(
    start: complex, end: complex, places: Sequence[DiagramPlace], curves: Sequence[list[complex]], width: float
) -> complex:
    """The least bow that keeps a way on the page, clear of other places, and off a way that has the same ends."""
    others = [place for place in places if _middle(place) not in (start, end)]

    def faults(control: complex) -> int:
        curve = _curve(start, control, end)
        hidden = sum(_is_in(point, place, 2) for point in curve for place in others)
        off_page = sum(not BEAD < point.real < width - BEAD for point in curve)
        doubled = sum(
            abs(other[_SAMPLES // 2] - curve[_SAMPLES // 2]) < 7
            for other in curves
            if other[0] == start and other[-1] == end
        )
        return hidden + off_page + doubled

    return min(((start + end) / 2 + bow * width for bow in _BOWS), key=faults)


def _bead(
    curve: list[complex], others: Sequence[list[complex]], beads: Sequence[complex], places: Sequence[DiagramPlace]
) -> complex:
    """Where it is farthest from all that it could be mistaken for."""
    near = [point for other in others for point in other if curve[0].imag <= point.imag <= curve[-1].imag]

    def room(point: complex) -> float:
        if any(_is_in(point, place, BEAD + 0.5) for place in places):
            return -BEAD
        return min([2 * BEAD, *(abs(point - it) for it in near), *(abs(point - bead) - BEAD for bead in beads)])

    return max(sorted(curve, key=lambda point: abs(point - curve[_SAMPLES // 2])), key=room)


def _way(leg: RolledLeg, curve: list[complex], control: complex, bead: complex) -> DiagramWay:
    start, bow, end = (f"{point.real:.1f} {point.imag:.1f}" for point in (curve[0], control, curve[-1]))
    return DiagramWay(f"M{start}Q{bow} {end}", leg.manner, in_halves(leg.outlook.mean_days), bead.real, bead.imag)


def _curve(start: complex, control: complex, end: complex) -> list[complex]:
    return [*bend(start, control, end, _SAMPLES), end]


def _middle(place: DiagramPlace) -> complex:
    return complex(place.x, place.y)


def _is_in(point: complex, place: DiagramPlace, margin: float) -> bool:
    return (
        abs(point.real - place.x) < place.width / 2 + margin and abs(point.imag - place.y) < place.height / 2 + margin
    )
