"""A sample of scripts/sweep_country.py, and proof that its checks can fail."""

from collections import Counter
from copy import deepcopy

import pytest
from sweep import fitness, secrecy
from sweep.truths import World, rows
from sweep_country import CLIMATES, Sweep, journey_file, record_of

from generator import make_plan, roll


@pytest.fixture(scope="module")
def sweep():
    sweep = Sweep()
    for seed, climate in enumerate(CLIMATES):
        sweep.visit(seed, climate, with_pages=seed in (1, 3, 6))  # each chart, and both Markdown and HTML
    return sweep


def test_the_country_holds_together(sweep):
    assert sweep.faults == []
    assert min(sweep.tally()[what] for what in ("rows", "links", "rumours", "pages")) > 30


def test_the_shares_of_each_tone():
    sweep = Sweep()
    for seed, climate in enumerate(CLIMATES):
        for tone in ("mixed", "wry", "grim"):
            file = journey_file(seed, climate, tone) | {"days": 45, "route": {}}
            world = World(record_of(roll(make_plan(file))), climate, file["world"].get("season"))
            assert list(fitness.of_the_days(world, sweep.tallies.setdefault(tone, Counter()))) == []
    assert list(sweep.shares_amiss()) == []


@pytest.fixture(scope="module")
def journey():
    return roll(make_plan(journey_file(1, "summer", "mixed")))


@pytest.fixture
def record(journey):
    return record_of(journey)


def faults(check, record):
    return " ".join(check(World(record, "summer", None), Counter()))


def test_it_finds_a_row_out_of_season_and_an_open_slot(record):
    entries = (entry for block in record["days"][0]["blocks"] for entry in block["entries"])
    event = next(entry for entry in entries if entry["kind"] == "event")
    event |= {"id": next(id for id, row in rows().items() if "winter" in row.get("needs", ())), "text": "Ask {man}."}
    assert "'winter'" in faults(fitness.of_the_days, record)
    assert "has {man}" in faults(fitness.of_the_days, record)


def test_it_finds_a_link_and_a_rumour_to_nowhere(record):
    places = record["stock"]["districts"]["0101"]["places"].values()
    village = next(place for place in places if place["rumours"])
    village["link"] = village["rumours"][0]["about"] = "9999"
    assert faults(fitness.of_the_places, record).count("9999") == 2


def test_it_finds_a_secret_on_a_page(journey, record):
    leaky = deepcopy(record)
    leaky["stock"]["districts"]["0101"]["sites"]["0101"] = {"name": "Crane Tower"}
    assert "has a hidden site: Crane Tower" in " ".join(secrecy.of_the_pages(journey, leaky, Counter(), markdown=True))
