"""Hex keys, as referees keep them in spreadsheets and in Markdown."""

import pytest
from maps import land_in, read_as_map
from support import ROOT

from generator.hexes import column_row
from generator.land.model import Place, Region
from generator.problems import Report, WaybookError
from generator.readers.maps.formats import is_map
from generator.readers.source import Source

CASES = ROOT / "tests/cases/maps"


@pytest.fixture
def csv(tmp_path):
    return lambda text: read_as_map(tmp_path, text, "key.csv")


@pytest.fixture
def note(tmp_path):
    return lambda text: read_as_map(tmp_path, text, "key.md")


def test_names_under_feature_and_every_note(csv):
    land, report = csv(
        "Hex,Terrain,Feature,Description\n0101,Hills,GULLWICK,A walled market.\n"
        "0102,Forest,Owl Tower,An astronomer lives here.\n0201,Marsh,,A sunken cart holds 40 silver.\n0202,Plains,,"
    )
    assert land.places == {
        "0101": Place("site", "Gullwick", "A walled market."),
        "0102": Place("tower", "Owl Tower", "An astronomer lives here."),
    }
    assert (land.notes, report) == ({"0201": "A sunken cart holds 40 silver."}, Report())


@pytest.mark.parametrize(
    ("heading", "cell", "place", "note"),
    [
        ("Settlement", "Gullwick", Place("village", "Gullwick"), ""),
        ("Settlement", "GULLWICK (town)", Place("town", "Gullwick"), ""),
        ("Settlement", "Large Town", Place("town"), ""),
        ("Settlement", "yes", Place("village"), ""),
        ("Settlement", "None", None, ""),
        ("Feature", "-", None, ""),
        ("Feature", "Ruined Keep", Place("ruin", "Ruined Keep"), ""),
        ("Feature", "ST. MARY'S OF THE FEN II", Place("site", "St. Mary's of the Fen II"), ""),
        ("Feature", "GULLWICK. A market.", Place("site", "Gullwick", "A market."), ""),
        ("Feature", "**Old mill** - it is *haunted*", Place("site", "Old mill", "it is haunted"), ""),
        ("Feature", "Bandits hide in a cave here.", None, "Bandits hide in a cave here."),
        ("Feature", "Lake", None, "Feature: Lake"),
        ("Name", "Gullwick %%a cult rules it%%", Place("site", "Gullwick", "<!-- a cult rules it -->"), ""),
        ("Name", "Gull<!-- or\nCult --> Rock", Place("site", "Gull Rock", "<!-- or\nCult -->"), ""),
        ("Name", "%%Cult Temple%%", None, "<!-- Cult Temple -->"),
        ("Name", "Mill\0 %%a cult%%\nIt is haunted.", Place("site", "Mill", "It is haunted.\n<!-- a cult -->"), ""),
        ("Treasure", "40 silver", None, "Treasure: 40 silver"),
        ("Notes", "See [[0402]] and [[OWL TOWER]].\n\nAtt 2*1d6*2", None, "See 0402 and Owl Tower.\nAtt 2*1d6*2"),
    ],
)
def test_a_cell(csv, heading, cell, place, note):
    land, report = csv(f'Hex,Terrain,{heading}\n0101,Hills,"{cell}"')
    assert (land.places.get("0101"), land.notes.get("0101", "")) == (place, note)
    assert (land.terrain, report) == ({"0101": "hills"}, Report())


def test_a_hex_on_several_rows(csv):
    land, report = csv(
        "Hex Key,by Ann\n\nHEX #,Terrain,Feature,Notes\n101,Hills,GULLWICK,A market.\n101,,,A gaol.\n"
        "101,,OWL TOWER,It leans.\n,,,Owls roost.\n"
    )
    notes = "A market.\nA gaol.\nAlso here: Owl Tower.\nIt leans.\nOwls roost."
    assert land.places == {"0101": Place("site", "Gullwick", notes)}
    assert report.notices == ["key.csv: These rows name no hex, so their notes go with the hex above: row 7."]


def test_a_key_with_no_terrain(csv):
    land, report = csv("Hex Key,Encounter\n0101,Wolves\n0102,A pedlar")
    assert land.notes == {"0101": "Encounter: Wolves", "0102": "Encounter: A pedlar"}
    assert "count as plains: 0101, 0102" in report.notices[0]


@pytest.mark.parametrize("text", ["01,01,0101,Hills,A cairn.\n01,02,0102,Forest,A well.", "101,Hills\n102,Forest"])
def test_a_key_with_no_header_is_asked_for_one(tmp_path, text):
    (tmp_path / "key.csv").write_text(text)
    assert is_map(Source(tmp_path / "key.csv", Report()))
    with pytest.raises(WaybookError, match=r"has no header row.*Hex and Terrain"):
        land_in(tmp_path / "key.csv")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "d6,Hex,Result\n1,0305,Wolves\n2,0306,Crows"),
        ("a.csv", "Hex,Effect\nEvil eye,Bad luck"),
        ("a.csv", "111,Wolves\n112,Crows"),
        ("a.csv", "0001,Wolves\n0002,Crows"),
        ("a.csv", "Name,DEX,WIS,Hex\nMaren,12,9,0305"),
        ("a.md", "## 0305 Gullwick\n\n| d4 | Result |\n|-|-|\n| 1-4 | Crows |"),
        ("a.md", "# 1066 and after\n\n1. Crows\n2. Wolves"),
    ],
)
def test_what_is_no_key(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert not is_map(Source(tmp_path / name, Report()))


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("Forest, lake", "forest"),
        ("Forest with lake", "forest"),
        ("Coast", "coast"),
        ("Coastal", "coast"),
        ("Sea cliffs", "coast"),
        ("Lake shore", "coast"),
        ("Dry lake", "desert"),
        ("Lake country", "plains"),
        ("Sea caves", "plains"),
        ("Swamp Forest", "swamp"),
        ("Forest Swamp", "swamp"),
        ("Sea", "water"),
        ("Open ocean (pirates)", "water"),
    ],
)
def test_land_never_becomes_water_by_a_guess(csv, words, terrain):
    assert csv(f'Hex,Terrain\n0101,"{words}"')[0].terrain == {"0101": terrain}


@pytest.mark.parametrize(
    ("numbers", "hexes"),
    [("3.09 3.1 4", "03.09 03.10 04.00"), ("3.1 3.2", "03.01 03.02"), ("3.1 3.10", "03.01 03.10")],
)
def test_dotted_numbers_that_can_be_told(csv, numbers, hexes):
    land, report = csv("Hex,Terrain\n" + "".join(f"{number},Hills\n" for number in numbers.split()))
    assert [".".join(f"{part:02}" for part in column_row(hex)) for hex in land.terrain] == hexes.split()
    assert report == Report()


def test_dotted_numbers_that_cannot_be_told(csv):
    [problem] = land_in(CASES / "key-dotted.xlsx")[1].problems
    assert (problem.place, problem.fault) == (
        "row 2",
        'the cells seem to have become numbers, so "3.1" may be 03.01 or 03.10',
    )
    assert csv("Hex,Terrain\n3.01,Hills\n3.11,Hills\n3.111,Hills")[1].problems


def test_merged_cells():
    land, _ = land_in(CASES / "key-merged.xlsx")
    assert land.terrain == {"0101": "forest", "0102": "forest", "0103": "forest", "0104": "hills"}
    assert land.regions[0] == Region("forest", ("0101", "0102", "0103"), "Harrow Wood")


def test_keys_side_by_side_are_refused(csv):
    [problem] = csv("Hex,Terrain,Hex,Terrain\n0101,Hills,0201,Forest")[1].problems
    assert problem.fault == 'two columns are headed "Hex"'


def test_markdown_table(note):
    land, report = note(
        "# Vale\n\n| **Hex** | Terrain | Feature |\n|---|---|---|\n"
        "| 0101 | Hills | **Gullwick**. A market.<br>A gaol. |\n"
        "| [[0201]] | Forest | [[Places/0201|Owl Tower]] %%a | b%% |\n| 0102 | Marsh | |\n"
    )
    assert land.terrain == {"0101": "hills", "0102": "swamp", "0201": "forest"}
    assert land.places == {
        "0101": Place("site", "Gullwick", "A market.\nA gaol."),
        "0201": Place("tower", "Owl Tower", "<!-- a | b -->"),
    }
    assert report == Report()


def test_markdown_headings(note):
    land, report = note(
        "# Vale\n\nAn old country.\n\n## 0101 Gullwick %%cult%%\n**Terrain:** Hills | **Type:** town\n\n"
        "A walled\nmarket.\n\n"
        "### Reeve\nName: Odo\n\n## Hex\xa00102 - Coast\nA wreck.\n%%\n## 0103 Cult Temple\n%%\n\n"
        "## Owl Tower (0201)\n- **Terrain**: Forest\n\n## Rumours\nNone."
    )
    assert land.terrain == {"0101": "hills", "0102": "coast", "0201": "forest"}
    assert land.places == {
        "0101": Place("town", "Gullwick", "<!-- cult -->\nA walled market.\nReeve:\nName: Odo"),
        "0201": Place("tower", "Owl Tower"),
    }
    assert land.notes == {"0102": "A wreck. <!-- ## 0103 Cult Temple -->"}
    assert report.notices == ["key.md: Text that is under no hex was left out: line 3, line 24."]


def test_a_note_with_a_drawn_map_and_its_key(note):
    land, report = note("```text-mapper\n0101 hill town\n0102 firs\n```\n\n## 0101 Gullwick\nA market.")
    assert land.terrain == {"0101": "hills", "0102": "forest"}
    assert (land.places, report) == ({"0101": Place("town", "Gullwick", "A market.")}, Report())


def test_a_folder_of_notes(tmp_path):
    notes = {
        "0101 Gullwick.md": "---\nterrain: hills\ntags:\n  - hex\n---\n# 0101 Gullwick\nA market.",
        "north/Owl Tower.md": '---\nhex: "0102"\nregion: "[[Harrow Wood]]"\n---\nterrain:: forest',
        "Hex 0201.md": "**Terrain:** marsh\n\nA cart.\n# Ambush",
        "Index.md": "All the hexes.",
        ".trash/0202.md": "Gone.",
    }
    for name, text in notes.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    land, report = land_in(tmp_path)
    assert land.terrain == {"0101": "hills", "0102": "forest", "0201": "swamp"}
    assert land.places == {"0101": Place("site", "Gullwick", "A market."), "0102": Place("tower", "Owl Tower")}
    assert (land.notes, land.regions[0].name) == ({"0201": "A cart.\nAmbush:"}, "Harrow Wood")
    assert report.notices == [f"{tmp_path.name}: These notes name no hex, and were left out: Index.md."]
