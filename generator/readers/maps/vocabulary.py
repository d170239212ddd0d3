"""What the words of a map mean."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pydantic import Field

from generator.problems import plain
from generator.rules.book import Country, Credit
from generator.rules.house import HouseTables
from generator.rules.schema import Model

HOW_TO_EXTEND = "To add words, edit the copy that `waybook tables map-words` makes."
Words = dict[str, tuple[str, ...]]


class WrittenWords(Model):
    terrain: dict[str, str] = Field(default_factory=dict)
    places: dict[str, str] = Field(default_factory=dict)


class MapWords(Model):
    """tables/rules/map-words.toml."""

    source: Credit
    ignored: tuple[str, ...] = ()
    terrain: Words = Field(default_factory=dict)
    hints: Words = Field(default_factory=dict)
    blends: Words = Field(default_factory=dict)
    prevails: Words = Field(default_factory=dict)
    places: Words = Field(default_factory=dict)
    icons: Words = Field(default_factory=dict)
    ways: Words = Field(default_factory=dict)
    written: WrittenWords = WrittenWords()


class Meaning(NamedTuple):
    terrain: str
    kind: str
    unknown: tuple[str, ...]


class Vocabulary:
    """Turns a map's words into the ids of country.toml."""

    def __init__(self, house: HouseTables, country: Country) -> None:
        table = house.read("map-words", MapWords)
        report = house.report_on("map-words")

        def section(name: str, ids: Sequence[str]) -> Words:
            words: Words = getattr(table, name)
            # Our words for a terrain that a house table has dropped are no fault of the referee's.
            if "map-words" in house.copies:
                words = {report.spell(name, "id", id, ids) or "": words[id] for id in words}
            return {id: words[id] for id in words if id in ids}

        def meanings(name: str) -> dict[str, str]:
            own: Words = {id: (row.name, id) for id, row in getattr(country, name).items()}
            return _by_word(section(name, list(own))) | _by_word(own)

        terrains = list(country.terrain)
        self.terrain = meanings("terrain")
        self.places = meanings("places")
        self.ways = meanings("ways")
        self.water = {id for id, row in country.terrain.items() if not row.passable}
        self._hints = _by_word(section("hints", terrains))
        self._blends = {frozenset(parts): id for id, parts in section("blends", terrains).items()}
        self._prevails = section("prevails", [*terrains, *country.places])
        self._icons = _by_word(section("icons", [*terrains, *country.places]))
        self._ignored = {"", *map(plain, table.ignored)}
        self._known = {*self._ignored, *self.terrain, *self._hints, *self.places}
        # A large map says the same few things many times.
        self.of_icons = cache(self._of_icons)
        self.of_phrase = cache(self._of_phrase)

    def is_term(self, text: str) -> bool:
        """Whether the whole text is one entry, as "Large Town" is and "Green Tower" is not."""
        return plain(text) in self._known or plain(text) in self.ways

    def _of_icons(self, text: str) -> Meaning:
        """Each word of a drawn map is a picture of its own."""
        return self._meaning([self._icons.get(plain(word), word) for word in self._words(text)])

    def _of_phrase(self, text: str) -> Meaning:
        """In a key one word qualifies another: "Sea" is water, and "Sea caves" may not be."""
        clauses = [self._words(clause) for clause in re.split(r"[,;/()\n]", text)]
        meaning = self._meaning([word for clause in clauses for word in clause])
        if meaning.terrain in self.water and Meaning(meaning.terrain, "", ()) not in map(self._meaning, clauses):
            return meaning._replace(terrain="")
        return meaning

    def _words(self, text: str) -> list[str]:
        if plain(text) in self._known:
            return [text]
        words = []
        for word in re.findall(r"[\w'’-]+", text):
            parts = re.split("[-_]", word)
            if plain(word) not in self._known and self._known.issuperset(map(plain, parts)):
                words += parts
            else:
                words.append(word)
        return words

    def _meaning(self, typed: Sequence[str]) -> Meaning:
        words = [plain(word) for word in typed]
        stated = [self.terrain[word] for word in words if word in self.terrain and word not in self._hints]
        hinted = [self._hints[word] for word in words if word in self._hints]
        terrains = self._dry(stated) or self._dry(hinted) or stated or hinted
        terrain = self._blends.get(frozenset(terrains)) or self._winner(terrains)
        kind = self._winner([self.places[word] for word in words if word in self.places])
        return Meaning(terrain, kind, tuple(word for word in typed if plain(word) not in self._known))

    def _dry(self, terrains: Sequence[str]) -> list[str]:
        return [terrain for terrain in terrains if terrain not in self.water]

    def _winner(self, ids: Sequence[str]) -> str:
        """The last that no other prevails over."""
        beaten = {loser for id in ids for loser in self._prevails.get(id, ())}
        return next((id for id in reversed(ids) if id not in beaten), "")


def _by_word(words: Mapping[str, Sequence[str]]) -> dict[str, str]:
    return {plain(word): id for id in words for word in words[id]}
