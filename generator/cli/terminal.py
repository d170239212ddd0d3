"""What the terminal shows: progress, and the files written."""

import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import typer

from generator.files import write_all
from generator.problems import Report

OUTPUT = Path("output")
_PRINTOUT = re.compile(r".*\.(html|svg)|.*(?<!-form)\.pdf|odds\.json")


def say(text: str = "", err: bool = False) -> None:
    """Control characters are dropped, so that a name in a file cannot steer the terminal."""
    typer.echo(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text), err=err)


def notices(texts: Iterable[str]) -> None:
    for text in texts:
        say(f"Note: {text}")


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """A bar that pulses until it is told how far along the work is. It shows only in a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def folder_for(*words: str, holding: Mapping[str, bytes] | None = None) -> Path:
    """A folder under output/, named for these words. One that is `holding` other contents is passed over."""
    name = "-".join(filter(None, map(_slug, words))) or "journey"
    folders = (OUTPUT / f"{name}{f'-{n}' * (n > 1)}" for n in count(1))
    return next(
        folder for folder in folders if not any(_differs(folder / file, data) for file, data in (holding or {}).items())
    )


def _slug(text: str) -> str:
    """Only letters, digits and hyphens, so that no title can lead out of the folder."""
    slug = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text.lower())))
    return slug.encode()[:80].decode(errors="ignore").strip("-")


def refuse_to_replace(files: Mapping[Path, bytes]) -> None:
    report = Report()
    for path, data in files.items():
        if _differs(path, data):
            mend = "Use --force to replace it, or write somewhere else."
            report.on(path).add("", "is there already, with other contents", mend)
    report.stop_if_any()


def deliver(folder: Path, files: Mapping[str, bytes], force: bool) -> None:
    """Write files and list them. What a person may have written in is replaced only by force; a print-out always is."""
    paths = {folder / name: data for name, data in files.items()}
    if not force:
        refuse_to_replace({path: data for path, data in paths.items() if not _PRINTOUT.fullmatch(path.name)})
    write_all(paths)
    say("Wrote:")
    for path in paths:
        say(f"  {path}")


def _differs(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size != len(data) or path.read_bytes() != data
    except OSError:  # where it is there and cannot be read, it is not ours to replace
        return os.path.exists(path)  # noqa: PTH110 (Path.exists can raise)
