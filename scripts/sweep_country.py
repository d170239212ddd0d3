"""Rolls many journeys in every climate, and checks that the country holds together.

python scripts/sweep_country.py [SEEDS] [CLIMATE ...]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from sweep import fitness, secrecy
from sweep.truths import SEASONS, Data, World

from generator import Journey, Plan, make_plan, render, roll
from generator.land.stocking.stocker import Stocker
from generator.travel.atlas import Atlas
from generator.travel.company import Company
from generator.travel.day import travel
from generator.travel.log import Supplies
from generator.travel.memory import Memory
from generator.travel.outset import set_out
from generator.travel.trip import Trip

CLIMATES = ("redux", "temperate", *SEASONS, "arctic", "desert", "tropical")
REGISTERS = ("whimsy", "peril", "wonder", "plain")
CIRCUMSTANCES = ([], [], [], ["war"], [], ["famine", "plague"], [], ["drought"], [], [], ["peaceful"])
LEANING_EVERY = 4  # seeds, for `wry` and `grim`
LEAN_DAYS = 365
LONGEST_FAST = 30  # days


@dataclass
class Sweep:
    faults: list[str] = field(default_factory=list)
    tallies: dict[str, Counter[str]] = field(default_factory=dict)  # by tone and climate
    fasts: dict[str, int] = field(default_factory=dict)  # the longest in each climate
    slowest: int = 0

    def visit(self, seed: int, climate: str, with_pages: bool = True) -> None:
        """Setting the players' pages takes nine tenths of the time."""
        faults = list(self._journey(seed, climate, "mixed", with_pages))
        if seed % LEANING_EVERY == 0:
            faults += (fault for tone in ("wry", "grim") for fault in self._journey(seed, climate, tone))
        self.faults += (f"{climate} {seed}: {fault}" for fault in faults)

    def tally(self, tone: str = "") -> Counter[str]:
        return sum((tally for name, tally in self.tallies.items() if name.startswith(tone)), Counter())

    def shares_amiss(self) -> Iterator[str]:
        mixed, wry, grim = (shares(self.tally(tone)) for tone in ("mixed", "wry", "grim"))
        yield from (f"mixed has {mixed[name]:.0%} {name}" for name in REGISTERS if mixed[name] > 0.4)
        if abs(mixed["dangerous"] - 1 / 3) > 0.05:
            yield f"mixed has {mixed['dangerous']:.0%} of encounters dangerous"
        if wry["whimsy"] < mixed["whimsy"] + 0.05 or wry["dangerous"] > mixed["dangerous"] - 0.05:
            yield "wry does not lean"
        if grim["peril"] < mixed["peril"] + 0.05 or grim["dangerous"] < mixed["dangerous"] + 0.05:
            yield "grim does not lean"

    def _journey(self, seed: int, climate: str, tone: str, with_pages: bool = False) -> Iterator[str]:
        file = journey_file(seed, climate, tone)
        journey = roll(make_plan(file))
        record = record_of(journey)
        world = World(record, climate, file["world"].get("season"))
        tally = self.tallies.setdefault(f"{tone} {climate}", Counter())
        tally["journeys"] += 1
        for check in (fitness.of_the_days, fitness.of_the_sheets, fitness.of_the_lists, fitness.of_the_places):
            yield from check(world, tally)
        if with_pages:
            yield from secrecy.of_the_pages(journey, record, tally, markdown=seed % 4 < 2)
        if tone == "mixed":
            yield from self._lean_journey(journey.plan, climate, rations=seed % 3)

    def _lean_journey(self, plan: Plan, climate: str, rations: int) -> Iterator[str]:
        """From the westernmost place to the easternmost, with no map and little food or none."""
        start, *_, end = sorted(plan.land.places)
        plan = replace(plan, start=start, stops=(end,), chart="none", rations=rations, orders={})
        stocker = Stocker(plan.land, plan.tables, plan.circumstances)
        trip = Trip(Company(plan), Atlas(plan.land, plan.rules), stocker, plan.seed, set_out(plan), Memory())
        trip.in_words = False
        days = list(travel(trip, LEAN_DAYS))
        meals = [it for day in days for it in day.entries if isinstance(it, Supplies) and it.reason == "meal"]
        fast = max((len(list(run)) for unfed, run in groupby(meal.short > 0 for meal in meals) if unfed), default=0)
        self.fasts[climate] = max(fast, self.fasts.get(climate, 0))
        self.slowest = max(self.slowest, len(days))
        if fast > LONGEST_FAST:
            yield f"a party with no food goes hungry for {fast} days"
        if not trip.arrived:
            yield f"a party with no food has not arrived in {LEAN_DAYS} days"


def journey_file(seed: int, climate: str, tone: str) -> Data:
    """The party, its outfit and the times vary with the seed, so that every kind of tag comes up."""
    stats = {"stats": "scores", "dex": 13, "con": 11, "int": 13, "wis": 13}
    world = {"climate": climate, "tone": tone, "circumstances": CIRCUMSTANCES[seed % len(CIRCUMSTANCES)]}
    if climate == "temperate":
        world["season"] = SEASONS[seed // LEANING_EVERY % 4]
    note = f"{secrecy.NOTE} lies here."
    return {
        "seed": f"{climate} {seed}",
        "days": 8,
        "world": world,
        "party": [{"name": name, **stats} for name in ("Ansa", "Pike", "Dorrit")[: 1 + seed % 3]],
        "followers": [{"name": "Burr"}] if seed % 5 == 0 else [],
        "route": {"stops": ["1010", "1210", "1906"] if seed % 2 else []},
        "outfit": {"chart": ("regional", "good", "none")[seed // 3 % 3], "rations": 2 + seed % 7, "gear": ["dogs"]},
        "orders": [{"day": 2, "do": "search"}, {"day": 4, "do": "night-march"}, {"day": 6, "do": "forage"}],
        "places": [
            {"hex": "1210", "name": "Crane Tower", "kind": "tower", "seen": "A leaning tower.", "notes": note},
            {"hex": "1110", "notes": note},
            {"hex": "1111", "name": "Quoin Hole", "kind": "cave", "hidden": True, "notes": note},
        ],
    }


def record_of(journey: Journey) -> Data:
    return json.loads(render(journey, format="json").files["journey.json"])


def shares(tally: Counter[str]) -> dict[str, float]:
    of_scenes = {name: tally[name] / tally["main scenes"] for name in REGISTERS}
    return of_scenes | {"dangerous": tally["dangerous"] / tally["encounters"]}


def main(count: str = "50", *climates: str) -> int:
    sweep = Sweep()
    for seed in range(int(count)):
        for climate in climates or CLIMATES:
            sweep.visit(seed, climate)
    by_tone = {tone: sweep.tally(tone) for tone in ("mixed", "wry", "grim")}
    for name, tally in (dict(sorted(sweep.tallies.items())) | by_tone).items():
        print(f"{name:16}", *(f"{what} {share:4.0%} " for what, share in shares(tally).items()))
    print("Checked:", ", ".join(f"{count:,} {what}" for what, count in sweep.tally().items() if what not in REGISTERS))
    print("With no food or map: the slowest crossing took", sweep.slowest, "days. Longest fasts:", sweep.fasts)
    faults = [*sweep.faults, *sweep.shares_amiss()]
    print(*faults, f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
