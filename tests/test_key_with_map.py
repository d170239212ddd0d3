"""A key that goes with a drawn map, and where its notes are printed."""

import re

import pytest
from support import four, plan_of, waybook

from generator.land.model import Place
from generator.plan.load import plan_from
from generator.problems import Report

MAP = '0101 grass town "Gull"\n0102 forest\n0103 tower\n0104 hill\n0101-0104 road "Low Road"'
KEY = """Hex,Terrain,Name,Region,Notes
0101,,Gullwick,,
0102,Hills,,Harrow Wood,"A sunken cart.

It holds silver."
0103,Marsh,Owl Tower %%a lich%%,,An astronomer.
0909,Hills,Far Off,,
"""
JOURNEY = """seed = "test"
[route]
map = "map.txt"
key = "key.csv"
stops = ["Gullwick", "0104"]
[[party]]
name = "Wren"
dex = 15
con = 14
int = 13
wis = 16
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "map.txt").write_text(MAP)
    (tmp_path / "key.csv").write_text(KEY)
    (tmp_path / "journey.toml").write_text(JOURNEY)
    return tmp_path


def after(earlier, folder, **route):
    return plan_from({"party": four(), "route": route}, folder, Report("next.toml"), earlier=earlier)


def test_the_map_gives_the_ground_and_the_key_the_rest(folder):
    plan = plan_of(folder, route={"map": "map.txt", "key": "key.csv"})
    land = plan.land
    assert land.terrain == {"0101": "plains", "0102": "forest", "0103": "swamp", "0104": "hills"}
    assert land.places == {
        "0101": Place("town", "Gullwick", "Also called Gull."),
        "0103": Place("tower", "Owl Tower", "<!-- a lich -->\nAn astronomer."),
    }
    assert land.notes == {"0102": "A sunken cart.\nIt holds silver."}
    assert (land.ways[0].name, land.regions[0].name) == ("Low Road", "Harrow Wood")
    assert plan.notices == (
        "key.csv: These hexes are not on the map, and were left out: 0909.",
        "key.csv: The map gives these hexes another terrain, and the map wins: 0102.",
        "key.csv: The map gives these places another name or kind, and the key wins: 0101.",
    )


def test_a_key_alone_is_the_map_and_may_grow(folder):
    first = plan_of(folder, route={"key": "key.csv"})
    assert list(first.land.terrain) == ["0101", "0102", "0103", "0909"]
    (folder / "key.csv").write_text(KEY + "0104,Desert")
    assert after(first, folder, key="key.csv").land.terrain["0104"] == "desert"


def test_a_key_goes_with_the_land_of_a_campaign(folder):
    first = plan_of(folder, route={"map": "map.txt"})
    second = after(first, folder, key="key.csv")
    assert (second.land.ways, second.land.terrain) == (first.land.ways, first.land.terrain)
    assert second.land.places["0103"] == Place("tower", "Owl Tower", "<!-- a lich -->\nAn astronomer.")
    assert after(second, folder, key="key.csv").land == second.land


def test_a_key_goes_with_generated_land(folder):
    first = plan_of(folder)
    land = after(first, folder, key="key.csv").land
    assert (land.terrain, land.ways) == (first.land.terrain, first.land.ways)
    assert land.places["0909"].name == "Far Off"


def test_a_place_put_on_a_hex_keeps_its_notes(folder):
    land = plan_of(folder, route={"key": "key.csv"}, places=[{"hex": "0102", "name": "Ford"}]).land
    assert land.notes_on("0102") == "A sunken cart.\nIt holds silver."


def test_notes_are_counted_and_reach_the_referee_alone(folder):
    assert "Notes: on 3 hexes" in waybook("check", "journey.toml", cwd=folder).stdout
    documents = ["--only", "referee-log", "--only", "solo-journal"]
    done = waybook("roll", "journey.toml", *documents, "--format", "md", "--out", "out", cwd=folder)
    assert done.returncode == 0, done.stderr
    log = (folder / "out/referee-log.md").read_text("utf-8")
    assert re.search(r"Hex 0102\.\*\*\n\n> .*A sunken cart\.\n\n> .*It holds silver\.\n", log)
    assert log.count("An astronomer.") == 1
    journals = [path for path in (folder / "out").rglob("*.md") if path.name != "referee-log.md"]
    assert any("spoilers" in path.name for path in journals)
    for journal in journals:
        text = journal.read_text("utf-8")
        assert [secret for secret in ("sunken cart", "a lich", "An astronomer") if secret in text] == []
