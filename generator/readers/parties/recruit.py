"""A character as a file gives it, and the ways in which people write stats."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.problems import KeyPath, Report
from generator.rules.book import Stat

MOST_CHARACTERS = 50
SCORES_OR_MODIFIERS = range(3, 6)  # as people have them, a number here could be either
STAT_NAMES: dict[Stat, str] = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}
StatKind = Literal["scores", "5e", "modifiers"]
_SPELLINGS: dict[StatKind, str] = {
    "scores": "scores score wanderlust ose osr bx oldschoolessentials",
    "5e": "5e dnd5e dd5e 5",
    "modifiers": "modifiers modifier mods mod",
}
READINGS = {word: reading for reading, words in _SPELLINGS.items() for word in words.split()}
_CELL = re.compile(r"([+-]?[0-9]{1,3})(?:\(([+-]?[0-9]{1,3})\))?")


class WrittenStat(NamedTuple):
    number: str  # sign and all
    bracketed: str | None  # the modifier after a score

    @property
    def signed(self) -> bool:
        return not self.number.isdigit()

    @property
    def bare(self) -> bool:
        """Whether the cell leaves open what its number is."""
        return not self.signed and not self.bracketed


@dataclass(frozen=True)
class Recruit:
    """A character as a file gives it, not yet checked."""

    file: str
    place: str
    name: str
    stats: dict[Stat, str] = field(default_factory=dict)  # each `13`, `13 (+1)` or `+1`
    reading: StatKind | None = None  # what a bare number is; where nothing says, a score
    roles: tuple[str, ...] = ()
    pronouns: str = ""
    geography: str = ""
    want: str = ""
    flaw: str = ""
    bond: str = ""
    traits: tuple[str, ...] = ()
    key: KeyPath = ()  # of the journey file's [[party]] that gives it, or that names its file

    @property
    def from_file(self) -> bool:
        return self.key[-1:] in ((), ("file",))

    def report_on(self, field: str, report: Report) -> Report:
        path = self.key if self.from_file else (*self.key, field)
        return report.on(self.file).under(*path)

    @property
    def written(self) -> dict[Stat, WrittenStat]:
        """The cells that are stats."""
        return {stat: written for stat, cell in self.stats.items() if (written := read_stat(cell))}


def read_stat(cell: str) -> WrittenStat | None:
    match = _CELL.fullmatch(re.sub("[−–]", "-", "".join(cell.split())))
    return WrittenStat(match[1], match[2]) if match else None
