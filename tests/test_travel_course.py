"""Redux's day, weather, paths and getting lost, with Waybook's rulings on them, one rule at a time."""

import pytest
from support import four, member
from texts import HIDES_LANDMARKS, WEATHER
from trips import ASTRAY, FAIL, ROAD, at, field, terms, walk

from generator.land.paths import PathRoll

MAPPED = {"chart": "regional"}  # which makes no odds to the course
VEER = at(1, 1, ASTRAY)  # from 0401 into 0502, believing it 0402
TRAVEL, REST, DELAY = ["travel"], ["rest"], ["delay"]
DELAYS = {"scout price": "delay", "guide price": "delay"}


@pytest.mark.parametrize(
    ("file", "activities"),
    [
        ({}, TRAVEL * 3 + REST * 3),
        ({"route": {"pace": 1}}, TRAVEL + REST * 5),
        ({"route": {"pace": 4}}, TRAVEL * 4 + REST * 2),
        ({"orders": [{"day": 1, "do": "rest"}]}, REST * 6),
        ({"orders": [{"day": 1, "do": "search"}]}, ["search"] * 3 + REST * 3),
        ({"orders": [{"day": 1, "do": "forage"}]}, ["forage"] * 3 + REST * 3),
        ({"orders": [{"day": 1, "do": "night-march"}]}, REST * 3 + TRAVEL * 3),
    ],
)
def test_a_day_has_one_hex_for_each_march_an_encounter_die_for_each_block_and_one_watch(file, activities):
    log = walk(**file)
    assert log.by_block("activity") == activities
    assert log.blocks[-1]["hex"] == f"04{1 + activities.count('travel'):02}"
    assert log.each("block", "encounter") == [1, 2, 3, 4, 5, 6]
    assert log.one(check="look-out")


def test_the_order_of_a_travel_block():
    entries = walk(dice={"course": 1}).all(day=1, block=2)
    assert [entry.get("check", entry["kind"]) for entry in entries] == ["course", "guide", "move", "paths", "encounter"]


def test_a_journey_passes_its_waypoints_and_ends_in_the_block_that_it_arrives():
    log = walk(days=9, route={"stops": ["0401", "0404", "0402"]})
    assert log.each("hex", "move") == ["0402", "0403", "0404", "0403", "0402"]
    assert [len(day["blocks"]) for day in log.days] == [6, 2]


def test_everyone_eats_a_ration_a_day_while_there_are_any():
    meals = walk(days=3, outfit={"rations": 2}).all("supplies")
    assert [(meal["left"], meal["short"]) for meal in meals] == [(4, 0), (0, 0), (0, 4)]


def test_the_encounter_die():
    log = walk(dice={("encounter", 1, face): face for face in range(1, 7)})
    assert log.each("result", "encounter") == ["encounter", "sign", *["nothing"] * 4]


def test_a_search_finds_something_on_5_or_more():
    log = walk(orders=[{"do": "search"}], dice={("search", 1, block): block + 3 for block in (1, 2, 3)})
    assert log.each("passed", check="search") == [False, True, True]
    assert log.each("block", "find") == [2]


def test_weather_changes_in_each_block_of_daylight_unless_it_is_daily():
    dice = {("weather", 1, block): id for block, id in enumerate(["fog", "smog", "hail", "windy"], 1)}
    assert [sky["id"] for sky in walk(dice=dice).by_block("weather")] == ["fog", "smog", *["hail"] * 4]
    assert [sky["id"] for sky in walk(dice=dice, rules={"weather": "daily"}).by_block("weather")] == ["fog"] * 6


def test_a_storm_is_an_event_once_a_spell():
    log = walk(days=3, dice={"weather": "storm", ("weather", 2, 3): "clear"})
    assert [(event["day"], event["block"]) for event in log.all("event", role=None)] == [(1, 1), (3, 1)]


def skies(log):
    return [sky["id"] for sky in log.by_block("weather")]


CHANGING = {("weather", 1, n): id for n, id in enumerate(["fog", "smog", "hail", "windy", "sleet", "drizzle"], 1)}


@pytest.mark.parametrize(
    ("blocks", "after_daylight"),
    [
        ("rest, rest, rest, rest, rest, rest", ["hail", "hail", "hail"]),
        ("search, rest, travel, search, rest, rest", ["hail", "hail", "hail"]),
        ("travel, travel, travel, travel, rest, rest", ["windy", "hail", "hail"]),
        ("rest, rest, rest, rest, travel, travel", ["hail", "sleet", "drizzle"]),
    ],
)
def test_a_later_block_has_its_own_weather_only_while_marched_and_camp_keeps_the_afternoons(blocks, after_daylight):
    assert skies(walk(dice=CHANGING, orders=[{"blocks": blocks}])) == ["fog", "smog", "hail", *after_daylight]


def test_a_tornado_passes_in_its_block_and_leaves_wind():
    assert skies(walk(dice={("weather", 1, 3): "tornado"})) == ["clear", "clear", "tornado", *["windy"] * 3]
    assert skies(walk(dice={"weather": "tornado"}, rules={"weather": "daily"})) == ["tornado", *["windy"] * 5]


@pytest.mark.parametrize(
    ("face", "pointing", "sides"), [(1, 3, []), (2, 3, ["se"]), (3, 4, ["s", "nw"]), (4, 6, ["nw", "ne", "s"])]
)
def test_a_hex_has_one_path_fewer_than_its_die_and_they_take_every_second_side(face, pointing, sides):
    assert [("n", "ne", "se", "s", "sw", "nw")[side] for side in PathRoll(face, pointing).sides] == sides


def test_a_path_is_logged_once_and_serves_both_its_hexes():
    log = walk(route={"stops": ["0401", "0403", "0401"]}, days=2, paths={"0401": ("s",)})
    assert [(entry["hex"], entry["sides"]) for entry in log.all("paths")] == [
        ("0401", ["s"]),
        ("0402", ["n"]),
        ("0403", []),
    ]
    assert log.each("way", "move") == ["path", None, None, "path"]


def test_a_path_on_a_side_that_has_one_already_is_that_same_path():
    log = walk(paths={"0401": ("s",), "0402": ("n",)})
    assert log.one("paths", hex="0402")["sides"] == ["n"]
    assert terms(log.all(check="course")[0])["following-path"] == 2


def test_no_path_leads_into_water_or_off_the_map():
    assert walk("0502 water", paths={"0401": ("n", "se", "s")}).one("paths", hex="0401")["sides"] == ["s"]


@pytest.mark.parametrize(("side", "hex"), [("se", "0502"), ("s", "0402")])
def test_of_two_ways_as_short_the_party_takes_the_path(side, hex):
    assert walk(route={"stops": ["0401", "0606"]}, paths={"0401": (side,)}).blocks[0]["hex"] == hex


@pytest.mark.parametrize("way", ["road", "trail"])
def test_the_party_goes_a_little_out_of_its_way_for_a_road(way):
    log = walk(f"0401-0502-0505-0405 {way}", days=2, route={"stops": ["0401", "0405"]})
    assert log.each("way", "move") == [way] * 5


@pytest.mark.parametrize(("wooded", "open"), [("0502", "0402"), ("0402", "0502")])
def test_of_two_ways_as_short_the_party_takes_open_ground(wooded, open):
    assert walk(f"{wooded} forest", route={"stops": ["0401", "0503"]}).blocks[0]["hex"] == open


@pytest.mark.parametrize(("road", "keeps_to_it"), [("0401-0602-0403 road", True), ("0401-0702-0707-0403 road", False)])
def test_a_road_that_goes_all_the_way_is_kept_to_unless_it_is_much_longer(road, keeps_to_it):
    log = walk(road, days=5, route={"stops": ["0401", "0403"]})
    assert (set(log.each("way", "move")) == {"road"}) == keeps_to_it


def test_the_party_goes_round_water_even_where_a_road_runs_through():
    log = walk("0402 water", ROAD, days=2, route={"stops": ["0401", "0403"]})
    assert log.each("hex", "move") in (["0302", "0303", "0403"], ["0502", "0503", "0403"])


@pytest.mark.parametrize(
    ("lines", "file", "modifiers"),
    [
        ([], {}, {}),
        ([], {"outfit": {"chart": "none"}}, {"no-map": -1}),
        ([], {"outfit": {"chart": "good"}}, {"good-map": 1}),
        ([ROAD], {}, {"following-path": 2}),
        (["0401-0414 river"], {}, {"following-path": 2, "landmark-in-sight": 1}),
        (["0502-0602 river"], {}, {}),
        (["0502 plains tower"], {}, {"landmark-in-sight": 1}),
        (["0503 plains tower"], {}, {}),
        (["0401 forest"], {}, {"obscured-sightlines": -1}),
        (["0401 jungle"], {}, {"obscured-sightlines": -1}),
        (["0401 swamp"], {}, {"obscured-sightlines": -1}),
        (["0401 hills"], {}, {}),
        ([], {"dice": {"weather": "heat-wave"}}, {"bad-weather": -1}),
        ([], {"dice": {"weather": "fog"}, "world": {"circumstances": "war"}}, {}),
    ],
)
def test_what_modifies_the_course(lines, file, modifiers):
    check = walk(*lines, **{"outfit": MAPPED, **file}).all(check="course")[0]
    assert (terms(check), check["target"]) == (modifiers, 5 - sum(modifiers.values()))


def test_murk_and_darkness_hide_landmarks():
    def seen(**file):
        return ["landmark-in-sight" in terms(check) for check in walk("0401-0414 river", **file).all(check="course")]

    assert {id for id in WEATHER.values() if not any(seen(dice={"weather": id}))} == HIDES_LANDMARKS
    assert seen(orders=[{"do": "night-march"}]) == [True, False, False]


def test_the_guide_rolls_only_when_the_course_fails_and_a_pass_holds_it():
    log = walk(outfit=MAPPED, dice={("course", 1, block): block + 3 for block in (1, 2, 3)})
    assert log.one(check="guide", occasion="course")["block"] == 1
    assert not any(log.by_block("lost"))


@pytest.mark.parametrize(("lines", "face", "hex"), [([], 3, "0502"), ([], 4, "0302"), (["0502 water"], 3, "0302")])
def test_a_double_failure_veers_left_or_right_unawares(lines, face, hex):
    log = walk(*lines, dice=VEER | {"veer": face})
    assert [log.blocks[0][key] for key in ("hex", "believed_hex", "lost")] == [hex, "0402", True]
    assert (log.one("event")["role"], log.one("event")["id"]) == ("guide", "veer")
    assert terms(log.one(check="course", block=2))["already-lost"] == -2


@pytest.mark.parametrize(
    "file",
    [{"land": field(ROAD)}, {"route": {"stops": ["0401", "0402", "0409"]}}, {"land": field(columns=[4])}],
    ids=["road", "stop next door", "corridor"],
)
def test_a_wrong_turn_gets_there_and_loses_a_block(file):
    log = walk(dice=VEER, **file)
    assert log.one("event")["id"] == "wrong-turn"
    assert log.by_block("activity")[:3] == TRAVEL + DELAY + TRAVEL
    assert log.by_block("hex")[:3] == log.by_block("believed_hex")[:3] == ["0402", "0402", "0403"]


def test_a_lost_party_on_a_road_keeps_to_it():
    log = walk("0702-0704 road", now={"hex": "0702", "believed_hex": "0402"}, dice=VEER)
    assert [log.blocks[0][key] for key in ("hex", "believed_hex")] == ["0703", "0403"]


@pytest.mark.parametrize("dice", [{}, {"course": 1}], ids=["course", "guide"])
def test_a_lost_party_that_passes_either_roll_is_found_before_it_moves(dice):
    log = walk(outfit={"chart": "good"}, dice=VEER | dice)
    assert (log.one("found")["block"], log.one("found")["hex"]) == (2, "0502")
    assert not log.blocks[1]["lost"]
    assert not log.all(occasion="reorient")


@pytest.mark.parametrize(("training", "die"), {"untrained": 6, "trained": 8, "expert": 10, "master": 12}.items())
def test_geography_is_rolled_by_the_best_trained(training, die):
    log = walk(party=[*four(), member("Eli", geography=training)])
    assert set(log.each("die", check="geography")) == {die}


def test_a_lost_party_notices_by_geography_with_the_course_modifiers():
    dice = VEER | {("geography lost", 1, 2): 6, ("geography lost", 1, 3): 7}
    log = walk(party=[*four(), member("Eli", geography="trained")], outfit=MAPPED, route={"pace": 1}, dice=dice)
    assert [(terms(check), check["target"]) for check in log.all(occasion="lost")] == [({"already-lost": -2}, 7)] * 2
    assert log.by_block("lost") == [True, True, False, False, False, False]


def test_a_lost_party_notices_when_its_stop_is_missing():
    found = walk(route={"stops": ["0401", "0404"]}, dice=ASTRAY).one("found")
    assert (found["how"], found["believed_hex"], found["block"]) == ("missing-stop", "0404", 3)


@pytest.mark.parametrize(("faces", "then"), [((1, 1), TRAVEL), (FAIL, DELAY)])
def test_a_known_place_shows_the_mistake_and_reorienting_succeeds_either_way(faces, then):
    log = walk('0502 plains ruin "Old Hall"', dice=VEER | {"reorient": faces})
    assert (log.one("found")["how"], log.one(occasion="reorient")["check"]) == ("place", "guide")
    assert log.by_block("activity")[1:2] == then
    assert not any(log.by_block("lost"))


@pytest.mark.parametrize(("gear", "role", "modifiers"), [([], "guide", {}), (["compass"], "scout", {"compass": 1})])
def test_with_a_compass_a_better_scout_reorients(gear, role, modifiers):
    party = [member("Ansa", "scout", dex=16, con=13), *four()[1:]]
    check = walk("0502 plains ruin", party=party, outfit={"chart": "none", "gear": gear}, dice=VEER).one(
        occasion="reorient"
    )
    assert (check["check"], terms(check)) == (role, modifiers)


def test_a_scout_of_the_guides_own_skill_leaves_reorienting_to_the_guide_even_when_prepared():
    log = walk("0502 plains ruin", outfit={"chart": "none", "gear": "compass", "prepared": "scout"}, dice=VEER)
    assert log.one(occasion="reorient")["check"] == "guide"


def test_a_compass_helps_the_guide_only_while_lost():
    log = walk(outfit={"chart": "none", "gear": "compass"}, dice=VEER | {"course": 1})
    assert list(map(terms, log.all(check="guide"))) == [{}, {}, {"compass": 1}, {}]


def test_all_delays_together_cost_one_block_a_day():
    log = walk(ROAD, days=3, dice=ASTRAY | {"dawn": FAIL, "setting-out": FAIL} | DELAYS)
    assert [log.by_block("activity", day) for day in (1, 2, 3)] == [DELAY + TRAVEL * 2 + REST * 3] * 3
    assert log.each("day", "event", delay=True) == [1, 2, 3]


def test_a_delay_in_camp_is_taken_from_the_next_march():
    log = walk(ROAD, days=2, orders=[{"day": 1, "do": "rest"}], dice={("dawn", 1): FAIL} | DELAYS)
    assert [block["activity"] for block in log.blocks[:8]] == REST * 6 + DELAY + TRAVEL


@pytest.mark.parametrize(
    ("gear", "face", "made"),
    [
        (["surveyors-kit"], 5, True),
        (["surveyors-kit"], 4, False),
        (["surveyors-kit", "navigators-kit"], 4, True),
        (["navigators-kit"], 6, False),
    ],
)
def test_a_good_map_takes_a_kit_and_a_geography_check(gear, face, made):
    log = walk(days=3, outfit={"gear": gear}, dice={("geography map", 1): face})
    assert ["good-map" in terms(check) for check in log.all(check="course")] == [False] * 3 + [made] * 6


def test_a_lost_party_makes_no_map():
    assert not walk(outfit={"gear": "surveyors-kit"}, route={"pace": 1}, dice=VEER).all(occasion="map")


def test_a_landmark_found_at_rest_serves_its_own_and_adjacent_hexes():
    log = walk(days=2, dice={("geography landmark", 1): 5})
    assert log.one("landmark")["hex"] == "0404"
    assert ["landmark-in-sight" in terms(check) for check in log.all(check="course", day=2)] == [True, True, False]


@pytest.mark.parametrize("holds", [False, True])
def test_the_six_holds_course_switch(holds):
    check = walk(land=field(terrain="forest"), rules={"six_holds_course": holds}).all(check="course")[0]
    assert (check["target"], check["faces"], check["passed"]) == (7, [6], holds)


@pytest.mark.parametrize(("checked", "blocks"), [(True, [1, 2, 3]), (False, [3])])
def test_the_road_check_switch(checked, blocks):
    assert walk("0401-0403 road", rules={"road_check": checked}).each("block", check="course") == blocks


def test_a_lost_party_checks_its_course_on_a_road_whatever_the_switch():
    log = walk("0702-0709 road", now={"hex": "0702", "believed_hex": "0402"}, rules={"road_check": False}, dice=ASTRAY)
    assert log.by_block("lost") == [True] * 6


def test_a_lost_party_does_not_follow_a_road_into_a_lake():
    log = walk("0703 water", "0702-0704 road", now={"hex": "0702", "believed_hex": "0402"}, dice=VEER)
    assert log.blocks[0]["hex"] == "0602"


@pytest.mark.parametrize(("rations", "goal"), [(56, "0408"), (8, "0402")])
def test_a_roaming_party_makes_for_somewhere_new_unless_food_is_short(rations, goal):
    log = walk("0402 plains village", "0408 plains ruin", route={"stops": ["0401"]}, now={"rations": rations})
    assert log.each("about", "note", id="goal")[0] == [goal]


def test_at_rest_landmarks_come_first_so_that_a_new_one_helps_a_lost_party():
    dice = VEER | {"geography landmark": 5, "geography lost": 6}
    log = walk(outfit=MAPPED, route={"pace": 1}, dice=dice)
    assert log.each("occasion", check="geography", block=2) == ["landmark", "lost"]
    assert terms(log.one(occasion="lost")) == {"landmark-in-sight": 1, "already-lost": -2}
    assert log.one("found")["block"] == 2


@pytest.mark.parametrize(
    ("ground", "file", "notices"),
    [
        ("hills", {}, True),
        ("hills", {"rules": {"preset": "gentle"}}, True),
        ("hills", {"rules": {"preset": "strict"}}, False),
        ("hills", {"rules": {"ground_check": False}}, False),
        ("hills", {"outfit": {"chart": "none"}}, False),
        ("hills", {"orders": [{"blocks": "rest, rest, rest, travel, rest, rest"}]}, False),
        ("plains", {}, False),
        ("farmland", {}, False),
    ],
)
def test_by_daylight_a_lost_party_with_a_map_notices_plainly_wrong_ground(ground, file, notices):
    log = walk(f"0502 {ground}", dice=ASTRAY, **{"outfit": MAPPED, "route": {"pace": 1}, **file})
    assert log.one("move")["hex"] == "0502"
    assert log.each("how", "found") == (["ground"] if notices else [])


def test_leaving_a_roads_hex_along_a_river_is_not_on_a_road():
    assert walk("0301-0401 road", "0401-0414 river", dice=VEER).one("event")["id"] == "veer"
