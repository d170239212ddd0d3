"""Records saved by released versions. The expected values were written down by the version that made each one."""

import gzip
import html
import json
from collections import Counter
from pathlib import Path

import pytest
from commands import record, run_in_a_folder  # noqa: F401
from support import ROOT

from generator import load_journey, load_plan, make_plan, render, roll
from generator.documents.registry import DOCUMENTS
from generator.travel.throws import Throws

RECORDS = ROOT / "tests/records"
EXPECTED = json.loads((RECORDS / "format-1-month.expected.json").read_text("utf-8"))


def unpack(name, folder):
    (folder / "journey.json").write_bytes(gzip.decompress((RECORDS / f"{name}.json.gz").read_bytes()))
    return folder / "journey.json"


@pytest.fixture(scope="module")
def month(tmp_path_factory):
    return load_journey(unpack("format-1-month", tmp_path_factory.mktemp("month")))


def printed(journey, document):
    page = render(journey, [document], format="html").files[f"{document}.html"].decode()
    return html.unescape(page.partition("<body>")[2])


def standing(state):
    keys = ("day", "hex", "believed_hex", "rations", "chart")
    return {key: getattr(state, key) for key in keys} | {"prepared": list(state.prepared)}


def test_the_facts_of_a_month_in_format_1(month):
    assert {
        "title": month.title,
        "seed": month.seed,
        "outcome": month.outcome,
        "party": [one.name for one in month.plan.party],
        "gear": list(month.plan.gear),
        "house": list(month.plan.rules.house),
        "entries": Counter(entry.kind for day in month.days for entry in day.entries),
        "end": standing(month.end),
        "paths": {hex: list(sides) for hex, sides in month.known.paths.items()},
        "landmarks": month.known.landmarks,
        "places": {hex: place.name for hex, place in month.plan.land.places.items()},
    } == EXPECTED["facts"]


def test_its_days_and_rolls(month):
    for day, expected in zip(month.days, EXPECTED["days"], strict=True):
        checks = [entry for entry in day.entries if entry.kind == "check"]
        assert {
            "dawn": standing(day.dawn),
            "blocks": [f"{it.activity} {it.hex} {it.believed_hex} {it.weather.id}" for it in day.blocks],
            "checks": [f"{it.check} {it.occasion} {it.target} {list(it.faces)} {it.passed}" for it in checks],
        } == expected


def test_its_log_has_every_scene_with_its_notes(month):
    log = printed(month, "referee-log")
    texts = [text for scene in EXPECTED["scenes"] for text in (scene["text"], *scene["notes"])]
    assert len(texts) > 100
    assert [text for text in texts if text not in log] == []


def test_its_journal_is_told_as_it_was(month):
    journal, told = printed(month, "solo-journal"), EXPECTED["journal"]
    texts = [text for passage in (told["opening"], *told["pages"], told["ending"]) for text in passage]
    assert len(texts) > 200
    assert [text for text in texts if text not in journal] == []


def test_its_dice_are_still_at_their_addresses():
    """Day sheets throw a record's dice again, so an address is part of the format."""
    throws = Throws(EXPECTED["facts"]["seed"])

    def thrown(kind, throw):
        addresses = {address: address.rsplit(" ", 2) for address in EXPECTED["dice"][kind]}
        return {address: throw(name, int(day), int(block)) for address, (name, day, block) in addresses.items()}

    assert thrown("single", throws.die) == EXPECTED["dice"]["single"]
    assert thrown("pairs", lambda *at: list(throws.pair(*at))) == EXPECTED["dice"]["pairs"]
    assert thrown("dogs", lambda *at: throws.pair(*at, "dogs")[0]) == EXPECTED["dice"]["dogs"]


def test_it_goes_on_with_its_own_tables_paths_and_landmarks(month):
    later = roll(load_plan(after=month, days=60), after=month)
    assert standing(later.days[0].dawn) == EXPECTED["facts"]["end"]
    for hex, sides in EXPECTED["facts"]["paths"].items():
        assert list(later.known.paths[hex]) == sides
    assert later.known.landmarks.items() >= EXPECTED["facts"]["landmarks"].items()
    assert later.plan.rules.gear.gear["spyglass"].name == "Spyglass"
    tables = later.plan.tables.own.drawn
    assert tables["scout-camp"][0].rows[0].name == "the owl’s pellet"
    assert "Forest encounters" in [table.name for table in tables["encounters"]]


@pytest.mark.parametrize("name", sorted(path.name.removesuffix(".json.gz") for path in RECORDS.glob("*.json.gz")))
def test_every_record_opens_whole_prints_and_is_gone_on_from(name, tmp_path):
    saved = json.loads(unpack(name, tmp_path).read_bytes())
    journey = load_journey(tmp_path)
    as_opened = json.loads(render(journey, format="json").files["journey.json"])
    assert is_within(saved["days"], as_opened["days"])
    assert is_within(saved["plan"]["land"], as_opened["plan"]["land"])
    assert saved["format"] == 1 or is_within(saved | {"checksum": as_opened["checksum"]}, as_opened)
    assert len(render(journey, DOCUMENTS, format="html").files) == len(DOCUMENTS)
    later = roll(make_plan({"days": 3, "route": {"stops": []}}, after=journey), after=journey)
    assert standing(later.days[0].dawn) == standing(journey.end)
    assert later.stocker.district(journey.end.hex).places


def is_within(old, new):
    """Whether all that the old data says is in the new, which may have more keys."""
    if isinstance(old, dict):
        return all(is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_two_days_on_a_referees_map_print_and_go_on(run):
    unpack("format-1", Path())
    run("print journey.json --format html --out old")
    assert "Heron Keep" in Path("old/referee-log.html").read_text("utf-8")
    run("roll --after journey.json --format md --out new")
    assert record("new")["days"][0]["number"] == 3
    assert record("new")["days"][0]["dawn"]["hex"] == record(".")["end"]["hex"]


def test_a_referees_comment_in_an_old_record_is_a_secret_from_then_on(tmp_path):
    path = unpack("format-1-month", tmp_path)
    data = json.loads(path.read_bytes())
    for table in data["plan"]["tables"]["lists"]["drawn"]["encounters"]:
        if table["imported"]:
            table["where"] = []
            for row in table["rows"]:
                row["text"] += " %%the duke sent them%%"
    path.write_text(json.dumps(data))
    month = load_journey(path)
    later = roll(load_plan(after=month, days=10), after=month)
    assert "the duke sent them" in printed(later, "referee-log")
    assert "the duke sent them" not in printed(later, "solo-journal")


def test_a_comment_that_an_old_journal_told_is_not_printed_in_it_again(tmp_path):
    path = unpack("format-1-month", tmp_path)
    data = json.loads(path.read_bytes())
    entries = (entry for day in data["days"] for block in day["blocks"] for entry in block["entries"])
    next(entry for entry in entries if entry.get("result") == "encounter")["text"] += " %%the duke sent them%%"
    data["story"]["pages"][0]["paragraphs"].append("Bandits ride by %%the duke sent them%%.")
    path.write_text(json.dumps(data))
    month = load_journey(path)
    assert "Secret:</b> the duke sent them" in printed(month, "referee-log")
    for book in ("solo-journal", "chronicle"):
        assert "Bandits ride by." in printed(month, book)
        assert "the duke sent them" not in printed(month, book)
