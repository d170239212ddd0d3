"""Hex keys as a folder of Markdown notes."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from generator.files import MEGABYTE, MOST_BYTES, refuse
from generator.problems import Report
from generator.readers.maps.keys.notes import is_key_note, rows_of_note
from generator.readers.maps.keys.rows import KeyRow
from generator.readers.source import Source
from generator.readers.text import MARKDOWN, a_few

MOST_FILES = 50_000


def is_key_folder(folder: Path) -> bool:
    return any(is_key_note(Source(path, Report()).text, path) for path in _notes(folder))


def rows_of_folder(folder: Path, report: Report) -> Iterator[KeyRow]:
    left_out = []
    for path in _notes(folder):
        name = path.relative_to(folder).as_posix()
        rows = list(rows_of_note(Source(path, report).text, path, report, prefix=f"{name}, "))
        if not rows:
            left_out.append(name)
        yield from rows
    if left_out:
        report.notice(f"These notes name no hex, and were left out: {a_few(left_out)}.")


def _notes(folder: Path) -> list[Path]:
    """Those in folders within it too, but not in hidden ones, such as Obsidian's .trash."""
    mend = "Keep the notes on hexes in a folder of their own."
    paths = sorted(islice(folder.rglob("*"), MOST_FILES + 1))
    if len(paths) > MOST_FILES:
        raise refuse(folder, f"is over the limit of {MOST_FILES:,} files", mend)
    notes = [path for path in paths if path.suffix.lower() in MARKDOWN and path.is_file()]
    notes = [path for path in notes if not any(part.startswith(".") for part in path.relative_to(folder).parts)]
    if sum(path.stat().st_size for path in notes) > MOST_BYTES:
        raise refuse(folder, f"has notes over the limit of {MOST_BYTES // MEGABYTE} MB in all", mend)
    return notes
