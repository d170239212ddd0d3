import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from commands import EXAMPLES, refusal, run_in_a_folder  # noqa: F401
from support import ROOT

import generator as waybook

PAGE = (ROOT / "docs/reference/api.md").read_text("utf-8")


def test_the_manuals_code_runs_as_written(tmp_path, monkeypatch, capsys):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall("```python\n(.*?)```", PAGE, re.S)), {})
    assert {path.name for path in Path("output/first").iterdir()} >= {"journey.json", "referee-log.html"}
    said = capsys.readouterr().out
    assert "day 6" in said
    assert "cannot be read" in said


def test_every_name_is_there_and_in_the_manual():
    assert [name for name in waybook.__all__ if not getattr(waybook, name) or f"`{name}" not in PAGE] == []


def test_the_api_writes_what_the_command_does(run):
    run("roll --format md --seed heron --days 3 --rules gentle --out o")
    journey = waybook.roll(waybook.load_plan(seed="heron", days=3, rules="gentle"))
    files = waybook.render(journey, format="md").files | waybook.render(journey, format="json").files
    assert files == {path.name: path.read_bytes() for path in Path("o").iterdir()}


def test_misuse_raises_our_own_error():
    plan = waybook.load_plan(days=1)
    assert "unknown document" in refusal(waybook.render, plan, ["referee-log"], format="html")
    assert "unknown format" in refusal(waybook.render, plan, format="docx")
    assert "no journey to go on from" in refusal(waybook.roll, plan, from_day=2)


@pytest.mark.parametrize(
    "options",
    [
        {"copies": 0},
        {"copies": "2"},
        {"hexes": (0, 5)},
        {"hexes": "20x15"},
        {"hexes": (200, 200), "copies": 200},
        {"back_offset": (99, 0)},
        {"back_offset": 1},
        {"booklet": "no"},
        {"paper": None},
        {"stylesheet": 3},
        {"fonts": [None]},
        {"panels": [1]},
    ],
)
def test_options_are_checked(options):
    assert "--" in refusal(waybook.Options, **options)


def test_threads_render_the_same_bytes_and_leave_the_host_program_alone():
    script = """
import os, sys, time
from concurrent.futures import ThreadPoolExecutor
import generator

def cards(_):
    return generator.render(plan, ["role-cards"]).files["role-cards.pdf"]

plan, before = generator.load_plan(), (sys.stdout, dict(os.environ))
with ThreadPoolExecutor(3) as pool:
    pdfs = set(pool.map(cards, range(3)))
now = time.time()
time.time = lambda: now + 1000
print(len(pdfs | {cards(0)}), before == (sys.stdout, dict(os.environ)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "1 True\n"
