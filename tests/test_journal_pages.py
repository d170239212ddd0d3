"""The players' pages: their form, and what they keep back."""

import copy
import re
from xml.etree import ElementTree

import pytest
from pdfs import Pdf, solid
from support import ROLES, member, plan_of

import generator

SECRETS = re.compile(r"Course \d|Geography|veers|believing|Cost:|Chance:|Spoor of|while lost")


def hopeless(days):
    """A journey that ends with the party lost, and not knowing it."""
    plans = (plan_of(seed=n, days=days, party=[member("Ulf", *ROLES)], outfit={"chart": "none"}) for n in range(50))
    return next(journey for journey in map(generator.roll, plans) if journey.end.lost)


def test_secrets_come_only_after_the_warning():
    journey = hopeless(5)
    pdf = Pdf(generator.render(journey, ["solo-journal"]).files["solo-journal.pdf"])
    warning = dict(pdf.bookmarks)["Spoilers follow"]
    assert not SECRETS.search(" ".join(page.text for page in pdf.pages[: warning + 1]))
    assert SECRETS.search(pdf.pages[warning + 1].text)
    closing = pdf.pages[dict(pdf.bookmarks)["The last page"]].text
    assert journey.end.believed_hex in closing and journey.end.hex not in closing
    assert "waybook roll --after journey.json" in closing


def test_the_pages_are_the_same_whatever_the_hidden_dice_were():
    journey = hopeless(8)
    other = copy.deepcopy(journey)
    for block in (block for day in other.days for block in day.blocks):
        hidden = ("course", "recover", "reorient", "lost", "landmark")
        block.entries = [it for it in block.entries if it.kind != "paths" and getattr(it, "occasion", "") not in hidden]
        for entry in block.entries:
            if entry.kind == "check":
                entry.target, entry.modifiers, entry.prepared = 5, (), True

    def pages(journey):
        html = generator.render(journey, ["solo-journal"], format="html").files["solo-journal.html"].decode()
        return html.split("Spoilers follow")

    assert pages(other)[0] == pages(journey)[0]
    assert pages(other)[1] != pages(journey)[1]


def test_the_cover_of_a_book_that_goes_on_does_not_tell_how_long_it_takes():
    first = generator.roll(plan_of(days=1))
    second = generator.roll(generator.load_plan(after=first, days=3), after=first)
    page = generator.render(second, ["solo-journal"], format="html").files["solo-journal.html"].decode()
    cover = page.partition('<section class="cover">')[2].partition('<div class="picture">')[0]
    assert re.findall(r"\w+ days? [^<]*", cover) == ["from day 2"]


def test_no_chapters_endings_lie_beside_anothers():
    journey = generator.roll(plan_of(days=20))
    pdf = Pdf(generator.render(journey, ["solo-journal"]).files["solo-journal.pdf"])
    texts = [solid(page.text) for page in pdf.pages]
    first, second = (
        {n for n, text in enumerate(texts) for note in chapter.reckoning.outcomes if solid(note.text) in text}
        for chapter in journey.story.chapters
    )
    assert max(first) + 1 < min(second)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_day_is_one_page_with_room_to_write(paper):
    journey = generator.roll(plan_of(days=12))
    pdf = Pdf(
        generator.render(journey, ["solo-journal"], options=generator.Options(paper=paper)).files["solo-journal.pdf"]
    )
    numbers = [page for title, page in pdf.bookmarks if title.startswith("Day ")]
    assert numbers == list(range(numbers[0], numbers[0] + 12))
    for number, told in zip(numbers, journey.story.pages, strict=True):
        assert solid(" ".join(told.paragraphs)) in solid(pdf.pages[number].text)
    writing = [[it for it in pdf.pages[n].body if it.left < pdf.pages[n].width * 0.7] for n in numbers]
    room = [1 - max(it.bottom for it in letters) / (pdf.pages[0].height - 18) for letters in writing]
    assert min(room) > 0.2 and sum(room) / len(room) >= 0.45


@pytest.mark.parametrize("days", [2, 3])
def test_a_page_that_gives_nothing_away_stands_before_each_secret(days):
    """So whichever side a page falls on, in a booklet or a binder, no secret faces one that is read earlier."""
    journey = generator.roll(plan_of(days=days))
    pdf = Pdf(generator.render(journey, ["solo-journal"]).files["solo-journal.pdf"])
    story = journey.story
    endings = [branch.note for branch in story.chapters[0].reckoning.endings]
    notes = [note for page in story.leaves for note in page.outcomes if note not in endings]

    def pages_with(texts):
        return [n for n, page in enumerate(pdf.pages) if any(solid(text[:40]) in solid(page.text) for text in texts)]

    marks = dict(pdf.bookmarks)
    of_notes = pages_with([note.text for note in notes])
    of_endings = pages_with([note.text for note in endings])
    (of_the_truth,) = pages_with(["The true route, days"])
    assert marks["The last page"] + 1 < of_notes[0]
    assert of_notes[-1] + 1 < of_endings[0]
    assert max(of_endings[-1], marks["The way, as you remember it"]) + 1 < of_the_truth


def test_in_html_every_note_is_a_link_that_leads_somewhere():
    page = generator.render(generator.roll(plan_of(days=6)), ["solo-journal"], format="html").files["solo-journal.html"]
    links = set(re.findall(r'href="#(note-[\d-]+)"', page.decode()))
    assert len(links) > 20 and links == set(re.findall(r'id="(note-[\d-]+)"', page.decode()))


def test_markdown_for_a_notes_app():
    journey = hopeless(4)
    files = {name: data.decode() for name, data in generator.render(journey, format="md").files.items()}
    journal = files["solo-journal.md"]
    assert journal.startswith('---\ntitle: "A Journey"\n')
    assert re.findall(r"(?m)^## Day (\d+)", journal) == ["1", "2", "3", "4"]
    paragraphs = journal.replace("\\", "").split("\n\n")
    assert all(paragraph in paragraphs for page in journey.story.pages for paragraph in page.paragraphs)
    assert all(line[0] in ">|" for line in journal.splitlines() if re.search("[⚀-⚅]", line))
    assert not SECRETS.search(journal) and SECRETS.search(files["solo-journal-spoilers.md"])
    for name in ("solo-journal.md", "referee-log.md"):
        pictures = re.findall(r"!\[.*\]\((.*)\)", files[name])
        assert pictures and all(ElementTree.fromstring(files[picture]).tag.endswith("svg") for picture in pictures)


def test_the_chronicle_runs_the_days_on():
    journey = generator.roll(plan_of(days=9))
    pdf = Pdf(generator.render(journey, ["chronicle"]).files["chronicle.pdf"])
    assert len(pdf.pages) <= 6
    body = solid("".join(page.within(0, 0, page.width, page.height - 15) for page in pdf.pages))
    body = body.replace("\x02", "-")  # as PDFium gives a hyphen at the end of a line
    assert all(solid(paragraph) in body for page in journey.story.pages for paragraph in page.paragraphs)
