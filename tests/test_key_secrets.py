"""Words to read aloud and hidden sites, in keys as people type them and in a map that is written out."""

from pathlib import Path

import pytest
from commands import plain_map, run_in_a_folder, write_journey  # noqa: F401
from maps import RULES, land_in, read_as_map
from support import plan_of
from workbooks import Tab, write_workbook

import generator
from generator.land.model import Place
from generator.problems import Report
from generator.readers.maps.read import with_key
from generator.readers.maps.write import text_mapper
from generator.readers.source import Source
from generator.rules.house import HouseTables

KEY = """Hex,Terrain,Type,Name,Read aloud,Hidden?,Notes
0101,Hills,town,Gullwick,"Gulls, and a wall. %%The wall is hollow.%%",no,The reeve lies.
0102,Forest,cave,Owl Hole,A crack in the rock.,yes,A lich.
0103,Forest,,,Tall beeches.,,
"""


def key(folder, text, name="key.csv"):
    return read_as_map(folder, text, name)


def test_a_key_keeps_seen_notes_and_hidden_sites_apart(tmp_path):
    land, report = key(tmp_path, KEY)
    assert land.places == {
        "0101": Place("town", "Gullwick", "<!-- The wall is hollow. -->\nThe reeve lies.", "Gulls, and a wall.")
    }
    assert land.hidden == {"0102": Place("cave", "Owl Hole", "A lich.", "A crack in the rock.")}
    assert land.notes == {"0103": "Read aloud: Tall beeches."}
    assert not report.notices


def test_a_workbook_is_read_alike(tmp_path):
    rows = "Hex,Terrain,Name,Boxed text,Hidden\n0101,Hills,Owl Hole,A crack.,1\n0102,Hills,Gull,,0"
    write_workbook(tmp_path / "key.xlsx", Tab(rows))
    land, _ = land_in(tmp_path / "key.xlsx")
    assert land.hidden == {"0101": Place("site", "Owl Hole", "", "A crack.")}
    assert list(land.places) == ["0102"]


@pytest.mark.parametrize("cell", ["yes", "Y", "x", "TRUE", "1", "✓", "✔️", "Hidden", "**Yes**", "Yes - under ivy"])
def test_ways_to_say_yes(tmp_path, cell):
    land, _ = key(tmp_path, f"Hex,Terrain,Name,Hidden\n0101,Hills,Owl Hole,{cell}\n")
    assert list(land.hidden) == ["0101"]
    assert not land.places


@pytest.mark.parametrize("cell", ["", "no", "N", "FALSE", "0", "-", "☐"])
def test_ways_to_say_no(tmp_path, cell):
    land, _ = key(tmp_path, f"Hex,Terrain,Name,Hidden\n0101,Hills,Gull,{cell}\n,,,{cell}\n")
    assert land.places == {"0101": Place("site", "Gull")}


@pytest.mark.parametrize("cells", ["Owl Hole (hidden),cave,", "Owl Hole,Hidden cave,", "Owl Hole,cave,Hidden"])
def test_hidden_may_be_said_elsewhere(tmp_path, cells):
    land, _ = key(tmp_path, f"Hex,Terrain,Name,Type,Status\n0101,Hills,{cells}\n0102,Hills,Hidden Valley,,\n")
    assert land.hidden == {"0101": Place("cave", "Owl Hole")}
    assert land.places == {"0102": Place("site", "Hidden Valley")}


def test_other_words_under_hidden_are_a_note_and_a_notice(tmp_path):
    land, report = key(tmp_path, "Hex,Terrain,Name,Hidden,Secret\n0101,Hills,Gull,1. A trapdoor,Secret door\n")
    assert land.places["0101"].notes == "Hidden: 1. A trapdoor\nSecret: Secret door"
    assert "neither yes nor no" in report.notices[0]


@pytest.mark.parametrize("cell", ["yes", "Session 3", "2024-05-01"])
def test_a_seen_column_of_ticks_is_not_read_aloud(tmp_path, cell):
    land, _ = key(tmp_path, f"Hex,Terrain,Name,Seen\n0101,Hills,Gull,{cell}\n")
    assert land.places["0101"] == Place("site", "Gull", f"Seen: {cell}")


def test_a_hidden_site_beside_a_town_neither_hides_nor_renames_it(tmp_path):
    rows = "0101,Hills,town,Gull,Gulls cry.,\n0101,,cave,,A dark crack.,yes\n"
    land, _ = key(tmp_path, f"Hex,Terrain,Type,Name,Seen,Hidden\n{rows}")
    assert land.places == {"0101": Place("town", "Gull", "Hidden here: cave.\nA dark crack.", "Gulls cry.")}


@pytest.mark.parametrize(
    "passage",
    [
        "**Read aloud:** A crack in\nthe rock.\nA lich.",
        "- Read-aloud: A crack in the rock.\n\nA lich.",
        "### Read aloud\n\nA crack in\nthe rock.\n\nA lich.",
        "**Read aloud**\n> A crack in the rock.\n\nA lich.",
        "> [!read-aloud]\n> A crack in the rock.\n\nA lich.",
        "> [!quote] Read aloud\n> A crack in the rock. %%A lich.%%",
        '**Read aloud:** A crack in the rock. <section class="secret"><p>A lich.</p></section>',
        "| Seen | A crack in the rock. |\n|---|---|\n\nA lich.",
    ],
)
def test_markdown_reads_one_passage_aloud_and_no_more(tmp_path, passage):
    land, _ = key(tmp_path, f"## 0101 Owl Hole\n**Terrain:** hills\n**Hidden:** yes\n\n{passage}\n", "key.md")
    notes = "<!-- A lich. -->" if "%%" in passage or "secret" in passage else "A lich."
    assert land.hidden == {"0101": Place("site", "Owl Hole", notes, "A crack in the rock.")}


@pytest.mark.parametrize("front", ["hidden: true", "tags: [hex, hidden]"])
def test_a_note_is_hidden_by_its_properties(tmp_path, front):
    land, _ = key(tmp_path, f"---\nterrain: hills\n{front}\n---\nA lich.\n", "0101 Owl Hole.md")
    assert land.hidden == {"0101": Place("site", "Owl Hole", "A lich.")}


def test_nothing_is_lost_when_land_is_written_out_or_takes_another_key(tmp_path):
    land, _ = key(tmp_path, KEY + "0104,Hills,barrow,,,x,\n")
    (tmp_path / "more.csv").write_text("Hex,Terrain\n0101,Hills\n")
    written, _ = read_as_map(tmp_path, text_mapper(land))
    for again in (written, with_key(land, Source(tmp_path / "more.csv", Report()), HouseTables(), RULES)):
        assert (again.places, again.hidden, again.notes) == (land.places, land.hidden, land.notes)


def test_the_map_command_draws_no_secret(run):
    Path("key.csv").write_text(KEY)
    write_journey(route={"key": "key.csv"})
    assert "keep it from players" in run("map journey.toml").out
    drawn = [line for line in Path("land.txt").read_text().splitlines() if not line.startswith("#")]
    for shown in ("\n".join(drawn), Path("land.svg").read_text("utf-8")):
        assert "Gullwick" in shown
        assert not any(secret in shown for secret in ("Owl", "cave", "lich", "reeve"))
    assert "Hidden sites: Owl Hole (0102)" in run("check land.txt").out


def test_check_names_what_has_no_hex(run):
    Path("key.csv").write_text(KEY + ",,cave,Wolf Den,,yes,\n")
    assert 'the hidden site "Wolf Den" has no hex' in run("check key.csv", status=1).err
    plain_map("map.txt", more='# hidden "Wolf Den" cave\n# notes "A lich."\n')
    said = run("check map.txt").out
    assert '"Wolf Den"' in said
    assert '"A lich."' in said


def test_comments_in_a_journey_files_places_and_a_partys_names_reach_no_player(run):
    plain_map("map.txt")
    Path("party.csv").write_text("Name,DEX,CON,INT,WIS\nBo %%a changeling%%,9,9,9,9\n")
    inn = {"hex": "0201", "name": "The %%haunted%% Inn", "seen": "A low roof. <!-- poisoner -->", "notes": "Debts."}
    route = {"map": "map.txt", "stops": ["0101", "The Inn"]}
    write_journey(route=route, places=[inn], party=[{"file": "party.csv"}])
    ran = run("roll journey.toml --format md --only solo-journal --only gazetteer --out out")
    assert "The comment in the name of Bo was left out." in ran.out + ran.err
    journal = Path("out/solo-journal.md").read_text("utf-8")
    assert "A low roof." in journal
    assert not any(secret in journal for secret in ("changeling", "haunted", "poisoner"))
    gazetteer = Path("out/gazetteer.md").read_text("utf-8")
    assert all(note in gazetteer for note in ("Debts.", "haunted", "poisoner"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("key.csv", 'Hex,Terrain,Name,Notes,GM notes,Secret\n0101,Hills,Gull %%Zeugma 1%%,'
         '"Plain words <!-- Zeugma 2 --> %%Zeugma 3%%","Zeugma 4\nZeugma 5",Zeugma 6\n0102,Hills,Tern,,,\n'),
        ("key.md", "## 0101 Gull %%Zeugma 1%%\n**Terrain:** hills\n\nPlain words %%Zeugma 2\n\nZeugma 3%%\n\n"
         "**Secret:** Zeugma 4\n\n### GM notes\n\nZeugma 5\n\nZeugma 6\n\n## 0102 Tern\n**Terrain:** hills\n"),
    ],
)  # fmt: skip
def test_telling_the_notes_tells_nothing_that_is_marked_secret(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    places = [{"hex": "0101", "seen": "Gulls. %%Zeugma 7%%"}]
    journey = generator.roll(plan_of(tmp_path, route={"key": name, "stops": ["0102", "0101"]}, places=places))
    options = generator.Options(tell_notes=True)
    files = generator.render(journey, ["solo-journal", "chronicle", "gazetteer"], format="md", options=options).files
    for book in ("solo-journal.md", "chronicle.md"):
        assert b"Plain words" in files[book] and b"Zeugma" not in files[book]
    assert all(b"Zeugma %d" % number in files["gazetteer.md"] for number in range(1, 8))
    assert b"--" not in files["gazetteer.md"].partition(b"Plain words")[2][:200]
