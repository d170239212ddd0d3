"""Every document on large paper and on small, opened and measured."""

import re
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import pytest
from pdfs import PAPERS, Pdf, check_finish

import generator
from generator import Options
from generator.documents.registry import DOCUMENTS, SHEETS
from generator.drawing.hexmap import draw_map

TITLE, SEED = "To the Salt Tower", "lantern"


@cache
def journey():
    return generator.roll(generator.load_plan(seed=SEED, days=3))


@cache
def source(name):
    plan = generator.load_plan(seed=SEED, days=3)
    if name == "odds":
        return generator.odds(replace(plan, days=8), trials=10)
    if name == "gamebook":
        return generator.with_gamebook(journey())
    return replace(plan, party=()) if name.startswith("blank-") else journey()


@cache
def pdf_bytes(name, options):
    rendered = generator.render(source(name), [name], options=options)
    assert rendered.warnings == ()
    [data] = rendered.files.values()
    return data


def printed(name, **options):
    return Pdf(pdf_bytes(name, Options(**options)))


EVERYTHING = [*DOCUMENTS, "odds", *(f"blank-{sheet}" for sheet in SHEETS)]
ONE_PAGE_BLANKS = ["blank-supply-ledger", "blank-camp", "blank-marching-order", "blank-landmarks"]


def papers_for(name):
    """Each is on half-letter too, in large print, and other tests have the slow ones on more."""
    if name == "odds" or name in ONE_PAGE_BLANKS:  # which must fit on any
        return PAPERS
    return {"gamebook": ["letter"], "day-sheets": ["a4", "a5"]}.get(name, ["letter", "a5"])


@pytest.mark.parametrize(("name", "paper"), [(name, paper) for name in EVERYTHING for paper in papers_for(name)])
def test_finish(name, paper):
    pdf = printed(name, paper=paper)
    check_finish(pdf, PAPERS[paper])
    assert TITLE in str(pdf.objects.docinfo.Title)
    assert pdf.objects.Root.Lang == "en-GB"
    assert pdf.bookmarks
    for number, page in enumerate(pdf.pages, 1):
        footer = page.within(0, page.height - 14.9, page.width, page.height)
        assert footer.startswith(TITLE) and re.search(rf"\D{number}$", footer)
        assert (f"seed {SEED}" in footer) != name.startswith(("blank-", "players-map"))
    if name == "odds" or name in ONE_PAGE_BLANKS:
        assert len(pdf.pages) == 1


@pytest.mark.parametrize("name", EVERYTHING)
def test_large_print_on_the_smallest_paper(name):
    check_finish(printed(name, paper="half-letter", large_print=True), PAPERS["half-letter"], smallest=7 * 1.4)


@pytest.mark.parametrize("name", ["role-cards", "referee-screen", "referee-log", "solo-journal"])
def test_the_second_theme_has_no_serif(name):
    pdf = printed(name, paper="letter", theme="survey")
    check_finish(pdf, PAPERS["letter"])
    assert not [font for font in pdf.fonts if "Serif" in font]


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_days_share_a_large_page_and_not_a_small_one(paper):
    pages = [page for title, page in printed("day-sheets", paper=paper).bookmarks if title[-1].isdigit()]
    assert (len(set(pages)) < len(pages)) == (paper == "a4")


def test_copies_and_a_map_too_large_for_one_page():
    assert len(printed("blank-supply-ledger", copies=3).pages) == 3
    pdf = printed("blank-hex-map", hexes=(26, 3))
    assert len(pdf.pages) == 2
    with patch("generator.press.environments.draw_map", wraps=draw_map) as drawing:
        printed("blank-hex-map", hexes=(27, 3))
    pieces = [draw_map(call.args[0]) for call in drawing.call_args_list]
    numbers = [figures.text for piece in pieces for figures in piece.figures]
    assert sorted(numbers) == [f"{column:02}{row:02}" for column in range(1, 28) for row in (1, 2, 3)]
    assert pieces[0].radius == pytest.approx(pieces[1].radius)


@pytest.mark.parametrize("name", ["blank-role-cards", "blank-day-log"])
def test_forms_have_fields_of_distinct_names(name):
    pdf = printed(name, fillable=True, copies=2)
    fields = pdf.objects.Root.AcroForm.Fields
    assert {str(field.FT) for field in fields} == {"/Tx", "/Btn"}
    assert len({str(field.T) for field in fields}) == len(fields) > 40
    assert "/AcroForm" not in printed(name).objects.Root
