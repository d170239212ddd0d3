"""Role cards as they come off the printer."""

import re

import pytest
from pdfs import PAPERS, Pdf, check_finish, solid
from support import ROLES, four, member, plan_of

import generator
from generator import Options

GEAR = ["compass", "astrolabe", "containers", "dogs", "alarms", "rumours", "surveyors-kit", "navigators-kit"]
CIRCUMSTANCES = ["war", "drought", "famine", "plague", "peaceful"]
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis"


def cards(plan, **options):
    rendered = generator.render(plan, ["role-cards"], options=Options(**options))
    assert rendered.warnings == ()
    return Pdf(rendered.files["role-cards.pdf"])


def cut_lines(pdf, number):
    """Where a sheet's cut and fold lines run, read from its drawing: the x of each, and the y of each."""
    import io

    import pdfplumber

    pdf.objects.save(saved := io.BytesIO())
    with pdfplumber.open(saved) as document:
        lines = [line for line in document.pages[number].lines if line["stroking_color"][0] > 0.5]
    across = sorted({round(line["x0"] * 25.4 / 72, 2) for line in lines if line["height"] > 100})
    down = sorted({round(line["top"] * 25.4 / 72, 2) for line in lines if line["width"] > 100})
    return across, down


def test_moximillians_card_is_the_texts_example():
    mox = {"name": "Moximillian", "roles": ["look-out"], "str": 9, "dex": 13, "con": 8, "int": 11, "wis": 13, "cha": 12}
    (card,) = cards(plan_of(party=[mox], outfit={"gear": ["alarms"]})).pages
    largest = max(letter.points for letter in card.letters)
    assert "".join(letter.text for letter in card.letters if letter.points == largest) == "2-in-6"
    # Bell traps make it 3, and spoor would make the text's 4.
    assert "clear, windy, heat wave 3 4" in card.text and "Spoor: +1" in card.text


def test_a_character_with_no_role_is_told_what_they_could_take_over():
    mox = {"name": "Moximillian", "str": 9, "dex": 13, "con": 8, "int": 11, "wis": 13, "cha": 12}
    text = cards(plan_of(party=[member("Ansa", "scout", dex=16, con=13), mox])).text
    spare = text.partition("Moximillian")[2]
    assert "take over" in spare and "Ansa has it now, at 3-in-6" in spare and spare.count("Nobody has it") == 3
    assert re.findall(r"(\d)-in-6 ?⚀", spare) == ["0", "0", "2", "1"]


@pytest.mark.parametrize(("paper", "theme"), [("a4", "wayside"), ("letter", "survey")])
def test_four_characters_take_one_sheet_however_they_share_the_roles(paper, theme):
    party = [member("Ay", "scout", "guide"), member("Bee", "look-out", "quartermaster"), member("Cee"), four()[2]]
    outfit = {"gear": ["compass", "dogs", "alarms", "containers"]}
    pdf = cards(plan_of(party=party, outfit=outfit), paper=paper, theme=theme)
    assert len(pdf.pages) == 1
    assert [title.partition(": ")[2] for title, _ in pdf.bookmarks] == [one["name"] for one in party]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_examples_cards_are_one_sheet_at_full_size_with_no_boilerplate(paper):
    (sheet,) = cards(generator.load_plan(), paper=paper).pages
    assert [round(letter.points) for letter in sheet.body if letter.text in "☐☑"] == [10] * 10
    assert not re.search("°|Wanderlust|Redux|Waybook", sheet.text)


def numbers_by_weather(page, table):
    """From each table of this class, the cells after each weather's name."""
    for rows in re.findall(rf'<table class="{table}.*?</table>', page.decode(), re.DOTALL):
        numbers = {}
        for row in rows.split("<tr>"):
            names, *cells = [re.sub("<[^>]+>", "", cell) for cell in re.findall("<td.*?</td>", row)] or [""]
            numbers |= dict.fromkeys(filter(None, names.lower().split(", ")), cells)
        yield numbers


@pytest.mark.parametrize(("preset", "climate"), [("standard", "redux"), ("strict", "temperate"), ("gentle", "desert")])
def test_the_cards_and_the_screen_agree(preset, climate):
    world = {"circumstances": ["war", "famine"], "climate": climate}
    plan = plan_of(outfit={"gear": GEAR}, world=world, rules={"preset": preset})
    files = generator.render(plan, format="html").files
    (screen,) = numbers_by_weather(files["referee-screen.html"], "finals")
    strips = list(numbers_by_weather(files["role-cards.html"], "strip"))
    assert len(strips) == 4 and len(screen) > 5
    assert screen == {weather: [cell for strip in strips for cell in strip[weather]] for weather in strips[0]}


def test_a_number_that_a_limit_hides_is_given_too():
    """Skill 2 in a blizzard is −1, so a map's +1 still leaves no chance."""
    assert solid("Blizzard, tornado 0 really −1 1") in solid(cards(plan_of(party=[four()[1]])).text)


def test_a_negative_skill_prints_as_none_in_six():
    text = cards(plan_of(party=[member("Ulf", "scout", dex=7, con=8)])).text
    assert "0-in-6" in text and "(skill −2)" in text
    assert not re.search("[−-]2-in-6", text)


def test_the_strip_gives_the_final_number_in_each_weather():
    plan = plan_of(party=[member("Dorrit", "quartermaster", int=18, wis=18)], world={"circumstances": ["drought"]})
    text = cards(plan).pages[0].text
    # Skill 6 and drought -2; preparation is no better. Rain is -1, snow -2 and a storm -3.
    for weather, final in {
        "heat wave": 4,
        "drizzle, smog": 3,
        "Sleet, fog": 2,
        "storm, tornado": 1,
    }.items():
        assert f"{weather} {final} {final}" in text


def test_a_card_has_only_the_gear_that_is_carried_for_its_role():
    text = cards(plan_of(party=[member("Pike", "guide")], outfit={"gear": ["compass", "dogs"]})).pages[0].text
    assert "☑ Compass" in text and "Astrolabe" not in text
    assert "Dogs" not in text and "drought" not in text


@pytest.mark.parametrize(
    ("paper", "size", "layout", "count", "large"),
    [
        *((paper, "standard", "single", 1, False) for paper in PAPERS),
        ("a4", "standard", "single", 12, False),
        ("half-letter", "poker", "single", 12, False),
        ("letter", "poker", "fold-over", 1, False),
        ("a5", "standard", "fold-over", 1, False),
        ("a5", "standard", "tent", 1, True),
        ("letter", "poker", "single", 1, True),
    ],
)
def test_nothing_is_cut_off(paper, size, layout, count, large):
    roles = [ROLES] if count == 1 else [[ROLES[n % 4]] for n in range(count)]
    party = [member(f"{LONG_NAME[:58]}{n:02}", *held) for n, held in enumerate(roles)]
    plan = plan_of(
        party=party, outfit={"gear": GEAR}, world={"circumstances": CIRCUMSTANCES}, rules={"preset": "gentle"}
    )
    pdf = cards(plan, paper=paper, card_size=size, card_layout=layout, large_print=large)
    check_finish(pdf, PAPERS[paper])
    for number, page in enumerate(pdf.pages):
        across, down = cut_lines(pdf, number)
        for letter in page.body:
            assert across[0] < letter.left and letter.right < across[-1] and down[0] < letter.top < down[-1]
            assert all(x < letter.left - 2 or x > letter.right + 2 for x in across), letter
            assert all(y < letter.top - 2 or y > letter.bottom + 2 for y in down), letter
    text = solid(" ".join(page.text for page in pdf.pages))
    assert all(one["name"] in text for one in party)
    # The last paragraph that no card can spare, for each role.
    assert text.count("Regionalmap:") == 2 * text.count("Spoor:") == 2 * text.count("Plague:") == 2 * max(count // 4, 1)


def test_poker_cards_are_63_by_88():
    across, down = cut_lines(cards(plan_of(), card_size="poker"), 0)
    assert (across[1] - across[0], down[1] - down[0]) == pytest.approx((63, 88), abs=0.05)


@pytest.mark.parametrize(("paper", "offset"), [("a4", (0, 0)), ("letter", (0, 0)), ("a4", (2, -1.5)), ("a5", (0, 0))])
def test_each_back_lies_behind_its_front(paper, offset):
    party = [*four(), member("Zed", "scout")]  # five, so that the last sheet is not full
    pdf = cards(plan_of(party=party), paper=paper, card_layout="duplex", back_offset=offset)
    checked = 0
    for number in range(0, len(pdf.pages), 2):
        front, back = pdf.pages[number : number + 2]
        across, down = cut_lines(pdf, number)
        for name in (one["name"] for one in party):
            for at in front.find(name):
                left, right = max(x for x in across if x < at.left), min(x for x in across if x > at.left)
                top, bottom = max(y for y in down if y < at.top), min(y for y in down if y > at.top)
                # Turned on its long edge, a sheet's left becomes its right.
                box = back.width - right + offset[0], top + offset[1], back.width - left + offset[0], bottom + offset[1]
                assert name in back.within(*box)
                inside = [it for it in back.letters if box[0] < it.left < box[2] and box[1] < it.top < box[3]]
                middle = (min(it.left for it in inside) + max(it.right for it in inside)) / 2
                assert middle == pytest.approx((box[0] + box[2]) / 2, abs=0.4)
                checked += 1
    assert checked == 5


def test_a_tents_far_side_is_upside_down():
    page = cards(plan_of(party=[member("Ansa", "scout")]), card_layout="tent").pages[0]
    far = sorted((letter for letter in page.body if letter.top < 120 and letter.points > 17), key=lambda it: it.left)
    assert "asnA" in "".join(letter.text for letter in far if letter.points == max(it.points for it in far))


def test_three_roles_take_two_cards_with_each_role_whole_on_one():
    plan = plan_of(party=[member("Ash", "scout", "guide", "look-out")])
    pdf = cards(plan)
    assert [title for title, _ in pdf.bookmarks] == ["Scout and Guide: Ash", "Look-out: Ash"]
    assert "continued" not in pdf.text.lower()
