"""The last touches to a PDF's streams, as WeasyPrint's `finisher`."""

import zlib
from io import BytesIO
from typing import Any

COMPRESSION = 4  # of 9, which is WeasyPrint's own: that takes six times as long on a map, to save a twentieth


def finish(document: object, pdf: Any) -> None:
    from pydyf import Stream

    for item in pdf.objects:
        if isinstance(item, Stream):
            if "Length1" in item.extra or item.extra.get("Subtype") == "/OpenType":
                _undate(item)
            else:
                item.stream = [*map(_without_empty_strings, item.stream)]
            if item.compress:
                _compress(item)


def _undate(font_file: Any) -> None:
    """fontTools stamps the time on each font that WeasyPrint has it save, so no two PDFs would be the same."""
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(font_file.stream[0]), recalcBBoxes=False, recalcTimestamp=False)
    font["head"].modified = font["head"].created
    undated = BytesIO()
    font.save(undated)
    font_file.stream = [undated.getvalue()]
    if "Length1" in font_file.extra:
        font_file.extra["Length1"] = len(font_file.stream[0])


def _without_empty_strings(operator: object) -> object:
    """WeasyPrint writes one for each tab, and PDFium, as in Chrome, then loses the space that ends a run."""
    if isinstance(operator, bytes) and operator.startswith(b"[") and operator.endswith(b"] TJ"):
        return operator.replace(b"<>", b" ")
    return operator


def _compress(stream: Any) -> None:
    stream.compress = False
    content = stream.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
    stream.stream = [zlib.compress(content, COMPRESSION)]
    stream.extra["Filter"] = "/FlateDecode"
