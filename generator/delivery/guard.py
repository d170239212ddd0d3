"""What in a folder must not be written over, or written beside."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from generator.delivery.seal import NO_JOURNEY, SEALED_KINDS, fingerprint_on, is_intact


def differs(path: Path, data: bytes) -> bool:
    """Whether something else stands where this would be written."""
    try:
        return path.stat().st_size != len(data) or path.read_bytes() != data
    except OSError:  # where it is there and cannot be read, it is not ours to replace
        return os.path.exists(path)  # noqa: PTH110 (Path.exists can raise)


def written_in(folder: Path, files: Mapping[str, bytes]) -> Iterator[Path]:
    """The files that these would replace, and that are not just as Waybook left them."""
    for name, data in files.items():
        path = folder / name
        if differs(path, data) and not _is_untouched(path):
            yield path


def of_other_journeys(folder: Path, journey: str) -> list[Path]:
    """The folder's print-outs that belong to some journey, and not to this one."""
    others = []
    for path in sorted(folder.glob("*")):
        with suppress(OSError):
            if path.suffix in SEALED_KINDS and path.is_file() and fingerprint_on(path) not in (journey, NO_JOURNEY):
                others.append(path)
    return others


def _is_untouched(path: Path) -> bool:
    try:
        return is_intact(path.name, path.read_bytes())
    except OSError:
        return False
