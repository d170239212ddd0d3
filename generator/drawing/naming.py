"""Where the names of places, regions and ways may go, and in what order they choose."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Box, Line, between, direction
from generator.drawing.layout import FULL_DETAIL, TICKED
from generator.drawing.lettering import TextBlock, lettering, settings
from generator.drawing.names import ON_A_WAY, Namer, NameSpot
from generator.drawing.places import Nameplate
from generator.drawing.symbols import WATER
from generator.hexes import Hex
from generator.land.model import Region

SMALLEST_POINTS = 7.2  # which is 10 in large print
_WIDE_REGION = 30  # hexes
_LEAST_NAMED = 2.5  # radii of a way that must be in sight
_CROWDED = 120  # named places on a map, past which lines to far names are a tangle, and slow to find room for
_MOST_BESIDE = 25  # that a spot may cost: it may cover a way, but not a route
_LONGEST = 60  # letters of a name
# Where a name stands on a side of its place, from -1 to 1 along that side, and how much worse it is than the middle.
_ALONG_A_SIDE = ((0, 0), (0.25, 0.5), (-0.25, 0.6), (0.5, 1.4), (-0.5, 1.6), (0.75, 3), (-0.75, 3.2))
_BESIDE = (0.5, 1.1, 1.9)  # millimetres
_AFAR = (2.2, 3.5, 5, 7, 9, 12, 15, 19)
_ANYWHERE = range(-24, 25)  # millimetres across and down


def name_place(canvas: Canvas, namer: Namer, plate: Nameplate, plates: Sequence[Nameplate]) -> Line | None:
    """Rather than cover a way, a name stands further off, and this gives the line that joins it to its place."""
    data = canvas.data
    blocks = [
        (cost + 0.8 * extra, block)
        for points, cost in ((0, 0), (SMALLEST_POINTS, 2))
        for extra, block in enumerate(
            settings(_cut(plate.name), lettering(plate.role, data.theme, data.scale, points), 3)
        )
    ]
    reach = plate.box.grown(blocks[0][1].width + 2 * _BESIDE[-1])
    rivals = [other.box.grown(_BESIDE[-1]) for other in plates if other is not plate and other.box.meets(reach)]
    beside = list(_about(plate.box, blocks, _BESIDE))
    if not plate.is_stop and (canvas.layout.radius < TICKED or len(plates) > _CROWDED):
        namer.write(beside, most=_MOST_BESIDE, shunned=rivals)
        return None
    if namer.write(beside, most=ON_A_WAY, shunned=rivals):
        return None
    afar = list(_about(plate.box, blocks, _AFAR))
    led = (spot for spot in afar if spot.cost < ON_A_WAY and _has_a_clear_leader(canvas, plate, spot))
    if taken := namer.write(led, most=ON_A_WAY):
        return _leader(plate, taken)
    if namer.write(beside, most=_MOST_BESIDE, shunned=rivals):
        return None
    taken = namer.write(afar, most=100) or namer.write(_anywhere_near(plate.box, blocks), most=100)
    return _leader(plate, taken) if taken else None


def _leader(plate: Nameplate, name: Box) -> Line:
    end = name.nearest(plate.box.middle)
    return [plate.box.nearest(end), end]


def _has_a_clear_leader(canvas: Canvas, plate: Nameplate, spot: NameSpot) -> bool:
    """A line that a hex's number cuts in two is not seen."""
    start, end = _leader(plate, Box.about(spot.middle, spot.block.width, spot.block.height))
    return not any(canvas.figures.meets(Box.about(between(start, end, step / 8), 0.2, 0.2)) for step in range(1, 8))


def name_regions(canvas: Canvas, namer: Namer) -> None:
    data = canvas.data
    style = lettering("region", data.theme, data.scale)
    smaller = lettering("small-region", data.theme, data.scale)
    shown = [(region.name, _nameable(canvas, region)) for region in data.regions]
    for name, hexes in sorted(shown, key=lambda region: len(region[1])):
        if name.strip() and len(hexes) * canvas.layout.radius**2 > 110 * data.scale**2:
            name = _cut(name).upper()
            blocks = [(1.2 * extra, block) for extra, block in enumerate(settings(name, style, 2))]
            if canvas.layout.radius < FULL_DETAIL * data.scale and len(hexes) < _WIDE_REGION:
                blocks = []
            blocks += [(2 + extra, block) for extra, block in enumerate(settings(name, smaller, 3))]
            namer.write(_within(canvas, hexes, blocks), most=ON_A_WAY)


def name_way(canvas: Canvas, namer: Namer, name: str, lines: Sequence[Line]) -> None:
    """Along the way if there is room, and otherwise level beside it."""
    data = canvas.data
    [block] = settings(_cut(name), lettering("way", data.theme, data.scale), 1)
    seen = [[point for point in line if canvas.layout.field.holds(point)] for line in lines]
    if sum(abs(end - start) for line in seen for start, end in pairwise(line)) < _LEAST_NAMED * canvas.layout.radius:
        return
    if not namer.write((spot for line in seen for spot in _along(line, block)), most=ON_A_WAY):
        points = [point for line in seen for point in line[len(line) // 8 :: 1 + len(line) // 20]]
        level = list(enumerate(settings(_cut(name), lettering("way", data.theme, data.scale, SMALLEST_POINTS), 3)))
        namer.write((spot for point in points for spot in _about(Box.about(point, 2, 2), level, (0.6,))), most=ON_A_WAY)


def _nameable(canvas: Canvas, region: Region) -> list[Hex]:
    """A region may take in some of a lake or of its banks, but its name belongs on its own element."""
    is_water = canvas.terrain_looks.get(region.terrain) == WATER
    shown = (hex for hex in region.hexes if hex in canvas.data.window)
    return [hex for hex in shown if hex not in canvas.looks or (canvas.looks[hex] == WATER) == is_water]


def _cut(name: str) -> str:
    return name if len(name) <= _LONGEST else name[: _LONGEST - 1] + "…"


def _about(box: Box, blocks: Sequence[tuple[float, TextBlock]], gaps: Sequence[float]) -> Iterator[NameSpot]:
    middle = box.middle
    for (cost, block), gap in product(blocks, gaps):
        across = (box.width + block.width) / 2 + gap
        down = (box.height + block.height) / 2 + gap
        for part, worse in _ALONG_A_SIDE:
            for side, offset in (
                (0, complex(part * across, down)),
                (0.8, complex(across, part * down)),
                (1.1, complex(part * across, -down)),
                (1.3, complex(-across, part * down)),
            ):
                yield NameSpot(cost + side + worse + 1.6 * gap, block, middle + offset)


def _anywhere_near(box: Box, blocks: Sequence[tuple[float, TextBlock]]) -> Iterator[NameSpot]:
    """Among many marks the gaps are small, and only a fine search finds one."""
    for (cost, block), across, down in product(blocks, _ANYWHERE, _ANYWHERE):
        offset = complex(across, down)
        yield NameSpot(cost + abs(offset), block, box.middle + offset)


def _within(canvas: Canvas, hexes: Sequence[Hex], blocks: Sequence[tuple[float, TextBlock]]) -> Iterator[NameSpot]:
    """Near the region's middle, and with both ends inside it if that can be."""
    radius = canvas.layout.radius
    middles = [canvas.layout.at(hex) for hex in hexes]
    heart = sum(middles) / len(middles)
    middles.sort(key=lambda middle: abs(middle - heart))
    for middle in middles[:10]:
        near = [other for other in middles[:60] if abs(other.imag - middle.imag) < radius]
        for cost, block in blocks:
            for sideways in (0, 0.6 * radius, -0.6 * radius):
                ends = (middle + sideways - block.width / 2, middle + sideways + block.width / 2)
                astray = sum(max(0, min([abs(end - other) for other in near]) / radius - 0.8) for end in ends)
                worse = cost + 5 * astray + 0.5 * abs(middle + sideways - heart) / radius
                for down in (0, 0.2, -0.2, 0.4, -0.35, 0.6):
                    yield NameSpot(worse + abs(down), block, middle + complex(sideways, down * radius))


def _along(points: Line, block: TextBlock) -> Iterator[NameSpot]:
    """Beside the straighter and more level stretches."""
    last = 0
    for first in range(0, len(points), 2):
        while last < len(points) - 1 and (last <= first or abs(points[last] - points[first]) < block.width):
            last += 1
        chord = points[last] - points[first]
        if not block.width * 0.5 < abs(chord) < block.width * 1.5:
            continue
        along = direction(chord if chord.real >= 0 else -chord)
        middle = points[first] + chord / 2
        bulges = [((point - middle) / along).imag for point in points[first : last + 1]]
        cost = abs(along.imag) + (max(bulges) - min(bulges)) / 2 + abs(first / len(points) - 0.45)
        for gap in (1.9, 2.6):
            clear = block.height / 2 + gap
            yield NameSpot(cost + gap / 2, block, middle + along * 1j * (min(bulges) - clear), along)
            yield NameSpot(cost + gap / 2 + 0.3, block, middle + along * 1j * (max(bulges) + clear), along)
