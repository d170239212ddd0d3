"""The day sheets give the engine's results on routes that the log never took."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import pairwise
from random import Random

import pdfplumber
import pytest
from paper_referee import Paper, Referee
from pdfs import PAPERS, Pdf, check_finish, solid
from support import ROLES, SIX_HEXES, four, member, plan_of

import generator
from generator import Options
from generator.plan.plan import Orders

DAYS = 12
TABLES = {
    "prepared": {"outfit": {"gear": ["compass", "alarms", "rumours"], "prepared": ROLES, "rations": 3}},
    "unmapped": {"outfit": {"gear": ["surveyors-kit", "dogs", "astrolabe", "compass"], "chart": "none"}},
    "scouted": {
        "party": [member("Ash", "scout", dex=16, con=13), *four()[1:]],
        "outfit": {"gear": ["compass"], "prepared": ROLES},
    },
    "plague": {
        "outfit": {"gear": ["containers"], "prepared": ["guide"]},
        "world": {"circumstances": ["plague", "war"]},
    },
    "strict": {"rules": {"preset": "strict"}, "world": {"climate": "winter"}, "outfit": {"chart": "good"}},
    "gentle": {"rules": {"preset": "gentle"}, "party": [member("Ash", "scout", dex=18, con=16), member("Bo", "guide")]},
    "two watchers": {"party": [*four(), member("Wick", "look-out", dex=13)], "outfit": {"prepared": ["look-out"]}},
}


@cache
def script(name):
    return generator.roll(plan_of(seed=name, days=DAYS, **TABLES[name]))


def off_script(name, number):
    """The same seed and land, with other stops and other orders."""
    chance = Random(f"{name} {number}")
    plan = script(name).plan
    dry = [hex for hex, id in plan.land.terrain.items() if plan.rules.country.terrain[id].passable]
    orders = {}
    for day in range(1, DAYS + 1):
        blocks = [*chance.choices(["travel", "travel", "travel", "search", "forage", "rest"], k=4), "rest", "rest"]
        if chance.random() < 0.5:
            chance.shuffle(blocks)
        push = plan.held(chance.choice([[], [], ["scout"]]))
        orders[day] = Orders(tuple(blocks), push, day_watch=chance.random() < 0.5)
    return generator.roll(replace(plan, stops=tuple(chance.sample(dry, 6)), orders=orders))


@cache
def played(name):
    paper = Paper(script(name))
    return paper, [off_script(name, number) for number in range(12)]


def holds_course(entries, check):
    """By the check itself, or by the Guide's second chance."""
    index = next(index for index, entry in enumerate(entries) if entry is check)
    return check.passed or next(entry for entry in entries[index:] if getattr(entry, "check", "") == "guide").passed


@pytest.mark.parametrize("name", TABLES)
def test_every_check_falls_as_the_paper_says(name):
    paper, journeys = played(name)
    results = Counter()
    for journey in journeys:
        referee = Referee(paper, journey)
        for check, said in referee.rulings():
            where = (referee.state.day, referee.block.number, referee.row, check)
            if said == "either":
                assert holds_course(referee.block.entries, check), where
            else:
                assert said == check.passed, where
            results[check.occasion, check.passed] += 1
    for occasion in ("dawn", "course", "new-region", "search", "forage", "landmark"):
        assert results[occasion, True] and results[occasion, False], occasion


@pytest.mark.parametrize("name", TABLES)
def test_weather_veers_meetings_and_prices_are_the_papers(name):
    paper, journeys = played(name)
    seen = Counter()
    for journey in journeys:
        weathers = journey.plan.rules.weather.weather
        for day in journey.days:
            sheet = paper.days[day.number]
            for block in day.blocks:
                row = sheet["blocks"][block.number - 1]
                weather = weathers[block.weather.id].name
                marched_late = block.number > 3 and block.activity in ("travel", "delay")
                assert weather in row["Course" if marched_late else "Block"]
                for entry in block.entries:
                    seen[check_entry(entry, row, sheet, journey)] += 1
    assert seen["veer"] and seen["meeting"] and seen["price"]


def check_entry(entry, row, sheet, journey):
    if entry.kind == "move" and entry.veer:
        assert ("left" if entry.veer <= 3 else "right") in row["Else Guide"]
        return "veer"
    if entry.kind == "encounter":
        assert bool(row["They meet"]) == (entry.result != "nothing")
        assert row["They meet"].endswith("only its Sign") == (entry.result == "sign")
        if entry.met:
            assert f"{entry.met.reaction}\n" in row["They meet"]
            assert re.search(rf"\b{entry.met.metres} m", row["They meet"])
            return "meeting"
    if entry.kind == "event" and entry.price_face:
        printed = sheet["events"][{"quartermaster": "Q’master"}.get(entry.role, entry.role.capitalize())]
        price = journey.plan.rules.scenes.costs[entry.role][entry.price_face - 1]
        assert ("They owe a block." in printed) == (price == "delay")
        assert bool(re.search(r"They lose \d+ ration", printed)) == (price == "food")
        return "price"
    return "other"


def test_a_meeting_is_the_printed_number_or_the_next_that_suits():
    paper, journeys = played("prepared")
    steps = Counter()
    for day in (day for journey in journeys for day in journey.days):
        for block in day.blocks:
            for entry in (entry for entry in block.entries if entry.kind == "encounter" and entry.roll):
                printed = re.search(r"No\. (\d)", paper.days[day.number]["blocks"][block.number - 1]["They meet"])
                steps[(int(entry.roll[-1]) - int(printed[1])) % 6] += 1
    assert steps[0] > 2 * sum(count for step, count in steps.items() if step)


@pytest.mark.parametrize("seed", range(1, 6))
def test_next_weeks_sheets_count_in_a_named_spoor_and_a_guide_who_is_lost_yet_prepared(seed):
    first = generator.roll(plan_of(seed=seed, **SIX_HEXES | {"days": 2}))
    now = {"day": 3, "hex": "0710", "believed_hex": "0711", "prepared": ROLES, "spoor": 3}
    orders = [{"day_watch": True, "blocks": ["rest", "travel", "travel", "search", "rest", "rest"]}]
    second = generator.roll(generator.make_plan({"now": now, "orders": orders}, after=first), after=first)
    paper = Paper(second)
    assert "prepared +2" in paper.days[3]["heads"]["Reorient"].replace("\u00a0", " ")
    assert "prepared" not in Paper(first).days[1]["heads"]["Reorient"]
    assert all(said in ("either", check.passed) for check, said in Referee(paper, second).rulings())
    meetings = [row["They meet"] for day in (3, 4) for row in paper.days[day]["blocks"] if row["They meet"]]
    named = [second.days[0].dawn.spoor.name in cell for cell in meetings]
    assert named == [index == 0 for index in range(len(meetings))]


def test_the_spoor_at_each_days_end_is_the_same_on_every_route():
    paper, journeys = played("prepared")
    fresh = Counter()
    for journey in journeys:
        for day, tomorrow in pairwise(journey.days):
            printed = re.findall(r", to day (\d+)", paper.days[day.number]["end"])
            spoor = tomorrow.dawn.spoor
            assert printed == ([str(spoor.fresh_until)] if spoor else [])
            fresh[bool(spoor)] += 1
    assert fresh[True] and fresh[False]


@pytest.mark.parametrize("name", ["prepared", "strict"])
def test_a_veer_goes_to_the_side_that_the_table_gives(name):
    paper, journeys = played(name)
    meant, left, right = (
        re.search(rf"{row}((?: [NSEW]{{1,2}}\b){{6}})", paper.rules)[1].split() for row in ("Meant", "left", "right")
    )
    hands = Counter()
    for move in (entry for journey in journeys for day in journey.days for entry in day.entries):
        if move.kind == "move" and move.veer:
            first, other = (left, right) if move.veer <= 3 else (right, left)
            index = meant.index(move.heading.upper())
            hands[[first[index], other[index]].index(move.side.upper())] += 1
    assert hands[0] > 4 * hands[1]


def test_a_settlement_ticks_what_the_journey_file_prepared_whatever_is_ticked_now():
    outfit = {"gear": ["containers"], "prepared": ["guide", "scout"]}
    journey = generator.roll(plan_of(days=1, outfit=outfit, now={"prepared": []}))
    assert "there, tick Scout, Guide and Containers. They may buy" in Paper(journey).rules


def test_a_referees_own_tables_are_on_the_sheets(tmp_path):
    rows = "\n".join(f"| {n} | Thing {n} and 1d1 more |" for n in range(1, 21))
    (tmp_path / "t.md").write_text(f"# Oddities\n\n| d20 | Result |\n|---|---|\n{rows}")
    tables = [{"file": "t.md", "use": ["events", "encounters"], "mode": "replace"}]
    journey = generator.roll(plan_of(tmp_path, days=8, tables=tables))
    paper = Paper(journey)
    met = 0
    for day in journey.days:
        sheet = paper.days[day.number]
        assert all("Thing" in text for role, text in sheet["events"].items() if role != "Weather")
        for block in day.blocks:
            for entry in (entry for entry in block.entries if entry.kind == "encounter" and entry.roll):
                assert f"Oddities {entry.roll.split()[-1]}" in sheet["blocks"][block.number - 1]["They meet"]
                met += 1
    assert met


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_day_is_whole_on_one_page(paper):
    journey = generator.roll(plan_of(days=6, **TABLES["prepared"]))
    pdf = Pdf(generator.render(journey, ["day-sheets"], options=Options(paper=paper)).files["day-sheets.pdf"])
    check_finish(pdf, PAPERS[paper])
    pages = dict(pdf.bookmarks)
    assert len(pdf.pages) <= 6
    for number, events in journey.sheets.items():
        text = solid(pdf.pages[pages[f"Day {number}"]].text)
        assert any(solid(event.text) in text for event in events)
        assert all(solid(event.text) in text for event in events if solid(event.text) in solid(pdf.text))
    assert "waybook roll next.toml --after journey.json" in pdf.pages[-1].text


@pytest.mark.parametrize(("gear", "told"), [(["astrolabe"], True), (["compass"], False)])
def test_a_party_with_an_astrolabe_is_told_what_a_starry_night_is(gear, told):
    journey = generator.roll(plan_of(days=1, outfit={"gear": gear}))
    page = generator.render(journey, ["day-sheets"], format="html").files["day-sheets.html"].decode()
    assert ("A night is starry if the weather at its end is clear, windy or heat wave." in page) == told


def test_the_map_marks_the_deep_wild_and_whose_agents_are_met():
    paper, journeys = played("prepared")
    gazetteer = generator.render(script("prepared"), ["gazetteer"], format="md", options=Options(whole_map=True))
    entries = gazetteer.files["gazetteer.md"].decode().lower().split("\n## ")
    seen = Counter()
    for block in (block for journey in journeys for day in journey.days for block in day.blocks):
        mark = paper.marks[block.hex]
        assert mark.ground == journeys[0].plan.land.terrain[block.hex][0].upper()
        assert mark.wild == ("wild" in journeys[0].stocker.tags(block.hex, None))
        for entry in block.entries:
            if entry.kind == "encounter" and entry.met and entry.roll in ("No. 5", "No. 6"):
                assert bool(mark.agents) == bool(entry.met.power)
                seen[bool(mark.agents)] += 1
                if mark.agents:
                    assert f"♛{mark.agents}." in next(one for one in entries if one.startswith(entry.met.power.lower()))
    assert seen[True] and seen[False]


def test_the_first_days_boxes_are_ticked_as_the_party_sets_out():
    journey = generator.roll(plan_of(days=2, outfit={"gear": ["rumours"], "prepared": ["guide"], "rations": 3}))
    page = generator.render(journey, ["day-sheets"], format="html").files["day-sheets.html"].decode()
    first, second = (re.findall(r"☑&nbsp;([\w-]+)", day) for day in page.split('<section class="day')[1:])
    assert (first, second) == (["Guide", "Rumours"], [])
    assert page.count("Rations&nbsp;12") == 1


def test_a_house_events_secret_is_on_the_sheet(tmp_path):
    row = '[[rows]]\nid = "bell"\ntext = "A bell rings."\nsecret = "The ringer is dead."\n'
    (tmp_path / "scout.toml").write_text(f'replaces = "events/scout-off-road"\nsource = "Ours"\n{row}')
    journey = generator.roll(plan_of(tmp_path, days=6, rules={"house": ["scout.toml"]}))
    events = [day["events"]["Scout"] for day in Paper(journey).days.values() if "Scout" in day["events"]]
    assert events and all("A bell rings." in event and "The ringer is dead." in event for event in events)


def test_severe_weather_has_its_letter_in_whichever_block_the_party_first_meets_it():
    met = 0
    for name in TABLES:
        paper, journeys = played(name)
        for day in (day for journey in journeys for day in journey.days):
            for block in (block for block in day.blocks[3:] if block.activity == "travel"):
                if any(entry.kind == "event" and entry.role is None for entry in block.entries):
                    met += 1
                    assert re.search(r" [A-Z]\b", paper.days[day.number]["blocks"][block.number - 1]["Course"])
    assert met > 10


def test_many_boxes_keep_clear_of_the_days_number():
    journey = generator.roll(plan_of(days=1, outfit={"gear": ["containers", "rumours"], "prepared": ROLES}))
    with pdfplumber.open(BytesIO(generator.render(journey, ["day-sheets"]).files["day-sheets.pdf"])) as pdf:
        page = pdf.pages[1]
        [boxes] = page.search("Prepared")
        heading = [char for char in page.chars if char["size"] > 14 and char["top"] < boxes["bottom"]]
        assert "".join(char["text"] for char in heading) == "Day 1"
        assert heading[-1]["x1"] < boxes["x0"]
