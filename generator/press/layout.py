"""One part of a document through WeasyPrint. It is imported only when it is called for."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from logging.handlers import BufferingHandler
from pathlib import Path
from threading import Lock
from typing import Any
from urllib.parse import unquote

from generator.press import quick_paths
from generator.press.document import Boxes, MeasuredBox
from generator.press.drawings import as_images
from generator.press.finishing import finish
from generator.press.fonts import font_to_print
from generator.press.spaces import with_no_run_ending_in_a_space
from generator.problems import Problem, WaybookError

MILLIMETRES = 25.4 / 96  # in a CSS pixel
INSTALL_PANGO = """Install it, or use --format html, which needs nothing more:
  Linux    sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0  (Fedora: sudo dnf install pango)
  macOS    brew install pango
  Windows  install MSYS2, and in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango
If it is installed, say where:
  macOS    export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib  (on an Intel Mac, /usr/local/lib)
  Windows  set WEASYPRINT_DLL_DIRECTORIES to the ucrt64\\bin folder of your MSYS2"""
_ONE_AT_A_TIME = Lock()  # a program's threads share one Pango font map, and one log


@dataclass(frozen=True)
class PrintedPart:
    file: Path
    pages: int
    bookmarks: list[tuple[int, str, int, float]]  # level, label, page, and height above the page's foot in points
    boxes: Boxes
    warnings: list[str]


def renderer() -> Any:
    try:
        import weasyprint
    except OSError as error:
        fault = f"PDFs need the Pango library, and it could not be loaded ({error})"
        raise WaybookError(Problem("", "", fault, INSTALL_PANGO)) from None
    except ImportError as error:
        fault = f"PDFs need WeasyPrint, and it could not be imported ({error})"
        raise WaybookError(Problem("", "", fault, "Install Waybook again, or use --format html.")) from None
    return weasyprint


def lay_out(html: str, file: Path, fonts: tuple[Path, ...], fillable: bool = False) -> PrintedPart:
    weasyprint = renderer()
    with _ONE_AT_A_TIME, _warnings() as records:
        quick_paths.install()
        fetcher, font_config = _services(fonts)
        html, fetcher.drawings = as_images(with_no_run_ending_in_a_space(html))
        document = weasyprint.HTML(string=html, url_fetcher=fetcher).render(font_config, pdf_forms=fillable)
        elsewhere = _hold_links(document.pages)
        document.write_pdf(file, finisher=finish, pdf_forms=fillable)
        # Without HarfBuzz-Subset, fonts are cut down by fontTools: slower, but the pages are the same.
        warnings = [_reworded(record) for record in records if "HarfBuzz-Subset" not in record.getMessage()]
    pages = list(enumerate(document.pages))
    bookmarks = [
        (level, label, number, (page.height - y) * 0.75)
        for number, page in pages
        for level, label, (_, y), _ in page.bookmarks
    ]
    boxes = {  # a box that broke across pages is given by its last piece
        id: MeasuredBox(number, top * MILLIMETRES, bottom * MILLIMETRES)
        for number, page in pages
        for id, (_, top, _, bottom) in page.anchors.items()
        if id not in elsewhere
    }
    return PrintedPart(file, len(pages), bookmarks, boxes, list(dict.fromkeys(warnings)))


def _hold_links(pages: Sequence[Any]) -> set[str]:
    """WeasyPrint drops a link into another part, so its anchor is lent to this one until the parts are bound."""
    wanted = {target for page in pages for kind, target, *_ in page.links if kind == "internal"}
    elsewhere = wanted.difference(*(page.anchors for page in pages))
    pages[0].anchors.update(dict.fromkeys(sorted(elsewhere), (0, 0, 0, 0)))
    return elsewhere


@cache
def _services(fonts: tuple[Path, ...]) -> tuple[Any, Any]:
    """A fetcher of our own files alone, and the configuration that keeps the fonts that it has fetched."""
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OnlyOurOwn(URLFetcher):  # type: ignore[misc]
        drawings: Mapping[str, bytes] = {}  # of the part in hand

        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            if url in self.drawings:
                return URLFetcherResponse(url, self.drawings[url], {"Content-Type": "image/svg+xml"})
            return URLFetcherResponse(url, font_to_print(unquote(url), fonts))

    return OnlyOurOwn(allowed_protocols={"data"}), FontConfiguration()


@contextmanager
def _warnings() -> Iterator[list[logging.LogRecord]]:
    """WeasyPrint only logs bad CSS and missing letters, and the user should hear of them."""
    logger = logging.getLogger("weasyprint")
    handler = BufferingHandler(capacity=10**9)
    handler.setLevel(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


def _reworded(record: logging.LogRecord) -> str:
    message = record.getMessage()
    if message.startswith(".notdef"):
        letter = message.partition(": ")[2]
        return f"No font on this machine has {letter}, so it prints as a box. Supply one with --font FILE."
    return message
