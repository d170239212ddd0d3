"""The shapes that are grown from chance, so that no two neighbours are alike. Light falls from the left."""

from cmath import rect
from collections.abc import Callable
from itertools import pairwise
from math import pi, tau

from generator.drawing.geometry import Line, between, bezier
from generator.drawing.shapes import Outline, polyline

Vary = Callable[[float, float], float]  # gives a number between two others
Parts = dict[str, Outline]


def peak(vary: Vary) -> Parts:
    height = vary(17, 23)
    top = complex(vary(-2, 2), -height)
    left = _slope(top, complex(-vary(13, 16), 0), vary)
    right = _slope(top, complex(vary(13, 16), 0), vary)
    spine = [top]
    for step, part in enumerate((0.22, 0.42, 0.64, 0.95)):
        sway = vary(0.6, 2) if step % 2 else -vary(0.4, 1.6)
        spine.append(complex(top.real + sway + part * 1.5, -height * (1 - part)))
    shadow = [point + width for point, width in zip(spine, (0, 0.9, 0.9, 1, 0), strict=True)]
    fine: Outline = []
    for step in range(10):
        part = 0.2 + step * 0.08
        start = _at_height(spine, -height * (1 - part))
        end = _at_height(right, -height * (1 - part * 0.8))
        fine += polyline(start, between(start, end, min(1, vary(1.55, 1.8) - part)))
    fine += polyline(spine[2], spine[2] + complex(-2.4, 2.6), spine[2] + complex(-3, vary(4.5, 6)))
    fine += polyline(left[2], left[2] + complex(0.6, vary(2.5, 4)))
    return {"body": polyline(*left[::-1], *right[1:]), "fine": fine, "solid": polyline(*spine, *shadow[-2:0:-1])}


def hill(vary: Vary) -> Parts:
    half = vary(8.5, 11.5)
    top = complex(vary(-1.5, 1), -vary(5.5, 7.8))
    rise = [complex(-half, 0), complex(-half * 0.62, -1.6), top - half * 0.48, top]
    fall = [top, top + half * 0.48, complex(half * 0.62, -1.8), complex(half, 0)]
    fine: Outline = []
    for part, length in ((0.16, 0.36), (0.29, 0.52), (0.43, 0.6), (0.58, 0.6), (0.73, 0.55)):
        start = bezier(fall, part) + complex(-0.3, 0.7)
        fine += polyline(start, start + complex(0.5, -1) * start.imag * length * vary(0.9, 1.2))
    return {"body": [("m", rise[:1]), ("c", rise[1:]), ("c", fall[1:])], "fine": fine}


def tree(vary: Vary) -> Parts:
    radius = vary(3.5, 4.4)
    middle = complex(0, -radius - 1.3)
    lobes = 7
    turns = [pi / 2 + tau * (lobe + vary(-0.18, 0.18)) / lobes for lobe in range(lobes)]
    notches = [middle + rect(radius * vary(0.8, 0.92), turn) for turn in turns]
    body: Outline = [("m", notches[:1])]
    for start, end in pairwise([*notches, notches[0]]):
        body.append(("q", [(start + end) / 2 + (start - end) * 0.68j, end]))
    foot = notches[0]
    solid = polyline(complex(foot.real - 0.5, 0.6), foot - 0.35, notches[1] * 0.2 + foot * 0.8)
    solid += [("q", [middle + radius * complex(0.62, 0.55), notches[-2]])]
    solid += [("l", [point]) for point in (notches[-1] + complex(0.3, 0.3), foot + 0.35, complex(foot.real + 0.5, 0.6))]
    return {"body": body, "solid": solid}


def fir(vary: Vary) -> Parts:
    height = vary(8.2, 10.8)
    half = vary(3.1, 3.7)
    top = complex(vary(-0.3, 0.3), -height)
    tiers = ((0.52, 0.6), (0.24, 0.62), (0.8, 0.34), (0.42, 0.37), (1, 0.1))
    right = [complex(half * across, -height * up) for across, up in tiers]
    left = [-point.conjugate() + vary(-0.3, 0.3) * 1j for point in right]
    trunk = [complex(0.4, -height * 0.12), complex(0.4, 0.5), complex(-0.4, 0.5), complex(-0.4, -height * 0.12)]
    shadow = polyline(right[1], right[3], right[4], *trunk, complex(half * 0.45, -height * 0.18))
    return {"body": [*polyline(*left[::-1], top, *right), ("z", [])], "solid": shadow}


def dune(vary: Vary) -> Parts:
    """Low and sharp, with a stippled lee, where a hill is round and hatched."""
    half = vary(10, 13)
    top = complex(vary(1, 3), -vary(3.8, 4.8))
    toe = complex(half, -0.4)
    body: Outline = [("m", [complex(-half, -0.6)]), ("q", [top + complex(-half * 0.35, 3), top])]
    body.append(("q", [top + complex(half * 0.25, 3.2), toe]))
    crest = [top, top + complex(-3.4, 2.6), top + complex(3, 3.6), complex(top.real - 4, 2.4)]
    stroke: Outline = [("m", crest[:1]), ("c", crest[1:])]
    for part, grains in ((0.3, 1), (0.55, 2), (0.75, 3), (0.92, 3)):
        for step in range(grains):
            grain = bezier(crest, part) + complex(2 + step * 2 + vary(-0.3, 0.3), 0.5)
            stroke += polyline(grain, grain + 0.1)
    return {"body": body, "stroke": stroke}


def field(vary: Vary) -> Parts:
    across = complex(vary(9.5, 11.5), vary(-1, 1))
    down = complex(-vary(2, 3), vary(5.2, 6.4))
    corner = -(across + down) / 2 - 3j
    fine: Outline = []
    if vary(0, 1) < 0.5:
        for furrow in range(7):
            fine += polyline(corner + across * furrow / 6, corner + across * furrow / 6 + down)
    else:
        for furrow in range(5):
            fine += polyline(corner + down * furrow / 4, corner + down * furrow / 4 + across)
    return {"fine": fine}


def sand(vary: Vary) -> Parts:
    grains = [complex(step * 1.7 + vary(-0.6, 0.6), vary(-2.4, 0)) for step in range(-2, 3)]
    return {"stroke": [command for grain in grains for command in polyline(grain, grain + 0.1)]}


GROWN: dict[str, Callable[[Vary], Parts]] = {grow.__name__: grow for grow in (peak, hill, tree, fir, dune, field, sand)}


def _slope(top: complex, foot: complex, vary: Vary) -> list[complex]:
    """Steep from the top to a shoulder, and easing off below it."""
    shoulder = vary(0.34, 0.52)
    steps = (
        (shoulder * 0.72, shoulder),
        (shoulder * 0.72 + 0.13, shoulder + vary(-0.05, 0.04)),
        (0.76, vary(0.8, 0.86)),
    )
    reach = foot - top
    return [top, *(top + complex(reach.real * across, reach.imag * down) for across, down in steps), foot]


def _at_height(line: Line, y: float) -> complex:
    for start, end in pairwise(line):
        if start.imag <= y < end.imag:
            return between(start, end, (y - start.imag) / (end.imag - start.imag))
    return line[-1]
