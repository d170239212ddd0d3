"""The gamebook's game: a sample of scripts/sweep_gamebook.py, proof that its checks can fail, and awkward maps."""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest
from support import member, plan_of
from sweep.gamebook_dice import faults_of_the_dice
from sweep.gamebook_text import read_book
from sweep.gamebook_walk import Walk
from sweep_gamebook import Sweep, journey_for, printed

from generator import WaybookError, render, roll, with_gamebook
from generator.rules.book import ROLES
from generator.travel.log import Check, Found
from generator.travel.throws import Throws

sample = cache(journey_for)
SEEDS = range(7)  # every example, and two that roam
OWN_MAP = 4


@pytest.fixture(scope="module")
def sweep():
    sweep = Sweep()
    for seed in SEEDS:
        sweep.visit(sample(seed), plays=30)
    return sweep


def test_the_printed_books_hold_together(sweep):
    assert sweep.faults == []
    assert len(sweep.figures["routes"]) == len(SEEDS)
    assert all(8 <= places <= 12 for places in sweep.figures["places between start and goal"])


def test_thought_does_better_than_chance(sweep):
    at_random = fmean(sweep.figures["at random: best"])
    assert 0.05 < at_random < 1 / 3
    assert fmean(sweep.figures["heeding the hints: best"]) > 2 * at_random
    assert 0.1 < fmean(sweep.figures["at random: late"]) < 0.6
    assert 0.1 < fmean(sweep.figures["at random: goes hungry"]) < 0.7


def test_the_road_is_slow_and_safe_and_the_short_cut_is_neither(sweep):
    mean = {name: fmean(figures) for name, figures in sweep.figures.items()}
    assert mean["hexes a day, short-cut"] > mean["hexes a day, road"]
    assert mean["lost as rolled, short-cut"] > mean["lost as rolled, road"] == 0
    assert mean["legs that take as long as their hint allows"] > 0.85
    assert mean["days hinted, country"] == pytest.approx(mean["days taken, country"], abs=0.25)


@pytest.mark.parametrize(
    ("pattern", "damage", "fault"),
    [
        (r"Now turn to \d+", "Now turn to 999", "jumps to a missing 999"),
        (r"Now turn to \d+", "Now turn to 1", "there is a loop"),
        (r"\n## The dice\n", "\n## {next}\n\n**The end.** Late.\n\n## The dice\n", "cannot be reached"),
        (r"If you are at [^,]+,", "If you are at Nowhere,", "is never true"),
        (r"\*\*Mark 1 day\.", "**Tick ZEBRA. Mark 1 day.", "ticks ZEBRA"),
        (r"\*Next day\.\*", "On day 3,", "says “day 3”"),
    ],
)
def test_the_walk_finds_damage(pattern, damage, fault):
    book = printed(sample(0))
    front, first, rest = book.text.partition("\n## 1\n")
    damaged = re.sub(pattern, damage.format(next=len(book.sections) + 1), rest, count=1)
    assert any(fault in found for found in Walk(read_book(front + first + damaged)).faults)


def test_a_fudged_check_is_found():
    book = printed(sample(0))
    record = json.loads(render(sample(0), format="json").files["journey.json"])
    fudged = replace(book, dice=book.dice.replace(" failed.", " passed.", 1))
    assert [fault for fault in faults_of_the_dice(fudged, record) if "does not work out" in fault]


def test_each_leg_is_on_dice_addressed_by_the_leg():
    journey = sample(0)
    courses = 0
    for leg in journey.gamebook.legs:
        kind = "short cut" if leg.manner == "short-cut" else "leg"
        throws = Throws(f"{journey.seed} {kind} {' '.join(leg.line)}")
        for day in leg.days:
            for block in day.blocks:
                for check in (it for it in block.entries if isinstance(it, Check) and it.check == "course"):
                    assert check.faces == (throws.die("course", day.number, block.number),)
                    courses += 1
    assert courses > 50


def test_a_leg_runs_from_dawn_to_dawn_and_ends_where_the_party_knows_itself_to_be():
    strays = 0
    for book in (sample(seed).gamebook for seed in SEEDS):
        for leg in book.legs:
            blocks = [block for day in leg.days for block in day.blocks]
            there = blocks[[block.hex for block in blocks].index(leg.end) :]
            assert (leg.days[0].dawn.hex, blocks[-1].hex, blocks[-1].lost) == (leg.origin, leg.end, False)
            assert len(blocks) % 6 == 0 or leg.end == book.waypoints[-1].hex
            if leg.end != leg.target:
                strays += 1
                assert any(isinstance(entry, Found) for block in there for entry in block.entries)
            else:
                assert {block.activity for block in there[1:]} <= {"rest"}
    assert strays


def test_rations_are_the_meals_and_the_losses_of_the_leg():
    journey = sample(0)
    book = journey.gamebook
    wild = [leg for leg in book.legs if leg.toll.after_refill is None and not book.waypoint(leg.end).settlement]
    for leg in wild:
        changes = [it.change for day in leg.days for it in day.entries if it.kind == "supplies" and it.change < 0]
        assert leg.toll.rations * journey.plan.mouths == -sum(changes)
    assert len(wild) > 5


def test_without_stops_the_goal_is_a_place_twelve_to_fifteen_hexes_off():
    journey = sample(0)
    start, *_, goal = journey.gamebook.waypoints
    assert not journey.plan.stops and goal.hex in journey.plan.land.places
    assert 12 <= journey.plan.land.grid.distance(start.hex, goal.hex) <= 15


def test_a_referees_own_places_are_used():
    names = [waypoint.name for waypoint in sample(OWN_MAP).gamebook.waypoints]
    assert (names[0], names[-1]) == ("Alder Cross", "Heron Keep")
    assert {"Eelby", "Saint Orla's Well"} <= set(names)


def test_more_words_than_a_small_spread_holds_lie_between_any_two_endings():
    for seed in SEEDS:
        words = [len(section.text.split()) for section in printed(sample(seed)).sections.values()]
        endings = [index for index, section in enumerate(sample(seed).gamebook.sections) if section.tells_the_end]
        assert min(sum(words[earlier:later]) for earlier, later in pairwise(endings)) > 600


def test_the_best_ending_is_reached_only_by_a_roll():
    book = printed(sample(0))
    best = {number for number, section in book.sections.items() if "best ending" in section.ending}
    ways_in = [line for it in book.sections.values() for line in (*it.options, *it.turns) if best & set(line.to)]
    assert len(ways_in) == 4 and all("Roll a d6" in line.text for line in ways_in)


def test_a_roll_that_differs_from_the_skill_says_why():
    reasons = set()
    for journey in map(sample, SEEDS):
        rules = journey.plan.rules
        called = {persona.name: persona.called for persona in journey.gamebook.personas}
        skills = {
            (called[one.name], rules.role(role).name): min(5, max(2, one.skill(rules, role)))
            for one in journey.plan.party
            for role in ROLES
        }
        rolls = re.findall(r"Roll for ([^,]+), as ([\w-]+)(?:, ([a-z ]+))?: on (?:a )?(\d)", printed(journey).text)
        for who, role, reason, needs in rolls:
            assert int(needs) - skills[who, role] == {"": 0, "with warning": 1, "taken by surprise": -1}[reason]
            reasons.add(reason)
    assert len(reasons) == 3


def test_every_errand_that_has_a_goal_has_a_quest_of_its_own():
    lore = sample(0).plan.tables.lore
    assert {errand.id for errand in lore.errands if errand.bound} == {quest.errand for quest in lore.quests} - {""}
    assert all("{day}" in quest.deadline and "{place}" in quest.lead for quest in lore.quests)


def book_on(folder, columns, rows, stops, is_water=lambda column, row: False, **file):
    hexes = [(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
    lines = (f"{column:02}{row:02} {'water' if is_water(column, row) else 'grass'}" for column, row in hexes)
    (folder / "map.txt").write_text("\n".join(lines))
    return with_gamebook(roll(plan_of(folder, days=1, route={"map": "map.txt", "stops": stops}, **file)))


def test_a_map_with_no_places_forks_at_landmarks(tmp_path):
    journey = book_on(tmp_path, 14, 9, ["0105", "1405"])
    walk = Walk(printed(journey))
    assert walk.faults == [] and len(walk.routes) >= 12
    assert {waypoint.feature for waypoint in journey.gamebook.waypoints} == {"landmark"}


def test_a_defile_has_no_fork_and_says_so(tmp_path):
    with pytest.raises(WaybookError, match="there can be no fork between"):
        book_on(tmp_path, 1, 14, ["0101", "0114"])


def test_an_isthmus_forks_on_either_side(tmp_path):
    journey = book_on(tmp_path, 15, 9, ["0105", "1505"], lambda column, row: 6 <= column <= 10 and row != 5)
    walk = Walk(printed(journey))
    assert walk.faults == [] and len(walk.routes) >= 4


@pytest.mark.parametrize(
    ("stops", "notice"),
    [
        (["0503", "0703"], "so the gamebook is a short one"),
        (["0103", "0903", "0103"], "The gamebook ends at hex 0903"),
        (["0103", "3003"], "The gamebook ends at hex 1403"),
    ],
)
def test_a_goal_that_is_too_near_or_too_far_gets_a_notice(tmp_path, stops, notice):
    journey = book_on(tmp_path, 30, 5, stops)
    assert notice in " ".join(journey.gamebook.notices)
    assert Walk(printed(journey)).faults == []


def test_it_keeps_the_referees_secrets(tmp_path):
    places = [
        {"name": "Zeugma Vault", "hex": "0505", "kind": "cave", "hidden": True},
        {"name": "Mill", "hex": "0704", "kind": "village", "seen": "A wheel turns.", "notes": "Zeugma sleeps here."},
    ]
    journey = book_on(tmp_path, 12, 9, ["0105", "1205"], places=places)
    files = render(journey, ["gamebook"], format="md").files
    assert b"A wheel turns." in files["gamebook.md"]
    assert not [name for name, data in files.items() if b"Zeugma" in data]
    assert not [it for it in journey.gamebook.waypoints if journey.stocker.hidden_site(it.hex)]


def test_only_a_leg_that_is_rolled_can_be_too_slow_and_not_a_trial_for_its_hint(monkeypatch):
    journey = roll(plan_of(days=1, party=[member("Ash")], outfit={"chart": "none"}, seed="slow"))
    legs = with_gamebook(journey).gamebook.legs
    monkeypatch.setattr("generator.gamebook.legs.LONGEST", max(leg.outlook.most_days for leg in legs) - 1)
    assert with_gamebook(journey).gamebook.legs
    monkeypatch.setattr("generator.gamebook.legs.LONGEST", 1)
    with pytest.raises(WaybookError, match="takes over 1 days"):
        with_gamebook(journey)
