import json
import re
from pathlib import Path

import pytest

from generator.dice import Dice
from generator.problems import Report, WaybookError
from generator.readers.kinds import kind_of
from generator.readers.rolltables.library import TableLibrary
from generator.readers.rolltables.read import find_tables, is_tables, read_tables
from generator.readers.secrets import split_secret
from generator.readers.source import Source
from generator.rules.calls import expand
from generator.rules.emphasis import unstyled
from generator.rules.lists import Wording

DICE = Dice("test")


@pytest.fixture
def read(tmp_path):
    def read(text, name="notes.md", report=None):
        (tmp_path / name).write_text(text, "utf-8")
        report = report or Report()
        tables = read_tables(Source(tmp_path / name, report))
        assert kind_of(Source(tmp_path / name, Report())) == "tables"
        return tables, report

    return read


@pytest.fixture
def library(tmp_path):
    """The last table of some notes, those that it calls, and the report."""

    def library(**notes):
        report = Report()
        library = TableLibrary(report)
        for stem, text in notes.items():
            (tmp_path / f"{stem}.md").write_text(text, "utf-8")
            tables = find_tables(Source(tmp_path / f"{stem}.md", report))
            library.add(tables)
        return library.use(tables[-1]), library.follow_calls(), report

    return library


def rolled(table, called, address="here"):
    return expand(Wording(table.rows[0].text, table.rows[0].secret), called, DICE, address)


def numbered(dice, *cells):
    return f"| {dice} | Result |\n|-|-|\n" + "".join(f"| {cell} | x |\n" for cell in cells)


def table(name, *rows):
    return f"# {name}\n\n| Result |\n|---|\n" + "".join(f"| {row} |\n" for row in rows) + "\n"


def rows(table):
    return [(row.ranges, row.text) for row in table.rows]


def test_a_note(read):
    note = (
        "---\ntags: x\n---\n\n| Mood |\n|---|\n| glad |\n\n| Mood |\n|---|\n| sad |\n^gloom\n\n"
        "## Woods\nProse.\n\n"
        "> | `dice: 1d4` | Result | Number |\n> |--|--|--|\n> | 1–3 | Al {{ x }} \\*y \\| z | |\n"
        "> | 4 | Wolves | `dice: 2d6` |\n\n```\n| not |\n|---|\n| this |\n```\n"
    )
    tables, report = read(note)
    assert [(one.name, one.dice) for one in tables] == [("notes", ""), ("gloom", ""), ("Woods", "d4")]
    assert rows(tables[2]) == [(((1, 3),), "Al {{ x }} *y | z"), (((4, 4),), "Wolves; Number: [[2d6]]")]
    assert (tables[0].source, tables[0].imported, report.problems) == ("notes.md", True, [])
    ids = [row.id for one in tables + read(note, "other.md")[0] for row in one.rows]
    assert len(set(ids)) == 8 and all(re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", id) for id in ids)


@pytest.mark.parametrize(
    ("heading", "cells", "dice", "ranges"),
    [
        ("d%", ["01-95", "96-00"], "d100", [[(1, 95)], [(96, 100)]]),
        ("D100", ["1 to 99", "00"], "d100", [[(1, 99)], [(100, 100)]]),
        ("d10", ["1-9", "0"], "d10", [[(1, 9)], [(10, 10)]]),
        ("Roll (2d6)", ["6 or less", "7, 8", "**9+**"], "2d6", [[(2, 6)], [(7, 7), (8, 8)], [(9, 12)]]),
        ("d66", ["11-36", "41-66"], "d66", [[(11, 36)], [(41, 66)]]),
        ("dice: 1d2;1d4", ["1-2;1", "1-2;2-4"], "1d2;1d4", [[(11, 11), (21, 21)], [(12, 14), (22, 24)]]),
        ("Roll", ["2-7", "8-12"], "2d6", [[(2, 7)], [(8, 12)]]),
        ("Level", ["1", "5", "10"], "", [[], [], []]),
    ],
)
def test_ranges(read, heading, cells, dice, ranges):
    [found], report = read(numbered(heading, *cells))
    assert (found.dice, [list(row.ranges) for row in found.rows], report.problems) == (dice, ranges, [])
    assert sum(found.weights) == pytest.approx(len(cells))


@pytest.mark.parametrize(
    ("note", "faults"),
    [
        (
            numbered("d8", "1-3", "3-4", "7-8", "9"),
            [
                ("line 6", 'd8 cannot roll "9"'),
                ("line 4", "3 is also in line 3"),
                ("line 5", "d8 can roll 5-6, which no row has"),
            ],
        ),
        (numbered("d4", "2-Jan", "3-4"), [("line 3", '"2-Jan" is not a roll')]),
        (numbered("101d6", "1"), [("line 1", '"101d6" cannot be rolled')]),
        (numbered("d1", "1 | a"), [("line 3", '"x" is beyond the last column')]),
        (numbered("d1", "1") + "\n| 2 | y |\n", [("line 5", '"| 2 | y |" is not part of a table')]),
    ],
)
def test_faults(read, note, faults):
    assert [(problem.place, problem.fault) for problem in read(note)[1].problems] == faults


@pytest.mark.parametrize(
    "text",
    [
        'd4,Result\n1-3,"Wolves, thin"\n4,Boar\n',
        "My d4 table;\n;\nResult;1D4\nWolves, thin;1 - 3\nBoar;4.0\n\nFrom my notebook;\n",
        "1-3\tWolves, thin\n4\tBoar\n",
        "Min,Max,Text\n1,3,Wolves, thin\n4,4,Boar\n",
    ],
)
def test_spreadsheets(read, text):
    [found], report = read(text, "woods.csv")
    assert (found.name, found.dice, report.problems) == ("woods", "d4", [])
    assert rows(found) == [(((1, 3),), "Wolves, thin"), (((4, 4),), "Boar")]


def test_foundry(read):
    results = [
        {
            "range": [1, 1],
            "weight": 9,
            "text": "[[/r 1d4]] @UUID[Actor.a1]{goblins}, @UUID[RollTable.b2]{Moods}",
        },
        {"range": [2, 2], "name": "Toll", "description": "<p>Salt &amp; <b>iron</b></p><p>[[1d6]] bags</p>"},
        {"range": [3, 3], "type": 1, "collection": "RollTable", "text": "Moods"},
        {"range": [4, 4], "type": "document", "documentUuid": "RollTable.b2", "name": "Moods"},
    ]
    [found], report = read(json.dumps({"name": "Road", "formula": "1d4", "results": results}), "road.json")
    texts = ["1d4 goblins, [[Moods]]", "Toll: Salt & iron [[1d6]] bags", "[[Moods]]", "[[Moods]]"]
    assert ([unstyled(row.text) for row in found.rows], found.dice, report.problems) == (texts, "d4", [])
    [problem] = read(json.dumps({"name": "Road", "formula": "1d6", "results": results}), "road.json")[1].problems
    assert problem.fault == "d6 can roll 5-6, which no row has" and 'dice = "d4"' in problem.mend


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3d1 hours", "3 (3d1) hours"),
        ("2d1 + 4, d1-1 and 2d1×10.", "6 (2d1 + 4), 0 (d1-1) and 20 (2d1×10)."),
        ("1d1*10 feet by 2d1*10 feet", "10 (1d1*10) feet by 20 (2d1*10) feet"),
        ("1d1+2d1+1 rats", "4 (1d1+2d1+1) rats"),
        ("[[/r 2d1]] [[2d1]] `dice: 2d1|nodice` dice: 2d1", "2 (2d1) 2 (2d1) 2 (2d1) 2 (2d1)"),
        ("Wolves (9d1), thin", "9 (9d1) wolves, thin"),
        ("A pack of wolves (9d1)", "A pack of wolves (9d1: 9)"),
        ("2d1 fire beetles and 3d1 swords", "2 (2d1) fire beetles and 3 (3d1) swords"),
        ("Troll: HD 6, stuns for 2d4 turns. 2d1 imps follow", "Troll: HD 6, stuns for 2d4 turns. 2 (2d1) imps follow"),
        ("Orcs (AC 6, NA 3d1, 1d8 or bow) and 2d1 dogs", "Orcs (AC 6, NA 3 (3d1), 1d8 or bow) and 2 (2d1) dogs"),
        ("`2d6` wolves for [[2d1]] damage", "2d6 wolves for 2 (2d1) damage"),
        ("[[moods]] [[People#Moods]] [[lore/People#^m1]] `dice: [[People^m1]]`", "glad glad glad glad"),
        ("[[People]] @RollTable[Moods]{Moods} [a mood](People.md#Moods)", "glad glad glad"),
        ("`dice: 2d[[People^m1]]`; `dice: 2d1+1[[People^m1]]`", "glad, glad; glad, glad, glad"),
        ("[[Old Tom]] and [[Bestiary#Wolf|a wolf]]", "Old Tom and a wolf"),
        ("[[/check dex ste dc=12]]", "DC 12 Dexterity (Stealth) check"),
        ("[[/save str dex 15]] saving throw", "DC 15 Strength or Dexterity saving throw"),
        ("@Check[type:fortitude|dc:20] or @Damage[2d6[poison]]", "DC 20 Fortitude check or 2d6 poison"),
        ("[[/damage formula=1d6 type=fire average=true]], [[/r 1d20]]{luck}", "1d6 fire, luck"),
        ("![[map.png]]A <name> ![waves](http://x.invalid/a.png)<script>alert(1)</script>", "A <name> waves"),
    ],
)
def test_what_a_row_comes_to(library, text, words):
    top, called, report = library(People=table("Moods", "glad") + "^m1\n", Top=table("Top", text.replace("|", "\\|")))
    assert rolled(top, called) == Wording(words)
    assert report.problems == []
    assert len(report.notices) == (2 if "Old Tom" in text else 0)


@pytest.mark.parametrize(
    "text",
    [
        "Room D4, R2d2, 7 (2d6), {x}",
        "Falling rocks, 2d6 damage",
        "It deals 1d8, or 2d6 fire damage, or 1d4 poison.",
        "Lose 1d4 STR.",
        "Damage: 1d6+1; HD 2d8",
        "A guard with a spear (1d6)",
        "Ghoul (HD 2, Att 3 x claw (1d3), paralysis for 2d4 turns)",
        "Bandit: 4 HP, 1 Armor, cudgel (d6)",
        "Lost on a 1-2 on 1d6, or pass a d20 check with +1d4",
        "Roll 2d6 and throw a d8",
    ],
)
def test_dice_that_count_nothing_stay(library, text):
    top, called, _ = library(Top=table("Top", text))
    assert rolled(top, called).text == text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "Moor (d4)\n1-3: Wolves, thin\n4: Boar\n"),
        ("t.csv", "1–3 Wolves, thin\n4 Boar\n"),
        ("t.csv", 'Weight,Monster\n75%,"Wolves, thin"\n0%,Elk\n25%,Boar\n100%,Total\n'),
        ("t.md", "Roll a d4:\n\n- 1-3 Wolves, thin\n- 4 Boar\n"),
        ("t.md", "# Moor\n**1-3** Wolves, thin\n**4** Boar\n"),
        ("t.md", "| | |\n|-|-|\n| 1-3 | Wolves, thin |\n| 4 | Boar |\n"),
        ("t.md", "|d4|Result|\n|-|-|\n|1-3|Wolves, thin|\n%%\n|4|Elk|\n%%\n|4|Boar|\n\n1. Buy dice\n2. Play\n"),
        ("t.md", "<!--\n|d2|x|\n|-|-|\n|1|Elk|\n-->\n\n|d4|Result|\n|-|-|\n|1-3|Wolves, thin|\n|4|Boar|\n"),
    ],
)
def test_other_ways_to_type_a_table(read, name, text):
    [found], report = read(text, name)
    assert (found.dice, report.problems) == ("d4", [])
    assert rows(found) == [(((1, 3),), "Wolves, thin"), (((4, 4),), "Boar")]


@pytest.mark.parametrize("lines", [["2 bears", "9 wolves"], ["1-4 bears", "1-6 wolves"], ["Crows", "Boar, angry"]])
def test_numbers_that_are_no_rolls(read, lines):
    [found], _ = read("\n".join(lines), "t.txt")
    assert rows(found) == [((), line) for line in lines]


def test_tables_side_by_side_that_each_start_afresh(read):
    tables, _ = read("# Moor\n|d2|Sky|d2|Mood|\n|-|-|-|-|\n|1|wet|1|glad|\n|2|dry|2|sad|\n")
    found = {one.name: [row.text for row in one.rows] for one in tables}
    assert found == {"Moor: Sky": ["wet", "dry"], "Moor: Mood": ["glad", "sad"]}


@pytest.mark.parametrize(
    ("name", "text", "claimed"),
    [
        ("t.txt", "Crows\nA drover, asleep\n", True),
        ("t.csv", "Crows\nBoar\n", True),
        ("t.yml", "id: 0101\nname: Gullwick\n", False),
        ("t.txt", "id: 0101\nname: Gullwick\n", False),
        ("t.txt", ";moor\n3,Crows\n1,A [beast]\n", False),
        ("t.csv", "Date,Payee,Sum\nMonday,Baker,3\n", False),
        ("t.md", "Only prose.", False),
    ],
)
def test_what_is_a_table(tmp_path, name, text, claimed):
    (tmp_path / name).write_text(text)
    assert is_tables(Source(tmp_path / name, Report())) is claimed


@pytest.mark.parametrize(
    ("text", "public", "secret"),
    [
        ("A boar", "A boar", ""),
        ("A %%tame%% boar <!-- the\nduke's -->.", "A boar.", "tame; the\nduke's"),
        ("A boar %%left open", "A boar", "left open"),
        ("a<section class='x secret'>b<section>c</section>d</section> e", "a e", "b<section>c</section>d"),
        ('<div data-visibility="gm">b</div>', "", "b"),
    ],
)
def test_split_secret(text, public, secret):
    assert split_secret(text) == (public, secret)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.md", "|d1|Result|\n|-|-|\n|1|Boar %%tame | old%%|\n"),
        ("t.md", "|d1|Result|\n|-|-|\n|1|Boar <!-- tame,\nold -->|\n"),
        ("t.md", "|d1|Result|\n|-|-|\n|1|Boar| %%tame, old%%\n"),
        ("t.md", "|d1|Result|\n|-|-|\n%%tame%% |1 %%old%%|Boar|\n"),
        ("t.md", "|d1|GM notes|Result|\n|-|-|-|\n|1|tame --> old|Boar|\n"),
        ("t.md", "1. Boar %%tame,\n\nold%%\n"),
        ("t.csv", "d1,Result\n1,Boar %%tame, old%%\n"),
        ("t.csv", 'Beast,Secret\nBoar,"tame\nold"\n'),
        ("t.txt", "Boar <!-- tame\nold -->\n"),
    ],
)
def test_secrets_wherever_they_are_typed(read, name, text):
    [found], report = read(text, name)
    [row] = found.rows
    assert (row.text, sorted(re.findall(r"\w+", row.secret)), report.problems) == ("Boar", ["old", "tame"], [])


@pytest.mark.parametrize(
    ("name", "text"),
    [("t.md", "|Result|\n|-|\n|Boar %%tame|\n|Elk %%old|\n"), ("t.csv", "Result\nBoar\n%%tame\nElk\n")],
)
def test_a_comment_left_open_is_refused(read, name, text):
    assert [problem.fault for problem in read(text, name)[1].problems] == ["a comment is not closed in its row"]


def chained(length, row="[[T{}]]"):
    return "".join(table(f"T{n}", row.format(n + 1)) for n in range(1, length)) + table(f"T{length}", "end")


@pytest.mark.parametrize(
    ("note", "fault"),
    [
        (table("A", "[[B]]") + table("B", "[[A]]", "[[B]]"), "call each other for ever"),
        (table("A", "1000d6 rats"), '"1000d6" cannot be rolled'),
        (chained(21), "over the limit of 20 tables deep"),
        (chained(2000), "over the limit of 20 tables deep"),
        (chained(12, "[[T{0}]]" * 9), "over the limit of 10,000"),
        (table("A", "`dice: 9999[[notes#B]]`") + table("B", "rat"), "over the limit of 10,000"),
    ],
    ids=["loop", "dice", "deep", "very deep", "long", "many"],
)
def test_calls_past_the_limits(read, note, fault):
    _, report = read(note)
    assert fault in report.problems[0].fault


def test_calls_within_the_limits(library):
    top, called, report = library(T=chained(19) + table("Top", "[[T1]]"))
    assert (rolled(top, called).text, report) == ("end", Report())
    _, called, _ = library(T=table("Again", "x", *["[[Again]] [[Again]] [[Again]]"] * 9))
    assert {expand(Wording("[[Again]]"), called, DICE, str(n)).text for n in range(100)} == {"x", "x x x"}


def test_a_name_in_two_files(library):
    top = table("Top", "[[b#Moods]]", "[[Moods]]")
    top, called, report = library(a=table("Moods", "glad"), b=table("Moods", "sad"), c=top)
    assert rolled(top, called).text == "sad"
    assert [problem.place for problem in report.problems] == ['table "Top", row 2']


def test_refusals(read):
    with pytest.raises(WaybookError, match="has no roll table"):
        read("Only prose.")
    with pytest.raises(WaybookError, match="10,000 table rows"):
        read("Result\n" + "x\n" * 10_001, "long.csv")
    with pytest.raises(WaybookError, match="300,000 cells"):
        read("|a" * 600 + "\n" + "|-" * 600 + "\n" + "x\n" * 600)


def test_example():
    report = Report()
    tables = read_tables(Source(Path(__file__).parents[1] / "examples/own-files/tables.md", report))
    assert [table.name for table in tables] == ["Forest encounters", "Moods", "Road troubles"]
    assert report == Report()
