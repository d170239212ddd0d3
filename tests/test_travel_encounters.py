"""Who is met: their number, reaction and distance, by day and night and by season; signs; and a power's agents."""

from dataclasses import replace

import pytest
from support import plan_of
from texts import SEASONS
from trips import field, plan_on, terms, trip_of, walk

from generator.rules.built_in import our_data
from generator.rules.meetings import sizes
from generator.travel.day import travel

RESTING = [{"do": "rest"}]
WOLVES = {"name": "wolves", "number": "2d6", "danger": "deadly", "like": "dogs", "wants": "Meat.", "sign": "Prints."}
WOLVES |= {"text": "{Count} by day.", "night": "{Count} by night.", "again": "{Count} again."}


def met(block=1, terrain="plains", **dice):
    """The meeting of a party that rests on ground where there are only wolves."""
    dice = {name.replace("_", " "): face for name, face in dice.items()} | {("encounter", 1, block): 1}
    copies = {f"encounters/{terrain}": WOLVES}
    file = {"land": field(terrain=terrain, rows=range(1, 3)), "route": {"stops": ["0401"]}, "orders": RESTING}
    return walk(dice=dice, copies=copies, **file).one(result="encounter")


@pytest.mark.parametrize(("dice", "expected"), [("1", (1, 1, 1)), ("d3+1", (2, 3, 4)), ("2d6", (4, 7, 10))])
def test_the_fewest_the_middling_and_the_most(dice, expected):
    assert sizes(dice) == expected


@pytest.mark.parametrize(("size", "number", "word"), [(1, 4, "Four"), (2, 7, "Seven"), (3, 10, "Ten")])
def test_a_meeting_says_how_many_and_how_dangerous(size, number, word):
    meeting = met(size=size)
    assert meeting["text"] == f"{word} by day."
    assert meeting["met"].items() >= {"number": number, "danger": "deadly", "like": "dogs", "wants": "Meat."}.items()


REACTIONS = {"hostile": (2, 3), "unfriendly": (4, 5), "wary": (6, 8), "curious": (9, 10), "friendly": (11, 12)}


@pytest.mark.parametrize(("reaction", "total"), [(name, total) for name in REACTIONS for total in REACTIONS[name]])
def test_reaction_is_2d6(reaction, total):
    faces = [total // 2, total - total // 2]
    meeting = met(reaction_first=faces[0], reaction_second=faces[1])["met"]
    assert (meeting["reaction"], meeting["reaction_faces"]) == (reaction, faces)


@pytest.mark.parametrize(
    ("where", "metres"),
    [({}, 70), ({"block": 4}, 70), ({"block": 5}, 21), ({"terrain": "forest"}, 21), ({"weather": "storm"}, 21)],
)
def test_distance_is_2d6_times_10_m_in_the_open_and_times_3_where_one_cannot_see(where, metres):
    assert met(distance_first=3, distance_second=4, **where)["met"]["metres"] == metres


def test_in_fog_an_encounter_starts_2d10_m_away():
    log = walk(days=40, orders=RESTING, dice={"encounter": 1, "weather": "fog"}, outfit={"rations": 40})
    metres = [meeting["metres"] for meeting in log.each("met", result="encounter")]
    assert 2 <= min(metres) < 5 and 17 < max(metres) <= 20
    assert sum(metres) / len(metres) == pytest.approx(11, abs=1)


def test_a_row_has_words_for_the_night_and_for_a_second_meeting():
    assert (met(block=4)["text"], met(block=5)["text"]) == ("Four by day.", "Four by night.")
    log = walk(orders=RESTING, dice={("encounter", 1, 1): 1, ("encounter", 1, 5): 1}, copies=only(WOLVES))
    assert log.each("text", result="encounter") == ["Four by day.", "Four again."]


def only(*rows):
    return {"encounters/plains": list(rows)}


def each_face(block, **file):
    """Who each face of the list's die brings, in one hex with no power near."""
    dice = {("meeting", day): day for day in range(1, 7)} | {("encounter", day, block): 1 for day in range(1, 7)}
    land = field(rows=range(1, 3))
    return walk(land=land, route={"stops": ["0401"]}, days=6, orders=RESTING, dice=dice, **file).all(result="encounter")


def test_the_list_is_rolled_on_a_d6_by_day_and_two_higher_after_dark():
    copies = only(*({"id": f"beast {n}"} for n in range(8)))
    day, night = each_face(1, copies=copies), each_face(5, copies=copies)
    assert [one["roll"] for one in day] == [f"No. {n}" for n in range(1, 7)]
    assert [one["roll"] for one in night] == [f"No. {n}" for n in range(3, 9)]
    assert [one["id"] for one in day[2:]] == [one["id"] for one in night[:4]]


@pytest.mark.parametrize(("tone", "dangerous"), [("wry", 1), ("mixed", 2), ("grim", 3)])
@pytest.mark.parametrize("block", [1, 5])
def test_the_tone_sets_how_many_in_six_are_risky_or_deadly(tone, dangerous, block):
    rows = [{"id": f"{danger} {n}", "danger": danger} for danger in ("harmless", "risky", "deadly") for n in range(8)]
    meetings = each_face(block, copies=only(*rows), world={"tone": tone})
    assert sum(one["met"]["danger"] != "harmless" for one in meetings) == dangerous


@pytest.mark.parametrize("season", SEASONS)
def test_lists_go_by_season_and_hour_and_people_keep_out_of_the_wild(season):
    rows = [{"id": f"{each} {n}", "needs": [each]} for each in SEASONS for n in range(6)]
    rows += [{"id": "owl", "needs": ["dark"]}, {"id": "lark", "needs": ["!dark"]}]
    rows += [{"id": "drover", "needs": ["!wild"], "folk": True}]
    for block, of_the_hour in ((1, "lark"), (5, "owl")):
        meetings = each_face(block, copies=only(*rows), world={"climate": season})
        assert len(meetings) == 6
        assert {one["id"].split()[0] for one in meetings} <= {season, of_the_hour}


def test_a_war_shows():
    of_war = {row["id"] for row in our_data("country/troubles")["rows"] if "war" in " ".join(row["needs"])}

    def listed(*circumstances):
        plan = plan_on(field(), world={"circumstances": list(circumstances)})
        return {row.id for row in trip_of(plan).stocker.wilds("0401", None).encounters}

    assert listed("war") & of_war
    assert not listed() & of_war


def test_a_sign_names_nobody_and_its_spoor_leads_to_what_left_it_and_is_then_spent():
    dice = {("encounter", 1, 1): 2, ("encounter", 1, 2): 1, ("encounter", 1, 3): 1, "meeting": 1, ("meeting", 1, 1): 3}
    log = walk(dice=dice, copies=only(*(WOLVES | {"id": f"beast {n}"} for n in range(8))))
    sign = log.one(result="sign")
    assert (sign["text"], sign["met"]) == ("Prints.", None)
    assert [id == sign["id"] for id in log.each("id", result="encounter")] == [True, False]
    assert terms(log.one(check="look-out")) == {}


def test_while_spoor_is_fresh_another_sign_adds_nothing():
    dice = {("encounter", 1, 1): 2, ("encounter", 3, 6): 2, ("encounter", 4, 1): 2}
    log = walk(days=4, orders=RESTING, dice=dice, copies=only(*({"id": f"beast {n}"} for n in range(8))))
    assert log.each("result", kind="encounter", face=2) == ["sign", "nothing", "sign"]


def test_spoor_does_not_bring_a_beast_of_the_day_out_at_night():
    dice = {("encounter", 1, 1): 2, ("encounter", 1, 5): 1, ("encounter", 2, 1): 1, "meeting": 4, ("meeting", 1, 1): 1}
    log = walk(days=2, orders=RESTING, dice=dice, copies=only(*({"id": f"beast {n}"} for n in range(8))))
    assert [id == log.one(result="sign")["id"] for id in log.each("id", result="encounter")] == [False, True]


def test_a_powers_agents_are_met_within_three_hexes_of_its_seat_and_nowhere_else():
    plan = plan_of(outfit={"rations": 99})
    powers = trip_of(plan).stocker.district("0101").powers
    agents = 0
    for power in powers:
        for day in travel(trip_of(replace(plan, start=power.seat), power.seat), 25):
            for block in day.blocks:
                near = [one.row.name for one in powers if plan.land.grid.distance(block.hex, one.seat) <= 3]
                for entry in block.entries:
                    if entry.kind == "encounter" and entry.met and entry.roll:
                        assert bool(entry.met.power) == (bool(near) and entry.roll in ("No. 5", "No. 6"))
                        assert entry.met.power in ("", *near)
                        agents += bool(entry.met.power)
    assert agents > 5
