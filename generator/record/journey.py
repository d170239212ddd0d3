"""A rolled journey. Every document is a view of this one record."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import Literal

from generator.gamebook.book import Gamebook
from generator.hexes import Hex, column_row
from generator.land.stocking.model import Stock
from generator.land.stocking.stocker import Stocker
from generator.plan.plan import Plan, Quarry
from generator.plan.printout import Printout
from generator.story.tale import Story
from generator.travel.atlas import Atlas
from generator.travel.log import Day, Encounter, Event, Find, SheetEvent, State
from generator.travel.memory import Memory

FORMAT = 2
REACH = 3  # hexes from the route
FAR = 30  # hexes along it, beyond those that were walked
Ending = Literal["arrived", "out-of-days"]


@dataclass(frozen=True)
class Sequel:
    """How a journey is joined to the one before."""

    fingerprint: str  # of that one
    left_on: int  # the first day of its log that was not played as it stands


@dataclass(frozen=True)
class Journey:
    outcome: Ending
    days: list[Day] = field(repr=False)
    end: State
    memory: Memory = field(repr=False)  # as it stood before the first day
    story: Story = field(repr=False)
    plan: Plan = field(repr=False)
    stock: Stock = field(repr=False)
    sheets: dict[int, tuple[SheetEvent, ...]] = field(repr=False)  # the events of each day that has a sheet
    follows: Sequel | None = None
    gamebook: Gamebook | None = field(default=None, repr=False)  # once it has been asked for

    @property
    def format(self) -> int:
        return FORMAT

    @property
    def seed(self) -> str:
        return self.plan.seed

    @property
    def title(self) -> str:
        return self.plan.title

    @property
    def dawns(self) -> range:
        """Those of the log's days, and of the day after them."""
        return range(self.days[0].number, self.end.day + 1)

    def dawn_of(self, day: int) -> State:
        return self.end if day == self.end.day else self.days[day - self.days[0].number].dawn

    @property
    def printout(self) -> Printout:
        spoors = (self.dawn_of(day).spoor for day in self.dawns)
        signs = [Quarry(spoor.id, spoor.name) for spoor in spoors if spoor]
        entries = (entry for day in self.days for entry in day.entries)
        signs += (Quarry(it.id, it.name) for it in entries if isinstance(it, Encounter) and it.result == "sign")
        return Printout(self.dawns, self.stock, tuple(it for it in signs if it.name), self.plan.corrections)

    @cached_property
    def outset(self) -> Plan:
        """The plan as it stood at the first dawn: a journey that goes on from another has stops behind it."""
        plan = self.plan
        dawn = self.days[0].dawn
        stops = plan.stops[dawn.stops_reached :]
        rules = plan.rules.model_copy(update={"climate": plan.rules.climate_in(plan.season_on(dawn.day))})
        tables = replace(plan.tables, rules=rules) if plan.rules.turning else plan.tables
        return replace(plan, tables=tables, start=dawn.hex, stops=stops, chart=dawn.chart, prepared=dawn.prepared)

    @cached_property
    def fingerprint(self) -> str:
        """Tells one journey from another. It goes by what happened, so a new format of record does not change it."""
        facts = [self.seed, self.title, str(self.days[0].number), *(one.name for one in self.plan.party)]
        for day in self.days:
            for block in day.blocks:
                facts += (block.hex, block.activity, block.weather.id)
                facts += (entry.text for entry in block.entries if isinstance(entry, Event | Encounter | Find))
        return blake2b("\0".join(facts).encode(), digest_size=4).hexdigest()

    @cached_property
    def known(self) -> Memory:
        """The memory as it stands after the last day."""
        return self.memory_at(self.end.day)

    def memory_at(self, dawn: int, played_until: int | None = None) -> Memory:
        """Where the table played on in its own way, the events printed for those days are used up, and no more."""
        memory = self.memory.copy()
        for day in self.days:
            if day.number < dawn:
                for entry in day.entries:
                    memory.learn(entry, day.number)
        for number in range(self.dawns[0], played_until or dawn):
            memory.printed |= dict.fromkeys(self._events_printed_for(number), number)
        return memory

    def _events_printed_for(self, day: int) -> list[str]:
        logged = self.days[day - self.dawns[0]].entries if day < self.end.day else []
        events = [entry.id for entry in logged if isinstance(entry, Event) and entry.id]
        return events + [event.id for event in self.sheets.get(day, ())]

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.plan.land, self.plan.rules)

    @cached_property
    def stocker(self) -> Stocker:
        """The country as the record has it. Only what lies far from the route is stocked afresh."""
        return Stocker(self.plan.land, self.plan.tables, self.plan.circumstances, self.stock)


def hexes_in_reach(plan: Plan, days: Sequence[Day]) -> list[Hex]:
    """Those near the way that was walked, or near the straight way to the stops."""
    grid = plan.land.grid
    dawn = days[0].dawn
    route = [dawn.hex, *plan.stops[dawn.stops_reached :]]
    meant = [hex for start, end in pairwise(route) for hex in grid.line(start, end)]
    walked = [block.hex for day in days for block in day.blocks]
    near = grid.within([dawn.hex, *walked, *meant[: len(walked) + FAR]], REACH)
    return sorted((hex for hex in near if hex in plan.land.terrain), key=column_row)
