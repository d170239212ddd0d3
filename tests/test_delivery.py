"""Nothing that is in a folder is lost, and no two journeys are mixed there."""

import errno
import os
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from commands import record, refusal, run_in_a_folder  # noqa: F401
from pdfs import Pdf

import generator
from generator import api
from generator.delivery.write import STAGE

BOOK_IN = {"pdf": "role-cards", "html": "solo-journal", "md": "solo-journal"}  # a journal's PDF is slow to make
ROLL = "roll --days 1 --out o"


@pytest.fixture(autouse=True)
def without_workers(monkeypatch):
    """Each run would start its own, and they are not what is tested here."""
    monkeypatch.setattr("generator.cli.running.workers_for", lambda output, most=None: nullcontext())


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def annotate(path):
    with pikepdf.open(BytesIO(path.read_bytes())) as pdf:
        note = pikepdf.Dictionary(Subtype=pikepdf.Name.Text, Rect=[0, 0, 9, 9], Contents="Day one was wet.")
        pdf.pages[0].Annots = [note]
        pdf.save(path)


def append(path):
    path.write_bytes(path.read_bytes() + b"Day one was wet.\n")


def change_a_word(path):
    path.write_bytes(path.read_bytes().replace(b"Day 1", b"Wet 1"))


@pytest.mark.parametrize(
    ("format", "write_in"),
    [("pdf", annotate), ("pdf", append), ("html", append), ("html", change_a_word), ("md", change_a_word)],
)
def test_a_print_out_that_was_written_in_is_replaced_only_by_force(run, format, write_in):
    book = Path(f"o/{BOOK_IN[format]}.{format}")
    run(f"{ROLL} --only {BOOK_IN[format]} --format {format}")
    write_in(book)
    before = contents("o")
    said = run(f"{ROLL} --only {BOOK_IN[format]} --format {format}", status=1).err
    assert str(book) in said and "--force" in said
    assert contents("o") == before
    run(f"{ROLL} --only {BOOK_IN[format]} --format {format} --force")
    assert book.read_bytes() != before[book.name]


@pytest.mark.parametrize("format", ["pdf", "html", "md"])
def test_an_untouched_print_out_is_replaced(run, format):
    run(f"{ROLL} --only {BOOK_IN[format]} --format {format}")
    before = contents("o")
    run(f"print o --only {BOOK_IN[format]} --out o --format {format} --paper a5")
    assert contents("o").keys() == before.keys()
    assert contents("o") != before


def test_a_sealed_pdf_is_sound():
    data = generator.render(generator.load_plan(), ["role-cards"]).files["role-cards.pdf"]
    assert data.rstrip().endswith(b"%%EOF")
    assert pikepdf.open(BytesIO(data), attempt_recovery=False).check_pdf_syntax() == []
    assert "Ansa Reed" in Pdf(data).text


def test_somebody_elses_file_of_the_same_name_is_kept(run):
    Path("role-cards.html").write_text("mine")
    run("cards --format html --out .", status=1)
    assert Path("role-cards.html").read_text() == "mine"


def test_a_program_replaces_our_files_but_not_its_users_work(tmp_path):
    first, second = (generator.roll(generator.load_plan(seed=seed, days=1)) for seed in "ab")
    generator.render(first, ["chronicle"], format="md").write(tmp_path)
    rendered = generator.render(second, ["chronicle"], format="md")
    rendered.write(tmp_path)
    append(tmp_path / "chronicle.md")
    assert "may hold your work" in refusal(rendered.write, tmp_path)
    rendered.write(tmp_path, force=True)
    assert contents(tmp_path) == rendered.files


@pytest.mark.parametrize(
    "line",
    [
        "roll --seed b --days 1 --format md --only chronicle",
        "print b --format html --only chronicle",
        "cards --format html",
    ],
)
@pytest.mark.parametrize("keeps_its_record", [True, False])
def test_two_journeys_are_not_mixed(run, line, keeps_its_record):
    run("roll --seed a --days 1 --format html --only role-cards --out o")
    run("roll --seed b --days 1 --format json --out b")
    if not keeps_its_record:
        Path("o/journey.json").unlink()
    before = contents("o")
    assert "--force" in run(f"{line} --out o", status=1).err
    assert contents("o") == before
    run(f"{line} --out o --force")


def test_a_record_alone_makes_a_folder_its_journeys(run):
    run("roll --seed a --days 1 --format json --out o")
    run("roll --seed b --days 1 --format json --out b")
    assert "another journey" in run("print b --format md --out o", status=1).err


def test_force_says_what_is_left_of_the_other_journey(run):
    run("roll --seed a --days 1 --format md --only chronicle --out o")
    assert "another journey’s: chronicle.md" in run("roll --seed b --days 1 --format json --out o --force").out


@pytest.mark.parametrize("flags", ["", "--force", "--force --from-day 2"])
@pytest.mark.parametrize("after", ["c", "c/../c/journey.json"])
def test_the_record_that_is_continued_survives_any_flags(run, after, flags):
    run("roll --days 2 --format md --only chronicle --out c")
    before = contents("c")
    said = run(f"roll --after {after} --out c --format md {flags}", status=1).err
    assert "--out" in said and "--force" not in said
    assert contents("c") == before


@pytest.mark.parametrize("held", ["referee-log.md", "solo-journal.md", "journey.json"])
def test_a_file_held_open_leaves_all_as_it_was(run, monkeypatch, held):
    roll = f"{ROLL} --format md --only referee-log --only solo-journal"
    run(f"{roll} --seed a")
    Path("o/referee-log-map.svg").unlink()
    before, replace = contents("o"), os.replace

    def as_on_windows(source, target):
        if Path("o", held) in (Path(source), Path(target)):
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    said = run(f"{roll} --seed b --force", status=1).err
    assert held in said and "Close it" in said
    assert contents("o") == before


def test_of_two_runs_at_once_the_second_loses_cleanly(run, monkeypatch):
    fsync, second = os.fsync, []

    def start_another(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        second.append(run(f"{ROLL} --seed b --format md --only referee-log --force", status=1))

    monkeypatch.setattr(os, "fsync", start_another)
    run(f"{ROLL} --seed a --format md --only referee-log")
    assert "another run" in second[0].err
    assert record("o")["seed"] == "a"
    assert 'seed: "a"' in Path("o/referee-log.md").read_text("utf-8")
    assert STAGE not in contents("o")


def test_a_run_that_is_overtaken_while_it_prints_loses_cleanly(run, monkeypatch):
    render = api.render

    def overtaken(*arguments, **keys):
        monkeypatch.setattr(api, "render", render)
        run("roll --seed b --days 1 --format json --out o")
        return render(*arguments, **keys)

    monkeypatch.setattr(api, "render", overtaken)
    assert "another journey" in run(f"{ROLL} --seed a --format md --only chronicle", status=1).err
    assert list(contents("o")) == ["journey.json"]
