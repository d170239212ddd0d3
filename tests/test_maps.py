"""The maps that the documents draw: their geometry, what the referee's carries, and what the players' must not."""

from dataclasses import replace
from itertools import pairwise
from unittest.mock import patch

import pypdfium2
import pytest
from document_maps import CLIMATES, PRINTINGS, journey_on, maps_in
from map_faults import faults_of
from pdfs import PAPERS, Pdf, check_finish, solid
from support import plan_of

from generator import api
from generator.documents.common.maps import players_map, referee_map, referee_maps
from generator.documents.common.marks import marks_of, with_landmarks
from generator.drawing.data import HexMark
from generator.drawing.layout import lay_out
from generator.press.options import Options
from generator.travel.atlas import Atlas

PLACES = [
    {"hex": "0710", "name": "Gullwick", "kind": "town", "notes": "The reeve is a smuggler."},
    {"hex": "1208", "name": "Owl Tower", "kind": "tower"},
    {"hex": "0909", "name": "Quince Barrow", "kind": "barrow"},
    {"hex": "1010", "name": "Zealots Hole", "kind": "cave", "hidden": True},
]


def journey(chart="regional", seed="maps"):
    route = {"stops": ["Gullwick", "Owl Tower"]}
    return api.roll(plan_of(seed=seed, days=2, places=PLACES, route=route, outfit={"chart": chart}))


def page_of(journey, format="pdf", **options):
    [page] = api.render(journey, "players-map", format=format, options=Options(**options)).files.values()
    return page


def at_dawn(journey, **state):
    first = replace(journey.days[0], dawn=replace(journey.days[0].dawn, **state))
    return replace(journey, days=[first, *journey.days[1:]])


def having_found(journey, **memory):
    return replace(journey, memory=replace(journey.memory, **memory))


@pytest.mark.parametrize("number", range(len(PRINTINGS)))
def test_the_documents_maps_have_no_fault(number):
    maps = maps_in(journey_on("faultless", CLIMATES[number + 2], pointy=number % 2 == 1), PRINTINGS[number])
    assert len(maps) >= 4
    assert [fault for map in maps for fault in faults_of(map)] == []


def test_marks_follow_the_ground(tmp_path):
    hexes = ["0101 forest", "0102 grass tower", "0103 grass", "0104 grass", "0105 forest", "0106 grass", "0107 grass"]
    (tmp_path / "map.txt").write_text("\n".join([*hexes, "0108 grass", "0107-0108 road"]))
    plan = plan_of(tmp_path, route={"map": "map.txt"})
    spot = Atlas(plan.land, plan.rules).spot
    assert [marks_of(spot(hex), plan.rules) for hex in ("0101", "0104", "0105", "0106")] == [
        HexMark(-1, 1, True, "F", wild=True),
        HexMark(ground="P", wild=True),
        HexMark(-1, ground="F", wild=True),
        HexMark(bearings=True, ground="P"),
    ]
    assert marks_of(with_landmarks(spot("0104"), "0104", ["0105"]), plan.rules) == HexMark(0, 1, True, "P", wild=True)


def test_the_referees_map_has_every_path_site_seat_and_found_landmark():
    trip = having_found(journey(), landmarks={"0303": "the Split Oak"})
    land = trip.plan.land
    map = referee_map(trip, land.terrain, 186, 200, 1)
    footpaths = Atlas(land, trip.plan.rules).footpaths
    paths = {(hex, land.grid.neighbours(hex)[n]) for hex in land.terrain for n in footpaths.sides(hex)}
    rivers = {frozenset(pair) for way in land.ways if way.kind == "river" for pair in pairwise(way.hexes)}
    others = set(map.paths) - paths
    assert paths <= set(map.paths) and others and all(frozenset(pair) in rivers for pair in others)
    district = trip.stocker.district("0710")
    assert {hex for hex, place in map.places.items() if place.hidden} == {"1010", *district.sites}
    assert {hex for hex, place in map.places.items() if place.seat} == {power.seat for power in district.powers}
    assert all(map.marks[hex].landmark for hex in land.grid.within(["0303"], 1) if hex in map.marks)


@pytest.mark.parametrize("scale", [1, 1.4])
def test_too_many_hexes_for_one_map_come_in_pieces_that_can_be_played(scale):
    trip = journey()
    maps = referee_maps(trip, list(trip.plan.land.terrain), 186, 200, scale)
    assert all(any(hex in map.window for map in maps) for hex in trip.plan.land.terrain)
    assert min(lay_out(map).radius for map in maps) >= 6 * scale


@pytest.mark.parametrize(
    ("chart", "shown"),
    [("none", ["Gullwick"]), ("regional", ["Gullwick", "OwlTower"]), ("good", ["Gullwick", "OwlTower", "Quince"])],
)
def test_the_players_map_shows_their_chart_and_no_secret(chart, shown):
    trip = journey(chart)
    district = trip.stocker.district("0710")
    secrets = ["Zealots", "smuggler", "hidden site", "a power", "true route", "seed maps"]
    secrets += [site.name for site in district.sites.values()] + [power.row.name for power in district.powers]
    text = solid(Pdf(page_of(trip)).text)
    assert [name for name in ("Gullwick", "OwlTower", "Quince") if name in text] == shown
    body = page_of(trip, "html").decode().partition("<body>")[2]
    assert [secret for secret in secrets if solid(secret) in text or secret in body] == []
    assert not any(f"ink-{ink}" in body for ink in ("true", "believed", "path", "mark", "badge"))
    assert ("ink-terrain" in body) == (chart != "none")


@pytest.mark.parametrize("chart", ["none", "good"])
def test_the_players_map_is_the_same_wherever_a_lost_party_is(chart):
    trip = journey(chart)
    lost = having_found(at_dawn(trip, hex="1010", steps_astray=3), discovered=("1010",), landmarks={"0910": "an oak"})
    assert players_map(lost, 186, 240, 1) == players_map(trip, 186, 240, 1)


def test_a_site_that_was_found_on_an_earlier_journey_is_on_the_players_map():
    assert "Zealots" in Pdf(page_of(having_found(journey(), discovered=("1010",)))).text


def test_what_is_found_on_this_journey_is_not_on_the_players_map():
    plan = plan_of(days=4, places=PLACES, route={"stops": ["1010"]}, orders=[{"do": "search"}])
    trip = api.roll(plan)
    assert "1010" in trip.known.discovered
    map = players_map(trip, 186, 240, 1)
    assert "Zealots Hole" not in [place.name for place in map.places.values()] and not map.landmarks


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_players_map_is_one_page_with_its_title_scale_north_and_legend(paper, large_print):
    pdf = Pdf(page_of(journey("good"), paper=paper, large_print=large_print))
    check_finish(pdf, PAPERS[paper])
    [page] = pdf.pages
    assert all(solid(words) in solid(page.text) for words in ("A Journey", "A hex is 10 km", "N", "start or stop"))


def test_our_paths_print_as_weasyprint_would_print_them():
    def picture():
        return pypdfium2.PdfDocument(page_of(journey()))[0].render(scale=2, grayscale=True).buffer

    quick = bytes(picture())
    with patch("generator.press.quick_paths._OUR_PATH") as pattern:
        pattern.fullmatch.return_value = None
        usual = bytes(picture())
    assert pattern.fullmatch.called
    assert max(abs(one - other) for one, other in zip(quick, usual, strict=True)) < 64
