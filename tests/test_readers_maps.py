import json
from dataclasses import replace
from functools import partial

import pytest
from maps import RULES, read_as_map
from support import ROOT

from generator.hexes import Grid
from generator.land.model import Land, Place, Region, Way
from generator.problems import Report, WaybookError
from generator.readers.maps.write import text_mapper
from generator.rules.built_in import copy_of

EXAMPLES = ROOT / "examples/own-files"


@pytest.fixture
def read(tmp_path):
    return partial(read_as_map, tmp_path)


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("light-green firs thorp", "forest"),
        ("water", "water"),
        ("sand house", "desert"),
        ("swamp water", "swamp"),
        ("white mountains cliff1", "mountains"),
        ("Wooded Hills", "wooded-hills"),
        ("hill trees", "wooded-hills"),
        ("forest jungle", "jungle"),
        ("coastal", "water"),
        ("coastal island", "plains"),
        ("forest lake", "forest"),
        ("fin", "hills"),
        ("green_hills evergreen_forest_hill", "wooded-hills"),
    ],
)
def test_terrain_words(read, words, terrain):
    land, report = read(f"0101 {words}")
    assert (land.terrain, report) == ({"0101": terrain}, Report())


def test_places_repeats_and_what_is_left_out(read):
    land, report = read(
        '0101 forest thorp "Alder Cross" 20\n0102 keep\n0103 hill “Old Oak”\n0103 swamp\n0104 lava\n'
        '010201 cave\n0101-0104 border\nMy map\ninclude more.txt\nroad path attributes fill="none"\n# hello'
    )
    assert land.terrain == {"0101": "forest", "0102": "plains", "0103": "swamp", "0104": "plains"}
    assert land.places == {
        "0101": Place("hamlet", "Alder Cross"),
        "0102": Place("keep"),
        "0103": Place("site", "Old Oak"),
    }
    notices = "\n".join(report.notices)
    for said in ("plains: 0102, 0104.", "wins: 0103.", '"lava"', "line 6.", '"border"', "line 8.", "line 9."):
        assert said in notices
    assert (land.source, land.ways, report.problems) == ("map.txt", (), [])


@pytest.mark.parametrize(
    ("options", "line", "hexes"),
    [
        ("", "0101-0301", "0101 0201 0301"),
        ("", "0201-0401", "0201 0301 0401"),
        ("", "0404-0302", "0404 0403 0303 0302"),
        ("", "0202-0303-0300", "0202 0303 0302 0301 0300"),
        ("", "0001--0101", "0001 -1.01"),
        ("", "01.01-01.03", "0101 0102 0103"),
        ("option swap-even-odd", "0101-0202", "0101 0202"),
        ("", "0101-0202", "0101 0201 0202"),
        ("option horizontal", "0101-0202", "0101 0201 0202"),
        ("option horizontal", "0102-0203", "0102 0203"),
    ],
)
def test_lines_are_filled_as_text_mapper_fills_them(read, options, line, hexes):
    land, _ = read(f'0101 grass\n{line} trail "Old Way" left 20%\n{options}')
    assert land.ways == (Way("trail", tuple(hexes.split()), "Old Way"),)


def test_fence_and_options(read):
    note = "# Map\n\n1066 was a year.\n\n```text-mapper\noption horizontal\n0101 hill\n```\n0102 hill\n"
    land, report = read(note, "map.md")
    assert (land.grid, land.terrain, report) == (Grid(pointy=True), {"0101": "hills"}, Report())
    assert read(note, "map.md", pointy=False, shifted="odd")[0].grid == Grid(shifted="odd")


@pytest.mark.parametrize(
    ("name", "mark", "encoding"),
    [("key.csv", ",", "utf-8"), ("key.csv", ";", "cp1252"), ("key.txt", "\t", "utf-16")],
)
def test_hex_key(read, name, mark, encoding):
    text = (
        "The Vale\n\nHex #,Terrain,Name,Type,Region,Notes\n101,Dense forest,Château,castle,Mirk,Empty\n"
        "0102,Woods,Old Oak,,mirk,\n5,Marsh,,,,\n5,Hills ruin,,,,\n"
    )
    land, report = read(text.replace(",", mark), name, encoding=encoding)
    assert land.terrain == {"0005": "hills", "0101": "forest", "0102": "forest"}
    assert land.places == {
        "0005": Place("ruin"),
        "0101": Place("keep", "Château", "Empty"),
        "0102": Place("site", "Old Oak"),
    }
    assert land.regions == (Region("forest", ("0101", "0102"), "Mirk"), Region("hills", ("0005",)))
    assert report.problems == []


def test_dotted_numbers_that_a_spreadsheet_shortened(read):
    assert list(read("hex,terrain\n3.09,hill\n3.1,hill\n", "key.csv")[0].terrain) == ["03.09", "03.10"]


@pytest.mark.parametrize("grid", [Grid(), Grid(True, "odd"), Grid(dotted=True)])
def test_written_land_reads_back(read, grid):
    name = '<b>"Al"</b> &amp; {{ x }} *y* | z %%w%% [[V]]'
    at = grid.hex
    terrain = {at(n, 1): id for n, id in enumerate(RULES.country.terrain)}
    places = {hex: Place(id) for hex, id in zip(terrain, RULES.country.places, strict=False)}
    places[at(1, 1)] = Place("town", name, "Two\nlines, 0305")
    del places[at(2, 1)]
    notes = {at(2, 1): 'A "cart".\nIt holds 40 silver.'}
    ways = (
        Way("road", tuple(grid.line(at(-1, 0), at(9, 2))), name),
        Way("river", tuple(grid.line(at(98, 1), at(101, 1)))),
        Way("trail", (at(1, 1),)),
    )
    land = Land(grid, terrain, (Region("hills", tuple(terrain), name),), places, ways, "map.txt", notes)
    assert read(text_mapper(land)) == (land, Report())


def test_house_words(read, tmp_path):
    words = tmp_path / "words.toml"
    words.write_text(copy_of("map-words").replace('"snow",', '"snow", "floes",'))
    assert read("0101 floes", house=[words])[0].terrain == {"0101": "tundra"}
    words.write_text(copy_of("map-words").replace('tundra = ["snow"', 'tundar = ["snow"'))
    assert read("0101 hill", house=[words])[1].problems[0].mend == 'Did you mean "tundra"?'


def test_faults_come_together(read):
    _, report = read('0101 hill\n01x2 hill\n0103 hill "Open\n0101- road')
    assert [problem.place for problem in report.problems] == ["line 2", "line 3", "line 4"]
    [problem] = read("hex,terrain\n0101,hill\nB7,hill\n", "key.csv")[1].problems
    assert (problem.place, problem.fault) == ("row 3", '"B7" is not a hex number')


def test_limits(read):
    full = "\n".join(f"{x:02}.{y:02} forest" for x in range(1, 201) for y in range(1, 201))
    assert len(read(full)[0].terrain) == 40_000
    with pytest.raises(WaybookError, match="is 201 x 1 hexes"):
        read("01.01 hill\n201.01 hill")
    with pytest.raises(WaybookError, match="has no hexes"):
        read("include gnomeyland.txt")
    [problem] = read("0101 hill\n" + "-".join(["-9999.01-9999.01"] * 1000) + " road")[1].problems
    assert "over the limit of 100,000 hexes" in problem.fault


def test_examples_are_one_valley(read):
    land, report = read((EXAMPLES / "valley.txt").read_text("utf-8"))
    key, key_report = read((EXAMPLES / "valley-key.csv").read_text("utf-8"), "key.csv")
    assert report == key_report == Report()
    assert (land.places["0205"], land.places["0904"]) == (
        Place("village", "Alder Cross"),
        Place("keep", "Heron Keep"),
    )
    assert (key.terrain, key.regions) == (land.terrain, land.regions)
    assert {hex: replace(place, notes="") for hex, place in key.places.items()} == land.places


# The tile sets, by the names of their pictures.
TERRAIN_TILES = """
    tree trees forest bush bushes brushland fir firs fir-forest hill mountain mountains fir-hill fir-mountain
    fir-mountains forest-hill forest-mountain forest-mountains fields desert grass marsh swamp swamp2 dust sand coast
    tundra wetland woodland plain jungle volcano fin rough hills green-hills ice island clear deserts dead_lands oasis
    light_deciduous_forest heavy_evergreen_forest deciduous_forest_hill jungle_hill grazing_land steppes snow_field
    moors dead_forest_hill dead_soil mud_flats sandy_deserts rocky_deserts sandy_dunes barren_lands green_hill_caves
    mountain_ridges mountain_caves volcanoes inactive_volcano extinct_volcano
"""
WATER_TILES = "water ocean sea lake coastal deep_sea"
PLACE_TILES = """
    shrine keep tower castle law chaos thorp village town large-town city house pyramid cave fort ruin bubble stone
    needle ruined-tower ruined-castle capital_metropolis capital_small_town palace camp inn ruins_small_scale monument
    mining named_peak lighthouse underwater_city
"""


def drawn(words, below=""):
    return "\n".join(f"01{row:02} {below} {word}" for row, word in enumerate(words.split(), 1))


def test_every_tile_is_known(read):
    land, report = read(drawn(TERRAIN_TILES))
    assert report == Report()
    assert "water" not in land.terrain.values()
    land, report = read(drawn(WATER_TILES))
    assert (set(land.terrain.values()), report) == ({"water"}, Report())
    land, report = read(drawn(PLACE_TILES, below="grass"))
    assert (len(land.places), report) == (len(PLACE_TILES.split()), Report())


def test_a_ruined_castle_is_no_settlement(read):
    land, _ = read("0101 ruined-castle hill\n0102 ruined-tower hill")
    assert land.places == {"0101": Place("ruin"), "0102": Place("ruin")}


@pytest.mark.parametrize("label", ["Notes/Gullwick|Gullwick", "[[Notes/Gullwick]]", "[[0101|Gullwick]]"])
def test_a_link_is_its_label(read, label):
    land, _ = read(f'```text-mapper\n0101 grass village "{label}"\n```', "map.md")
    assert land.places == {"0101": Place("village", "Gullwick")}


def test_a_comment_in_a_label_is_a_note(read):
    land, _ = read('0101 hill "Mill %%haunted%%"\n0102 hill\n0002-0102 road "Low Road <!-- watched -->"')
    assert land.places == {"0101": Place("site", "Mill", "<!-- haunted -->")}
    assert (land.ways[0].name, land.notes) == ("Low Road", {"0102": "<!-- watched -->"})


def hex_kit(*layers, width=2, info=(), **more):
    def layer(tiles):
        return {"label": "Base", "tiles": [tile and {"source": tile} for tile in tiles]}

    height = len(layers[0]) // width
    kit = {"width": width, "height": height, "topStaggered": False, "layers": list(map(layer, layers))}
    return json.dumps(kit | {"infoLayer": [{"label": {"text": name}, "data": data} for name, data in info]} | more)


def test_hex_kit(read):
    base = ["Set:/Hills/h1.png", "Set:/HK - Forest/Dense/f1.png", None, "Sea Set:/tiles/grass4.png"]
    above = ["Set:/Towns/t.png", "Fog of War://fog.png", None, "Set:/Rivers/r2.png"]
    info = [("0101: Gullwick", "<p>A market.</p><p>A gaol.</p>"), ("", "A cart.")]
    land, report = read(hex_kit(base, above, info=info), "vale.map")
    assert land.terrain == {"0101": "hills", "0201": "forest", "0202": "plains"}
    assert land.places == {"0101": Place("town", "Gullwick", "A market.\nA gaol.")}
    assert (land.notes, land.grid) == ({"0201": "A cart."}, Grid())
    assert report.notices == ["vale.map: Roads and rivers are only pictures in Hex Kit, and were left out."]


def test_hex_kit_grid_and_hidden_layers(read):
    text = hex_kit(["Set:/Hills/h.png"], ["Set:/Caves/c.png"], width=1, flatTop=False, topStaggered=True)
    kit = json.loads(text)
    kit["layers"][1] |= {"visible": False, "label": "Secrets"}
    land, report = read(json.dumps(kit), "vale.map")
    assert (land.grid, land.places) == (Grid(pointy=True, shifted="odd"), {})
    assert '"Secrets"' in report.notices[0]


def test_hex_kit_faults(read):
    with pytest.raises(WaybookError, match=r"damaged Hex Kit map \(height"):
        read(hex_kit(["Set:/Hills/h.png"], width=1, height="tall"), "vale.map")
    with pytest.raises(WaybookError, match="over the limit of 200 x 200"):
        read(hex_kit(["Set:/Hills/h.png"], width=1, height=10**9), "vale.map")
