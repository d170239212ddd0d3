"""Words, measured by their fonts, and numerals, which are strokes of our own.

In SVG, WeasyPrint sets type a letter at a time, and only with the fonts' old-style figures, in which a small 0 is
an o. Drawn numerals are plainer, and several times as quick.
"""

from cmath import phase
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from io import BytesIO
from math import ceil, degrees
from textwrap import wrap

from generator.drawing.artwork import Caption, Figures, Ink, Lettering, Pen
from generator.drawing.geometry import Box
from generator.drawing.shapes import Outline, Shape, Sprite, data_file, read_outline
from generator.drawing.typefaces import Typeface

POINT = 25.4 / 72
_UNKNOWN_LETTER = 1.1  # ems: some other font will supply it
_ASCENT = 0.76
_ACCENTED_ASCENT = 0.98
_DESCENT = 0.26
_PADDING = 0.3  # millimetres
_FIGURE_HEIGHT = 0.66  # ems


def lettering(role: str, theme: str, scale: float, points: float = 0) -> Lettering:
    themes = data_file("looks")["type"]
    style = themes.get(theme, themes["wayside"])[role]
    size = (points or style["points"]) * POINT * scale
    return Lettering(style["font"], size, style.get("tracking", 0) * size)


def measure(text: str, style: Lettering) -> float:
    advances = _advances(style.face)
    ems = sum(advances.get(ord(letter), _UNKNOWN_LETTER) for letter in text)
    return ems * style.size + style.tracking * (len(text) - 1)


@dataclass(frozen=True)
class TextBlock:
    """Centred lines of type."""

    lines: tuple[str, ...]
    style: Lettering

    @cached_property
    def width(self) -> float:
        return max(measure(line, self.style) for line in self.lines) + 2 * _PADDING + self.style.size / 5

    @cached_property
    def height(self) -> float:
        return len(self.lines) * self._leading + _PADDING

    @cached_property
    def _leading(self) -> float:
        ascent = _ASCENT if all(map(str.isascii, self.lines)) else _ACCENTED_ASCENT
        return (ascent + _DESCENT) * self.style.size

    def captions(self, middle: complex, along: complex = 1) -> list[Caption]:
        captions = []
        for number, line in enumerate(self.lines, 1):
            width = measure(line, self.style)
            drop = (number - len(self.lines) / 2) * self._leading - _DESCENT * self.style.size
            start = middle + complex(-width / 2, drop) * along
            captions.append(Caption(line, start.real, start.imag, width, self.style, degrees(phase(along))))
        return captions

    def boxes(self, middle: complex, along: complex = 1) -> list[Box]:
        """Slanting type is covered by a stair of small boxes."""
        if along == 1:
            return [Box.about(middle, self.width, self.height)]
        count = ceil(self.width / 1.5)
        stair = Box.around([corner * along for corner in Box.about(0, self.width / count, self.height).outline])
        return [stair.moved(middle + along * self.width * ((step + 0.5) / count - 0.5)) for step in range(count)]


def settings(text: str, style: Lettering, most_lines: int) -> list[TextBlock]:
    """The text on one line, and then on each greater number of lines, as evenly as it will break."""
    text = " ".join(text.split())
    blocks = {1: TextBlock((text,), style)}
    for letters in range(max(4, len(text) // most_lines), len(text)):
        lines = wrap(text, letters, break_long_words=False)
        if len(lines) <= most_lines:
            blocks.setdefault(len(lines), TextBlock(tuple(lines), style))
        if len(lines) <= 2:
            break
    return [blocks[count] for count in sorted(blocks)]


def figures(text: str, points: float, middle: complex = 0) -> Figures:
    height = points * POINT * _FIGURE_HEIGHT
    return Figures(text, Box.about(middle, sum(_numeral(letter, height)[1] for letter in text), height))


def write_figures(pen: Pen, written: Iterable[Figures]) -> Ink:
    paths = []
    for text, box in ((each.text, each.box) for each in written):
        height = round(box.height, 3)
        left = box.left
        for letter in text:
            strokes, advance = _numeral(letter, height)
            paths += [path for _, path in strokes.paths(complex(left, box.top))]
            left += advance
    return Ink(pen, "".join(paths))


@lru_cache(maxsize=512)
def _numeral(letter: str, height: float) -> tuple[Sprite, float]:
    numerals = data_file("shapes")["numerals"]
    if letter not in numerals:
        raise ValueError(f"A map has no numeral for {letter!r}, only for {''.join(numerals)}")
    advance, path = numerals[letter]
    outline: Outline = [(command, [point + 0.8 for point in points]) for command, points in read_outline(path)]
    return Sprite(Shape({"stroke": outline} if outline else {}), height / 10), advance * height / 10


@cache
def _advances(typeface: Typeface) -> dict[int, float]:
    from fontTools.ttLib import TTFont

    face = TTFont(BytesIO(typeface.read()), lazy=True)
    metrics = face["hmtx"]
    em = face["head"].unitsPerEm
    return {code: metrics[glyph][0] / em for code, glyph in face.getBestCmap().items()}
