"""What holds of every journey.json, whatever the seed, party, outfit, orders, rules and land."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import Phase, given, reject, settings
from hypothesis import strategies as st
from support import four, member, plan_of
from texts import (
    AMOUNTS,
    BAD,
    CIRCUMSTANCES,
    COURSE,
    GEAR,
    HIDES_LANDMARKS,
    LIGHT,
    OBSCURING,
    ROLES,
    SCORES,
    STATS,
    WEATHER,
    WEATHER_ROW,
    adjacent,
)
from trips import Log, field, plan_on, terms

from generator.problems import WaybookError
from generator.record.rolling import roll_journey
from generator.record.store import to_bytes
from generator.rules.built_in import copy_of


def record_of(plan):
    return json.loads(to_bytes(roll_journey(plan)))


def some(options):
    return st.lists(st.sampled_from(options), unique=True)


@st.composite
def parties(draw):
    stats = st.fixed_dictionaries(dict.fromkeys(["dex", "con", "int", "wis"], st.integers(3, 18)))
    training = st.sampled_from(["untrained", "trained", "master"])
    names = ["Ansa", "Pike", "Eli", "Dorrit"][: draw(st.integers(1, 4))]
    return [member(name, *draw(some(ROLES)), geography=draw(training), **draw(stats)) for name in names]


TONES = st.sampled_from(["mixed", "wry", "grim"])
ORDERS = st.fixed_dictionaries(
    {
        "do": st.sampled_from(["march", "night-march", "search", "forage", "rest", "take-stock"]),
        "push": some(["scout", "look-out"]),
        "day_watch": st.booleans(),
    }
)
FILES = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 10**6),
        "days": st.just(12),
        "party": parties(),
        "followers": st.lists(st.fixed_dictionaries({"eats": st.integers(0, 3)}), max_size=2),
        "outfit": st.fixed_dictionaries(
            {
                "chart": st.sampled_from(["none", "regional", "good"]),
                "gear": some(GEAR),
                "prepared": st.just(list(ROLES)) | some(ROLES),
                "rations": st.integers(0, 14),
            }
        ),
        "world": st.fixed_dictionaries({"circumstances": some(CIRCUMSTANCES), "tone": TONES}),
        "rules": st.fixed_dictionaries({"preset": st.sampled_from(["standard", "strict", "gentle"])}),
        "orders": st.lists(ORDERS, max_size=6).map(lambda all: [{"day": n, **one} for n, one in enumerate(all, 1)]),
    }
)
PACES = st.integers(1, 4)
UNSHRUNK = [Phase.generate]  # shrinking a whole journey takes minutes


@st.composite
def ragged_lands(draw):
    """Small maps full of holes, lakes, corridors and dead ends, with a route on them."""
    hexes = [f"{column:02}{row:02}" for column in range(1, draw(st.integers(2, 6))) for row in range(1, 7)]
    kinds = st.sampled_from(["plains", "forest", "swamp", "hills", "plains village", "hills tower", "water", None])
    land = {hex: kind for hex in hexes if (kind := draw(kinds))}
    dry = [hex for hex in land if land[hex] != "water"] or reject()
    ends, kind = st.sampled_from(hexes), st.sampled_from(["road", "trail", "river"])
    ways = [f"{start}-{end} {way}" for start, end, way in draw(st.lists(st.tuples(ends, ends, kind), max_size=3))]
    stops = draw(st.lists(st.sampled_from(dry), min_size=1, max_size=4, unique=True))
    return "\n".join([*(f"{hex} {kind}" for hex, kind in land.items()), *ways]), stops


def assert_sound(record, file):
    log, preset = Log(record["days"]), file["rules"]["preset"]
    assert [day["number"] for day in log.days] == list(range(1, len(log.days) + 1))
    if record["outcome"] == "arrived":
        assert log.blocks[-1]["hex"] == log.blocks[-1]["believed_hex"] == record["plan"]["stops"][-1]
    else:
        assert (record["outcome"], len(log.days), len(log.days[-1]["blocks"])) == ("out-of-days", file["days"], 6)
    assert_days_are_whole(log)
    assert_weather_is_2d6(log, preset)
    assert_steps_and_checks_are_sound(log, record["plan"], file)
    assert_paths_are_rolled_once_and_kept(log)
    assert_rations_add_up(log, file)


def assert_days_are_whole(log):
    assert all(len(day["blocks"]) == 6 for day in log.days[:-1])
    for day in log.days:
        number, activities = day["number"], Counter(block["activity"] for block in day["blocks"])
        assert set(activities) <= {"travel", "rest", "search", "forage", "delay"}
        assert activities["delay"] <= 1
        assert len(log.all("event", delay=True, day=number)) <= 1
        assert log.one(check="scout", occasion="dawn", day=number)
        assert len([event for event in log.all("event", small=False, day=number) if event["name"]]) <= 1
        assert len(log.all(check="quartermaster", day=number)) <= 1
        if len(day["blocks"]) == 6:
            assert activities["rest"] >= 2
            assert log.one(check="look-out", occasion="camp-watch", day=number)


def assert_weather_is_2d6(log, preset):
    for before, block in pairwise([None, *log.blocks]):
        number = block["number"]
        faces = block["weather"]["faces"]
        id = block["weather"]["id"]
        if number == 1 or (preset != "gentle" and (number <= 3 or block["activity"] in ("travel", "delay"))):
            assert len(faces) == 2
            assert id == WEATHER[sum(faces)]
            if preset == "standard" and before and before["weather"]["faces"]:
                assert faces[0] == before["weather"]["faces"][1]
            if number <= 3:
                of_daylight = id
        else:
            assert (faces, id) == ([], "windy" if of_daylight == "tornado" else of_daylight)


def assert_rations_add_up(log, file):
    mouths = len(file["party"]) + sum(follower["eats"] for follower in file.get("followers", ()))
    left = log.days[0]["dawn"]["rations"]
    for entry in log.all("supplies"):
        left += entry["change"]
        assert entry["left"] == left >= 0
        if entry["reason"] == "meal":
            assert entry["short"] - entry["change"] == mouths


def assert_steps_and_checks_are_sound(log, plan, file):
    hex = believed = plan["start"]
    terrain = plan["land"]["terrain"]
    for block in log.blocks:
        kinds = Counter(entry["kind"] for entry in block["entries"])
        assert (kinds["move"], kinds["encounter"]) == (block["activity"] == "travel", 1)
        for entry in block["entries"]:
            if entry["kind"] == "move":
                assert adjacent(hex, entry["hex"])
                assert adjacent(believed, entry["believed_hex"])
                hex, believed = entry["hex"], entry["believed_hex"]
                assert "water" not in (terrain[hex], terrain[believed])
            elif entry["kind"] == "found":
                believed = hex
            elif entry.get("check") in ROLES:
                assert_role_check(entry, block, file)
            elif entry.get("check") == "course" or entry.get("occasion") == "lost":
                assert_course_check(entry, block, file, terrain[hex] in OBSCURING, hex != believed)
        assert (block["hex"], block["believed_hex"], block["lost"]) == (hex, believed, hex != believed)
    for role in ROLES:
        assert len(log.all("event", role=role)) == len(log.all(check=role, passed=False))


def assert_role_check(check, block, file):
    role, modifiers, preset = check["check"], terms(check), file["rules"]["preset"]
    assert modifiers == {id: AMOUNTS[id][role] for id in modifiers}
    assert check["target"] == max(preset == "gentle", min(5, check["base"] + sum(modifiers.values())))
    assert len(check["faces"]) == (0 if check["target"] == 0 else 2 if check["edge"] else 1)
    kept = {"advantage": min, "disadvantage": max, None: sum}[check["edge"]]
    assert check["passed"] == (bool(check["faces"]) and kept(check["faces"]) <= check["target"])
    if check["who"] is None:
        assert (check["base"], modifiers) == (0, {})
        return
    (who,) = (one for one in file["party"] if one["name"] == check["who"])
    skill = sum(SCORES[who[stat]] for stat in STATS[role])
    assert check["base"] == skill or (check["base"] == 4 > skill and role in file["outfit"]["prepared"])

    light, gear = LIGHT.get(block["number"]), file["outfit"]["gear"]
    sheltered = check["occasion"] == "camp-watch" and preset != "strict"
    sighted = light == "darkness" and role == "guide" and "astrolabe" in gear
    weather = {WEATHER_ROW.get(block["weather"]["id"])}
    if check["occasion"] in ("supplies", "reorient") and light and block["weather"]["faces"]:  # it is the camp's
        weather = set(WEATHER_ROW.values()).intersection(modifiers)
    conditions = [*weather, None if sheltered or sighted else light]
    bearing = {id for id in (*conditions, *file["world"]["circumstances"]) if id and AMOUNTS[id][role]}
    assert set(modifiers) - {*gear, "spoor", "regional-map"} == bearing


def assert_course_check(check, block, file, obscured, lost):
    modifiers, weather, (face,) = terms(check), block["weather"]["id"], check["faces"]
    assert modifiers == {id: COURSE[id] for id in modifiers}
    assert (check["base"], check["target"]) == (5, 5 - sum(modifiers.values()))
    sure = face == 6 and check["check"] == "course" and file["rules"]["preset"] == "gentle"
    assert check["passed"] == (face >= check["target"] or sure)
    assert [id in modifiers for id in ("bad-weather", "obscured-sightlines", "already-lost")] == [
        weather in BAD,
        obscured,
        lost,
    ]
    assert "landmark-in-sight" not in modifiers or (weather not in HIDES_LANDMARKS and block["number"] < 5)


def assert_paths_are_rolled_once_and_kept(log):
    assert log.each("hex", "paths") == list(dict.fromkeys([log.days[0]["dawn"]["hex"], *log.each("hex", "move")]))
    opposite = {"n": "s", "ne": "sw", "se": "nw", "s": "n", "sw": "ne", "nw": "se"}
    paths, hex = {}, log.days[0]["dawn"]["hex"]
    for entry in log.entries:
        if entry["kind"] == "paths":
            assert len(set(entry["sides"])) == len(entry["sides"])
            assert 1 <= entry["face"] <= 4
            paths[entry["hex"]] = entry["sides"]
        elif entry["kind"] == "move":
            rolled = entry["side"] in paths[hex]
            assert entry["hex"] not in paths or rolled == (opposite[entry["side"]] in paths[entry["hex"]])
            assert entry["way"] in ("road", "trail", "river") or (entry["way"] == "path") == rolled
            hex = entry["hex"]


@settings(max_examples=15, phases=UNSHRUNK)
@given(FILES, PACES, st.sampled_from([[], ["0505", "1108"], ["0101", "0104", "0101"]]))
def test_journeys_on_generated_land(file, pace, stops):
    assert_sound(record_of(plan_of(**file, route={"pace": pace, "stops": stops})), file)


@settings(max_examples=40, phases=UNSHRUNK)
@given(FILES, PACES, ragged_lands())
def test_journeys_on_ragged_maps(file, pace, land):
    try:
        plan = plan_on(land[0], {"pace": pace, "stops": land[1]}, **file)
    except WaybookError:  # a stop that cannot be reached
        reject()
    assert_sound(record_of(plan), file)


PLAIN = {
    "days": 20,
    "party": four(),
    "outfit": {"gear": [], "prepared": []},
    "world": {"circumstances": []},
    "rules": {"preset": "standard"},
}


def test_a_party_of_fifty():
    file = PLAIN | {"party": [member(f"Hand {n}", ROLES[n % 4], dex=3 + n % 16) for n in range(50)]}
    assert_sound(record_of(plan_of(**file)), file)


def test_a_party_set_down_lost_on_an_island_of_two_hexes():
    plan = plan_on("0101 forest\n0102 forest", {"stops": []}, now={"hex": "0101", "believed_hex": "0102"})
    assert set(Log(record_of(plan)["days"]).each("hex", "move")) == {"0101", "0102"}


@pytest.mark.parametrize(
    ("table", "edits"),
    [
        ("course", {"path_die = 4": "path_die = 7", "\nneeds = 5": "\nneeds = 99", "untrained = 6": "untrained = 2"}),
        ("course", {"already-lost =": "# ", "following-path =": "# ", "no-map =": "# "}),
        (
            "day",
            {
                "encounter = [1]": "encounter = [1, 2, 3, 4, 5, 6]",
                'light = "day"': 'light = "dark"',
                "sign = [2]": "sign = []",
            },
        ),
        ("roles", {"cap = 5": "cap = 0", "prepared = 4": "prepared = 0"}),
        ("gear", {"own_roll = 4": "own_roll = 0", "[gear.compass]": "[gear.lodestone]"}),
        ("country", {"settlement = true": "settlement = false", "road = true": "road = false", "trail =": "# "}),
        ("weather", {'name = "Clear",': 'name = "Clear", event = true, row = "storm",'}),
    ],
)
def test_house_tables_that_change_dice_or_drop_rows_still_roll(table, edits, tmp_path):
    text = copy_of(table)
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "house.toml").write_text(text, "utf-8")
    outfit = {"gear": ["compass", "dogs", "surveyors-kit"], "prepared": "all", "chart": "none"}
    assert len(roll_journey(plan_of(tmp_path, days=30, rules={"house": "house.toml"}, outfit=outfit)).days) == 30


def test_the_record_has_its_documented_names():
    record = record_of(plan_of(title="Out", seed=7))
    log = Log(record["days"])
    assert [record[key] for key in ("format", "seed", "title", "outcome")] == [2, "7", "Out", "out-of-days"]
    assert set(log.blocks[0]) >= {"number", "activity", "hex", "believed_hex", "lost", "weather", "entries"}
    assert set(log.all("check")[0]) >= {"check", "base", "modifiers", "target", "edge", "faces", "passed"}
    assert set(log.all("paths")[0]) >= {"hex", "face", "sides"}
    assert set(log.all("event")[0]) >= {"role", "id", "text"}


def test_the_same_seed_gives_the_same_record_and_another_seed_another():
    first, again, other = (to_bytes(roll_journey(plan_of(seed=seed))) for seed in (7, "7", 8))
    assert first == again
    assert json.loads(first)["days"] != json.loads(other)["days"]


def test_nothing_in_a_day_depends_on_the_day_limit():
    plan = plan_of()
    assert roll_journey(replace(plan, days=20)).days[:7] == roll_journey(replace(plan, days=7)).days


def faces_by_address(plan):
    log = Log(record_of(plan)["days"])
    found = {("paths", entry["hex"]): entry["sides"] for entry in log.all("paths")}
    found |= {("encounter", entry["day"], entry["block"]): entry["face"] for entry in log.all("encounter")}
    for day in log.days:
        rolled = (block for block in day["blocks"] if block["weather"]["faces"])
        found |= {("weather", day["number"], block["number"]): block["weather"]["faces"] for block in rolled}
    for check in log.all("check"):
        block = 0 if check["check"] == "quartermaster" else check["block"]
        address = check["check"], check["occasion"].replace("recover", "course"), check["day"], block
        found |= {(*address, n): face for n, face in enumerate(check["faces"])}
    return found


@pytest.mark.parametrize(
    "change",
    [
        {"party": [member("Somebody Else", *ROLES, dex=16, con=9, int=13, wis=13)]},
        {"outfit": {"gear": list(GEAR), "prepared": "all", "chart": "none"}},
    ],
)
def test_changing_stats_or_gear_leaves_every_die_alone(change):
    before, after = faces_by_address(plan_of(days=30)), faces_by_address(plan_of(days=30, **change))
    shared = before.keys() & after.keys()
    assert before != after
    assert len(shared) > 400
    assert {address: before[address] for address in shared} == {address: after[address] for address in shared}


@pytest.mark.parametrize("switch", ["carry-over", "fresh"])
def test_the_weather_switch_keeps_the_odds_of_2d6(switch):
    plan = plan_on(field(), {"stops": []}, days=400, rules={"weather": switch})
    rolls = [block.weather.faces for day in roll_journey(plan).days for block in day.blocks]
    totals = Counter(sum(faces) for faces in rolls if faces)
    for total in WEATHER:
        assert totals[total] / totals.total() == pytest.approx((6 - abs(total - 7)) / 36, abs=0.035)
    carried = [last[1] == this[0] for last, this in pairwise(rolls) if last and this]
    assert sum(carried) / len(carried) == pytest.approx(1 if switch == "carry-over" else 1 / 6, abs=0.05)
