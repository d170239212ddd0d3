"""The gamebook in the record, on the command line, and on paper."""

import json
import re
from functools import cache
from itertools import pairwise

from commands import EXAMPLES, run_in_a_folder  # noqa: F401
from pdfs import Pdf, squeezed

from generator import Options, load_journey, load_plan, render, roll, with_gamebook

WANDERER = EXAMPLES / "lone-wanderer.toml"


@cache
def journey():
    return with_gamebook(roll(load_plan(WANDERER, days=1)))


def test_print_gives_the_book_that_is_in_the_record(run, tmp_path):
    run("roll --days 1 --only gamebook --format md --out first", WANDERER)
    run("print first/journey.json --only gamebook --format md --out second")
    assert (tmp_path / "second/gamebook.md").read_bytes() == (tmp_path / "first/gamebook.md").read_bytes()

    record = json.loads((tmp_path / "first/journey.json").read_bytes())
    record["gamebook"]["sections"][0]["title"] = "Kept as it was"
    (tmp_path / "edited.json").write_text(json.dumps(record))
    files = render(load_journey(tmp_path / "edited.json"), ["gamebook"], format="md").files
    assert b"Kept as it was" in files["gamebook.md"]


def test_it_joins_a_record_and_the_journey_is_the_same(run, tmp_path):
    record = tmp_path / "out/journey.json"
    run("roll --days 1 --format json --out out", WANDERER)
    before = json.loads(record.read_bytes())
    assert "no gamebook" in run("print out --only gamebook --format md --out afresh").out

    run("print out --only gamebook --format json --out out")
    run("roll --days 1 --only gamebook --format md --out out", WANDERER)
    after = json.loads(record.read_bytes())
    assert {key for key in after if after[key] != before[key]} == {"gamebook", "checksum"}
    assert (tmp_path / "afresh/gamebook.md").read_bytes() == (tmp_path / "out/gamebook.md").read_bytes()

    run("roll --days 1 --only chronicle --format md --out out", WANDERER)
    assert json.loads(record.read_bytes()) == after


def test_a_record_whose_gamebook_jumps_nowhere_is_refused(run, tmp_path):
    record = json.loads(render(journey(), format="json").files["journey.json"])
    record["gamebook"]["sections"][0]["jumps"][0]["to"] = "nowhere"
    (tmp_path / "journey.json").write_text(json.dumps(record))
    assert 'there is no section "nowhere"' in " ".join(run("print journey.json --only gamebook", status=1).err.split())


def test_in_html_every_jump_is_a_link_to_its_section():
    html = render(journey(), ["gamebook"], format="html").files["gamebook.html"].decode()
    links = re.findall(r'turn to&nbsp;<a href="#(section-(\d+))">\2</a>', html)
    assert len(links) == html.count("turn to&nbsp;") > 200
    assert {id for id, _ in links} == set(re.findall(r' id="(section-\d+)"', html)) - {"section-1"}


def test_on_small_pages_it_makes_a_booklet_whose_links_land_and_whose_endings_lie_apart():
    pdf = Pdf(render(journey(), ["gamebook"], options=Options(paper="a5")).files["gamebook.pdf"])
    texts = [squeezed(page.text) for page in pdf.pages]
    assert 40 <= len(texts) <= 63  # a folded one has a last page that gives nothing away
    assert max(text.count(squeezed("The end.")) for text in texts) == 1

    index = {page.obj.objgen: number for number, page in enumerate(pdf.objects.pages)}
    links = [link for page in pdf.objects.pages for link in page.get("/Annots", ())]
    book = journey().gamebook
    targets = [key for it in book.sections for jump in it.jumps for key in (jump.to, jump.failing) if key]
    heads = [re.fullmatch(r"(\d+) ?to ?(\d+)", page.within(0, 0, page.width, 15)) for page in pdf.pages]
    for link, key in zip(links, targets, strict=True):
        first, last = map(int, heads[index[link.Dest[0].objgen]].groups())
        assert first <= book.numbers[key] <= last

    broken = [number for number, text in enumerate(texts) if squeezed("goes on, on the next page") in text]
    carried = [number for number, (a, b) in enumerate(pairwise(heads)) if a and b and a[2] == b[1]]
    assert broken == carried != []
