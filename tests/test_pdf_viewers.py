"""A page is the same in PDFium, which is Chrome's viewer, as by another reading of the PDF."""

from io import BytesIO

import pdfplumber
import pypdfium2
import pytest

import generator

SOLID = "➊➋➌➍➎➏"


def test_the_logs_dice_stand_in_the_same_columns():
    (pdf,) = generator.render(generator.roll(generator.load_plan()), ["referee-log"]).files.values()
    meant = [char["x0"] for page in pdfplumber.open(BytesIO(pdf)).pages for char in page.chars if char["text"] in SOLID]
    shown = []
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        dice = [index for index in range(text.count_chars()) if text.get_text_range(index, 1) in set(SOLID)]
        shown += [text.get_charbox(index)[0] for index in dice]
    assert len(meant) > 10
    assert sorted(shown) == pytest.approx(sorted(meant), abs=2)
