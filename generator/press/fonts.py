"""The fonts of every page: two from the install, two of our own dice, and any that the user names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from generator.drawing.typefaces import TYPEFACES
from generator.files import read_bytes
from generator.press.dice_font import dice_font

_VARIATION_TABLES = ("fvar", "gvar", "avar", "cvar", "HVAR", "MVAR", "STAT")
_VARIABLE = "/variable"  # at the end of a URL

SCHEME = "waybook:"


@dataclass(frozen=True)
class FontFace:
    family: str
    url: str
    weight: int = 400
    style: str = "normal"


def faces(own: Sequence[Path] = ()) -> Iterator[FontFace]:
    for name, face in TYPEFACES.items():
        yield FontFace(face.family, f"waybook:type/{name}", face.weight, face.style)
    yield FontFace("Waybook Dice", "waybook:dice/line")
    yield FontFace("Waybook Dice", "waybook:dice/line", weight=700)
    yield FontFace("Waybook Solid Dice", "waybook:dice/solid")
    for number in range(len(own)):
        yield FontFace(f"Own Font {number}", f"waybook:own/{number}")


def served(fonts: Iterable[FontFace], address: str) -> list[FontFace]:
    """The same faces, for a server that gives `font_bytes` of a URL that has this address in place of SCHEME."""
    return [replace(font, url=address + font.url.removeprefix(SCHEME)) for font in fonts]


def font_bytes(url: str, own: Sequence[Path] = ()) -> bytes:
    """The font at one of the URLs of `faces`. Any other URL is a ValueError: this is all that a page can fetch."""
    if url not in {face.url for face in faces(own)}:
        raise ValueError("Waybook loads no file or address but its fonts; use a data: URL, or --font")
    source, _, name = url.removeprefix(SCHEME).partition("/")
    if source == "dice":
        return dice_font(solid=name == "solid")
    if source == "own":
        return read_bytes(own[int(name)], limit=200_000_000)
    return TYPEFACES[name].read()


def bold_serifs() -> list[FontFace]:
    """For printing in a user’s own styles. Ours have no bold serif, and a browser makes its own."""
    serifs = ((name, face) for name, face in TYPEFACES.items() if name.startswith("serif"))
    return [FontFace(face.family, f"waybook:type/{name}{_VARIABLE}", 700, face.style) for name, face in serifs]


def font_to_print(url: str, own: Sequence[Path] = ()) -> bytes:
    """Our serif is a variable font. Without its variations it is its regular weight, ready made.

    WeasyPrint would otherwise work that weight out glyph by glyph, for every PDF.
    """
    from fontTools.ttLib import TTFont

    data = font_bytes(url.removesuffix(_VARIABLE), own)
    if not url.startswith("waybook:type/serif") or url.endswith(_VARIABLE):
        return data
    font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    for table in _VARIATION_TABLES:
        if table in font:
            del font[table]
    static = BytesIO()
    font.save(static)
    return static.getvalue()
