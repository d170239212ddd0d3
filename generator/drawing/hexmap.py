"""A map, from start to finish. What must be read takes its room first, and the terrain has what is left."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.drawing.artwork import Artwork, Ink
from generator.drawing.canvas import Canvas
from generator.drawing.curves import Tracer
from generator.drawing.data import MapData
from generator.drawing.frame import edge_numbers, foot, frame_inks
from generator.drawing.geometry import Line
from generator.drawing.grid import Numbers, grid_lines, region_borders, shades
from generator.drawing.ground import terrain_symbols
from generator.drawing.layout import PEOPLED
from generator.drawing.lettering import write_figures
from generator.drawing.names import Namer
from generator.drawing.naming import name_place, name_regions, name_way
from generator.drawing.pens import BADGE, figure_pen, line_pens, ripple_pen, river_pens
from generator.drawing.places import Places
from generator.drawing.routes import Routes
from generator.drawing.shores import Shores
from generator.drawing.symbols import paint
from generator.drawing.ticks import Ticks
from generator.drawing.ways import Ways


def draw_map(data: MapData) -> Artwork:
    canvas = Canvas(data)
    layout = canvas.layout
    numbers = Numbers(canvas)
    tracer = Tracer(layout, canvas.dice, numbers.boxes)
    shores = Shores(canvas, numbers.boxes)
    ways = Ways(canvas, tracer, shores)
    routes = Routes(canvas, tracer)
    borders = region_borders(canvas)
    ticks = Ticks(canvas)
    badges = dict(routes.badges(ticks))
    places = Places(canvas, ticks)
    leaders = _write_names(canvas, Namer(canvas, ticks), places, ways)
    paths = list(ticks.settle())
    foot_inks, foot_captions = foot(canvas)
    edges = list(edge_numbers(canvas))

    inks = [
        *_water(canvas, shores, ways),
        *paint(terrain_symbols(canvas), layout.weight, "terrain", "soft" if data.soft else "black"),
        *shades(canvas),
        *_grid(canvas, bool(paths)),
        *_lines(canvas, "border", borders),
        *(ink for look in ("canyon", "trail", "road") for ink in _lines(canvas, look, ways.lines[look])),
        *(ink for kind, lines in routes.lines.items() for ink in _lines(canvas, kind, lines)),
        line_pens("path", layout.weight)[0].draw(paths),
        *_lines(canvas, "stop", places.rings),
        *_lines(canvas, "leader", leaders),
        *paint(places.symbols, layout.weight * 1.25, "place"),
        BADGE.draw(badges.values()),
        write_figures(figure_pen("days", data.scale), badges),
        write_figures(figure_pen("number", data.scale), [*numbers.numbers, *edges]),
        write_figures(figure_pen("mark", data.scale), numbers.marks),
        *frame_inks(canvas),
        *foot_inks,
    ]
    return Artwork(
        layout.sheet,
        tuple(ink for ink in inks if ink.path),
        data.theme,
        (*canvas.captions, *foot_captions),
        (*numbers.numbers, *numbers.marks, *badges, *edges),
        layout.radius,
    )


def _write_names(canvas: Canvas, namer: Namer, places: Places, ways: Ways) -> list[Line]:
    """Gives the lines that lead to names which had to stand away from their places."""
    leaders = [name_place(canvas, namer, plate, places.nameplates) for plate in places.nameplates]
    if canvas.layout.radius >= PEOPLED:
        for name, lines in ways.named.items():
            name_way(canvas, namer, name, lines)
        name_regions(canvas, namer)
    for leader in filter(None, leaders):
        canvas.routes.take_line(leader, 0.5)
    return list(filter(None, leaders))


def _lines(canvas: Canvas, kind: str, lines: Iterable[Line]) -> list[Ink]:
    if not lines:
        return []
    pens = line_pens(kind, canvas.layout.weight)
    clearings = canvas.writing if kind in ("stop", "shore") else canvas.clearings
    first = pens[0].draw(clearings.cut(lines, pens[0].width / 2))
    return [Ink(pen, first.path) for pen in pens]


def _grid(canvas: Canvas, has_paths: bool) -> Iterator[Ink]:
    """Where paths cross the sides, a side must be seen whole: it is darker, and runs on faintly behind names."""
    [pen] = line_pens("grid", canvas.layout.weight)
    lines = list(grid_lines(canvas))
    if has_paths:
        yield pen.draw(canvas.figures.cut(lines, pen.width / 2))
        pen = replace(pen, width=pen.width * 1.3, stroke="dark")
    yield pen.draw(canvas.clearings.cut(lines, pen.width / 2))


def _water(canvas: Canvas, shores: Shores, ways: Ways) -> Iterator[Ink]:
    """All banks go down before any water, so that rivers open into each other and into lakes."""
    for number, ripples in enumerate(shores.ripples):
        yield ripple_pen(number, canvas.layout.weight).draw(canvas.clearings.cut(ripples, 0.1))
    yield from _lines(canvas, "shore", shores.lines)
    rivers = [(river_pens(width), canvas.writing.cut(lines, width / 2)) for width, lines in sorted(ways.rivers.items())]
    yield from (banks.draw(lines) for (banks, _), lines in rivers)
    yield from (water.draw(lines) for (_, water), lines in rivers if water.width)
