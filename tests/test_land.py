"""Generated land looks like country."""

from collections import Counter
from itertools import pairwise

import pytest
from support import plan_of
from texts import adjacent

from generator.land.model import spread

SETTLEMENTS = ("hamlet", "village", "town")


@pytest.fixture(scope="module", params=range(12))
def land(request):
    return plan_of(seed=request.param).land


def test_terrain_lies_in_bands(land):
    terrain = land.terrain
    alike = [terrain[hex] == terrain[near] for hex in terrain for near in land.grid.neighbours(hex) if near in terrain]
    shares = Counter(terrain.values())
    assert min(terrain) == "0101"
    assert sum(alike) / len(alike) > 0.6  # scattered at random, a quarter would be
    assert set(shares) == {"plains", "forest", "hills", "mountains", "swamp", "water"}
    assert max(shares.values()) < len(terrain) / 2


def test_every_hex_is_in_one_unbroken_region(land):
    assert sorted(hex for region in land.regions for hex in region.hexes) == sorted(land.terrain)
    for region in land.regions:
        assert len(spread(land.grid, region.hexes[0], region.hexes.__contains__)) == len(region.hexes) > 1


def test_regions_places_and_rivers_have_names_of_their_own(land):
    rivers = [way for way in land.ways if way.kind == "river"]
    names = [named.name for named in (*land.regions, *land.places.values(), *rivers)]
    assert all(names)
    assert len(set(names)) == len(names)


def test_settlements_sites_and_landmarks_stand_apart_on_dry_land(land):
    kinds = {place.kind for place in land.places.values()}
    assert kinds >= set(SETTLEMENTS)
    assert kinds & {"tower", "peak"}
    assert kinds & {"ruin", "shrine", "barrow", "cave", "stones"}
    assert all(land.terrain[hex] != "water" for hex in land.places)
    assert not any(adjacent(one, other) for one in land.places for other in land.places)


def test_dry_roads_join_all_the_settlements(land):
    roads = [way.hexes for way in land.ways if way.kind == "road"]
    assert all(adjacent(*step) for road in roads for step in pairwise(road))
    assert all(land.terrain[hex] != "water" for road in roads for hex in road)
    network = set(roads[0])
    for road in roads:
        assert not network.isdisjoint(road)
        network.update(road)
    assert network >= {hex for hex, place in land.places.items() if place.kind in SETTLEMENTS}


def test_rivers_run_from_the_mountains_to_a_lake_or_another_river(land):
    rivers = [way.hexes for way in land.ways if way.kind == "river"]
    wet = {hex for hex, terrain in land.terrain.items() if terrain == "water"}
    assert rivers
    for river in rivers:
        assert land.terrain[river[0]] == "mountains"
        assert all(adjacent(*step) for step in pairwise(river))
        assert [hex in wet for hex in river] == [False] * (len(river) - 1) + [True]
        wet.update(river)


def test_no_lake_keeps_a_party_from_its_stops(land, request):
    lake = min(hex for hex, terrain in land.terrain.items() if terrain == "water")
    plan = plan_of(seed=request.node.callspec.params["land"], route={"stops": ["1210", lake]})
    assert plan.land.terrain[lake] != "water"


def test_the_land_key_keeps_the_land_while_the_seed_changes():
    assert plan_of(seed=1).land == plan_of(seed=2, world={"land": 1}).land != plan_of(seed=2).land


def test_a_climate_brings_its_own_country():
    assert "tundra" in plan_of(world={"climate": "arctic"}).land.terrain.values()


def test_a_referees_place_keeps_its_hex_and_its_name_to_itself():
    name = next(iter(plan_of().land.places.values())).name
    places = plan_of(places=[{"name": name, "hex": "0101", "kind": "town"}]).land.places
    assert [hex for hex, place in places.items() if place.name == name] == ["0101"]


def test_a_place_on_top_of_generated_land_moves_nothing_else():
    before = plan_of().land
    noted = next(iter(before.places))
    bare = next(hex for hex, terrain in before.terrain.items() if terrain != "water" and hex not in before.places)
    entries = [{"hex": noted, "notes": "A secret."}, {"hex": bare, "name": "Mine", "kind": "town"}]
    after = plan_of(places=[entry | {"on_top": True} for entry in entries]).land
    assert (after.terrain, after.regions, after.ways) == (before.terrain, before.regions, before.ways)
    assert {hex: it.name for hex, it in after.places.items()} == {bare: "Mine"} | {
        hex: it.name for hex, it in before.places.items()
    }
    assert after.notes_on(noted) == "A secret."


def test_a_lake_between_stops_is_drained_unless_lakes_are_kept():
    before = plan_of().land
    dry = [hex for hex, terrain in before.terrain.items() if terrain != "water"]
    stops = next(
        [a, b] for a in before.places for b in dry if "water" in map(before.terrain.get, before.grid.line(a, b))
    )
    assert plan_of(route={"stops": stops}).land.terrain != before.terrain
    assert plan_of(route={"stops": stops, "keep_lakes": True}).land == before
