"""journey.toml, open for editing. Its comments, its order and its spellings stay as they are."""

import re
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, Comment, Item, Null, Table

from generator.problems import KeyPath, Problem, WaybookError, place_of
from generator.web.keys import as_spelt, listed, value_at

# The commands are told of an earlier record by a flag, so the page notes it where a reader of the file will see it.
_AFTER = re.compile(r'\A# Roll this with --after "(.+)"\n')


def record_named_in(text: str) -> str:
    match = _AFTER.match(text)
    return match[1] if match else ""


class Draft:
    def __init__(self, text: str) -> None:
        self.load(text)

    def load(self, text: str) -> None:
        self.after = record_named_in(text)
        self._document = tomlkit.parse(_AFTER.sub("", text).rstrip("\n") + "\n\n")  # room before a new table

    @property
    def text(self) -> str:
        heading = f'# Roll this with --after "{self.after}"\n' if self.after else ""
        return heading + self._document.as_string().strip("\n") + "\n"

    @property
    def data(self) -> dict[str, Any]:
        return self._document.unwrap()

    def get(self, *path: str | int) -> Any:
        return value_at(self.data, path)

    def set(self, path: KeyPath, value: object) -> None:
        """None takes the key out."""
        if value == self.get(*path):
            return
        table = self._table(path[:-1])
        key = as_spelt(table, str(path[-1]))
        ending = _take_ending(table)
        if value is None:
            self._delete(table, key)
        elif not _amended(table.get(key), value):
            table[key] = value
        for line in ending:
            table.add(line)

    def _delete(self, table: Any, key: str) -> None:
        """A comment beside the key stays, on a line of its own."""
        table[key] = ""  # which takes over the comment, whatever kind of value was there
        remark = table.pop(key).trivia.comment
        if remark:
            (table if isinstance(table, Table) else self._document).add(
                tomlkit.comment(f"{key}: {remark.lstrip('# ')}")
            )

    def append(self, name: str, entry: Mapping[str, object]) -> int:
        """Add to a list such as [[party]]. Gives the new entry's index."""
        entries = self._entries(name)
        if isinstance(entries, AoT):
            entries.append(tomlkit.item(dict(entry)).add(tomlkit.nl()))
        else:
            entries.append(dict(entry))
        return len(entries) - 1

    def remove(self, name: str, index: int) -> None:
        entries = self._entries(name)
        if index >= len(entries):
            raise _not_there((name, index))
        remarks = [line for line in _take_ending(entries[index]) if isinstance(line, Comment)]
        del entries[index]
        if not entries:
            del self._document[as_spelt(self._document, name)]
        if index == 0 and entries and remarks:
            entries[0].trivia.indent = "".join(map(Comment.as_string, remarks)) + "\n"
            return
        for line in (*remarks, tomlkit.nl()) if remarks else ():
            (entries[index - 1] if entries else self._document).add(line)

    def _entries(self, name: str) -> Any:
        key = as_spelt(self._document, name)
        if not isinstance(self._document.get(key), AoT | Array):
            entries = tomlkit.aot()
            for entry in listed(self._document.get(key)):
                entries.append(_as_entry(entry))
            self._document.pop(key, None)
            self._document[key] = entries
        return self._document[key]

    def _table(self, path: KeyPath) -> Any:
        match path:
            case ():
                return self._document
            case (str(name),):
                table = self._document.setdefault(as_spelt(self._document, name), tomlkit.table().add(tomlkit.nl()))
            case (str(name), int(index)) if self.get(name, index) is not None:
                entries = self._entries(name)
                if isinstance(entries[index], str):
                    entries[index] = {"name": entries[index]}
                table = entries[index]
            case _:
                table = None
        if not isinstance(table, Mapping):
            raise _not_there(path)
        return table


def _amended(old: object, new: object) -> bool:
    """Make a list into the new one where taking out and adding on will do, since its items may have comments."""
    if not isinstance(old, Array) or not isinstance(new, list):
        return False
    for index in reversed(range(len(old))):
        if old[index] not in new:
            del old[index]
    old.extend(new[len(old) :])
    return bool(old.unwrap() == new)


def _as_entry(written: object) -> Table:
    """One that was a whole list by itself, as [party] or as followers = "Tib"."""
    if isinstance(written, Table):
        return Table(written.value, written.trivia, is_aot_element=True)
    entry = tomlkit.table()
    entry.update(written if isinstance(written, Mapping) else {"name": written})
    return entry


def _take_ending(table: object) -> list[Item]:
    """The comments and blank lines below a table's last key. They belong to it in TOML, but lead to what comes next."""
    body = table.value.body if isinstance(table, Table) else []
    ending: list[Item] = []
    while body and body[-1][0] is None:
        ending.insert(0, body.pop()[1])
    return [line for line in ending if not isinstance(line, Null)]


def _not_there(path: KeyPath) -> WaybookError:
    return WaybookError(Problem("", place_of(path), "the file has no such table", "Look at it as text."))
