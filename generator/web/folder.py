"""The folder that journey.toml is in. No request may name a file outside it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath

from generator.delivery.guard import differs
from generator.destination import OUTPUT
from generator.files import refuse
from generator.readers.sheets.rows import SHEETS
from generator.readers.text import MARKDOWN
from generator.record.store import RECORD

LONGEST_STEM = 60
_WINDOWS_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[1-9¹²³]", re.IGNORECASE)
# Any other ending is read as plain text, and is given that ending, so that no upload can pass for a program.
_ENDINGS = (*SHEETS, ".json", ".map", *MARKDOWN, ".txt", ".toml")


def check_inside(folder: Path, name: str) -> None:
    """Links are followed, so one that leads out counts as outside."""
    with suppress(OSError, ValueError, RuntimeError):
        if not PureWindowsPath(name).anchor and (folder / name).resolve().is_relative_to(folder.resolve()):
            return
    raise refuse(name, "is not in the journey’s folder", "Drop the file on this page, which keeps a copy there.")


def plain_name(sent: str) -> str:
    """An upload's name, with no folder in it and nothing that a file system would mind."""
    name = PureWindowsPath(sent)
    stem = re.sub(r"[^\w ()+,'-]+", "-", name.stem).strip(" -")[:LONGEST_STEM] or "upload"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += "-file"
    return stem + (name.suffix.lower() if name.suffix.lower() in _ENDINGS else ".txt")


def keep(folder: Path, name: str, data: bytes) -> str:
    """Save a file, under a numbered name if another has its own. Gives the name that it got."""
    for path in _names_like(folder / name):
        try:
            with path.open("xb") as file:
                file.write(data)
        except FileExistsError:
            if path.is_symlink() or differs(path, data):
                continue
        except OSError as error:
            raise refuse(name, f"cannot be saved ({error.strerror})", "Check the folder and the disk.") from None
        break
    return path.name


def is_version_of(name: str, other: str) -> bool:
    """Whether `keep` could have given a file called `other` this name."""
    path = Path(other)
    return bool(re.fullmatch(rf"{re.escape(path.stem)}(-\d+)?{re.escape(path.suffix)}", name))


def records_in(folder: Path) -> list[str]:
    """Those that the commands or the page have written, the latest first."""
    paths = sorted(folder.glob(f"{OUTPUT}/*/{RECORD}"), key=lambda path: -path.lstat().st_mtime)
    return [path.relative_to(folder).as_posix() for path in paths]


def _names_like(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))
