"""What the referee log says, and where."""

import re
from collections import Counter
from functools import cache
from itertools import groupby, pairwise, zip_longest

import pytest
import tinyhtml5
from commands import write
from paper_referee import words
from pdfs import PAPERS, Pdf, check_finish, solid
from support import ROLES, SIX_HEXES, plan_of

import generator
from generator import Options

FACES = dict(enumerate("⚀⚁⚂⚃⚄⚅", 1))
SOLID = "➊➋➌➍➎➏"


def dice(faces):
    return "".join(FACES[face] for face in faces)


def markdown(journey):
    return generator.render(journey, ["referee-log"], format="md").files["referee-log.md"].decode()


@cache
def journey():
    orders = [{"day_watch": True}, {"day": 3, "do": "search"}, {"day": 5, "do": "night-march"}]
    outfit = {"gear": ["dogs", "compass"], "prepared": ROLES, "chart": "none", "rations": 4}
    return generator.roll(plan_of(days=16, outfit=outfit, orders=orders, world={"climate": "winter"}))


@cache
def logged_days():
    html = generator.render(journey(), ["referee-log"], format="html").files["referee-log.html"].decode()
    sections = tinyhtml5.parse(html, namespace_html_elements=False).iter("section")
    return list(zip(journey().days, (one for one in sections if "day" in one.get("class").split()), strict=True))


def grid_of(section):
    """Each row's cells, with the lines of each cell joined."""
    rows = []
    for row in section.find("div[@class='lines']")[1:]:
        lines = [line.split("\t") for line in words(row).replace("|", "").split("\n")]
        rows.append([" ".join(cells).strip() for cells in zip_longest(*lines, fillvalue="")])
    return rows


def test_every_roll_has_its_dice_and_one_that_bit_is_solid():
    for day, section in logged_days():
        grid = " ".join(cell for row in grid_of(section) for cell in row)
        reasons = words(section.find("p[@class='reasons']"))
        for check in (entry for entry in day.entries if entry.kind == "check" and entry.faces):
            assert dice(check.faces) in grid.translate(str.maketrans(SOLID, dice(FACES))) + reasons
            if check.check in ROLES:
                assert f"{check.target}-in-6 (" in reasons
            if check.check in (*ROLES, "course") and not check.passed:
                assert "".join(SOLID[face - 1] for face in check.faces) in grid


def test_the_grid_says_where_the_party_truly_is():
    lost = 0
    for day, section in logged_days():
        where = " ".join(row[1] for row in grid_of(section))
        for block in day.blocks:
            assert block.hex in where
            if block.lost:
                lost += 1
                assert re.search(rf"{block.hex} \D+ LOST, and think {block.believed_hex}", where)
        if any(block.lost and block.activity == "travel" for block in day.blocks):
            assert "Tell them" in words(section)
    assert lost


def test_going_astray_finding_the_way_and_landmarks_are_lettered_in_their_blocks():
    seen = Counter()
    for day, section in logged_days():
        told = [words(one) for one in section.iterfind("div[@class='happening']")]
        for block in day.blocks:
            when = journey().plan.rules.day.blocks[block.number - 1].name
            text = " ".join(one for one in told if one.split(maxsplit=1)[1].startswith(when))
            kinds = {entry.kind for entry in block.entries}
            expected = {
                "Do not say that they are lost.": block.lost and "move" in kinds,
                "A new landmark.": "landmark" in kinds,
                "owe a block": any(entry.kind == "event" and entry.delay for entry in block.entries),
            }
            assert {words: words in text for words in expected} == expected
            assert bool(re.search("They find their way|and notice", text)) == ("found" in kinds and not block.lost)
            seen.update(words for words in expected if expected[words])
    assert len(seen) == 3


def test_hail_does_harm_once_in_each_spell_that_the_party_is_out_in():
    trip = generator.roll(plan_of(days=40))
    skies = [(day.number, block) for day in trip.days for block in day.blocks]
    spells = [list(spell) for id, spell in groupby(skies, key=lambda it: it[1].weather.id) if id == "hail"]
    harmful = [spell for spell in spells if any(it.activity != "rest" for day, it in spell if day == spell[0][0])]
    assert markdown(trip).count("For each traveller, 1d4 damage") == len(harmful) > 2


def test_a_party_that_has_found_itself_is_no_longer_marked_lost():
    found = 0
    for day, section in logged_days():
        for block, row in zip(day.blocks, grid_of(section)[:-1], strict=False):
            turns = [entry.kind for entry in block.entries if entry.kind in ("move", "found")]
            if turns[-1:] == ["found"]:
                found += 1
                assert re.search("found again|and noticed", row[1]) and "LOST, and" not in row[1]
    assert found


def test_the_line_under_the_grid_says_when_each_thing_comes_and_how_dangerous_it_is():
    dangers = 0
    for day, section in logged_days():
        if (contents := section.find("p[@class='contents']")) is None:
            continue
        for block in day.blocks:
            when = journey().plan.rules.day.blocks[block.number - 1].name
            for entry in block.entries:
                if entry.kind == "event" and entry.gist:
                    assert f"{when}  {entry.gist}".lower() in words(contents).lower()
                if entry.kind == "encounter" and entry.met and entry.met.danger != "harmless":
                    dangers += 1
                    assert f"{when}  {entry.name} ({entry.met.danger})".lower() in words(contents).lower()
    assert dangers


def test_each_scene_has_a_letter_that_the_grid_points_at():
    for day, section in logged_days():
        happenings = {words(one[0]).split()[0]: words(one) for one in section.iterfind("div[@class='happening']")}
        assert list(happenings) == list("ABCDEFGHIJKLMN"[: len(happenings)])
        assert re.findall("[A-Z]", " ".join(row[2] for row in grid_of(section))) == list(happenings)
        for entry in day.entries:
            if getattr(entry, "cost", ""):
                assert any(entry.text in text and entry.cost in text for text in happenings.values())


@pytest.mark.parametrize("theme", ["wayside", "survey"])
def test_the_grids_columns_line_up_and_a_grid_has_its_first_happening_on_its_page(theme):
    pdf = Pdf(generator.render(journey(), ["referee-log"], options=Options(theme=theme)).files["referee-log.pdf"])
    edge = next(found.left for page in pdf.pages for found in page.find("Doing"))
    lefts = [found.left for page in pdf.pages for word in ("Resting", "DELAYED", "Meant") for found in page.find(word)]
    assert len(lefts) > 16 and all(abs(left - edge) < 0.35 for left in lefts)
    pages = dict(pdf.bookmarks)
    for day, section in logged_days():
        if (first := section.find("div[@class='happening']")) is not None:
            assert solid(words(first[1])) in solid(pdf.pages[pages[f"Day {day.number}"]].text)


def test_hunger_is_on_the_first_page():
    pdf = Pdf(generator.render(journey(), ["referee-log"]).files["referee-log.pdf"])
    hungry = [day.number for day in journey().days if any(getattr(entry, "short", 0) for entry in day.entries)]
    assert re.search(rf"Hungry: days? {hungry[0]}\b", pdf.pages[0].text)
    assert "waybook roll --after journey.json" in pdf.pages[-1].text


def test_a_referees_notes_come_first_and_whole_even_at_the_start():
    places = [
        {"name": "Ay", "hex": "0505", "notes": "The reeve is a spy."},
        {"name": "Bee", "hex": "0605", "notes": "The well is dry.\nNobody says why.", "seen": "A shuttered inn."},
    ]
    log = markdown(generator.roll(plan_of(places=places, route={"stops": ["Ay", "Bee"]})))
    order = ["The reeve is a spy.", "The well is dry.", "Nobody says why.", "A shuttered inn."]
    assert sorted(order, key=log.index) == order


def test_a_referees_notes_are_marked_apart_from_what_is_read_aloud():
    inn = {"name": "Bee", "hex": "0505", "notes": "The well is dry.", "seen": "A shuttered inn."}
    journey = generator.roll(plan_of(days=1, places=[inn], route={"stops": ["Bee"]}))
    page = generator.render(journey, ["referee-log"], format="html").files["referee-log.html"].decode()
    for log in (re.sub("<[^>]*>", "", page), markdown(journey).replace("**", "")):
        assert "Secret: The well is dry." in log
        assert "Secret: A shuttered inn." not in log


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_six_hex_trip_is_15_pages_and_its_gazetteer_6(paper):
    trip = generator.roll(plan_of(seed=paper, **SIX_HEXES))
    names = ["referee-log", "day-sheets", "referee-screen", "role-cards", "players-map", "gazetteer"]
    pdfs = {name: Pdf(data) for name, data in generator.render(trip, names, options=Options(paper=paper)).files.items()}
    for name in ("referee-log.pdf", "gazetteer.pdf"):
        check_finish(pdfs[name], PAPERS[paper])
    assert len(pdfs.pop("gazetteer.pdf").pages) <= 6
    assert sum(len(pdf.pages) for pdf in pdfs.values()) <= 15
    scene = next(entry.text for day in trip.days for entry in day.entries if getattr(entry, "cost", ""))
    assert solid(scene) in solid(pdfs["referee-log.pdf"].text)


def test_a_continued_journey_leaves_out_the_stops_behind_it():
    places = [{"name": name, "hex": hex} for name, hex in (("Ay", "0505"), ("Bee", "0605"), ("Sea", "2005"))]
    first = generator.roll(plan_of(days=2, places=places, route={"stops": ["Ay", "Bee", "Sea"]}))
    assert first.end.stops_reached == 1
    (route,) = re.findall(
        r"\*\*Route:\*\* (.*)", markdown(generator.roll(generator.load_plan(after=first), after=first))
    )
    assert "Sea" in route and "to Bee" not in route


def test_a_referees_find_table_is_rolled_afresh_and_a_sign_shows_no_raw_dice(tmp_path):
    rows = "\n".join(f"| {n} | Thing {n} and 1d1 more |" for n in range(1, 101))
    (tmp_path / "t.md").write_text(f"| d100 | Result |\n|---|---|\n{rows}")
    tables = [{"file": "t.md", "use": ["finds", "encounters"], "mode": "replace"}]
    searched = generator.roll(plan_of(tmp_path, days=12, tables=tables, orders=[{"do": "search"}]))
    assert len({entry.id for day in searched.days for entry in day.entries if entry.kind == "find"}) > 4
    log = markdown(searched)
    assert "**Of:** Thing" in log and "and 1d1 more" not in log


def test_a_referees_own_names_keep_their_capitals(tmp_path):
    glass = {"name": "Spyglass of Queen Maud", "amounts": {"scout": 1}}
    write(tmp_path / "g.toml", replaces="gear", source="Ours", gear={"glass": glass})
    plan = plan_of(tmp_path, days=1, rules={"house": "g.toml"}, outfit={"gear": "glass"})
    pages = b"".join(generator.render(generator.roll(plan), format="html").files.values())
    assert pages.count(b"Spyglass of Queen Maud") == pages.lower().count(b"queen maud") > 0


def test_a_meeting_has_the_saves_and_damage_that_the_gazetteer_gives_it():
    harmful = 0
    for rolled in (generator.roll(plan_of(seed=seed, days=10)) for seed in range(4)):
        for block in (block for day in rolled.days for block in day.blocks):
            rows = {row.name: row for row in rolled.stocker.wilds(block.hex, None).encounters}
            for entry in (it for it in block.entries if it.kind == "encounter" and it.met and it.name in rows):
                for dice in re.findall(r"\dd\d+", rows[entry.name].doing):
                    harmful += 1
                    assert dice in entry.cost
    assert harmful


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_day_that_runs_over_a_page_says_so_on_both(paper):
    pdf = Pdf(generator.render(journey(), ["referee-log"], options=Options(paper=paper)).files["referee-log.pdf"])
    starts = {int(label.split()[1]): page for label, page in pdf.bookmarks if label.startswith("Day ")}
    split = 0
    for number, (page, following) in enumerate(pairwise(pdf.pages)):
        day = max((day for day, start in starts.items() if start <= number), default=0)
        goes_on = bool(day) and not re.match(r"Day \d+ |After day", following.text)
        assert (f"Day {day} goes on overleaf" in page.text) == goes_on
        assert page.text.count("overleaf") == following.text.count(", continued") == goes_on
        assert (f"Day {day}, continued" in following.text) == goes_on
        split += goes_on
    assert 0 < split < len(pdf.pages) - 1
