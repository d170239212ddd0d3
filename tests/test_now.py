"""Next week starts from what the table did."""

import gzip
from collections import defaultdict
from dataclasses import replace

import pytest
from commands import entries, plain_map, refusal
from support import ROOT, four

from generator import api
from generator.record.store import to_bytes
from generator.travel.course import MISHAPS

ROAD = [f"{column:02}03" for column in range(1, 13)]
AWAY = ["0102", "0101", "0201"]
BARROW = {"name": "Wight’s Barrow", "hex": "0101", "kind": "barrow", "hidden": True}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("now")
    plain_map(folder / "m.txt", more="0103-1203 road")
    (folder / "own.md").write_text("# Beasts\n\n1. Grey wolves\n2. Dire wolves\n3. A lame unicorn\n")
    return folder


def first_of(folder, stops=("0103", "0303", "1203"), **keys):
    keys = {"seed": "test", "party": four(), "places": [BARROW], "outfit": {"prepared": "all"}, **keys}
    return api.roll(api.make_plan({"route": {"map": "m.txt", "stops": list(stops)}, **keys}, folder=folder))


@pytest.fixture(scope="module")
def first(folder):
    return first_of(folder, orders=[{"days": [3, 4], "blocks": "search, search, search, search, rest, rest"}])


def go_on(after, from_day=None, keys=None, **now):
    return api.roll(api.make_plan({"now": now, **(keys or {})}, after=after), after=after, from_day=from_day)


def walked(journey, before):
    return [entry.hex for day in journey.days[: before - 1] for entry in day.entries if entry.kind == "move"]


def noted(journey):
    return " ".join(journey.plan.notices)


@pytest.mark.parametrize("day", [2, 3, 5])
def test_a_form_that_follows_the_log_changes_nothing(first, day):
    dawn = first.days[day - 1].dawn
    found = [it.hex for past in first.days[: day - 1] for it in past.entries if it.kind in ("find", "discovery")]
    now = {"hex": dawn.hex, "rations": dawn.rations, "prepared": list(dawn.prepared), "block_owed": dawn.delay_owed}
    second = go_on(first, day=day, visited=walked(first, day), found=found, **now)
    assert second.days == first.days[day - 1 :]
    assert go_on(first, day=day).days == second.days


def test_nothing_of_the_log_has_happened_to_a_table_that_went_another_way(first):
    assert first.outcome == "arrived" and first.known.spent and first.known.finds
    second = go_on(first, day=5, visited=AWAY)
    dawn = second.days[0].dawn
    assert (dawn.day, dawn.hex, dawn.lost, dawn.stops_reached, dawn.setting_out) == (5, "0201", False, 0, False)
    assert (dawn.prepared, dawn.advantage, dawn.spoor, dawn.delay_owed) == ((), False, None, False)
    assert dawn.rations == 4 * (14 - 4)
    assert list(second.memory.paths) == ["0103", *AWAY]
    assert not (second.memory.spent or second.memory.finds or second.memory.discovered or second.memory.landmarks)
    assert second.story.told_before == {}
    assert [visit.hex for visit in entries(second, "visit") if visit.stop] == ["0303", "1203"]


def test_a_map_that_only_the_log_drew_is_not_in_hand(folder):
    first = first_of(folder, ["0103"], outfit={"gear": ["surveyors-kit"]})
    assert first.end.chart == "good"
    assert go_on(first, day=15, visited=["0104", "0105"]).days[0].dawn.chart == "regional"
    assert go_on(first, day=15, visited=["0104", "0105"], chart="Good").days[0].dawn.chart == "good"


def test_the_log_counts_up_to_the_day_on_which_the_ways_part(first):
    day_one = walked(first, 2)
    second = go_on(first, day=4, visited=["0103", *day_one, "0302", "0301"])
    assert second.follows.left_on == 2
    assert second.memory.spent == first.memory_at(2).spent
    assert set(second.memory.paths) == {"0103", *day_one, "0302", "0301"}
    assert set(second.story.told_before) == set(first.story.pages[0].used)


def test_a_search_that_the_form_does_not_bear_out_was_not_made(first):
    second = go_on(first, day=5, visited=walked(first, 5))
    assert first.memory_at(5).finds and not second.memory.finds
    assert second.follows.left_on == 3


def test_a_night_march_beyond_the_log_leaves_it_on_that_day(first):
    day_one = walked(first, 2)
    assert go_on(first, day=2, visited=[*day_one, ROAD[len(day_one) + 1]]).follows.left_on == 1


def test_a_stop_that_the_table_reached_in_its_own_way_is_behind_it(first):
    second = go_on(first, day=3, visited="0102 0202 0303, 0304")
    assert [visit.hex for visit in entries(second, "visit") if visit.stop] == ["1203"]
    assert "already arrived" in refusal(go_on, first, day=9, visited=["0102", "0303", "1203"])


def test_a_hex_alone_shows_nothing_of_the_way_there(first):
    second = go_on(first, hex="0201")
    assert (second.days[0].number, second.days[0].dawn.stops_reached) == (first.end.day, 0)
    assert not second.memory.spent
    assert "give [now] visited, or --from-day" in noted(second)


@pytest.mark.parametrize("from_the_start", [True, False])
def test_from_day_says_where_the_log_was_left_and_day_where_play_stopped(first, from_the_start):
    logged = walked(first, 2)
    aside = logged[-1][:2] + "02"
    second = go_on(first, from_day=2, day=4, visited=[*logged, aside] if from_the_start else [aside])
    assert (second.follows.left_on, second.days[0].number, second.days[0].dawn.hex) == (2, 4, aside)
    assert list(second.memory.paths) == ["0103", *logged, aside]
    assert "before --from-day 3" in refusal(go_on, first, from_day=3, day=2)


def test_a_day_beyond_the_log_and_the_sheets(first):
    assert "Give hex or visited" in refusal(go_on, first, day=12)
    assert go_on(first, day=12, hex="0201").days[0].number == 12
    assert "sheets ended with day 14" in noted(go_on(first, day=20, hex="0201"))
    assert "more than 3,650 days" in refusal(go_on, first, day=10**9, hex="0201")
    assert "begins on day 4" in refusal(go_on, go_on(first, day=4), day=2, hex="0201")


@pytest.mark.parametrize(
    ("found", "finds"),
    [(["0101"], {}), (["wight's BARROW"], {}), (["0101", 101], {"0101": 1}), ("Wight’s Barrow, 0101", {"0101": 1})],
)
def test_a_search_finds_the_hidden_site_and_then_the_find(first, found, finds):
    memory = go_on(first, day=3, visited=AWAY, found=found).memory
    assert (memory.discovered, memory.finds) == (("0101",), finds)


def test_what_was_taken_is_not_found_again_and_a_landmark_stays(first):
    bare = next(hex for hex in AWAY if not first.stocker.hidden_site(hex))
    searching = {"days": 6, "orders": [{"do": "search"}]}
    assert entries(go_on(first, keys=searching, day=3, visited=AWAY, hex=bare), "find")
    second = go_on(first, keys=searching, day=3, visited=AWAY, hex=bare, found=bare, landmarks="0102")
    assert not entries(second, "find")
    [(hex, name)] = second.memory.landmarks.items()
    assert hex == "0102"
    assert go_on(first, day=3, visited=AWAY, landmarks=name.upper()).memory.landmarks == {hex: name}


def test_one_of_our_hidden_sites_goes_by_its_name():
    first = api.roll(api.load_plan(days=2))
    hex, site = next(site for district in first.stock.districts.values() for site in district.sites.items())
    second = go_on(first, day=2, hex=site.name.lower(), found=site.name)
    assert (second.days[0].dawn.hex, second.memory.discovered) == (hex, (hex,))


def test_a_spoor_by_its_name_or_its_number(first):
    row = first.stocker.wilds("0201", first.plan.season_on(1)).encounters[2]
    for said in (row.name.upper(), row.name[1:], 3, "No. 3"):
        spoor = go_on(first, day=3, visited=AWAY, spoor=said).days[0].dawn.spoor
        assert (spoor.id, spoor.fresh_until) == (row.id, 4)


def test_a_spoors_number_passes_on_where_the_gazetteers_list_does():
    first = api.roll(api.load_plan(seed="sorrel"))
    passed_on = 0
    for hex in list(first.plan.land.grid.within([first.plan.start], 3))[:40]:
        if first.plan.land.terrain[hex] == "water":
            continue
        rows = first.stocker.wilds(hex, None).encounters
        if rows[3].folk and "wild" in first.stocker.tags(hex, None):
            plan = api.make_plan({"now": {"day": 2, "hex": hex, "spoor": "spoor of No. 4"}}, after=first)
            assert plan.corrections.spoor.id != rows[3].id
            passed_on += 1
    assert passed_on


def test_the_sheets_own_words_for_roles_are_understood(first):
    assert go_on(first, day=3, visited=AWAY, prepared="Q’master").days[0].dawn.prepared == ("quartermaster",)
    assert len(go_on(first, day=3, visited=AWAY, prepared="all four").days[0].dawn.prepared) == 4


def test_spoor_is_fresh_to_the_day_that_the_form_gives(first):
    def spoor(last_day):
        return go_on(first, day=3, visited=AWAY, spoor=3, spoor_to_day=last_day).days[0].dawn.spoor

    assert spoor(3).fresh_until == 3
    assert spoor(2) is None
    assert spoor(40).fresh_until == 4  # the longest that yesterday's could last


def test_a_spoor_keeps_its_dice_unless_the_seed_changes():
    journeys = (api.roll(api.make_plan({"seed": seed, "party": four(), "days": 1})) for seed in range(20))
    first = next(journey for journey in journeys if journey.end.spoor)
    same, other = (api.roll(api.make_plan(keys, after=first), after=first) for keys in ({}, {"seed": "other"}))
    assert same.days[0].dawn.spoor == first.end.spoor and first.end.spoor.left_in[0] == 1
    assert other.days[0].dawn.spoor == replace(first.end.spoor, left_in=None)


def test_gear_that_was_spent_at_the_table_stays_spent(folder):
    first = first_of(folder, outfit={"gear": ["rumours", "compass"]})
    for said, spent in (("Rumors", ("rumours",)), ("none", ()), ("", ())):
        assert go_on(first, day=2, visited=AWAY, spent=said).days[0].dawn.failed_gear == spent
    assert "now, spent" in refusal(go_on, first, day=2, visited=AWAY, spent="compass")


def test_the_spoor_of_a_referees_own_row_leads_to_it(folder):
    first = first_of(folder, tables=[{"file": "own.md", "use": "encounters"}])
    said = refusal(go_on, first, day=3, visited=AWAY, spoor="wolves")
    assert '"Grey wolves" or "Dire wolves"' in said
    second = go_on(first, day=3, visited=AWAY, spoor="Unicorn")
    assert next(it for it in entries(second, "encounter") if it.id).id == second.days[0].dawn.spoor.id


def test_all_that_is_wrong_is_said_at_once(first):
    second = go_on(first, day=4)
    said = refusal(go_on, second, day=2, visited=["9999"], found="Wights Barow", spoor="zzz", rations="lots")
    for part in ("now, day", 'now, visited: "9999"', 'now, found: no place is called "Wights Barow"', '"zzz"', "lots"):
        assert part in said


def test_the_blanks_of_the_form_may_be_typed_as_they_stand(first):
    blanks = dict.fromkeys(("believed_hex", "chart", "block_owed", "prepared", "found", "landmarks", "spoor"), "")
    assert go_on(first, Day=3, visited=AWAY, **blanks).days == go_on(first, day=3, visited=AWAY).days


def test_advantage_may_outlast_the_look_outs_preparation(first):
    now = {"day": 3, "visited": AWAY, "prepared": ["scout", "guide", "quartermaster"]}
    assert go_on(first, advantage=True, **now).days[0].dawn.advantage
    assert not go_on(first, **now).days[0].dawn.advantage


def test_a_block_that_is_owed_is_paid(first):
    assert go_on(first, day=5, visited=AWAY, block_owed=True).days[0].blocks[0].activity == "delay"


def test_the_same_file_goes_on_and_is_not_applied_again(first, tmp_path):
    file = {"keys": {"days": 1}, "day": 3, "visited": AWAY, "found": "0101", "spoor": 3}
    second = go_on(first, **file)
    (tmp_path / "journey.json").write_bytes(to_bytes(second))
    third = go_on(api.load_journey(tmp_path), **file)
    fourth = go_on(third, **file)
    assert (third.days[0].dawn, fourth.days[0].dawn) == (second.end, third.end)
    again = go_on(second, **file | {"keys": {"title": "Again"}})
    assert (again.days[0].number, again.memory.finds) == (3, {})


def test_days_played_need_a_record(folder):
    assert "with --after" in refusal(first_of, folder, now={"day": 4, "spoor": "wolves"})


def test_a_record_of_format_1_can_be_left(tmp_path):
    (tmp_path / "journey.json").write_bytes(gzip.decompress((ROOT / "tests/records/format-1.json.gz").read_bytes()))
    old = api.load_journey(tmp_path)
    start = old.days[0].dawn.hex
    second = go_on(old, day=3, visited=[], found=start)
    assert (second.days[0].number, list(second.memory.paths), second.memory.spent) == (3, [start], {})
    assert [leg.first_day for leg in api.load_campaign([second, old]).legs] == [1, 3]
    unlinked = replace(go_on(old, from_day=2), follows=None)
    assert api.load_campaign([unlinked, old]).legs[0].days == range(1, 2)


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_no_event_printed_for_a_day_played_comes_again(seed):
    journey = api.roll(api.make_plan({"seed": seed, "party": four(), "days": 7}))
    days_of = defaultdict(set)
    for today in (5, 9, 13, 17, 21, 25):
        for day in journey.days[:4]:
            logged = [entry for entry in day.entries if entry.kind == "event" and entry.id not in MISHAPS]
            for event in (*logged, *journey.sheets[day.number]):
                days_of[event.id].add(day.number)
        journey = go_on(journey, day=today, visited=[], rations=99)
    assert len(days_of) > 4 * 24
    assert {id: days for id, days in days_of.items() if len(days) > 1} == {}


def test_what_was_printed_for_a_day_not_played_is_not_used_up(first):
    printed = go_on(first, day=3, visited=AWAY).memory.printed
    assert {event.id for day in (1, 2) for event in first.sheets[day]} <= set(printed)
    assert set(printed.values()) == {1, 2}


def test_a_referees_own_event_is_used_up_by_a_log_that_was_left(folder):
    (folder / "mishaps.md").write_text("".join(f"{n}. Mishap {n}\n" for n in range(1, 41)))
    first = first_of(folder, ["0103"], days=6, tables=[{"file": "mishaps.md", "use": "scout", "mode": "replace"}])
    second = go_on(first, day=7, visited=[])
    before, after = ({it.text for it in entries(one, "event") if "Mishap" in it.text} for one in (first, second))
    assert before and after and before.isdisjoint(after)


def test_a_hex_number_without_its_quotes(first, tmp_path):
    (tmp_path / "next.toml").write_text("[now]\nvisited = [0203, 0202]")
    assert "hex numbers in quotes" in refusal(api.load_plan, tmp_path / "next.toml", after=first)


def test_the_odds_are_from_where_the_party_stands(first):
    def odds(**now):
        return api.odds(api.make_plan({"days": 3, "now": now}, after=first), after=first, trials=20)

    near = odds(day=9, visited=["0102", "0303", "1103"], chart="good", prepared="scout")
    assert (near.first_day, list(near.arrived_by_day), near.median_day) == (9, [9, 10, 11], 9)
    assert not {"Get a good map", "Prepare the Scout"} & {help.change for help in near.helps}
    assert "Prepare the Guide" in {help.change for help in near.helps}
    assert odds(day=9, visited=["0102", "1103"]).arrived_by_day[11].value == 0  # the first stop is still ahead
