"""The gazetteer keys the country that the engine plays in."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from commands import write
from pdfs import Pdf
from support import SIX_HEXES, plan_of

import generator
from generator import Options
from generator.documents.gazetteer.view import Gazetteer
from generator.land.stocking.wilds import first_that_fits
from generator.plan.plan import Orders
from generator.rules.facts import fits

PLACES = [
    {"name": "Ay", "kind": "village", "hex": "0505"},
    {"name": "Bee", "kind": "tower", "hex": "0805", "notes": "Quillon keeps the key.", "seen": "A green door."},
    {"name": "Crypt", "kind": "barrow", "hex": "0607", "hidden": True},
    {"name": "Faraway", "kind": "ruin", "hex": "2319", "notes": "Zebedee sleeps here."},
]


@cache
def journey():
    return generator.roll(plan_of(days=6, places=PLACES, route={"stops": ["Ay", "Bee"]}))


@cache
def markdown(whole_map=False):
    rendered = generator.render(journey(), ["gazetteer"], format="md", options=Options(whole_map=whole_map))
    return rendered.files["gazetteer.md"].decode()


def sections(whole_map=False):
    return dict(section.split("\n", 1) for section in markdown(whole_map).split("\n## ")[1:])


def test_a_settlement_has_an_offer_and_three_rumours_of_which_one_is_false():
    entry = sections()["0505 Ay"]
    assert all(f"**{label}:**" in entry for label in ("Here", "Hidden", "Offers"))
    rumours = re.findall(r"\*\*Rumour:\*\* (.*)", entry)
    assert len(rumours) == 3
    assert sum("**False.**" in rumour for rumour in rumours) == 1
    assert all(journey().stocker.place(re.search(r"\((\d{4})\)", rumour)[1]) for rumour in rumours)


def test_nothing_is_invented_for_a_described_place_and_its_notes_are_first_and_largest():
    assert sections()["0805 Bee"].split("\n\n")[1:3] == ["Quillon keeps the key.", "> A green door."]
    assert "**" not in sections()["0805 Bee"]
    pdf = Pdf(generator.render(journey(), ["gazetteer"]).files["gazetteer.pdf"])
    page = next(page for page in pdf.pages if "Quillon keeps" in page.text)

    def points(text):
        (first,) = page.find(text)
        return next(one.points for one in page.letters if (one.left, one.top) == (first.left, first.top))

    assert points("Quillon keeps") > points("A green door") >= 10 - 0.02


def test_a_hidden_site_is_keyed_as_hidden():
    assert "*Hidden barrow" in sections()["0607 Crypt"]


def test_the_index_of_finds_says_which_hexes_have_a_hidden_site():
    indexed = set(re.findall(r"(\d{4}) site,", markdown().partition("By hex:")[2]))
    hidden = {heading[:4] for heading, entry in sections().items() if entry.lstrip().startswith("*Hidden")}
    assert "0607" in indexed <= hidden


def test_a_far_place_is_keyed_only_with_the_whole_map():
    assert "Zebedee" not in markdown()
    assert "Zebedee sleeps here." in sections(whole_map=True)["2319 Faraway"]


def test_the_lists_hold_what_a_party_meets_and_finds_off_the_script():
    plan = journey().plan
    searching = Orders(("travel", "search", "rest", "search", "rest", "rest"))
    other = generator.roll(replace(plan, stops=("1308", "0315", "0303"), standing_orders=searching, days=30))
    entries = [entry for day in other.days for entry in day.entries]
    text = markdown(whole_map=True).replace("\\", "")
    finds = [entry for entry in entries if entry.kind == "find"]
    met = [entry for entry in entries if entry.kind == "encounter" and entry.roll]
    landmarks = [entry for entry in entries if entry.kind == "landmark"]
    assert finds and met and landmarks
    for find in finds:
        label = re.search(rf"{find.hex} (?:site, )?([A-Z]\d)", text.partition("By hex:")[2])[1]
        assert f"- **{label}** {find.text}" in text and find.roll == f"No. {label[1]}"
    for meeting in met:
        assert re.search(rf"({meeting.roll[-1]}|Agents:)\*\* \*\*{re.escape(meeting.name)}\*\*", text, re.IGNORECASE)
    for landmark in landmarks:
        assert re.search(rf"{landmark.hex} (site, )?\w+ {landmark.name.removeprefix('the ')}", text)


def test_a_referees_own_table_comes_before_ours(tmp_path):
    (tmp_path / "t.md").write_text("# Oddities\n\n| d2 | Result |\n|---|---|\n| 1 | An owl |\n| 2 | A cat |")
    own = generator.roll(plan_of(tmp_path, days=2, tables=[{"file": "t.md", "use": "encounters"}]))
    page = generator.render(own, ["gazetteer"], format="html").files["gazetteer.html"].decode()
    assert 0 < page.index("An owl") < page.index("<h2>Encounters")


@pytest.mark.parametrize("format", ["html", "md"])
def test_a_house_list_of_events_has_its_rows_names_and_says_when_each_may_come(tmp_path, format):
    row = {"id": "x", "name": "the owl", "needs": ["dark"], "text": "It hoots."}
    write(tmp_path / "h.toml", replaces="events/scout-camp", source="Us", rows=[row])
    own = generator.roll(plan_of(tmp_path, days=1, rules={"house": "h.toml"}))
    page = generator.render(own, ["gazetteer"], format=format).files[f"gazetteer.{format}"].decode()
    assert re.search(r"The owl\.\S+ \S*Only: dark\.\S+ It hoots\.", page)


def test_a_row_that_does_not_suit_a_hex_leads_to_the_one_that_the_engine_takes():
    plan, stocker = journey().plan, journey().stocker
    grounds = Gazetteer(journey(), Options().page(), whole_map=True).lists.grounds
    lists = {re.match(r"\w+", one.title)[0].lower(): one for one in grounds}
    turns = Counter()
    for hex in (hex for hex, id in plan.land.terrain.items() if id in lists and not stocker.power_near(hex)):
        tags = stocker.tags(hex, None) | {"day"}
        rows = stocker.wilds(hex, None).encounters
        for rolled in range(1, 7):
            numbers = [rolled]
            while not fits(rows[numbers[-1] - 1].needs, tags):
                row = lists[plan.land.terrain[hex]].encounters[numbers[-1] - 1]
                here = "in a settlement" if "settlement" in tags else "in the deep wild" if "wild" in tags else ""
                sentences = (row.only or row.doing).lower().split(". ")
                advice = next((one for one in sentences if here and here in one), sentences[0])
                numbers.append(int(re.search(r"use no\.\s(\d)", advice)[1]))
            assert numbers[-1] == first_that_fits(rows, range(1, 7), rolled, tags)
            turns[len(numbers) - 1] += 1
    assert turns[1] > 10 * turns[2] and not turns[3]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_procedure_is_under_the_map_even_at_its_longest(paper):
    outfit = {"gear": ["surveyors-kit"]}
    trip = generator.roll(plan_of(**SIX_HEXES, outfit=outfit, rules={"preset": "gentle"}, world={"season": "winter"}))
    files = generator.render(trip, ["gazetteer"], options=Options(paper=paper, theme="survey")).files
    first, second, *_ = (page.text for page in Pdf(files["gazetteer.pdf"]).pages)
    assert "border of a region" in first and "If both fail," in first and "Move the tick" in first
    assert "Encounters" in second
