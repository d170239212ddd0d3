"""The paths of our drawings, written straight into a PDF.

WeasyPrint reads each number of a path as a length that may have a unit, which was most of the cost of a map. Ours
are plain whole numbers, and a symbol's are the same wherever it stands. Any other path is still WeasyPrint's.
"""

import re
from functools import cache, lru_cache
from typing import Any

_OUR_PATH = re.compile(r"(?>(?:M-?\d++ -?\d++(?>(?:[Lmlqcz][-\d ]*+)*))+)")
_FIGURE = re.compile(r"M(-?\d+) (-?\d+)([^M]*)")
_COMMAND = re.compile(r"([mlqcz])([-\d ]*)")
_OPERATORS = {"m": " %d %d m", "l": " %d %d l", "q": " %d %d %d %d %d %d c", "c": " %d %d %d %d %d %d c", "z": " h"}


@cache
def install() -> None:
    from weasyprint.svg import TAGS

    usual = TAGS["path"]

    def path(svg: Any, node: Any, font_size: float) -> None:
        data = node.get("d", "")
        if node.get("class", "").startswith("ink-") and _OUR_PATH.fullmatch(data):
            svg.stream.stream.append(_operators(data).encode())
        else:
            usual(svg, node, font_size)

    TAGS["path"] = path


def _operators(data: str) -> str:
    """Each figure is a line of absolute points, or a symbol of relative ones."""
    written = []
    for left, top, rest in _FIGURE.findall(data):
        written.append(f" {left} {top} m")
        if rest.startswith("L"):
            written.append(rest.replace("L", " ", 1).replace("L", " l ") + " l")
        else:
            form, offsets = _symbol(rest)
            origin = (int(left), int(top))
            written.append(form % tuple([origin[index % 2] + offset for index, offset in enumerate(offsets)]))
    return "".join(written)


@lru_cache(maxsize=4096)
def _symbol(commands: str) -> tuple[str, list[int]]:
    """Its operators with gaps for the numbers, and those numbers as measured from its first point."""
    form = ""
    offsets: list[int] = []
    pen = opened = 0j
    for letter, text in _COMMAND.findall(commands):
        numbers = [int(number) for number in text.split()]
        points = [pen + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if letter == "q":  # a PDF has only cubic curves
            control, end = points
            points = [(pen + 2 * control) / 3, (end + 2 * control) / 3, end]
        form += _OPERATORS[letter]
        offsets += [round(part) for point in points for part in (point.real, point.imag)]
        pen = points[-1] if points else opened
        if letter == "m":
            opened = pen
    return form, offsets
