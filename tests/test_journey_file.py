import contextlib
import re
import tomllib

import pytest
from commands import entries, plain_map, refusal, write_journey
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROLES, ROOT, four, member, plan_of

from generator import WaybookError, load_plan, roll
from generator.plan import file as shape

T, R, S = "travel", "rest", "search"


def test_only_the_party_is_required(tmp_path):
    (tmp_path / "j.toml").write_text('[[party]]\nname = "Al"\ndex = 9\ncon = 9\nint = 9\nwis = 9')
    journey = roll(load_plan(tmp_path / "j.toml"))
    assert (len(journey.days), journey.outcome) == (14, "out-of-days")
    assert journey.seed
    assert list(journey.plan.party[0].roles) == ROLES


def test_a_number_and_its_text_are_one_seed():
    assert roll(plan_of(seed=7, days=2)) == roll(plan_of(seed="7", days=2))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"titel": "x"}, 'unknown key "titel". Did you mean "title"?'),
        ({"outfit": {"gear": ["compas"]}}, 'outfit, gear: unknown gear "compas". Did you mean "compass"?'),
        ({"party": [member("Al", "scuot")]}, 'unknown role "scuot". Did you mean "Scout"?'),
        ({"party": [{"name": "Al", "dex": 9, "con": 9, "int": 9}]}, r"party 1 \(Al\): wis is missing"),
        ({"party": []}, "there is no party"),
        ({"route": {"stops": ["0305", "9999"]}}, '"9999" is off the map'),
        ({"route": {"stops": ["0305", 3.1]}}, "in quotes"),
        ({"route": {"gear": []}}, r"belongs under \[outfit\]"),
        ({"route": {"pace": 5}}, 'route, pace: "5"'),
        ({"days": True}, 'days: "True"'),
        ({"days": 3651}, "3650"),
        ({"outfit": {"chart": ""}}, "outfit, chart"),
        ({"title": "a\0b"}, "control characters"),
        ({"party": [member(f"No. {n}") for n in range(51)]}, "limit of 50"),
        ({"orders": [{"day": 2}]}, "orders 1: nothing is ordered"),
        ({"orders": [{"days": [], "do": "rest"}]}, "days is empty"),
        ({"orders": [{"day": 2, "do": "rest"}, {"day": 2, "do": "search"}]}, "day 2 has its orders already"),
        ({"orders": [{"blocks": [T, T, T, T, T, R]}]}, "at least 2 are rest"),
        ({"places": [{"name": "X"}]}, 'has no "hex"'),
    ],
)
def test_a_fault_is_named_with_its_file(keys, said):
    assert re.search(rf"journey\.toml.*{said}", refusal(plan_of, **keys))


def test_all_problems_come_at_once():
    party = [member("Al", "gide"), {**member("Bo"), "dexterity": [1]} | {"x": 1}]
    del party[1]["dex"]
    said = refusal(plan_of, days="soon", outfit={"gear": ["dgos"]}, route={"stops": ["9999"]}, party=party)
    for value in ("soon", "dgos", "9999", "gide", "party 2, dex", '"x"'):
        assert value in said


def test_a_stop_beyond_water_is_named(tmp_path):
    (tmp_path / "m.txt").write_text('0101 grass\n0102 water\n0103 grass "Isle"')
    said = refusal(plan_of, tmp_path, route={"map": "m.txt", "stops": ["0101", "Isle"]})
    assert "0103 (Isle) cannot be reached" in said


def test_keys_and_words_may_be_typed_any_way():
    typed = plan_of(Outfit={"GEAR": "Compass, bell traps", "Prepared": ["Look out"]})
    assert (typed.gear, typed.prepared) == (("compass", "alarms"), ("look-out",))


def test_orders():
    orders = [{"day": day, "do": do} for day, do in enumerate(["rest", "search", "night-march", "take-stock"], 1)]
    plan = plan_of(orders=[*orders, {"push": "scout"}], route={"pace": 2})
    assert [list(plan.orders_for(day).blocks) for day in range(1, 6)] == [
        [R] * 6, [S, S, R, R, R, R], [R, R, R, R, T, T], [R] * 6, [T, T, R, R, R, R],
    ]  # fmt: skip
    assert plan.orders_for(4).take_stock
    assert plan.orders_for(2).push == plan.orders_for(9).push == ("scout",)


def test_what_cannot_take_effect_is_pointed_out():
    notices = " ".join(roll(plan_of(days=1, party=four()[1:], orders=[{"day": 5, "do": "rest"}])).plan.notices)
    assert "Nobody is the Scout" in notices
    assert "day 5 lie past the day limit" in notices


def test_land_has_its_own_seed_unless_there_is_a_map(tmp_path):
    assert plan_of(seed="a", world={"land": "b"}).land == plan_of(seed="b").land != plan_of(seed="a").land
    plain_map(tmp_path / "m.txt")
    assert "world, land" in refusal(plan_of, tmp_path, route={"map": "m.txt"}, world={"land": "b"})


def test_a_place_put_over_another_keeps_what_it_does_not_give(tmp_path):
    plain_map(tmp_path / "m.txt", more='0202 grass town "Old"')
    plan = plan_of(tmp_path, route={"map": "m.txt"}, places=[{"hex": "0202", "name": "New"}])
    assert (plan.land.places["0202"].name, plan.land.places["0202"].kind) == ("New", "town")
    assert "New (town) takes the place of Old (town)" in plan.notices[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows(tmp_path, encoding):
    path = tmp_path / "j.toml"
    write_journey(path, title="Zoë’s road")
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert load_plan(path).title == "Zoë’s road"


SECTIONS = {
    "route": shape.Route, "outfit": shape.Outfit, "world": shape.World, "rules": shape.RuleChoices, "now": shape.Now,
    "party": shape.Member, "places": shape.NewPlace, "orders": shape.Order, "tables": shape.OwnTable,
}  # fmt: skip
KEYS = [(section, key) for section, model in SECTIONS.items() for key in model.model_fields]
JUNK = ["", "x", "0305", "scout", 0, -1, 3, 10**12, 1.5, True, [], ["x"], [[]], {"x": 1}]


@settings(max_examples=60)
@given(st.sampled_from(KEYS), st.sampled_from(JUNK))
def test_any_value_anywhere_rolls_or_is_refused(where, value):
    section, key = where
    with contextlib.suppress(WaybookError):
        assert roll(plan_of(days=1, **{section: (member("Al") if section == "party" else {}) | {key: value}})).days


def test_the_manual_has_every_key_and_its_example_rolls():
    page = (ROOT / "docs/reference/journey-file.md").read_text("utf-8")
    assert [key for _, key in KEYS if f"`{key}`" not in page] == []
    assert entries(roll(plan_of(**tomllib.loads(re.search("```toml\n(.*?)```", page, re.S)[1]))), "move")
