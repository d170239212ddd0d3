"""One journey, boiled down to the few numbers that a forecast needs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from generator.hexes import Hex
from generator.land.stocking.stocker import Stocker
from generator.plan.plan import Plan
from generator.travel.atlas import USUAL_DETOUR, Atlas
from generator.travel.company import Company
from generator.travel.day import travel
from generator.travel.log import Day, Event, Move, Supplies
from generator.travel.outset import Outset
from generator.travel.trip import Trip

LEAST_GRACE = 14  # days


@dataclass(slots=True)
class Trial:
    arrival: int | None
    time: float  # days on the way or, for a roaming party, days wasted
    end: Hex = ""
    camps: set[Hex] = field(default_factory=set)
    rations: int = 0
    blocks: int = 0
    lost: int = 0
    days: int = 0
    events: Counter[str] = field(default_factory=Counter)


def horizon(plan: Plan) -> int:
    """Trials run on past the limit, since a late party still eats. They do not where that would see few arrive."""
    with_grace = plan.days + max(LEAST_GRACE, plan.days)
    in_reach = plan.hexes_to_go * USUAL_DETOUR <= plan.pace * with_grace
    return with_grace if plan.stops and in_reach and not plan.never_arrives else plan.days


def run_trials(
    outset: Outset, changed: Sequence[Outset], numbers: range, paired: int
) -> tuple[list[Trial], list[list[float]]]:
    """The numbered trials of a plan, and the days that each changed plan saves on the dice of the first `paired`."""
    plan = outset.plan
    atlas = Atlas(plan.land, plan.rules)
    stocker = Stocker(plan.land, plan.tables, plan.circumstances, outset.stock)
    days = horizon(outset.ahead)

    def journey(company: Company, start: Outset, number: int) -> tuple[list[Day], Trial]:
        trip = Trip(company, atlas, stocker, f"{plan.seed} trial {number}", start.state.copy(), start.memory.copy())
        trip.in_words = False
        log = list(travel(trip, days))
        return log, Trial(log[-1].number if trip.arrived else None, _time(trip, log))

    company = Company(plan)
    companies = [Company(other.plan, company.odds) for other in changed]
    trials = []
    savings = [list[float]() for _ in changed]
    for number in numbers:
        log, ours = journey(company, outset, number)
        trials.append(_tally(plan, log, ours))
        if number < paired:  # at once, while these dice are still remembered
            for saved, other_company, other in zip(savings, companies, changed, strict=True):
                _, theirs = journey(other_company, other, number)
                saved.append(ours.time - theirs.time)
    return trials, savings


def _time(trip: Trip, log: list[Day]) -> float:
    plan = trip.plan
    if trip.arrived:
        return len(log) - 1 + min(1, len(log[-1].blocks) / plan.pace)
    if plan.stops:  # what is left is reckoned, so that a change shows its worth on a journey that is cut short
        ahead = [trip.state.hex, *plan.stops[trip.state.stops_reached :]]
        return len(log) + sum(map(plan.land.grid.distance, ahead, ahead[1:])) * USUAL_DETOUR / plan.pace
    delays = sum(block.activity == "delay" for day in log for block in day.blocks)
    veers = sum(isinstance(entry, Move) and entry.veer is not None for day in log for entry in day.entries)
    return (delays + veers) / plan.pace


def _tally(plan: Plan, log: list[Day], trial: Trial) -> Trial:
    within = log[: plan.days]
    trial.end = within[-1].blocks[-1].hex
    trial.camps = {day.blocks[-1].hex for day in within}
    trial.days = len(log)
    used = 0  # since the last settlement
    most = 0
    for block in (block for day in log for block in day.blocks):
        trial.blocks += 1
        trial.lost += block.lost
        for entry in block.entries:
            if isinstance(entry, Event):
                trial.events[entry.role or "storm"] += 1
            elif isinstance(entry, Supplies):
                used = 0 if entry.reason == "bought" else used + entry.short - _not_foraged(entry)
                most = max(most, used)
    trial.rations = ceil(most / plan.mouths)
    return trial


def _not_foraged(entry: Supplies) -> int:
    """A party that had brought enough would not have had to forage."""
    return 0 if entry.reason == "foraged" else entry.change
