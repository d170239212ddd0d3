"""Rolls a leg by the engine's own procedure: once for the book, and many times on other dice for its hint."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean

from generator.gamebook.book import Manner, Outlook, RolledLeg, Toll, Waypoint
from generator.gamebook.walking import Walker
from generator.hexes import Hex
from generator.land.stocking.stocker import Stocker
from generator.plan.orders import blocks_for
from generator.plan.plan import Plan
from generator.problems import Problem, WaybookError
from generator.rules.book import BLOCKS
from generator.story.moments.kinds import KnownDay
from generator.story.moments.witness import players_view
from generator.travel.company import Company, OddsMemo
from generator.travel.day import live_day
from generator.travel.log import Day, Found, State, Supplies
from generator.travel.memory import Memory
from generator.travel.outset import prepare
from generator.travel.trip import Trip

TRIALS = 24
LONGEST = 60  # days
AMPLE = 2 * LONGEST + 10  # days of food. The reader keeps the real count, so hunger never steers a leg


@dataclass(frozen=True)
class PlannedLeg:
    """A leg before it is rolled."""

    origin: Waypoint
    target: Waypoint
    line: tuple[Hex, ...]
    beeline: bool = False
    short_cut: bool = False


class _LegTrip(Trip):
    """A party that has come to the end of its leg rests there until dawn."""

    target: Hex = ""
    other_ends: Collection[Hex] = ()

    def has_ended(self) -> bool:
        strayed = any(isinstance(entry, Found) for entry in self.entries)
        if strayed and self.state.hex in self.other_ends:
            self.target = self.state.hex
        return self.state.hex == self.target

    def open_block(self, number: int) -> None:
        if self.target and self.has_ended():
            self.activities[number - 1] = "rest"
        super().open_block(number)


class LegRoller:
    def __init__(self, plan: Plan, dawn: State, goal: Hex, walker: Walker, stocker: Stocker) -> None:
        """The `plan` has the waypoints among its places, and `dawn` is the state in which the book sets out."""
        marching = replace(plan.standing_orders, blocks=blocks_for("march", plan.pace), take_stock=False)
        self._plan = replace(plan, standing_orders=marching, orders={}, rations=AMPLE)
        self._dawn = dawn
        self._goal = goal
        self._walker = walker
        self._stocker = stocker
        self._odds = OddsMemo(plan.rules)
        self.outlook = cache(self._outlook)
        self._drawn = Memory()  # only its events are shared among the legs, so that none comes twice

    def roll(self, planned: PlannedLeg, other_ends: Collection[Hex]) -> tuple[RolledLeg, list[KnownDay]]:
        """The leg, and its days as the party lived them. If it strays into one of the `other_ends`, it ends there."""
        target = planned.target.hex
        stops = (target,) if target == self._goal else (target, self._goal)
        trip = self._trip(planned, self._company(planned, stops), "")
        trip.memory.printed = self._drawn.printed
        trip.other_ends = other_ends
        days = list(_days(trip))
        if not trip.has_ended():
            fault = f"this party takes over {LONGEST} days from {planned.origin.name} to {planned.target.name}"
            raise WaybookError(Problem("", "gamebook", fault, "Give it a Guide or a map, or a faster pace."))
        road_steps = self._walker.road_steps(planned.line)
        leg = RolledLeg(
            line=planned.line,
            manner=_manner(planned, road_steps),
            road_steps=road_steps,
            outlook=self.outlook(planned),
            end=trip.state.hex,
            toll=self._toll(days, planned.origin.hex),
            days=days,
        )
        return leg, [players_view(day, trip.company, trip.atlas, self._stocker, trip.scenes) for day in days]

    def _company(self, planned: PlannedLeg, stops: tuple[Hex, ...]) -> Company:
        """A short cut is a forced march, with as little rest as the rules allow."""
        orders = self._plan.standing_orders
        if planned.short_cut:
            orders = replace(orders, blocks=blocks_for("march", BLOCKS - self._plan.rules.day.least_rest))
        return Company(replace(self._plan, stops=stops, standing_orders=orders), self._odds)

    def _trip(self, planned: PlannedLeg, company: Company, trial: str) -> _LegTrip:
        """It sets out as its place leaves it, since it cannot know by which way the reader came there."""
        origin = planned.origin
        dawn = self._dawn
        first = origin.stage == 0
        state = State(dawn.day, origin.hex, origin.hex, self._plan.full_rations, dawn.chart, (), False)
        state.setting_out = first
        if first:
            prepare(state, self._plan, dawn.prepared)
        elif origin.settlement:
            prepare(state, self._plan, self._plan.prepared)
        atlas = self._walker.beeline_atlas if planned.beeline else self._walker.atlas
        kind = "short cut" if planned.short_cut else "leg"
        seed = f"{self._plan.seed} {kind} {' '.join(planned.line)}{trial}"
        trip = _LegTrip(company, atlas, self._stocker, seed, state, Memory())
        trip.target = planned.target.hex
        return trip

    def _outlook(self, planned: PlannedLeg) -> Outlook:
        company = self._company(planned, (planned.target.hex,))
        lengths = []
        astray = 0
        for trial in range(TRIALS):
            trip = self._trip(planned, company, f" trial {trial}")
            trip.in_words = False
            days = list(_days(trip))
            lengths.append(len(days))
            astray += any(block.lost for day in days for block in day.blocks)
        lengths.sort()
        return Outlook(lengths[0], lengths[-2], round(fmean(lengths), 2), round(astray / TRIALS, 2))

    def _toll(self, days: Sequence[Day], origin: Hex) -> Toll:
        """A settlement at the leg's end fills the packs in its own section."""
        blocks = [block for day in days for block in day.blocks]
        end = blocks[-1].hex
        used = [0]  # between one settlement and the next
        spoiled = 0
        for block in blocks:
            in_settlement = self._walker.atlas.spot(block.hex).settlement
            if in_settlement and block.hex == end:
                break
            if in_settlement and block.hex != origin:
                used.append(0)
                continue
            for entry in block.entries:
                if isinstance(entry, Supplies) and entry.reason != "bought":
                    used[-1] -= entry.change // self._plan.mouths
                    if entry.reason == "lost":
                        spoiled -= entry.change // self._plan.mouths
        if len(used) > 1:
            return Toll(len(days), used[0], after_refill=used[-1])
        return Toll(len(days), used[0], spoiled)


def _days(trip: _LegTrip) -> Iterator[Day]:
    """A hint's unluckiest trial is just cut off, since no reader will walk it."""
    for _ in range(LONGEST):
        yield live_day(trip)
        if trip.has_ended():
            return


def _manner(planned: PlannedLeg, road_steps: int) -> Manner:
    if planned.short_cut:
        return "short-cut"
    return "road" if road_steps == len(planned.line) - 1 else "country"
