"""The tables, and the odds before any die is rolled."""

import re
from importlib import import_module
from operator import attrgetter

import pytest
from support import ROOT, member, plan_of
from texts import AMOUNTS, BAD, COURSE, FORAGE, HIDES_LANDMARKS, ROLES, SCORES, STATS, WEATHER, WEATHER_ROW

from generator.problems import Report
from generator.rules.assemble import assemble_rules
from generator.rules.built_in import tables_in
from generator.rules.house import HouseTables
from generator.rules.odds import course_odds, role_odds

RULES = assemble_rules(HouseTables())
MOXIMILLIAN = member("Moximillian", *ROLES, str=9, dex=13, con=8, int=11, wis=13, cha=12)


def skills(character):
    (one,) = plan_of(party=[character]).party
    return [one.skill(RULES, role) for role in ROLES]


def test_the_score_table():
    assert {score: RULES.score_modifier(score) for score in SCORES} == SCORES


def test_each_role_sums_its_two_stats():
    assert {role: RULES.role(role).stats for role in ROLES} == STATS


def test_moximillian():
    assert skills(MOXIMILLIAN) == [0, 0, 2, 1]
    assert role_odds(RULES, "look-out", 2, False, ["spoor", "alarms"], ["camp-watch"]).target == 4


def test_stats_may_be_5e_scores_or_modifiers():
    assert skills(member("Al", dex=12, con=9, int=20, wis=14, stats="5e")) == [0, 1, 3, 7]
    assert skills(member("Al", dex=3, con=-1, int=0, wis=1, stats="modifiers")) == [2, 0, 4, 1]


@pytest.mark.parametrize("id", AMOUNTS)
def test_role_modifiers_are_wanderlusts(id):
    for role in ROLES:
        odds = role_odds(RULES, role, 3, False, [id], list(RULES.modifiers.occasions))
        assert odds.target == 3 + AMOUNTS[id][role]


@pytest.mark.parametrize(
    ("skill", "in_force", "target"),
    [
        (-2, ["peaceful"], 0),  # the negative sum is kept, so +1 does not lift it off the floor
        (-1, ["peaceful", "rumours"], 1),
        (6, [], 5),
        (6, ["rain"], 5),  # the cap comes last
        (5, ["rain", "low-light", "war"], 1),
        (1, ["storm"], 0),
    ],
)
def test_modifiers_stack_and_then_the_sum_is_clamped(skill, in_force, target):
    odds = role_odds(RULES, "scout", skill, False, in_force)
    assert (odds.base, odds.target) == (skill, target)


@pytest.mark.parametrize(
    ("role", "skill", "in_force", "base", "target"),
    [
        ("scout", -3, [], 4, 4),
        ("scout", 5, [], 5, 5),
        ("scout", 1, ["rumours"], 4, 4),
        ("scout", 4, ["rumours"], 4, 5),
        ("look-out", 2, ["alarms"], 4, 4),
        ("look-out", 2, ["spoor"], 4, 5),
        ("guide", 0, ["moderate-visibility"], 4, 2),
    ],
)
def test_preparation_replaces_a_lower_skill_with_its_rumours_and_alarms(role, skill, in_force, base, target):
    odds = role_odds(RULES, role, skill, True, in_force, ["camp-watch"])
    assert (odds.base, odds.target) == (base, target)


@pytest.mark.parametrize(
    ("in_force", "edge"),
    [
        (["plague"], "disadvantage"),
        (["containers", "all-prepared"], "advantage"),
        (["containers", "all-prepared", "plague"], None),
    ],
)
def test_any_disadvantage_cancels_any_advantage(in_force, edge):
    assert role_odds(RULES, "quartermaster", 2, False, in_force, ["supplies"]).edge == edge


def test_the_weather_table():
    kinds = RULES.weathers
    assert RULES.climate.rolls == WEATHER
    assert {id for id in kinds if kinds[id].bad} == BAD
    assert {id for id in kinds if kinds[id].hides_landmarks} == HIDES_LANDMARKS
    assert {id: kinds[id].row for id in kinds if kinds[id].row} == WEATHER_ROW


@pytest.mark.parametrize(
    ("id", "words"),
    {
        "blizzard": "cold save −4",
        "sleet": "passive perception −2",
        "hail": "save 1d6",
        "fog": "encounter 2d10",
        "drizzle": "fire save +1",
        "windy": "gas save +1",
        "smog": "gas save −1",
        "heat-wave": "heat save −4",
        "storm": "passive perception −2",
        "tornado": "save one random",
    }.items(),
)
def test_weather_effects_for_the_host_game(id, words):
    printed = (RULES.weathers[id].effect + RULES.weathers[id].harm).lower()
    assert [word for word in words.split() if word not in printed] == []


def test_wanderlusts_effects_for_the_host_game():
    assert "1d4" in RULES.role_modifiers["hail"].harm
    assert "morale" in RULES.role_modifiers["rain"].note


def test_the_course_modifiers():
    assert {id: 5 - course_odds(RULES, RULES.course.needs, [id]).target for id in RULES.course.modifiers} == COURSE


def test_the_checklists_keep_reduxs_steps_in_order():
    referee, anyone, everyone = "Referee", "Anyone", "Everyone"
    encounter = ["Guard", everyone, "Timekeeper"]
    assert {
        name: [step.who for step in steps if not step.source] for name, steps in RULES.procedures.procedures.items()
    } == {
        "Travelling": [referee, "Caller", anyone, referee, everyone, "Mapper", *encounter, "Caller"],
        "Resting": ["Quartermaster", "Note-taker", anyone, "Caller", anyone, *encounter, anyone, everyone, "Caller"],
        "Searching": ["Caller", anyone, *encounter, referee, "Timekeeper", "Note-taker", "Caller", everyone, "Caller"],
    }


def test_table_jobs_are_paired_with_roles():
    assert [set(RULES.role(role).jobs) for role in ROLES] == [
        {"Caller"},
        {"Mapper", "Note-taker"},
        {"Guard"},
        {"Quartermaster", "Timekeeper"},
    ]


@pytest.mark.parametrize(
    ("preset", "switches"),
    {
        "standard": ("carry-over", False, 0, False, True, "all"),
        "strict": ("fresh", True, 0, False, True, "all"),
        "gentle": ("daily", False, 1, True, False, "role"),
    }.items(),
)
def test_the_presets(preset, switches):
    named = attrgetter("weather", "dark_watch", "lowest_check", "six_holds_course", "road_check", "failure_ends")
    assert named(plan_of(rules={"preset": preset}).rules.switches) == switches


@pytest.mark.parametrize("climate", tables_in("climates"))
def test_every_climate_passes_the_audit_and_says_whose_it_is(climate):
    report = Report()
    assert assemble_rules(HouseTables(report=report), climate).climate.source == (
        "Redux" if climate == "redux" else "Waybook"
    )
    assert not report.problems


def test_the_rules_page_has_the_table_of_foraging():
    page = (ROOT / "docs/reference/rules.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| ([\w, ]+) \|((?: \d \|){5})$", page)
    faces = {names: tuple(map(int, re.findall(r"\d", cells))) for names, cells in rows}
    assert {name: needs for names, needs in faces.items() for name in names.lower().split(", ")} == FORAGE


def test_every_file_and_function_in_the_rules_page_exists():
    page = (ROOT / "docs/reference/rules.md").read_text("utf-8")
    places = re.findall(r"`([\w/-]+\.(?:py|toml|md|html))(?::([\w.]+))?`", page)
    assert len(places) > 60
    for path, name in places:
        if path.endswith(".py") and not path.startswith("tests/"):
            module = import_module("generator." + path.removesuffix(".py").replace("/", "."))
            assert callable(attrgetter(name)(module)), f"{path}:{name}"
        else:
            assert name in (ROOT / path).read_text("utf-8"), f"{path}:{name}"
