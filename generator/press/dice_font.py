"""A small font of our own: the six faces of a die, boxes to tick, and the marks of the referee's map."""

from functools import cache
from io import BytesIO
from typing import Any

from generator.press.signs import SIGNS, Polygon

DIE_FACES = "⚀⚁⚂⚃⚄⚅"
SOLID_FACES = "➊➋➌➍➎➏"  # solid in either font, for a line of type that mixes the two
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # places on a three-by-three grid, in reading order
# In thousandths of an em.
_SIDE = 960
_BELOW = 170  # the baseline
_GAP = 70
_LINE = 62
_PIP = 108


@cache
def dice_font(solid: bool) -> bytes:
    """Dice as letters: they cost a page no more than text does, and copy out of a PDF as dice."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs = {name: TTGlyphPen(None).glyph() for name in (".notdef", "space")}
    for number, pips in enumerate(_PIPS, 1):
        glyphs[f"die{number}"] = _die(TTGlyphPen(None), pips, solid)
        glyphs[f"solid{number}"] = _die(TTGlyphPen(None), pips, solid=True)
    glyphs |= {"box": _box(TTGlyphPen(None), ticked=False), "ticked": _box(TTGlyphPen(None), ticked=True)}
    for sign, outlines in SIGNS.items():
        glyphs[f"sign{ord(sign)}"] = _polygons(TTGlyphPen(None), outlines)

    name = "WaybookSolidDice" if solid else "WaybookDice"
    font = FontBuilder(1000)
    font.updateHead(created=3_786_825_600, modified=3_786_825_600)  # fixed, for the same bytes on every run
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(
        {ord(face): f"die{number}" for number, face in enumerate(DIE_FACES, 1)}
        | {ord(face): f"solid{number}" for number, face in enumerate(SOLID_FACES, 1)}
        | {ord("☐"): "box", ord("☑"): "ticked", ord(" "): "space"}
        | {ord(sign): f"sign{ord(sign)}" for sign in SIGNS}
    )
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (_SIDE + 2 * _GAP, _GAP)) | {"space": (200, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    font.setupOS2(sTypoAscender=800, sTypoDescender=-200, usWinAscent=800, usWinDescent=200, fsType=0)
    font.setupPost()
    saved = BytesIO()
    font.save(saved)
    return saved.getvalue()


def _die(pen: Any, pips: str, solid: bool) -> Any:
    x = _GAP + _SIDE / 2
    y = _SIDE / 2 - _BELOW
    _rounded_square(pen, x, y, _SIDE / 2, 190, hole=False)
    if not solid:
        _rounded_square(pen, x, y, _SIDE / 2 - _LINE, 190 - _LINE, hole=True)
    for row, column in (divmod(int(pip), 3) for pip in pips):
        _rounded_square(pen, x + (column - 1) * 225, y - (row - 1) * 240, _PIP, _PIP, hole=solid)
    return pen.glyph()


def _polygons(pen: Any, outlines: list[Polygon]) -> Any:
    for first, *others in ([(round(point.real), round(point.imag)) for point in outline] for outline in outlines):
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def _box(pen: Any, ticked: bool) -> Any:
    """A box to tick, which neither text font has."""
    _rounded_square(pen, _GAP + _SIDE / 2, _SIDE / 2 - _BELOW, _SIDE / 2, 20, hole=False)
    _rounded_square(pen, _GAP + _SIDE / 2, _SIDE / 2 - _BELOW, _SIDE / 2 - 50, 4, hole=True)
    if ticked:
        pen.moveTo((230, 300))
        for point in ((320, 380), (470, 190), (790, 650), (890, 580), (480, -20)):
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def _rounded_square(pen: Any, x: float, y: float, half: float, corner: float, hole: bool) -> None:
    """TrueType fills a clockwise outline, and cuts an anticlockwise one out of it."""
    flip = -1 if hole else 1
    near = half - corner
    bulge = half - corner * 0.586
    turns = ((1, 0), (0, -1), (-1, 0), (0, 1))
    for index, (cos, sin) in enumerate(turns):
        start, *curve = (
            (round(x + flip * (u * cos - v * sin)), round(y + u * sin + v * cos))
            for u, v in ((near, half), (bulge, half), (half, bulge), (half, near))
        )
        if index == 0:
            pen.moveTo(start)
        else:
            pen.lineTo(start)
        pen.qCurveTo(*curve)
    pen.closePath()
