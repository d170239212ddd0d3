"""The fields of the page: what the file has in each, and what is wrong with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.problems import KeyPath, plain
from generator.readers.maps.names import without_comments
from generator.web.keys import listed, path_of, value_at
from generator.web.views.faults import Fault


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    hint: str = ""
    spellings: Sequence[str] = ()


@dataclass(frozen=True)
class OfferedChoice:
    choice: Choice
    chosen: bool


@dataclass
class Form:
    """Fields are named by their keys, as `party.1.dex`. Those of the chosen hex are named as `place.notes`."""

    data: Mapping[str, Any]
    faults: Sequence[Fault]
    is_solo: bool
    place: KeyPath = ("place",)  # its entry, once it has one
    _shown: set[Fault] = field(default_factory=set)

    def text(self, name: str) -> str:
        text = ", ".join(self.words(name))
        return without_comments(text)[0] if self.is_solo else text

    def words(self, name: str) -> list[str]:
        return _as_words(value_at(self.data, self._path(name)))

    def entries(self, name: str) -> range:
        return range(len(listed(value_at(self.data, self._path(name)))))

    def offers(
        self, name: str, among: Sequence[Choice | tuple[str, str] | str], usual: object = None
    ) -> list[OfferedChoice]:
        """`usual` holds where the file is silent. A word that is none of the choices is offered too, as it stands."""
        choices = list(map(_as_choice, among))
        value = value_at(self.data, self._path(name))
        written = _as_words(usual if value is None else value)
        known = {plain(it): choice for choice in choices for it in (choice.label, *choice.spellings, choice.value)}
        parts = (part for text in written for part in ([text] if plain(text) in known else text.split(",")))
        words = [part.strip() for part in parts if part.strip()] or [""]
        if list(map(plain, words)) == ["all"] and "all" not in known:
            return [OfferedChoice(choice, True) for choice in choices]
        chosen = [known.get(plain(word), Choice(word, word)) for word in words]
        strays = [choice for choice in chosen if choice.value and choice not in choices]
        return [OfferedChoice(choice, choice in chosen) for choice in (*choices, *strays)]

    def faults_at(self, name: str) -> list[str]:
        """Those of this key and of all within it, that have not been shown beside some other field."""
        path = self._path(name)
        found = [it for it in self.faults if it.path[: len(path)] == path and it not in self._shown]
        self._shown.update(found)
        return list(dict.fromkeys(it.brief for it in found))

    def is_faulty(self, *names: str) -> bool:
        return any(it.path[: len(path)] == path for path in map(self._path, names) for it in self.faults)

    def not_shown(self, faults: Sequence[Fault]) -> list[Fault]:
        return [fault for fault in faults if fault not in self._shown]

    def _path(self, name: str) -> KeyPath:
        path = path_of(name)
        return (*self.place, *path[1:]) if path[0] == "place" else path


def _as_choice(one: Choice | tuple[str, str] | str) -> Choice:
    """A template gives a value and its label, or a word that is both."""
    if isinstance(one, str):
        return Choice(one, one)
    return one if isinstance(one, Choice) else Choice(*one)


def _as_words(value: object) -> list[str]:
    items = value if isinstance(value, tuple) else listed(value)
    return [str(item).lower() if isinstance(item, bool) else str(item) for item in items]
