"""Maps and pictures, judged by the SVG that is really written."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest
from support import plan_of
from svgs import FIGURES, Printed, closely, svg_of

from generator.drawing.artwork import Pen
from generator.drawing.data import HexMark, MapData, MapPlace, MapRoute, map_of
from generator.drawing.hexmap import draw_map
from generator.drawing.layout import pieces
from generator.drawing.legend import legend
from generator.drawing.names import Namer
from generator.drawing.pictures import landscape
from generator.drawing.windows import Window, window_about
from generator.hexes import Grid
from generator.land.model import Way, find_regions
from generator.rules.book import PlaceKind, Terrain

GRIDS = [Grid(pointy, shifted) for pointy in (False, True) for shifted in ("even", "odd")]
CLIMATES = ("summer", "arctic", "desert", "tropical", "winter")
PAGES = {"A4": (186, 250, 1), "A5": (124, 170, 1), "large print": (186, 250, 1.4)}


@cache
def country():
    return plan_of().rules.country


def bare(columns=5, rows=5, **more):
    window = Window(range(1, columns + 1), range(1, rows + 1))
    return replace(MapData(Grid(), window, country(), 186, 250, "seed"), **more)


@cache
def busy(seed, grid, page):
    """Generated land, laid on any grid, with all that a referee's map can have."""
    chance = Random(f"{seed} {grid} {page}")
    plan = plan_of(seed=str(seed), world={"climate": CLIMATES[seed % len(CLIMATES)]})
    land = plan.land
    left = chance.randrange(1, 15)
    top = chance.randrange(1, 10)
    window = Window(range(left, left + 9), range(top, top + 11))
    hexes = window.hexes(grid)
    width, height, scale = PAGES[page]
    data = map_of(land, plan.rules, window, width, height, str(seed))
    stops = [hex for hex in land.places if hex in window][:2]
    walk = joined(grid, [*stops[:1], *chance.sample(hexes, 2), *stops[1:]])
    return replace(
        data,
        grid=grid,
        title="Élan's Errand",
        scale=scale,
        theme=chance.choice(("wayside", "survey")),
        regions=[replace(region, name=f"Region {n}") for n, region in enumerate(find_regions(grid, land.terrain, str))],
        ways=[replace(way, hexes=joined(grid, way.hexes)) for way in land.ways],
        places={hex: replace(place, hidden=hex[-1] == "3", seat=hex[-1] == "4") for hex, place in data.places.items()},
        landmarks={chance.choice(hexes): "a split oak"},
        paths=[(hex, near) for hex in hexes for near in grid.neighbours(hex)[:3] if chance.random() < 0.44],
        marks={hex: HexMark(-1, chance.choice((0, 2)), chance.random() < 0.3) for hex in hexes[::2]},
        routes=[MapRoute("true", walk), MapRoute("believed", joined(grid, chance.sample(hexes, 2)))],
        badges={hex: str(day) for day, hex in enumerate(walk[2::3], 1)},
        stops=stops,
    )


def joined(grid, hexes):
    line = [hexes[0]]
    for hex in hexes[1:]:
        line += grid.line(line[-1], hex)[1:]
    return tuple(line)


def middle(data, art, hex):
    return complex(*data.grid.centre(hex)) * art.radius


def hex_at(data, art, point):
    return min(data.window.grown(1).hexes(data.grid), key=lambda hex: abs(middle(data, art, hex) - point))


@pytest.fixture(
    scope="module", params=[(seed, *case) for seed, case in enumerate([*product(GRIDS, PAGES)] * 2)], ids=str
)
def drawn(request):
    data = busy(*request.param)
    art = draw_map(data)
    return data, art, Printed(art)


def test_nothing_crosses_a_label_or_a_number(drawn):
    _, _, printed = drawn
    assert printed.crossings() == set()


def test_the_check_sees_a_line_through_a_number_or_a_label():
    art = draw_map(bare(places={"0303": MapPlace("tower", "Wolf Watch")}))
    clean = Printed(art)
    lines = [[writing.middle - 4j, writing.middle + 1j] for writing in (clean.labels[0], clean.figures[0])]
    spoiled = replace(art, inks=(*art.inks, Pen("stray", 0.1).draw(lines)))
    assert Printed(spoiled).crossings() == {("stray", "Wolf Watch"), ("stray", "0101")}


def test_every_hex_is_numbered_and_marked_within_itself(drawn):
    data, art, printed = drawn
    written = {(hex_at(data, art, figures.middle), figures.text) for figures in printed.figures}
    assert written >= {(hex, hex) for hex in data.window.hexes(data.grid)}
    signs = {(0, False): "−1", (0, True): "−1★", (2, False): "−1▲", (2, True): "−1▲★"}
    assert written >= {(hex, signs[mark.landmark, mark.bearings]) for hex, mark in data.marks.items()}
    assert written >= set(data.badges.items())
    for line in printed.lines(*FIGURES):
        assert any(figures.distance(line[0]) < 0.2 for figures in printed.figures)


def test_a_map_fits_its_box_and_has_no_small_type(drawn):
    data, art, printed = drawn
    assert art.box.width <= data.width + 0.01
    assert art.box.height <= data.height + 0.01
    assert min(printed.points) >= 6.99 * data.scale


def test_each_place_is_named_beside_it_or_by_a_line_to_it(drawn):
    data, art, printed = drawn
    for hex, place in data.places.items():
        if hex in data.window:
            at = middle(data, art, hex)
            led = any(abs(line[0] - at) < art.radius * 1.2 for line in printed.lines("leader"))
            parts = [label for label in printed.labels if label.text in place.name]
            assert place.name in " ".join(label.text for label in parts)
            assert led or min(label.distance(at) for label in parts) < art.radius * 1.3


def test_a_route_passes_through_the_hexes_that_it_names_and_no_others(drawn):
    data, art, printed = drawn
    passed = {hex_at(data, art, point) for line in printed.lines("true") for point in line}
    named = {hex for hex in data.routes[0].hexes if hex in data.window}
    assert named - data.places.keys() - data.badges.keys() <= passed <= set(data.routes[0].hexes)


def test_a_route_is_steered_round_numbers_and_not_broken_by_them():
    for grid, size in product(GRIDS, (80, 186)):
        data = bare(grid=grid, width=size)
        walk = joined(grid, ["0101", "0105", "0503", "0301", "0202", "0402", "0404", "0201"])
        marks = dict.fromkeys(data.window.hexes(grid), HexMark(-1, 2, bearings=True))
        printed = Printed(draw_map(replace(data, marks=marks, routes=[MapRoute("true", walk)])))
        assert len(printed.lines("true")) == 1, (grid, size)


def test_each_path_is_one_tick_from_its_hex_to_the_next(drawn):
    data, art, printed = drawn
    ticks = [sorted(hex_at(data, art, end) for end in line) for line in printed.lines("path")]
    assert sorted(ticks) == sorted(map(sorted, data.paths))


def test_nearly_every_hex_without_a_place_shows_its_terrain(drawn):
    data, art, printed = drawn
    starts = [line[len(line) // 2] for line in printed.lines("terrain", "ripple")]
    hexes = [hex for hex in data.window.hexes(data.grid) if hex not in data.places]
    middles = [middle(data, art, hex) for hex in hexes]
    shown = [any(abs(start - at) < art.radius * 0.87 for start in starts) for at in middles]
    assert sum(shown) >= 0.93 * len(hexes)


@pytest.mark.parametrize(("columns", "rows", "width"), [(24, 20, 186), (24, 20, 124), (24, 20, 75), (5, 5, 42)])
def test_nothing_crosses_the_writing_of_a_simpler_map(columns, rows, width):
    data = replace(busy(1, Grid(), "A4"), window=bare(columns, rows).window, width=width)
    assert Printed(draw_map(data)).crossings() == set()


def test_a_hex_looks_the_same_in_any_window_and_otherwise_with_another_seed():
    data = bare(9, 9)
    data = replace(data, terrain=dict.fromkeys(data.window.grown(3).hexes(data.grid), "forest"))

    def trees(data):
        art = draw_map(data)
        at = middle(data, art, "0505")
        return sorted(str(line) for line in Printed(art).lines("terrain") if abs(line[0] - at) < art.radius)

    assert trees(data) == trees(replace(data, window=Window(range(3, 12), range(2, 11))))
    assert trees(data) != trees(replace(data, seed="another"))


def test_hexes_with_no_terrain_are_left_bare():
    data = bare(terrain={"0303": "mountains"})
    art = draw_map(data)
    assert {hex_at(data, art, line[len(line) // 2]) for line in Printed(art).lines("terrain")} <= {
        "0303",
        *data.grid.neighbours("0303"),
    }
    assert Printed(draw_map(bare())).lines("terrain") == []


def test_a_river_widens_to_its_lake_whichever_way_it_was_drawn():
    course = ("0301", "0302", "0303", "0304", "0305")
    terrain = dict.fromkeys(bare().window.hexes(Grid()), "plains") | {"0305": "water"}
    for hexes in (course, course[::-1]):
        printed = Printed(draw_map(bare(terrain=terrain, ways=[Way("river", hexes, "the Eel")])))
        river = [(width, line[-1]) for ink, line, width, _ in printed.strokes if ink == "river"]
        _, mouth = max(river, key=lambda stretch: stretch[0])
        assert min(abs(point - mouth) for line in printed.lines("shore") for point in closely(line)) < 0.5
        assert "the Eel" in [label.text for label in printed.labels]


def test_every_terrain_and_kind_of_place_has_a_drawing_of_its_own():
    hexes = bare().window.hexes(Grid())
    terrain = dict(zip(hexes, country().terrain, strict=False))
    places = {hex: MapPlace(kind) for hex, kind in zip(hexes, country().places, strict=False)}
    entries = legend(bare(terrain=terrain, places=places))
    assert len({entry.sample.inks for entry in entries}) == 13 + 13


def test_the_legend_has_only_what_is_in_the_window():
    data = bare(terrain={"0101": "swamp", "0909": "desert"}, places={"0909": MapPlace("cave", hidden=True)})
    assert [entry.name for entry in legend(data)] == ["swamp"]


def test_house_terrains_and_places_borrow_drawings():
    terrains = {"fen": Terrain(name="Fen", like="swamp"), "bog": Terrain(name="Bog", glyph="reeds")}
    places = {"fort": PlaceKind(name="fort", glyph="keep")}
    house = country().model_copy(update={"terrain": country().terrain | terrains, "places": country().places | places})

    def inks(terrain, kind):
        return draw_map(bare(country=house, terrain={"0202": terrain}, places={"0404": MapPlace(kind)})).inks

    assert inks("fen", "fort") == inks("bog", "fort") == inks("swamp", "keep") != inks("desert", "keep")


def test_names_stay_text_and_the_survey_theme_is_black_sans():
    name = '<b>&"Inn"'
    data = bare(title=name, places={"0303": MapPlace("hamlet", name)}, stops=["0303"])
    root = ElementTree.fromstring(svg_of(draw_map(data), standalone=True))
    assert [text.text for text in root.findall("{*}text")].count(name) == 2
    for sign in ("#8c3318", "Serif"):
        assert sign in svg_of(draw_map(data))
        assert sign not in svg_of(draw_map(replace(data, theme="survey")))


def test_the_largest_land_is_numbered_on_its_edges_and_drawn_within_a_page_of_ink():
    data = bare(200, 200)
    art = draw_map(replace(data, terrain=dict.fromkeys(data.window.hexes(data.grid), "mountains")))
    assert {"10", "100", "200"} <= {figures.text for figures in art.figures}
    assert len(art.figures) < 200
    assert len(svg_of(art)) < 1_000_000


@pytest.mark.parametrize("grid", GRIDS)
def test_pieces_cover_a_window_once_with_numbered_hexes(grid):
    data = bare(47, 31, grid=grid)
    parts = pieces(data, radius=9)
    assert sorted(hex for part in parts for hex in part.hexes(grid)) == sorted(data.window.hexes(grid))
    assert all(draw_map(replace(data, window=part)).radius >= 9 for part in parts)


def test_a_window_slides_to_stay_within_the_land():
    assert window_about(Grid(), ["0105"], 2, within=bare(9, 6).window) == Window(range(1, 6), range(2, 7))


def test_pictures_keep_within_their_size_and_vary_by_seed():
    views = [
        landscape([terrain], kind, "a", (44, 30), country())
        for kind, terrain in zip(country().places, country().terrain, strict=True)
    ]
    views += [
        landscape(["forest"], "tower", "a", (25, 25), country()),
        landscape(list(country().terrain), "city", "a", (186, 60), country()),
    ]
    for art in views:
        assert all(art.box.holds(point) for _, line, _, _ in Printed(art).strokes for point in line)
    assert views[0] == landscape(["plains"], "hamlet", "a", (44, 30), country())
    assert views[0] != landscape(["plains"], "hamlet", "b", (44, 30), country())


def test_a_map_with_a_place_in_every_hex_gives_up_on_names_that_have_no_room_beside_them(monkeypatch):
    data = bare(12, 12)
    hexes = data.window.hexes(data.grid)
    places = {hex: MapPlace("tower", f"The Old Watchtower of Number {hex}") for hex in hexes}
    searches = []
    write = Namer.write

    def counted(namer, *spots, **limits):
        searches.append(spots)
        return write(namer, *spots, **limits)

    monkeypatch.setattr(Namer, "write", counted)
    draw_map(replace(data, terrain=dict.fromkeys(hexes, "plains"), places=places))
    assert len(searches) == len(places)
