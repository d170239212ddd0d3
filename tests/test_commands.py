import io
import os
import re
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from commands import record, run_in_a_folder, write_journey  # noqa: F401
from support import member, waybook

from generator import load_plan


@pytest.mark.parametrize(
    "command", ["new", "roll", "print", "cards", "screen", "blank", "odds", "check", "tables", "map"]
)
def test_help_has_an_example_made_of_real_options(run, command):
    help, example = run(f"{command} --help").out.split(f"Example: waybook {command} ")
    assert example.strip()
    assert set(re.findall(r"--[a-z-]+", example)) <= set(re.findall(r"--[a-z-]+", help))


def test_new_writes_a_file_that_rolls_with_a_fresh_seed(run):
    run("new")
    said = run("roll journey.toml --format json --out o").out
    assert record("o")["seed"] != load_plan().seed
    assert f"seed {record('o')['seed']}" in said
    assert f'seed = "{record("o")["seed"]}"' in Path("journey.toml").read_text("utf-8")


def test_saving_a_gamebook_does_not_tell_how_the_journey_went(run):
    said = run("roll --only gamebook --format json --out o").out
    assert "How it goes is in the pages." in said and "hexes walked" not in said


def test_new_spares_a_file_that_is_there(run):
    Path("journey.toml").write_text("mine")
    assert "--force" in run("new", status=1).err
    assert Path("journey.toml").read_text() == "mine"


def test_new_asks_in_a_terminal_until_it_has_good_answers(run, monkeypatch):
    class Keyboard(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdin", Keyboard('The "Long" Way\n0\n9\nn\nMox\n1 2\n9 13 8 11 13 12\nMox\n\n'))
    run("new")
    plan = load_plan("journey.toml")
    assert (plan.title, plan.days, plan.stops) == ('The "Long" Way', 9, ())
    assert [(one.name, one.skill(plan.rules, "look-out")) for one in plan.party] == [("Mox", 2)]


def test_a_different_record_is_replaced_only_by_force(run):
    run("roll --format json --out o --seed a")
    run("roll --format json --out o --seed a")
    assert "--force" in run("roll --format json --out o --seed b", status=1).err
    assert record("o")["seed"] == "a"
    run("roll --format json --out o --seed b --force")
    assert record("o")["seed"] == "b"


def test_each_journey_gets_a_folder_named_for_it(run):
    write_journey(title="To the Sea!")
    run("roll journey.toml --format json --days 1")
    run("roll journey.toml --format json --days 2")
    assert sorted(path.name for path in Path("output").iterdir()) == ["to-the-sea-test", "to-the-sea-test-2"]


@pytest.mark.parametrize("name", ["../../x", "/x/y", "..", "C:\\x", "𠀀" * 120], ids=range(5))
def test_no_title_or_seed_leads_out_of_output(run, name):
    write_journey(title=name, seed=name, days=1)
    run("roll journey.toml --format json")
    assert [path.parent.parent for path in Path().rglob("*.json")] == [Path("output")]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("roll missing.toml --format json", "missing.toml: cannot be read"),
        ("roll party.csv --format json", "is not a journey file"),
        ("roll --format json --out journey.toml", "is a file, where a folder is needed"),
        ("roll --format json --days 3651", "3650"),
        ("roll --format json --rules gentel", 'the options, rules, preset: unknown preset "gentel"'),
        ("roll --format json --only referee-log", "no json form"),
        ("roll --format md --only referee-lgo", 'Did you mean "referee-log"?'),
        ("roll --format html --booklet", "--booklet"),
        ("print journey.toml --format md", "not a Waybook record"),
        ("cards journey.toml --stats 5e", "--stats"),
        ("blank day-lgo", 'Did you mean "day-log"?'),
        ("blank hex-map --hexes 200x200 --copies 200 --format html", "200,000 hexes"),
        ("blank --hexes wide --copies 0", '--hexes: "wide" cannot be used'),
        ("odds --format md", "no md form"),
        ("tables gaer", 'Did you mean "gear"?'),
    ],
)
def test_a_refusal_writes_nothing(run, line, said):
    write_journey()
    assert said in run(line, status=1).err
    assert list(Path().iterdir()) == [Path("journey.toml")]


def test_tables_lists_and_copies(run):
    assert {"gear", "climates/arctic", "events/scout-road"} <= set(run("tables").out.split())
    assert 'house = ["gear.toml", "climates-arctic.toml"]' in run("tables gear arctic").out
    assert "replaces climates/arctic" in run("check gear.toml climates-arctic.toml").out


def test_check_goes_through_every_file(run):
    write_journey("good.toml")
    write_journey("bad.toml", days=0)
    ran = run("check bad.toml missing.csv good.toml", status=1)
    assert "good.toml: a journey file" in ran.out
    assert [line.split(":")[0] for line in ran.err.splitlines()] == ["bad.toml, days", "missing.csv"]


@pytest.mark.parametrize("only", ["", "--only Solo-Journal", "--only chronicle --only referee-log"])
def test_a_run_that_prints_a_solo_book_does_not_tell_the_outcome(run, only):
    assert "arrives" in run("roll --format md --days 60 --only referee-log").out
    said = run(f"roll --format md --days 60 {only}").out
    assert not re.search("arrives|lost|walked|event", said)


def test_a_stream_that_is_not_unicode_still_shows_a_minus(tmp_path):
    write_journey(tmp_path / "j.toml", party=[member("Paweł", "scout", dex=3)])
    ran = waybook("check", "j.toml", cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, encoding="cp1252")
    assert "Pawel (Scout): Scout -3" in ran.stdout


@pytest.mark.parametrize("command", ["check", "odds --trials 5 --format json"])
def test_orders_that_never_arrive_are_said_to(run, command):
    route = {"stops": ["0505", "0909"]}
    write_journey(route=route, orders=[{"do": "search"}, {"day": 1, "do": "march"}])
    said = run(f"{command} journey.toml").out
    assert "orders never arrive" in said and "enough" not in said
    write_journey(route=route, orders=[{"do": "search"}, {"days": [1, 2, 3], "do": "march"}])
    assert "never arrive" not in run(f"{command} journey.toml").out


def test_the_version_is_the_installed_one(run):
    ran = run("--version")
    assert (ran.status, ran.out) == (0, f"Waybook {version('waybook')}\n")
