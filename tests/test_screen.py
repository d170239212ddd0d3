"""What the referee screen says, and that each panel fills one sheet."""

import re
from functools import cache
from html import unescape

import pytest
from commands import write
from pdfs import PAPERS, Pdf, check_finish
from support import ROLES, member, plan_of

import generator
from generator import Options
from generator.press.options import PANELS

GEAR = ["compass", "astrolabe", "containers", "dogs", "alarms", "rumours", "surveyors-kit", "navigators-kit"]
TITLES = ["The day", "Getting lost", "Weather and modifiers", "This party"]


def printed(plan, **options):
    rendered = generator.render(plan, ["referee-screen"], options=Options(**options))
    assert rendered.warnings == ()
    return Pdf(rendered.files["referee-screen.pdf"])


def words(source, *panels):
    files = generator.render(source, ["referee-screen"], format="html", options=Options(panels=panels)).files
    body = files["referee-screen.html"].decode().partition("<body>")[2]
    spaced = re.sub(r"<(td|th|br)\b|</b>(?=[A-Z])", r" \g<0>", body)
    return " ".join(unescape(re.sub("<[^>]+>", "", spaced)).split())


@cache
def with_all_gear():
    return words(plan_of(outfit={"gear": GEAR}))


def party_of(size):
    if size == 1:
        return plan_of(party=[member("Ansa", *ROLES)], rules={"preset": "strict"})
    if size == 4:
        return generator.load_plan()
    return plan_of(
        party=[member(f"Wolfeschlegel of the Steinhausen Marches {n}", ROLES[n % 4], dex=7 + n) for n in range(size)],
        followers=[{"name": "Bess the mule", "eats": 2}, {"name": "Hob"}],
        outfit={"gear": GEAR},
        world={"circumstances": ["war", "plague"], "climate": "temperate"},
        rules={"preset": "gentle"},
    )


@pytest.mark.parametrize(
    ("size", "paper", "orientation", "theme"),
    [
        (4, "a4", "landscape", "wayside"),
        (4, "a4", "portrait", "survey"),
        (1, "letter", "landscape", "survey"),
        (12, "letter", "portrait", "wayside"),
    ],
)
def test_four_panels_fill_four_sheets(size, paper, orientation, theme):
    pdf = printed(party_of(size), paper=paper, orientation=orientation, theme=theme)
    check_finish(pdf, PAPERS[paper])
    assert pdf.bookmarks == list(zip(TITLES, range(4), strict=True))
    assert len(pdf.pages) == 4
    for page in pdf.pages:
        assert max(letter.bottom for letter in page.body) > 12 + 0.8 * (page.height - 30)
    assert pdf.text.count("John Bell") == pdf.text.count("marks a ruling") == 1
    if size == 4:
        assert {7.5, 8.5, 10} <= {round(letter.points, 1) for letter in pdf.pages[3].body}


def test_a_booklet_is_two_folded_sheets():
    assert len(printed(generator.load_plan(), booklet=True).pages) == 4


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("orientation", ["landscape", "portrait"])
def test_the_summary_is_one_page(paper, orientation):
    (page,) = printed(plan_of(), paper=paper, orientation=orientation, panels=("summary",)).pages
    assert (page.width > page.height) == (orientation == "landscape")
    assert "Tornado" in page.text and "already lost −2" in page.text


def test_the_other_panels_print_on_request():
    pdf = printed(plan_of(), panels=("procedures", "finds", "rulings"))
    check_finish(pdf, PAPERS["a4"])
    assert [title for title, _ in pdf.bookmarks] == ["Checklists", "Finds", "Rulings and credits"]
    assert pdf.bookmarks[1][1] == 1
    assert pdf.text.count("John Bell") == 1


@pytest.mark.parametrize(
    "row",
    [
        # Both texts' numbers.
        "2 Blizzard −3 −3 −3 −3 −1 hidden An event. Cold saves −4",
        "3 Sleet −1 −1 −2 −1 Passive perception −2",
        "1d4 damage (or, if you prefer, save or take 1d6 damage)",
        "11 Storm −2 −2 −3 −3 −1",
        "War −2 −2 −2 Drought −2 Famine −2 Plague Disadvantage",
        "Following a path +2",
        "Already lost −2",
        "3 4–5 6–8 9–12 13–15 16–17 18+ −3 −2 −1 0 +1 +2 +3",
        "13 Caller Choose: travel, search or rest",
        "12 Caller Choose: travel, search or rest",
        # Ours, with their mark.
        "After its block, windy°",
        "From dusk, camp, stores and reorienting keep the afternoon’s.°",
        "On a road means leaving the hex by a road or trail.",
        "but following one is not being on a road.°",
        "Is the ground wrong?°",
        "A good map serves as a regional one.°",
        "A night is starry if it ends in this weather: clear, windy or heat wave.°",
        "Compass Scout +1 to reorient; Guide +1 to reorient or while lost.",
        "Rumours Scout +1, but not on top of preparation°, until that role’s first event.",
        "Guide If that fails, roll to save the course.°",
        "Look-out On a day watch, roll if one comes.°",
        "Guide Roll, if this is a new region. 8",
        "Plan the route.°",
        "or taking stock.°",
        "the next check passes unrolled.°",
        "Scout 1–2 Guide 1 Look-out 1 Quartermaster 3 1–2",
        "2–3 4–5 6–8 9–10 11–12 hostile unfriendly wary curious friendly",
        "2d6 × 10 m, or × 3 m",
        "A hex has one find",
    ],
)
def test_the_screen_says_what_the_rules_are_and_whose(row):
    assert row in with_all_gear()


@pytest.mark.parametrize(
    ("preset", "said", "unsaid"),
    [
        ("standard", ["The camp watch ignores the light", "ends all four preparations"], ["Rules in play"]),
        (
            "strict",
            ["Weather is a fresh 2d6", "Light counts on the camp watch", "Counted for the Look-out: darkness −2"],
            ["Is the ground wrong", "wrong ground by day"],
        ),
        (
            "gentle",
            ["On a road it always holds, unless they are lost", "A natural 6 always holds.°", "or below 1"],
            ["Roll it only if marching", "keep the afternoon’s", "At 0 it fails", "all four preparations"],
        ),
    ],
)
def test_each_preset_prints_true(preset, said, unsaid):
    text = words(plan_of(rules={"preset": preset}), "day", "course", "weather", "party", "summary")
    assert [phrase for phrase in said if phrase not in text] == []
    assert [phrase for phrase in unsaid if phrase in text] == []


def test_house_tables_print_true(tmp_path):
    reactions = [{"lowest": 2, "name": "murderous"}, {"lowest": 8, "name": "bored"}]
    write(tmp_path / "m.toml", replaces="meetings", source="Ours", open_metres=20, close_metres=5, reactions=reactions)
    text = words(plan_of(tmp_path, rules={"house": "m.toml"}))
    assert "2d6 × 20 m, or × 5 m" in text and "2–7 8–12 murderous bored" in text
    assert "House tables: meetings" in text


def test_the_party_panel_has_followers_food_and_the_seasons_foraging():
    plan = plan_of(
        followers=[{"name": "Bess", "eats": 2}],
        outfit={"rations": 5},
        world={"climate": "temperate", "season": "winter"},
    )
    text = words(plan, "party")
    assert "A day’s food is 6 rations: one for each character, 2 for Bess." in text
    assert "fills the packs to 30 rations" in text
    assert re.search(r"in winter,.* 6 in plains", text)


def test_where_the_seasons_turn_the_weather_has_a_column_for_each():
    text = words(plan_of(world={"climate": "temperate"}), "weather")
    assert "Spring Summer Autumn Winter Weather" in text
    assert "Blizzard" in text and "Heat wave" in text


def test_a_continued_journey_has_the_map_that_it_now_carries(tmp_path):
    first = generator.roll(plan_of(days=1))
    (tmp_path / "next.toml").write_text('[now]\nchart = "good"')
    second = generator.roll(generator.load_plan(tmp_path / "next.toml", after=first), after=first)
    assert "This party has a good map" in words(second, "course")


def test_there_is_a_list_for_each_role_and_setting():
    text = words(plan_of(), "events")
    assert len(set(re.findall(r"[\w-]+, (?:on the road|off the road|at camp) d\d", text))) == 12
    assert "{" not in text


@pytest.mark.parametrize("panel", ["events", "encounters", "finds"])
def test_a_referees_own_table_comes_before_ours(tmp_path, panel):
    (tmp_path / "t.md").write_text("| d2 | Result |\n|---|---|\n| 1 | A brass owl |\n| 2 | A tin hare |")
    text = words(plan_of(tmp_path, tables=[{"file": "t.md", "use": [panel]}]), panel)
    ours = re.search("Scout, on the road d|Forest|Hills|Plains", text)
    assert text.index("A brass owl") < ours.start()


def test_a_referees_own_names_keep_their_capitals(tmp_path):
    glass = {"name": "Spyglass of Queen Maud", "amounts": {"scout": 1}}
    write(tmp_path / "g.toml", replaces="gear", source="Ours", gear={"glass": glass})
    text = words(plan_of(tmp_path, rules={"house": "g.toml"}, outfit={"gear": "glass"}), *PANELS)
    assert text.count("Spyglass of Queen Maud") == text.lower().count("queen maud") > 0
