"""Opens a PDF, for tests of what is really on its pages. Lengths are millimetres from the top left."""

import ctypes
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from math import hypot

import pikepdf
import pypdfium2
from pypdfium2 import raw

MM = 25.4 / 72
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210), "half-letter": (139.7, 215.9)}


@dataclass
class Letter:
    text: str
    left: float
    top: float
    right: float
    bottom: float
    points: float


class Page:
    def __init__(self, page):
        self._page, self._text = page, page.get_textpage()
        self.width, self.height = (side * MM for side in page.get_size())

    @cached_property
    def text(self):
        return squeezed(self._text.get_text_range().replace("\ufffe", "-"))

    @cached_property
    def letters(self):
        """By PDFium's own calls, which are quicker than their wrappers."""
        page = self._text.raw
        matrix = raw.FS_MATRIX()
        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        letters = []
        for index in range(self._text.count_chars()):
            text = chr(raw.FPDFText_GetUnicode(page, index))
            if text.strip():
                raw.FPDFText_GetCharBox(page, index, left, right, bottom, top)
                raw.FPDFText_GetMatrix(page, index, matrix)
                points = raw.FPDFText_GetFontSize(page, index) * hypot(matrix.a, matrix.b)
                box = left.value * MM, self.height - top.value * MM, right.value * MM, self.height - bottom.value * MM
                letters.append(Letter(text, *box, points))
        return letters

    @cached_property
    def body(self):
        """The letters above the footer."""
        return [letter for letter in self.letters if letter.top < self.height - 14.9]

    def within(self, left, top, right, bottom):
        box = left / MM, (self.height - bottom) / MM, right / MM, (self.height - top) / MM
        return squeezed(self._text.get_text_bounded(*box))

    def find(self, text):
        """The first letter of each place where the text stands."""
        searcher, found = self._text.search(text, match_case=True), []
        while hit := searcher.get_next():
            left, bottom, right, top = (side * MM for side in self._text.get_charbox(hit[0]))
            found.append(Letter(text, left, self.height - top, right, self.height - bottom, 0))
        return found


class Pdf:
    def __init__(self, data):
        self._document = pypdfium2.PdfDocument(data)
        self.pages = [Page(page) for page in self._document]
        self.objects = pikepdf.open(BytesIO(data))

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    @property
    def fonts(self):
        """Each font's name, and whether it is embedded."""
        dictionaries = (item for item in self.objects.objects if isinstance(item, pikepdf.Dictionary))
        return {
            str(item.FontName).partition("+")[2]: any(key.startswith("/FontFile") for key in item.keys())  # noqa: SIM118
            for item in dictionaries
            if item.get("/Type") == "/FontDescriptor"
        }

    @property
    def bookmarks(self):
        return [(mark.get_title(), mark.get_dest().get_index()) for mark in self._document.get_toc()]


def squeezed(text):
    return " ".join(text.split())


def solid(text):
    """Without spaces, since a line may break anywhere in a long name."""
    return "".join(text.split())


def check_finish(pdf, size, smallest=7.0):
    """What every page of every document must be."""
    assert pdf.pages
    assert pdf.fonts and all(pdf.fonts.values())
    assert all(name.startswith("Waybook") for name in pdf.fonts), pdf.fonts
    for number, page in enumerate(pdf.pages, 1):
        assert sorted((round(page.width, 1), round(page.height, 1))) == sorted(size)
        assert len(page.body) >= 3, f"page {number} is empty"
        for letter in page.letters:
            margin = min(letter.left, letter.top, page.width - letter.right, page.height - letter.bottom)
            assert margin >= 10, f"page {number}: {letter} is in the margin"
            hex_number = letter.text in "0123456789.-"
            assert letter.points >= smallest - 0.02 or hex_number, f"page {number}: {letter} is too small"
