"""All the tables that a journey uses. Our prose is large, so it is read only when it is first asked for."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from pydantic import Field

from generator.rules.book import Credit, Rules
from generator.rules.built_in import our_table, tables_in
from generator.rules.house import HouseTables
from generator.rules.lists import Lists, RollTable
from generator.rules.lore import Lore, merged
from generator.rules.rows import PlaceRow, PlaceTable, PowerRow, PowerTable, Row
from generator.rules.schema import M, Model


class Names(Model):
    source: Credit
    first: tuple[str, ...] = Field(min_length=1)
    last: tuple[str, ...] = Field(min_length=1)
    landmark_first: tuple[str, ...] = Field(min_length=1)
    landmark_last: tuple[str, ...] = Field(min_length=1)
    patterns: dict[str, tuple[str, ...]]


class People(Model):
    source: Credit
    men: tuple[str, ...] = Field(min_length=2)
    women: tuple[str, ...] = Field(min_length=2)
    surnames: tuple[str, ...] = Field(min_length=2)


@dataclass(frozen=True)
class Tables:
    rules: Rules
    names: Names
    house: dict[str, dict[str, Any]]  # the referee's copies, as they were read
    imported: Lists = field(default_factory=Lists)
    _read: dict[str, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def rows(self, name: str) -> tuple[Row, ...]:
        """The rows of a table of events, encounters or finds, such as `finds/forest`."""
        return self._table(name, RollTable).rows

    def places(self, kind: str) -> tuple[PlaceRow, ...]:
        """A kind of the referee's own is stocked as the nearest of ours."""
        if kind not in tables_in("places"):
            kind = "village" if self.rules.country.places[kind].settlement else "site"
        return self._table(f"places/{kind}", PlaceTable).rows

    @property
    def powers(self) -> tuple[PowerRow, ...]:
        return self._table("country/powers", PowerTable).rows

    @property
    def people(self) -> People:
        return self._table("people", People)

    @cached_property
    def own(self) -> Lists:
        """The referee's tables: those imported, and each house list of events that is not staged as ours are."""
        drawn = dict(self.imported.drawn)
        for name in self.house:
            folder, _, list_id = name.partition("/")
            if folder == "events" and not (copy := self._table(name, RollTable)).staged:
                placed = RollTable(source=copy.source, rows=copy.rows, replaces=True)
                drawn[list_id] = (*drawn.get(list_id, ()), placed)
        return Lists(drawn=drawn, called=self.imported.called)

    @cached_property
    def lore(self) -> Lore:
        """A pool of lines that a referee's copy lacks is still ours."""
        names = [f"story/{name}" for name in tables_in("story")]
        ours = [our_table(name, Lore) for name in names if name in self.house]
        pools = [Lore(source=part.source, lines=part.lines) for part in ours]
        return merged([*pools, *(HouseTables(self.house).read(name, Lore) for name in names)])

    def _table(self, name: str, model: type[M]) -> M:
        if name not in self._read:
            self._read[name] = HouseTables(self.house).read(name, model)
        return cast(M, self._read[name])
