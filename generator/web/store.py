"""journey.toml on the disk, which is all the page's memory: each change reads it afresh, and saves it at once."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from threading import RLock

from tomlkit.exceptions import TOMLKitError

from generator.delivery.write import write_all
from generator.files import MEGABYTE, MOST_BYTES, parse_toml, read_text, refuse
from generator.problems import KeyPath, Report, WaybookError
from generator.web.draft import Draft, record_named_in
from generator.web.folder import check_inside
from generator.web.keys import understood, value_at

REMEMBERED = 100  # changes that can be undone, and versions that a tab may still be showing


@dataclass(frozen=True)
class Change:
    before: str
    after: str
    field: KeyPath  # a run of typing in one is undone as a whole


def revision_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


class Store:
    """Until the file is there, it reads as `starter`."""

    def __init__(self, file: Path, starter: str) -> None:
        self.file = file
        self.lock = RLock()
        self._starter = starter
        self._shown: deque[str] = deque(maxlen=REMEMBERED)
        self._changes: deque[Change] = deque(maxlen=REMEMBERED)
        self._undone: list[Change] = []

    def read(self) -> str:
        with self.lock:
            text = read_text(self.file, Report()) if self.file.exists() else self._starter
            if text not in self._shown:
                self._shown.append(text)
            return text

    @contextmanager
    def editing(self, typing_in: KeyPath = ()) -> Iterator[Draft]:
        with self.lock:
            text = self.read()
            parse_toml(text, self.file.name)
            try:
                draft = Draft(text)
                yield draft
            except TOMLKitError as error:
                raise refuse(self.file.name, f"cannot be changed in this way ({error})", "Edit it as text.") from None
            self.save(draft.text, typing_in)

    def check(self, text: str) -> None:
        """A name outside the folder may stay if it was written there by hand. The page adds none."""
        parse_toml(text, self.file.name)
        for _, name in sorted(files_named_in(text) - files_named_in(self.read())):
            check_inside(self.file.parent, name)

    def save(self, text: str, typing_in: KeyPath = ()) -> None:
        with self.lock:
            before = self.read()
            self.check(text)
            if text == before and self.file.exists():
                return
            self._write(text)
            self._undone.clear()
            if typing_in and self.can_undo(before) and self._changes[-1].field == typing_in:
                before = self._changes.pop().before
            if text != before:
                self._changes.append(Change(before, text, typing_in))

    def can_undo(self, text: str) -> bool:
        """Not once the file has been edited by hand, which undoing would lose."""
        return bool(self._changes) and self._changes[-1].after == text

    def undo(self) -> None:
        with self.lock:
            if self.can_undo(self.read()):
                self._write(self._changes[-1].before)
                self._undone.append(self._changes.pop())

    def can_redo(self, text: str) -> bool:
        return bool(self._undone) and self._undone[-1].before == text

    def redo(self) -> None:
        with self.lock:
            if self.can_redo(self.read()):
                self._write(self._undone[-1].after)
                self._changes.append(self._undone.pop())

    def check_current(self, revision: str, path: KeyPath) -> None:
        """A tab that shows an older version may still change any key or entry that is as it shows it."""
        text = self.read()
        if revision == revision_of(text):
            return
        shown = next((it for it in self._shown if revision_of(it) == revision), None)
        if not path or shown is None or value_at(_data(shown), path[:2]) != value_at(_data(text), path[:2]):
            mend = "The page shows it as it is now. Make your change again, if you still want it."
            raise refuse(self.file.name, "was changed somewhere else, so this change was not saved", mend)

    def _write(self, text: str) -> None:
        file = self.file.resolve()
        if file.exists() and b"\r\n" in file.read_bytes():
            text = text.replace("\n", "\r\n")
        if len(data := text.encode()) > MOST_BYTES:
            raise refuse(file.name, f"would be over the limit of {MOST_BYTES // MEGABYTE} MB", "Cut it down.")
        write_all(file.parent, {file.name: data}, force=True)


def files_named_in(text: str) -> set[tuple[str, str]]:
    """Each with the key that names it."""
    file = understood(_data(text))
    named = {("map", file.route.map), ("key", file.route.key), ("after", record_named_in(text))}
    named |= {("house", name) for name in file.rules.house or ()}
    named |= {("party", member.file) for member in file.party}
    named |= {("tables", entry.file) for entry in file.tables or ()}
    return {(key, name) for key, name in named if name}


def _data(text: str) -> dict[str, object]:
    try:
        return parse_toml(text, "")
    except WaybookError:
        return {}
