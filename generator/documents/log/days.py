"""A day of the log: its heading, its grid, what happens, and the reasons."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.common.grid import DayGrid
from generator.documents.common.happenings import Happening
from generator.documents.common.labelled import LabelledText
from generator.documents.common.wording import role_names, terrain_in
from generator.documents.log.asides import asides
from generator.documents.log.grid import day_grid
from generator.documents.log.happenings import LetteredHappenings
from generator.documents.log.reasons import reasons
from generator.documents.log.tabbed import TabbedGrid, tabbed
from generator.hexes import Hex
from generator.plan.plan import Plan
from generator.record.journey import Journey
from generator.rules.book import ROLES
from generator.rules.phrasing import capital
from generator.travel.log import Day, Supplies

# In letters of what happens.
_SHORT = 1000
_NOTE = 200


@dataclass(frozen=True, slots=True)
class LoggedDay:
    number: int
    title: str
    at_dawn: str
    grid: DayGrid
    asides: Sequence[LabelledText]
    happenings: Sequence[Happening]
    reasons: Sequence[LabelledText]

    @property
    def lines(self) -> TabbedGrid:
        return tabbed(self.grid)

    @property
    def is_short(self) -> bool:
        """Whether it can be kept on one page without leaving much of the last one empty."""
        return sum(len(one.text) + _NOTE + sum(map(len, one.own_notes)) for one in self.happenings) <= _SHORT


class LogOfDays:
    def __init__(self, journey: Journey) -> None:
        self._journey = journey
        self._regions = {hex: region.name for region in journey.plan.land.regions for hex in region.hexes}

    def day(self, day: Day) -> LoggedDay:
        plan = self._journey.plan
        lettered = LetteredHappenings(day, self._journey)
        return LoggedDay(
            number=day.number,
            title=self._title(day),
            at_dawn=_at_dawn(day, plan),
            grid=day_grid(day, plan, lettered),
            asides=asides(day, plan),
            happenings=lettered.happenings,
            reasons=reasons(day, plan),
        )

    def _title(self, day: Day) -> str:
        last = day.blocks[-1]
        start = self._name(day.dawn.hex)
        end = self._name(last.hex)
        if last.lost:
            return f"Lost in {end}"
        return capital(end if start == end else f"{start} to {end}")

    def _name(self, hex: Hex) -> str:
        plan = self._journey.plan
        terrain = terrain_in(plan, hex)
        return plan.place_name(hex, self._regions.get(hex) or f"the {terrain}")


def _at_dawn(day: Day, plan: Plan) -> str:
    dawn = day.dawn
    left = [dawn.rations, *(entry.left for entry in day.entries if isinstance(entry, Supplies))][-1]
    parts = [f"Rations {dawn.rations} → {left}"]
    if dawn.prepared:
        parts.append(f"{'all four' if dawn.prepared == ROLES else role_names(plan.rules, dawn.prepared)} prepared")
    if dawn.advantage:
        parts.append("Advantage")
    return " · ".join(parts)
