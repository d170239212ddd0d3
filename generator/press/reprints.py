"""Parts that have been laid out before, for a server whose user prints again after a small change."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from threading import Lock

from generator.press.layout import PrintedPart

KEPT = 40  # parts, of up to about a megabyte each
LayOut = Callable[[str, Path, tuple[Path, ...], bool], PrintedPart]


class Reprints:
    def __init__(self) -> None:
        self._kept: OrderedDict[object, tuple[PrintedPart, bytes]] = OrderedDict()
        self._lock = Lock()

    def lay_out(self, afresh: LayOut, html: str, file: Path, fonts: tuple[Path, ...], fillable: bool) -> PrintedPart:
        """As `layout.lay_out` does. The same HTML always gives the same pages."""
        key = (blake2b(html.encode()).digest(), fonts, fillable)
        if kept := self._kept.get(key):
            part, pdf = kept
            file.write_bytes(pdf)
        else:
            part = afresh(html, file, fonts, fillable)
            pdf = file.read_bytes()
        with self._lock:
            self._kept[key] = (part, pdf)
            self._kept.move_to_end(key)
            if len(self._kept) > KEPT:
                self._kept.popitem(last=False)
        return replace(part, file=file)
