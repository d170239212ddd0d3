"""The command line run in this process, and files for it to read."""

import gc
import json
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from support import ROOT, four

from generator import WaybookError
from generator.cli import main

EXAMPLES = ROOT / "examples"


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture(name="run")
def run_in_a_folder(tmp_path, monkeypatch, capsys):
    """Runs `waybook` in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(gc, "disable", lambda: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)

    def run(line, *more, status=0):
        monkeypatch.setattr(sys, "argv", ["waybook", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as stop:
            main()
        ran = Ran(stop.value.code, *capsys.readouterr())
        assert ran.status == status, ran.err
        return ran

    return run


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {toml(it)}" for key, it in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value, ensure_ascii=False)


def write(path, **keys):
    Path(path).write_text("\n".join(f"{key} = {toml(value)}" for key, value in keys.items()), "utf-8")


def write_journey(path="journey.toml", **keys):
    write(path, **{"seed": "test", "party": four(), **keys})


def record(folder):
    return json.loads(Path(str(folder), "journey.json").read_bytes())


def entries(journey, kind):
    return [entry for day in journey.days for entry in day.entries if entry.kind == kind]


def refusal(work, *arguments, **keys):
    with pytest.raises(WaybookError) as error:
        work(*arguments, **keys)
    return str(error.value)


def plain_map(path, columns=12, rows=5, more=""):
    hexes = (f"{x:02}{y:02} grass\n" for x in range(1, columns + 1) for y in range(1, rows + 1))
    Path(path).write_text("".join(hexes) + more, "utf-8")
