"""Reads a drawing back from its SVG, with no help from the code that placed things on it."""

from cmath import rect
from collections import defaultdict
from functools import cache, cached_property
from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from math import ceil, radians
from xml.etree import ElementTree

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from jinja2 import Environment, FileSystemLoader, StrictUndefined

TEMPLATES = Environment(
    loader=FileSystemLoader(str(files("generator.templates"))), autoescape=True, undefined=StrictUndefined
)
FIGURES = ("number", "mark", "days")
FONTS = {
    ("Waybook Serif", "normal", "400"): "fontpkg_vollkorn/Vollkorn[wght].ttf",
    ("Waybook Serif", "italic", "400"): "fontpkg_vollkorn/Vollkorn-Italic[wght].ttf",
    ("Waybook Sans", "normal", "400"): "fontpkg_alegreya_sans/AlegreyaSans-Regular.ttf",
    ("Waybook Sans", "italic", "400"): "fontpkg_alegreya_sans/AlegreyaSans-Italic.ttf",
    ("Waybook Sans", "normal", "700"): "fontpkg_alegreya_sans/AlegreyaSans-Bold.ttf",
}


def svg_of(art, **more):
    return TEMPLATES.get_template("drawing/artwork.svg").render(art=art, **more)


class Writing:
    """A rectangle, in millimetres from its origin along its own slant."""

    def __init__(self, text, left, top, right, bottom, origin=0j, along=1):
        self.text = text
        self.edges = (left, top, right, bottom)
        self.origin = origin
        self.along = along
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        self.outline = [origin + complex(*corner) * along for corner in corners]
        self.middle = (self.outline[0] + self.outline[2]) / 2

    def distance(self, point):
        left, top, right, bottom = self.edges
        point = (point - self.origin) / self.along
        return abs(
            complex(max(left - point.real, 0, point.real - right), max(top - point.imag, 0, point.imag - bottom))
        )


class Printed:
    def __init__(self, art):
        root = ElementTree.fromstring(svg_of(art))
        self.unit = float(root.get("width").removesuffix("mm")) / float(root.get("viewBox").split()[2])
        self.unit = round(self.unit, 4)
        self.strokes = [stroke for path in root.findall("{*}path") for stroke in self._strokes(path)]
        self.labels = [self._label(text) for text in root.findall("{*}text")]
        self.points = [float(text.get("font-size")) * self.unit / 25.4 * 72 for text in root.findall("{*}text")]
        self.figures = [Writing(figures.text, *figures.box) for figures in art.figures]

    def lines(self, *inks):
        return [line for ink, line, _, _ in self.strokes if ink in inks]

    def _may_cross(self, ink, writing):
        """On a map of paths, the grid runs on behind names."""
        return ink == "grid" and writing in self.labels and self._has_paths

    @cached_property
    def _has_paths(self):
        return bool(self.lines("path"))

    def crossings(self):
        """Each ink or other writing that touches a label or figures."""
        writings = [*self.labels, *self.figures]
        near = defaultdict(list)
        for writing in writings:
            xs, ys = zip(*map(square, writing.outline), strict=True)
            for x in range(min(xs) - 1, max(xs) + 2):
                for y in range(min(ys) - 1, max(ys) + 2):
                    near[x, y].append(writing)
        found = set()
        for ink, line, width, filled in self.strokes:
            if ink in (*FIGURES, "shade"):
                continue
            met = set()
            for point in closely(line):
                for writing in near.get(square(point), ()):
                    met.add(writing)
                    if writing.distance(point) <= width / 2 and not self._may_cross(ink, writing):
                        found.add((ink, writing.text))
            if filled and ink != "badge":
                found.update((ink, writing.text) for writing in met if encloses(line, writing.middle))
        for writing in writings:
            for point in closely(writing.outline):
                others = (other for other in near[square(point)] if other is not writing)
                found.update((other.text, writing.text) for other in others if other.distance(point) == 0)
        return found

    def _strokes(self, path):
        pen = RecordingPen()
        parse_path(path.get("d"), pen)
        lines = []
        for verb, points in pen.value:
            points = [complex(*point) * self.unit for point in points]
            if verb == "moveTo":
                lines.append(points)
            elif len(points) > 1:
                lines[-1] += [along_curve([lines[-1][-1], *points], step / 6) for step in range(1, 7)]
            else:
                lines[-1] += points
        width = float(path.get("stroke-width", 0)) * self.unit
        return [(path.get("class").removeprefix("ink-"), line, width, "fill" in path.attrib) for line in lines]

    def _label(self, text):
        font = font_of(text.get("font-family").split(",")[0], text.get("font-style"), text.get("font-weight"))
        size = float(text.get("font-size")) * self.unit / font["head"].unitsPerEm
        x = 0
        inked = []
        for letter in text.text:
            name = font.getBestCmap()[ord(letter)]
            glyph = font["glyf"][name]
            if glyph.numberOfContours:
                inked.append((x + glyph.xMin * size, -glyph.yMax * size, x + glyph.xMax * size, -glyph.yMin * size))
            x += font["hmtx"][name][0] * size + float(text.get("letter-spacing", 0)) * self.unit
        lefts, tops, rights, bottoms = zip(*inked, strict=True)
        origin = complex(float(text.get("x")), float(text.get("y"))) * self.unit
        angle = float(text.get("transform", "rotate(0 ").removeprefix("rotate(").split()[0])
        return Writing(text.text, min(lefts), min(tops), max(rights), max(bottoms), origin, rect(1, radians(angle)))


@cache
def font_of(*face):
    package, name = FONTS[face].split("/")
    return TTFont(BytesIO(files(package).joinpath("files", name).read_bytes()))


def along_curve(points, part):
    if len(points) == 1:
        return points[0]
    return along_curve([start + (end - start) * part for start, end in pairwise(points)], part)


def closely(line):
    for start, end in pairwise(line):
        count = ceil(abs(end - start) / 0.25) or 1
        yield from (start + (end - start) * step / count for step in range(count))
    yield line[-1]


def square(point):
    return int(point.real // 2), int(point.imag // 2)


def encloses(line, point):
    edges = [(a, b) for a, b in pairwise([*line, line[0]]) if (a.imag > point.imag) != (b.imag > point.imag)]
    return sum(a.real + (b - a).real * (point - a).imag / (b - a).imag > point.real for a, b in edges) % 2 == 1
