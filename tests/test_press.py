"""Booklets, documents in parts, fonts, and what a page may and may not load."""

import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from html.parser import HTMLParser
from xml.etree import ElementTree

import psutil
import pypdfium2
import pytest
from commands import run_in_a_folder  # noqa: F401
from markdown_it import MarkdownIt
from pdfs import PAPERS, Pdf, check_finish, solid
from support import ROLES, ROOT, member, plan_of, waybook

import generator
from generator import Options, WaybookError
from generator.press.bindery import booklet_order
from generator.press.chapters import Chapter
from generator.press.document import Document
from generator.press.drawings import as_images
from generator.press.fonts import font_bytes
from generator.press.layout import lay_out
from generator.press.press import Press
from generator.press.typeset import Typesetter
from generator.press.workers import InThisProcess, workers

AWKWARD = "<b>Al</b> {{ x }} *y* | z"


def pdf_of(source, name, pool=None, **options):
    rendered = generator.render(source, [name], options=Options(**options), pool=pool)
    assert rendered.warnings == ()
    return Pdf(rendered.files[f"{name}.pdf"])


def test_a_drawing_goes_to_the_renderer_once_and_as_sound_xml():
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" class="artwork"><text>Bell\x07 &amp; Book</text></svg>'
    page, files = as_images(f"<p>{drawing} and {drawing}</p>")
    [(url, svg)] = files.items()
    assert page == f'<p><img class="artwork" src="{url}"> and <img class="artwork" src="{url}"></p>'
    assert ElementTree.fromstring(svg)[0].text == "Bell & Book"


def test_a_stylesheet_can_make_the_serif_bold(tmp_path):
    def ink(weight):
        css = f'body * {{ font: {weight} 8pt "Waybook Serif" !important }}'
        (tmp_path / "own.css").write_text(css)
        options = Options(stylesheet=tmp_path / "own.css")
        [pdf] = generator.render(plan_of(), ["role-cards"], options=options).files.values()
        return sum(255 - grey for grey in pypdfium2.PdfDocument(pdf)[0].render(scale=2, grayscale=True).buffer)

    assert ink(700) > 1.15 * ink(400)


def test_a_line_that_is_just_full_is_not_broken_after_its_first_word(tmp_path):
    paragraph = '<p style="width: {}px; font: 10px serif">one two three four <b>five</b></p>'
    html = "".join(paragraph.format(width) for width in range(60, 120))
    pdf = Pdf(lay_out(html, tmp_path / "lines.pdf", ()).file.read_bytes())
    pairs = [pair for page in pdf.pages for pair in zip(page.find("one"), page.find("two"), strict=True)]
    assert [one.left < two.left for one, two in pairs] == [True] * 60


def test_the_order_of_an_eight_page_booklet():
    assert [(left + 1, right + 1) for left, right in booklet_order(8)] == [(8, 1), (2, 7), (6, 3), (4, 5)]


@pytest.mark.parametrize(("paper", "name"), [("a4", "solo-journal"), ("letter", "referee-log"), ("a4", "role-cards")])
def test_a_booklet_folds_into_page_order(paper, name):
    pdf = pdf_of(generator.roll(plan_of(days=3)), name, paper=paper, booklet=True)
    check_finish(pdf, PAPERS[paper])
    numbers = [
        int(
            page.within(half * page.width / 2, page.height - 14.9, (half + 1) * page.width / 2, page.height).split()[-1]
        )
        for page in pdf.pages
        for half in (0, 1)
    ]
    count = len(numbers)
    assert count % 4 == 0
    assert numbers[:4] == [count, 1, 2, count - 1]
    assert sorted(numbers) == list(range(1, count + 1))
    assert pdf.bookmarks[0][1] == 0


def test_a_journal_in_parts_keeps_its_numbers_bookmarks_notes_and_bytes():
    journey = generator.roll(plan_of(days=32))
    rendered = generator.render(journey, ["solo-journal"])
    assert rendered.warnings == ()
    data = rendered.files["solo-journal.pdf"]
    with ProcessPoolExecutor(2) as pool:
        assert generator.render(journey, ["solo-journal"], pool=pool).files["solo-journal.pdf"] == data
    pdf = Pdf(data)
    for number, page in enumerate(pdf.pages, 1):
        assert page.within(page.width - 30, page.height - 14.9, page.width, page.height) == str(number)
    days = [(title, page) for title, page in pdf.bookmarks if title.startswith("Day ")]
    assert [int(title.split()[1]) for title, _ in days] == list(range(1, 33))
    notes = solid(" ".join(page.text for page in pdf.pages[days[-1][1] :]))
    for (title, number), told in zip(days, journey.story.pages, strict=True):
        text = solid(pdf.pages[number].text)
        assert solid(title) in text
        for option in told.options:
            note = re.search(re.escape(solid(option.do)) + r".*?note(\d+)", text.partition(solid(told.choice))[2])[1]
            assert note + solid(option.note.text) in notes


def test_the_same_bytes_from_one_run_to_the_next(tmp_path):
    for run in "12":
        only = ["--only", "role-cards", "--only", "referee-log"]
        done = waybook("roll", "--days", 2, *only, "--out", run, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": run})
        assert done.returncode == 0 and done.stderr == ""
    for name in ("role-cards.pdf", "referee-log.pdf"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


@pytest.mark.parametrize("name", ["role-cards", "referee-log", "solo-journal"])
def test_polish_vietnamese_greek_and_russian_print_in_our_fonts(name):
    names = ["Żółć Wałęsa", "Nguyễn Thị Huệ", "Ἀχιλλεύς", "Пётр Щукин"]
    journey = generator.roll(plan_of(days=2, party=list(map(member, names, ROLES))))
    pdf = pdf_of(journey, name)
    check_finish(pdf, PAPERS["a4"])
    assert all(solid(name) in solid(pdf.text) for name in names)


def test_a_letter_that_no_font_has_is_named_and_can_be_supplied(tmp_path):
    from fontTools.ttLib import TTFont

    plan = plan_of(party=[member("Ix\U000f1234", "scout")])
    (warning,) = generator.render(plan, ["role-cards"]).warnings
    assert "U+F1234" in warning and "--font" in warning

    (tmp_path / "own.ttf").write_bytes(font_bytes("waybook:dice/line"))
    from fontTools.fontBuilder import FontBuilder

    builder = FontBuilder(font=TTFont(tmp_path / "own.ttf"))
    builder.setupCharacterMap({0xF1234: "die1", 0x20: "space"})
    builder.save(tmp_path / "own.ttf")
    assert generator.render(plan, ["role-cards"], options=Options(fonts=(tmp_path / "own.ttf",))).warnings == ()


def awkward_journey():
    places = [{"name": AWKWARD + "!", "hex": "0505", "kind": "town"}]
    party = [member(AWKWARD, *ROLES)]
    return generator.roll(plan_of(title=AWKWARD, days=2, party=party, places=places, route={"stops": ["0505", "0905"]}))


class Text(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_users_text_stays_text_in_every_format():
    journey = awkward_journey()
    for name in ("role-cards", "referee-log", "solo-journal"):
        text = solid(pdf_of(journey, name).text).replace("Ahexis10km", "")  # extraction puts it inside a map's title
        assert text.count(solid(AWKWARD)) == text.count("{{x}}") > 2
    pages = generator.render(journey, format="html").files
    assert len(pages) == 7
    for page in pages.values():
        parsed = Text(page.decode())
        assert AWKWARD in parsed.text and b"<b>Al</b>" not in page
    files = generator.render(journey, format="md").files
    for name in ("referee-log.md", "solo-journal.md"):
        body = files[name].decode().split("---\n", 2)[2]
        text = Text(MarkdownIt("commonmark").enable("table").render(body)).text
        assert text.count(AWKWARD) == text.count("{{ x }}") > 2
    for name in ("referee-log-map.svg", "solo-journal-map.svg"):
        assert AWKWARD + "!" in " ".join(text.text for text in ElementTree.fromstring(files[name]).findall("{*}text"))


def test_html_needs_nothing_outside_itself():
    (page,) = generator.render(generator.roll(plan_of(days=1)), ["solo-journal"], format="html").files.values()
    addresses = re.findall(r'url\("?([^")]{5})', page.decode())
    links = [value for _, it in Text(page.decode()).tags for key, value in it.items() if key in ("src", "href")]
    assert len(addresses) > 5 and all(address.startswith(("data:", "#")) for address in addresses + links)


def test_a_stylesheet_restyles_but_cannot_load_a_file(tmp_path):
    (tmp_path / "other.css").write_text('h2::after { content: "LEAKED" }')
    (tmp_path / "own.css").write_text(
        f'@import url("{(tmp_path / "other.css").as_uri()}"); h2::before {{ content: "Mine " }}'
    )
    rendered = generator.render(plan_of(), ["role-cards"], options=Options(stylesheet=tmp_path / "own.css"))
    text = Pdf(rendered.files["role-cards.pdf"]).text
    assert "Mine Ansa" in text and "LEAKED" not in text
    assert "loads no file" in rendered.warnings[0]


def test_a_users_template_stands_in_and_cannot_run_code(tmp_path):
    journey = generator.roll(plan_of(days=1))
    options = Options(templates=tmp_path)
    (tmp_path / "chronicle").mkdir()
    own = tmp_path / "chronicle/chronicle.html"

    def chronicle():
        return generator.render(journey, ["chronicle"], format="html", options=options).files["chronicle.html"]

    own.write_text("<h1>Ours: {{ view.title }}</h1>")
    assert b"Ours: A Journey" in chronicle()
    for template in (
        "{{ view.__class__.__mro__ }}",
        "{{ options.templates.iterdir() | list }}",
        "{% if %}",
        "{{ 1/0 }}",
    ):
        own.write_text(template)
        with pytest.raises(WaybookError, match=r"chronicle\.html"):
            chronicle()


def test_without_pango_the_message_gives_the_mend_and_html_works(tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    failed = waybook("roll", "--out", "out", cwd=tmp_path, env=env)
    assert failed.returncode == 1 and "Traceback" not in failed.stderr
    assert all(line in failed.stderr for line in ("apt install", "brew install pango", "pacman -S", "--format html"))
    assert "cannot load library libpango-1.0-0" in failed.stderr
    for mend in ("DYLD_FALLBACK_LIBRARY_PATH", "WEASYPRINT_DLL_DIRECTORIES"):
        assert mend in failed.stderr and mend in (ROOT / "README.md").read_text("utf-8")
    assert not (tmp_path / "out").exists()
    assert waybook("roll", "--out", "out", "--format", "html", cwd=tmp_path, env=env).returncode == 0
    assert len(list((tmp_path / "out").glob("*.html"))) == 7


def test_a_booklets_back_cover_is_never_a_spoiler():
    outside = pdf_of(generator.roll(plan_of(days=1)), "solo-journal", booklet=True).pages[0]
    assert outside.within(0, 0, outside.width / 2, outside.height).startswith("Notes")


@pytest.mark.parametrize(("secret", "sides"), [(False, 2), (True, 4)])
def test_a_booklet_whose_secrets_end_on_its_fourth_page_takes_another_sheet(secret, sides):
    options = Options(booklet=True)
    parts = [lambda: '<p class="page">Words</p>' * 4]
    document = Document("Title", "Label", "blanks/style.css", options.page(), parts, ends_in_secrets=secret)
    press = Press(Typesetter(options), InThisProcess(), lambda done, total: None)
    assert len(Pdf(press.print({"book": [Chapter(lambda: document)]})["book"]).pages) == sides


def test_a_form_that_was_filled_in_is_not_replaced(run, tmp_path):
    run("blank day-log --fillable --out .")
    (tmp_path / "blank-day-log-form.pdf").write_bytes(b"filled in")
    run("blank day-log --out .")
    run("blank day-log --fillable --out .", status=1)
    assert (tmp_path / "blank-day-log-form.pdf").read_bytes() == b"filled in"


def test_workers_are_replaced_without_losing_a_job(monkeypatch):
    monkeypatch.setattr("generator.press.workers.JOBS_A_POOL", 5)
    with workers(rendering=False) as pool:
        ids = [job.result() for job in [pool.submit(os.getpid) for _ in range(6)]]
    assert ids[0] != os.getpid() and set(ids[:2]).isdisjoint(ids[-2:])
    assert not any(map(psutil.pid_exists, ids))


def start_a_long_printing(tmp_path):
    """The process, once it is well under way, and its workers."""
    (tmp_path / "j.toml").write_text('days = 120\n[[party]]\nname = "A"\ndex = 9\ncon = 9\nint = 9\nwis = 9')
    (tmp_path / "scratch").mkdir()
    process = subprocess.Popen(
        [sys.executable, "-m", "generator", "roll", "j.toml"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "scratch")},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background job ignores it
    )
    while process.poll() is None and not list(tmp_path.glob("scratch/waybook-*/*.pdf")):
        time.sleep(0.05)
    return process, psutil.Process(process.pid).children()


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize(("name", "send"), [("SIGINT", "killpg"), ("SIGTERM", "kill"), ("SIGTERM", "killpg")])
def test_a_signal_stops_the_workers_and_leaves_nothing(tmp_path, name, send):
    process, children = start_a_long_printing(tmp_path)
    getattr(os, send)(process.pid, signal.Signals[name])
    _, errors = process.communicate(timeout=60)
    assert process.returncode == 128 + signal.Signals[name] and b"Traceback" not in errors
    assert children and not any(child.is_running() for child in children)
    assert not (tmp_path / "output").exists() and not list(tmp_path.glob("scratch/w*"))


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
def test_workers_do_not_outlive_a_parent_that_is_killed(tmp_path):
    process, children = start_a_long_printing(tmp_path)
    process.kill()
    process.communicate(timeout=60)  # the workers hold its pipe open for as long as they live
    assert children
