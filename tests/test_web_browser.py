"""The web page in Chromium, used as people use it."""

import json
import re
from zipfile import ZipFile

import pytest
from browsers import served
from commands import run_in_a_folder  # noqa: F401
from pdfs import Pdf
from playwright.sync_api import expect
from web import SECRETS, SHORT

import generator
from generator.press.warm_workers import WarmWorkers

expect.set_options(timeout=60_000)


@pytest.fixture
def page(browser, work, tmp_path):
    """On an empty folder. An error in a script, or a request to anywhere else, fails the test."""
    with served(tmp_path / "journey.toml", work) as address:
        context = browser.new_context(base_url=address, viewport={"width": 1280, "height": 1000})
        context.set_default_timeout(60_000)
        page = context.new_page()
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith((address, "data:")) or faults.append(sent.url))
        yield page
        context.close()
    assert not faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def preview(page):
    return page.frame_locator("#paper iframe").locator("body")


def download(page, button):
    with page.expect_download() as started:
        press(page, button)
    return started.value.path()


def test_a_new_referee_gets_from_an_empty_folder_to_pdfs_that_the_command_rolls_too(page, tmp_path, run):
    page.goto("/")
    expect(preview(page)).to_contain_text("To the Salt Tower")
    page.get_by_role("link", name="A referee").click()
    page.get_by_label("The journey’s title").fill("Over the Moor")
    expect(preview(page)).to_contain_text("Over the Moor")
    for name in ("Pike", "Moximillian", "Dorrit"):
        press(page, f"Remove {name}")
        expect(page.get_by_role("region", name=name)).to_have_count(0)
    page.get_by_label("Name", exact=True).fill("Wren Harrow")
    page.get_by_label("wis", exact=True).fill("18")
    expect(page.get_by_role("group", name="Roles")).to_contain_text("Look-out 5")  # +2 for 16, and +3 for 18
    press(page, "★ Give out the best roles")

    press(page, "Country")
    press(page, "New route")
    page.get_by_role("button", name="0710, Alder Cross").click()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#odds")).to_contain_text("Day 1is the usual arrival")
    press(page, "edit its place")
    expect(page.locator(".waiting")).to_be_visible()
    page.get_by_role("button", name="0910").click()
    page.get_by_label("Name, in hex 0910").fill("Heron Keep")
    expect(preview(page)).to_contain_text("The party arrives at Heron Keep")

    press(page, "Print")
    with ZipFile(download(page, "All these PDFs")) as archive:
        pdfs = {name: archive.read(name) for name in archive.namelist()}
    assert {"referee-log.pdf", "day-sheets.pdf", "gazetteer.pdf", "role-cards.pdf"} <= set(pdfs)
    log = Pdf(pdfs["referee-log.pdf"]).text
    assert all(words in log for words in ("Over the Moor", "Wren Harrow", "Alder Cross (0710) to Heron Keep (0910)"))
    assert "Pike" not in log

    [printed] = tmp_path.glob("output/*/journey.json")
    run("roll journey.toml --format json --out again")
    assert json.loads((tmp_path / "again" / "journey.json").read_bytes()) == json.loads(printed.read_bytes())


def test_a_solo_player_gets_a_gamebook_and_sees_no_spoiler(page, tmp_path):
    (tmp_path / "journey.toml").write_text(SHORT + SECRETS, "utf-8")
    answers = []
    page.on("requestfinished", lambda sent: sent.resource_type in ("document", "fetch") and answers.append(sent))
    page.goto("/solo?step=country")
    page.get_by_role("button", name="0809").click()  # where the hidden cave is
    expect(page.get_by_role("list", name="The route")).to_contain_text("Hex 0809")
    expect(page.locator("#odds")).to_contain_text("arrive by day 3")
    press(page, "Gamebook")
    expect(preview(page)).to_contain_text("A gamebook")
    book = Pdf(download(page, "PDF: Gamebook").read_bytes()).text

    [record] = tmp_path.glob("output/*/journey.json")
    journey = generator.load_journey(record)
    sent = " ".join(request.response().text() for request in answers)
    told = generator.render(journey, ["gamebook"], format="html").files["gamebook.html"].decode()
    passages = set(re.findall(r'<p class="story">([^<&]{40})', told))
    assert journey.gamebook and "How to play" in book and any(passage[:20] in book for passage in passages)
    assert "Zorn" not in sent and not [passage for passage in passages if passage in sent]


def test_a_bad_upload_gets_its_message_and_a_fault_outlasts_a_reload(page, tmp_path):
    page.set_viewport_size({"width": 768, "height": 1024})
    page.goto("/referee?document=role-cards")
    box = page.get_by_label("Drop in a party")
    dropped = page.evaluate_handle("""() => {
        const carried = new DataTransfer();
        carried.items.add(new File(["0101 forest"], "<b>map.txt"));
        return carried;
    }""")
    box.dispatch_event("drop", {"dataTransfer": dropped})
    expect(box).to_have_accessible_description(re.compile("<b>map.txt: is a map, not a party"))
    assert not list(tmp_path.iterdir())

    score = page.get_by_label("dex", exact=True).first
    score.fill("99")
    expect(score).to_have_accessible_description(re.compile('"99" is not a score'))
    expect(score).to_be_focused()
    page.reload()
    expect(score).to_have_value("99")
    expect(preview(page)).to_contain_text("Ansa Reed")
    assert page.evaluate("document.documentElement.scrollWidth") <= 768


def test_text_that_is_being_edited_outlasts_a_change_by_hand(page, tmp_path):
    file = tmp_path / "journey.toml"
    file.write_text("title = broken\n")
    page.goto("/referee")
    text = page.get_by_role("textbox", name="The file as text")
    text.fill(SHORT)
    file.write_text("title = by hand\n")
    press(page, "Save this text")
    expect(text).to_have_accessible_description(re.compile("changed somewhere else"))
    expect(text).to_have_value(SHORT)
    press(page, "Save this text")
    expect(page.get_by_label("The journey’s title")).to_have_value("Short")


def test_without_pango_the_browser_prints(page, monkeypatch):
    monkeypatch.setattr(WarmWorkers, "cannot_print", True)
    page.add_init_script("window.print = () => console.info(document.body.textContent)")
    page.goto("/referee?step=print&document=role-cards")
    expect(page.get_by_role("button", name="PDF")).to_have_count(0)
    with page.expect_console_message() as printed:
        press(page, "Print: Log")
    assert "Referee log" in printed.value.text
