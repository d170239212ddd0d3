"""What is wrong with a map as it is printed, judged against what it was to show."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from svgs import Printed, closely

from generator.drawing.hexmap import draw_map
from generator.drawing.windows import pitch

LEGIBLE = 6  # a hex's radius in millimetres, from which every place and way must show


def faults_of(data):
    """Each as its kind and what it is about."""
    art = draw_map(data)
    printed = Printed(art)
    hex_at = _locator(data.grid, art.radius)
    faults = [("crossed", crossing) for crossing in printed.crossings()]
    if art.box.width > data.width + 0.01 or art.box.height > data.height + 0.01:
        faults.append(("too large", art.box))
    if art.radius >= LEGIBLE * data.scale:
        for check in (_ticks, _marks, _ways, _places):
            faults += check(data, printed, hex_at)
    return faults


def _locator(grid, radius):
    across, down = pitch(grid)

    @lru_cache(maxsize=1000)
    def around(column, row):
        hexes = [grid.hex(column + x, row + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        return [(complex(*grid.centre(hex)) * radius, hex) for hex in hexes]

    def hex_at(point):
        near = around(round(point.real / radius / across), round(point.imag / radius / down))
        return min(near, key=lambda middle: abs(middle[0] - point))[1]

    return hex_at


def _ticks(data, printed, hex_at):
    ticks = {frozenset(map(hex_at, line)) for line in printed.lines("path")}
    return [("tick", sorted(pair)) for pair in ticks ^ set(map(frozenset, data.paths))]


def _marks(data, printed, hex_at):
    written = defaultdict(str)
    for each in printed.figures:
        if set(each.text) & set("−▲★w♛DFHJMPST"):
            written[hex_at(each.middle)] += each.text
    for hex, mark in data.marks.items():
        signs, _, agents = written[hex].partition("♛")
        meant = [bool(mark.sightlines), bool(mark.landmark), mark.bearings, mark.wild]
        if [sign in signs for sign in "−▲★w"] != meant or int(agents or 0) != mark.agents or mark.ground not in signs:
            yield "mark", hex


def _ways(data, printed, hex_at):
    """A way crosses its own sides and no others. Rivers stop at the shore."""

    def is_ashore(hex):
        return hex in data.window and hex in data.terrain and data.country.terrain[data.terrain[hex]].passable

    def sides(runs):
        steps = (step for run in runs for step in pairwise(run))
        return {frozenset(step) for step in steps if step[0] != step[1] and all(map(is_ashore, step))}

    for kind in ("road", "trail", "river", "canyon"):
        meant = sides(way.hexes for way in data.ways if way.kind == kind)
        drawn = sides(map(hex_at, closely(line)) for line in printed.lines(kind))
        yield from (("way astray", (kind, *sorted(side))) for side in drawn - meant)
        yield from (("way broken", (kind, *sorted(side))) for side in meant - drawn)


def _places(data, printed, hex_at):
    drawn = {hex_at(line[0]) for line in printed.lines("place")}
    words = " ".join(label.text for label in printed.labels)
    for hex, place in data.places.items():
        if hex in data.window and place.kind and hex not in drawn:
            yield "place undrawn", hex
        if hex in data.window and " ".join(place.name.split())[:50] not in words:
            yield "place unnamed", hex
