"""Our own rows: enough of them, and each as docs/reference/writing.md asks."""

import re
from collections import Counter

import pytest
from sweep.truths import rows, unmet, written_for_severe_weather
from texts import ROLES, SEASONS, SEVERE

from generator.dice import formula

ROWS = list(rows().values())
TERRAINS = ("plains", "forest", "jungle", "hills", "mountains", "swamp", "desert", "tundra")
SETTLEMENTS = ("hamlet", "village", "town", "city", "keep")
SITES = ("tower", "peak", "stones", "shrine", "ruin", "cave", "barrow", "site")
REGISTERS = ("whimsy", "peril", "wonder", "plain")
CLIMES = [set(), *({tag} for tag in (*SEASONS, "arid", "tropical"))]
PRICES = {"scout": {"delay"}, "guide": {"delay"}, "look-out": {"food"}, "quartermaster": {"delay", "food"}}
MARKS = {"hurts", "favours", "gains", "loses"}


def of(*tables):
    return [row for row in ROWS if row["table"].startswith(tables)]


POWERS = of("country/powers")
SCENES = of("events/")
PLACES = [*of("places/"), *({"id": power["id"], **power["seat"]} for power in POWERS)]
MEETINGS = [*of("encounters/", "country/troubles"), *({"id": power["id"], **power["agents"]} for power in POWERS)]


def those(rows, at_fault):
    assert rows
    return [row["id"] for row in rows if at_fault(row)]


def price(row):
    return {(False, 0): "none", (True, 0): "delay", (False, -1): "food"}[row.get("delay", False), row.get("rations", 0)]


def needs(row):
    return set(row.get("needs", ())) - {"fed"}


def test_the_least_counts():
    assert len(of("places/")) >= 100
    assert {row["table"] for row in of("places/")} == {f"places/{kind}" for kind in (*SETTLEMENTS, *SITES)}
    assert len(POWERS) >= 16
    assert min(len(of(f"encounters/{terrain}")) for terrain in TERRAINS) >= 24
    assert min(len(of(f"finds/{terrain}")) for terrain in TERRAINS) >= 12
    by_register = Counter(row["register"] for role in ROLES for row in of(f"events/{role}-"))
    assert min(by_register[register] for register in REGISTERS) >= 60
    assert sum(len(of(f"small/{role}")) for role in ROLES) >= 200
    assert len(of("events/storm")) >= 20
    assert min(len(of(f"events/{weather}")) for weather in SEVERE) >= 8


PLACE_KEYS = "seen who secret link link_to rumour lie truth"
KINDS = {
    "main scenes": (SCENES, "name register text cost chance prompt choice options", {"text": 80, "cost": 32}),
    "small events": (
        [row for row in of("small/") if row["table"] != "small/meetings"],
        "gist text cost",
        {"text": 28, "gist": 6},
    ),
    "encounters": (
        MEETINGS,
        "name number danger doing wants chance sign text again prompt choice options",
        {"text": 65, "night": 65, "again": 40, "doing": 30, "wants": 34, "chance": 30, "sign": 14, "like": 4},
    ),
    "finds": (of("finds/"), "name register text chance prompt", {"text": 28, "chance": 24}),
    "places": (PLACES, PLACE_KEYS, {"seen": 36, "who": 54, "secret": 56, "link": 34, "rumour": 24, "truth": 16}),
    "settlements": (of(*(f"places/{kind}" for kind in SETTLEMENTS)), "offers", {"offers": 36}),
    "powers": (POWERS, "name register leader aim quarrel signs", {"leader": 22, "aim": 40, "quarrel": 40, "signs": 16}),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_row_has_its_parts_and_they_fit_the_page(kind):
    rows, keys, most_words = KINDS[kind]
    assert those(rows, lambda row: not all(map(row.get, keys.split()))) == []
    assert those(rows, lambda row: any(len(row.get(key, "").split()) > most_words[key] for key in most_words)) == []


def test_quotes_are_curly_and_no_article_stands_before_a_slot():
    def texts(data):
        if isinstance(data, str):
            return [data]
        inner = data.values() if isinstance(data, dict) else data
        return [text for item in inner if isinstance(item, str | list | dict) for text in texts(item)]

    assert those(ROWS, lambda row: re.search(r"['\"—]|\b[Aa]n? \{(?![^}]*[|/])", "\n".join(texts(row)))) == []


def test_variants_have_the_same_keys_and_no_slots():
    with_variants = [row for row in ROWS if "variants" in row]
    assert those(with_variants, lambda row: len({tuple(sorted(one)) for one in row["variants"]}) > 1) == []
    assert those(with_variants, lambda row: any("{" in "".join(one.values()) for one in row["variants"])) == []


@pytest.mark.parametrize("role", ROLES)
def test_every_price_of_a_role_has_rows_for_anywhere_and_for_severe_weather(role):
    prices = {"none", *PRICES[role]}
    assert set(map(price, of(f"events/{role}-", f"small/{role}"))) == prices
    for setting in ("road", "off-road", "camp"):
        assert {price(row) for row in of(f"events/{role}-{setting}") if not needs(row)} == prices
    anywhere = Counter(price(row) for row in of(f"small/{role}") if not needs(row))
    severe = Counter(price(row) for row in of(f"small/{role}") if needs(row) == {"severe"})
    assert min(anywhere[each] for each in prices) >= 4
    assert min(severe[each] for each in prices) >= 2


@pytest.mark.parametrize("weather", sorted(SEVERE))
def test_each_severe_weather_has_rows_for_anywhere_which_cost_nothing(weather):
    assert any(not needs(row) for row in of(f"events/{weather}"))
    assert {price(row) for row in of(f"events/{weather}", "small/weather")} == {"none"}
    for table in ("small/weather", "small/meetings"):
        assert any(not unmet(row, {weather, "severe"}) for row in of(table))


def test_no_main_scene_of_a_role_waits_for_severe_weather_where_it_would_be_small():
    assert those(of(*(f"events/{role}-" for role in ROLES)), written_for_severe_weather) == []


def test_a_loss_of_food_needs_food():
    assert those([row for row in ROWS if row.get("rations", 0) < 0], lambda row: "fed" not in row["needs"]) == []


def test_a_choice_has_two_options_open_to_anyone_and_its_options_leave_marks():
    def open_to_anyone(row):
        return sum(option.keys().isdisjoint({"uses", "spends", "trait"}) for option in row["options"])

    def idle(row):
        return sum(option.keys().isdisjoint({*MARKS, "later", "failed", "spends"}) for option in row["options"])

    assert those([*SCENES, *MEETINGS], lambda row: open_to_anyone(row) < 2 or len(row["options"]) > 4) == []
    assert those([*SCENES, *MEETINGS], lambda row: idle(row) > 1) == []


def test_an_encounter_has_a_number_a_likeness_for_a_fight_and_words_for_its_hours():
    def at_any_hour(row):
        return needs(row).isdisjoint({"dark", "!dark"})

    assert those(MEETINGS, lambda row: row["number"] != "1" and formula(row["number"]).totals()[0] < 2) == []
    assert those(MEETINGS, lambda row: row["danger"] != "harmless" and not row.get("like")) == []
    assert those(MEETINGS, lambda row: at_any_hour(row) != ("night" in row)) == []
    listed = of("encounters/", "country/troubles")
    assert those(listed, lambda row: row.get("folk") and needs(row).isdisjoint({"!wild", "settled"})) == []


@pytest.mark.parametrize("terrain", TERRAINS)
def test_every_terrain_can_fill_its_lists_in_every_season(terrain):
    for clime in CLIMES:

        def fitting(table, *tags, clime=clime):
            return [row for row in of(f"{table}/{terrain}") if not unmet(row, {terrain, *clime, *tags})]

        always = [row for row in fitting("encounters", "day", "wild") if row in fitting("encounters", "dark")]
        harmless = sum(row["danger"] == "harmless" for row in always)
        assert min(harmless, len(always) - harmless) >= 4, clime
        assert sum(row.get("folk", False) for row in fitting("encounters", "day")) >= 3, clime
        assert sum(row["danger"] == "deadly" for row in fitting("encounters", "dark")) >= 2, clime
        assert len(fitting("finds", "wild")) >= 8, clime


def test_what_the_gazetteer_prints_has_no_traveller_in_it():
    def slots(row, *keys):
        used = {slot.lower() for key in keys for slot in re.findall(r"\{(.*?)\}", row.get(key, ""))}
        return used - row.get("variants", [{}])[0].keys()

    listed = of("encounters/", "country/troubles")
    assert those(listed, lambda row: slots(row, "name", "like", "doing", "wants", "chance", "sign")) == []
    assert those(of("finds/"), lambda row: slots(row, "name", "text", "chance")) == []
    assert those(of("places/"), lambda row: slots(row, "seen")) == []


def test_links_rumours_and_quarrels_name_what_they_are_about():
    for key, slot in (("link", "{link}"), ("rumour", "{place}"), ("lie", "{place}")):
        assert [row["id"] for row in PLACES if slot not in row[key].lower()] == []
    assert those(PLACES, lambda row: set(row["link_to"]) - {"settlement", *SETTLEMENTS, *SITES}) == []
    assert those(POWERS, lambda row: "{rival}" not in row["quarrel"].lower() or set(row["seat_kinds"]) - {*SITES}) == []


@pytest.mark.parametrize("kind", [*SETTLEMENTS, *SITES])
def test_each_kind_of_place_has_rows_for_anywhere(kind):
    assert sum(not needs(row) for row in of(f"places/{kind}")) >= 4
