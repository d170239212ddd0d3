"""The hexes themselves: their numbers and marks, their sides, the borders of regions, and shades."""

from collections.abc import Iterator
from itertools import groupby

from generator.drawing.artwork import Figures, Ink, Pen
from generator.drawing.canvas import Canvas
from generator.drawing.data import HexMark
from generator.drawing.geometry import Box, Line, union
from generator.drawing.layout import GRIDDED, MARKED, NUMBER_POINTS, TICKED, Layout
from generator.drawing.lettering import figures
from generator.drawing.symbols import WATER
from generator.hexes import Hex

MARK_POINTS = 7
STAR = "★"
IN_SIGHT = "▲"
WILD = "w"
CROWN = "♛"
_ON_A_LINE = 4  # signs
_ROOMY = 7.6  # in a hex of less radius figures shrink a little, to let lines by
_TICK_ROOM = 0.8  # millimetres, so that a path can cross the middle of a hex's top
_GAP = 0.35  # millimetres kept clear about figures


class Numbers:
    """Each hex's number and mark stand in a corner, since lines cross a hex by the middles of its sides."""

    def __init__(self, canvas: Canvas) -> None:
        self.numbers: list[Figures] = []
        self.marks: list[Figures] = []
        self.boxes: dict[Hex, Box] = {}
        data = canvas.data
        layout = canvas.layout
        size = min(data.scale, max(0.82 * data.scale, layout.radius / _ROOMY))
        numbered = layout.numbering == "each"
        on_ways = {hex for way in data.ways for hex in way.hexes}  # where a line must have room to get by
        for hex in data.window.hexes(data.grid) if numbered else filter(data.window.__contains__, data.marks):
            corner = layout.at(hex) + layout.corners[0]
            if data.paths and not data.grid.pointy and hex not in on_ways:
                corner += _TICK_ROOM * 1j
            written = []
            if numbered:
                written.append(_in_corner(figures(hex, NUMBER_POINTS * size), corner, layout))
                self.numbers.append(written[-1])
            for text in _mark_lines(canvas, hex, hex in on_ways):
                mark = figures(text, MARK_POINTS * size)
                written.append(_under(mark, written[-1].box, layout) if written else _in_corner(mark, corner, layout))
                self.marks.append(written[-1])
            if written:
                canvas.reserve(each.box.grown(_GAP) for each in written)
                self.boxes[hex] = union(each.box for each in written).grown(_GAP)


def grid_lines(canvas: Canvas) -> Iterator[Line]:
    """Each side is drawn once: a hex draws its first three, and any others that it does not share."""
    layout = canvas.layout
    if layout.radius < GRIDDED:
        return
    hexes = set(canvas.hexes)
    for hex in canvas.hexes:
        middle = layout.at(hex)
        yield [middle + corner for corner in layout.corners[:4]]
        for side, neighbour in enumerate(layout.grid.neighbours(hex)[3:], 3):
            if neighbour not in hexes:
                yield layout.side(hex, side)


def region_borders(canvas: Canvas) -> list[Line]:
    """A shore is border enough."""
    layout = canvas.layout
    if layout.radius < TICKED or not canvas.data.borders:
        return []
    region_of = {hex: number for number, region in enumerate(canvas.data.regions) for hex in region.hexes}
    dry = {hex for hex in canvas.hexes if hex in region_of and canvas.looks.get(hex) != WATER}
    borders: list[Line] = [
        layout.side(hex, side)
        for hex in sorted(dry)
        for side, neighbour in enumerate(layout.grid.neighbours(hex)[:3])
        if neighbour in dry and region_of[neighbour] != region_of[hex]
    ]
    for border in borders:
        canvas.borders.take_line(border, 0.45)
    return borders


def shades(canvas: Canvas) -> Iterator[Ink]:
    layout = canvas.layout
    shown = sorted((darkness, hex) for hex, darkness in canvas.data.shades.items() if hex in canvas.data.window)
    for darkness, alike in groupby(shown, key=lambda shade: shade[0]):
        pen = Pen("shade", stroke="none", fill="black", opacity=darkness)
        yield pen.draw([layout.at(hex) + corner for corner in layout.corners] for _, hex in alike)


def _mark_lines(canvas: Canvas, hex: Hex, has_way: bool) -> list[str]:
    mark = canvas.data.marks.get(hex)
    if not mark or canvas.layout.radius < MARKED * canvas.data.scale:
        return []
    lines = mark_lines(mark)
    # In a pointy hex a second line stands in the middle, where a place must. But a long line leaves a way no room.
    if canvas.layout.grid.pointy and lines and (hex in canvas.data.places or not has_way):
        return [" ".join(lines)]
    return lines


def mark_lines(mark: HexMark) -> list[str]:
    """What bears on a march, and under it what bears on a meeting. A few signs share a line, to leave names room."""
    march = signed(mark.sightlines) if mark.sightlines else ""
    if mark.landmark:
        march += IN_SIGHT
    if mark.bearings:
        march += STAR
    meeting = [WILD] if mark.wild else []
    if mark.agents:
        meeting.append(f"{CROWN}{mark.agents}")
    if len(march) + len("".join(meeting)) < _ON_A_LINE and not (march and mark.agents):  # a crown is wide
        lines = [[mark.ground, march, *meeting]]
    elif len(march) < len(" ".join(meeting)):
        lines = [[mark.ground, march], meeting]
    else:
        lines = [[march], [mark.ground, *meeting]]
    return [line for signs in lines if (line := " ".join(filter(None, signs)))]


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _in_corner(written: Figures, corner: complex, layout: Layout) -> Figures:
    half = complex(written.box.width, written.box.height) / 2
    if layout.grid.pointy:
        middle = corner + 1j * (half.real * 0.58 + 0.7 + half.imag)
    else:
        middle = corner + complex(0.2, 0.75) + half
    return Figures(written.text, written.box.moved(middle))


def _under(mark: Figures, above: Box, layout: Layout) -> Figures:
    x = above.middle.real if layout.grid.pointy else above.left + mark.box.width / 2 - 0.6
    return Figures(mark.text, mark.box.moved(complex(x, above.bottom + 0.65 + mark.box.height / 2)))
