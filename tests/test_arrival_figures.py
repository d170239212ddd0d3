"""How long six hexes take. Run this file to measure the table in docs/reference/rules.md."""

from dataclasses import replace
from random import Random
from statistics import fmean, median

import pytest
from texts import ROLES, SCORES
from trips import field, plan_on, trip_of

from generator.plan.party import Character
from generator.travel.course import MISHAPS
from generator.travel.day import travel

ROWS = {
    "Road, prepared, regional map": (["0805-0811 road"], {"chart": "regional", "prepared": "all"}),
    "Cross-country, prepared, regional map": ([], {"chart": "regional", "prepared": "all"}),
    "Cross-country, unprepared, no map": ([], {"chart": "none"}),
}
# Forest and plain in bands three hexes deep, so that half the way is obscured, with one change of region.
FOREST = [f"{column:02}{row:02} forest" for column in range(1, 16) for row in range(1, 16) if (row - 5) // 3 % 2]


def figures(row, journeys, ground_check=True):
    """There by day 7, median days, slowest, share of marches that end astray, and events drawn a day."""
    ways, outfit = ROWS[row]
    land = field(*FOREST, *ways, columns=range(1, 16), rows=range(1, 16))
    plan = plan_on(land, {"stops": ["0805", "0811"]}, outfit=outfit, rules={"ground_check": ground_check})
    random = Random(1)
    logs = []

    def stats():
        return {stat: SCORES[sum(random.choices(range(1, 7), k=3))] for stat in ("dex", "con", "int", "wis")}

    for seed in range(journeys):
        party = tuple(Character(role, stats(), (role,)) for role in ROLES)
        trip = trip_of(replace(plan, party=party, land=replace(plan.land, seed=str(seed))), f"journey {seed}")
        trip.in_words = False
        logs.append(list(travel(trip, 100)))
    days, entries = [len(log) for log in logs], [entry for log in logs for day in log for entry in day.entries]
    events = sum(entry.kind == "event" and entry.id not in MISHAPS for entry in entries)
    lost = fmean(entry.hex != entry.believed_hex for entry in entries if entry.kind == "move")
    return sum(count <= 7 for count in days) / journeys, median(days), max(days), lost, events / sum(days)


# From a rough model of the same rules, made apart from the engine. Its parties do not notice wrong ground.
MODEL = dict(zip(ROWS, [(1, 3, 0, 2.0), (0.95, 4, 0.56, 2.2), (0.84, 5, 0.76, 2.7)], strict=True))


@pytest.mark.parametrize("row", ROWS)
def test_arrival_figures_are_near_the_models(row):
    by_day_7, days, lost, events = MODEL[row]
    measured = figures(row, 100, ground_check=False)
    assert measured[0] == pytest.approx(by_day_7, abs=0.1)
    assert measured[1] == pytest.approx(days, abs=1)
    assert measured[2] < 30
    assert measured[3] == pytest.approx(lost, abs=0.12)
    assert measured[4] == pytest.approx(events, abs=0.4)


if __name__ == "__main__":
    for row in ROWS:
        print("| {} | {:.0%} | {:g} | {} | {:.0%} | {:.1f} |".format(row, *figures(row, 3000)))
