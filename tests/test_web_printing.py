"""Our HTML, as Chromium prints it for those who have no Pango."""

from collections import Counter

import pytest
from pdfs import MM, PAPERS, Pdf
from PIL import ImageOps
from support import SIX_HEXES, member, plan_of

import generator
from generator import Options


@pytest.fixture(scope="module")
def printed(browser):
    """Gives the PDF, and the text of the HTML. Backgrounds are off, as they are in the browser's own dialog."""
    page = browser.new_page()

    def printed(source, document, **options):
        [html] = generator.render(source, document, format="html", options=Options(**options)).files.values()
        page.set_content(html.decode())
        page.evaluate("document.fonts.ready")
        return Pdf(page.pdf(prefer_css_page_size=True)), page.locator("body").inner_text()

    yield printed
    page.close()


@pytest.fixture(scope="module")
def journey():
    return generator.roll(plan_of(**SIX_HEXES | {"days": 3}))


def missing_letters(text, pdf):
    return Counter(filter(str.isalpha, text.lower())) - Counter(pdf.text.lower())


@pytest.mark.parametrize("document", ["day-sheets", "gazetteer", "solo-journal"])
def test_pages_have_their_size_their_numbers_and_all_their_text(printed, journey, document):
    pdf, text = printed(journey, document, paper="letter")
    assert len(pdf.pages) > 1
    for number, page in enumerate(pdf.pages, 1):
        assert (page.width, page.height) == pytest.approx(PAPERS["letter"], abs=0.4)
        assert page.within(page.width - 25, page.height - 15, page.width, page.height) == str(number)
    assert not missing_letters(text, pdf)
    assert {8.5, 10} & {round(letter.points, 1) for letter in pdf.pages[1].body}  # not shrunk


def test_each_panel_of_the_screen_has_one_sheet(printed, journey):
    pdf, _ = printed(journey, "referee-screen")
    assert [round(page.width) for page in pdf.pages] == [297] * 4


def test_a_crowded_card_keeps_its_width_and_grows_to_hold_its_text(printed):
    gear = ["compass", "dogs", "alarms", "astrolabe", "containers", "rumours", "surveyors-kit"]
    plan = plan_of(party=[member("Wren", "look-out", "quartermaster")], outfit={"gear": gear})
    pdf, text = printed(plan, "role-cards", card_size="poker")
    [page] = pdf.pages
    picture = page._page.render(scale=10 * MM, crop=(0, 15 / MM, 0, 0), grayscale=True).to_pil()
    left, top, right, bottom = (tenths / 10 for tenths in ImageOps.invert(picture).getbbox())
    assert right - left == pytest.approx(63, abs=0.5) and bottom - top > 89
    assert max(letter.bottom for letter in page.body) < bottom - 3  # the lowest ink is the card's edge
    assert not missing_letters(text, pdf)
