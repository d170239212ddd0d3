"""Many trials, summed up. Every margin is a 95% interval's half-width."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from itertools import accumulate
from math import ceil, fsum, sqrt

from pydantic_core import to_json

from generator.forecast.changes import changes
from generator.forecast.trials import Trial, run_trials
from generator.hexes import Hex
from generator.plan.plan import Plan
from generator.problems import Problem, WaybookError
from generator.rules.book import ROLES
from generator.travel.log import State
from generator.travel.outset import Outset

PAIRED = 200
MOST_TRIALS = 100_000
DAYS_A_BATCH = 10_000  # each batch surveys the land anew, so they are few
Z = 1.96


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float


@dataclass(frozen=True)
class Help:
    change: str
    days_saved: Estimate


@dataclass(frozen=True)
class Forecast:
    title: str
    seed: str
    trials: int
    paired_trials: int
    arrived_by_day: dict[int, Estimate]  # empty for a roaming party
    median_day: int | None
    safe_day: int | None  # nine in ten have arrived
    safe_rations: int  # for each traveller; enough nine times in ten
    share_lost: Estimate
    events_a_day: dict[str, Estimate]
    ends: dict[Hex, float]
    camps: dict[Hex, float]
    helps: list[Help]
    first_day: int
    plan: Plan = field(repr=False)  # of what is left to do
    dawn: State = field(repr=False)

    @property
    def last_day(self) -> int:
        return self.first_day + self.plan.days - 1

    def to_bytes(self) -> bytes:
        return to_json(self, indent=1, exclude={"plan", "dawn"}) + b"\n"


def make_forecast(
    outset: Outset, count: int, pool: Executor, progress: Callable[[int, int], None], with_helps: bool = True
) -> Forecast:
    if not 1 <= count <= MOST_TRIALS:
        raise WaybookError(Problem("", "--trials", f"{count} is out of range", f"Ask for 1 to {MOST_TRIALS:,}."))
    plan = outset.ahead
    first_day = outset.state.day
    changed = list(changes(outset)) if with_helps and not plan.never_arrives else []
    batches = 2 * ceil(count * plan.days / DAYS_A_BATCH / 2)  # an even number, for two workers
    jobs = [
        pool.submit(run_trials, outset, [other for _, other in changed], range(first, count, batches), PAIRED)
        for first in range(min(batches, count))
    ]
    trials = list[Trial]()
    saved = [list[float]() for _ in changed]
    for done, job in enumerate(jobs, 1):
        more, savings = job.result()
        trials += more
        for so_far, batch in zip(saved, savings, strict=True):
            so_far += batch
        progress(done, len(jobs))

    arrivals = sorted(trials, key=lambda trial: (trial.arrival is None, trial.arrival))
    on_day = Counter(trial.arrival for trial in trials)
    days = range(first_day, first_day + plan.days) if plan.stops else ()
    by_day = dict(zip(days, accumulate(on_day[day] for day in days), strict=True))
    nine_in_ten = ceil(0.9 * count) - 1
    helps = [Help(name, _ratio(each, [1] * len(each))) for (name, _), each in zip(changed, saved, strict=True)]
    return Forecast(
        title=plan.title,
        seed=plan.seed,
        trials=count,
        paired_trials=min(PAIRED, count),
        arrived_by_day={day: _share(arrived, count) for day, arrived in by_day.items()},
        median_day=arrivals[ceil(count / 2) - 1].arrival,
        safe_day=arrivals[nine_in_ten].arrival,
        safe_rations=sorted(trial.rations for trial in trials)[nine_in_ten],
        share_lost=_ratio([trial.lost for trial in trials], [trial.blocks for trial in trials]),
        events_a_day={
            role: _ratio([trial.events[role] for trial in trials], [trial.days for trial in trials])
            for role in (*ROLES, "storm")
        },
        ends=_shares(Counter(trial.end for trial in trials), count),
        camps=_shares(Counter(hex for trial in trials for hex in trial.camps), count),
        helps=sorted(helps, key=lambda help: -help.days_saved.value),
        first_day=first_day,
        plan=plan,
        dawn=outset.state,
    )


def _share(hits: int, count: int) -> Estimate:
    """Agresti and Coull's margin, which does not shrink to nothing at 0% and 100%."""
    middle = (hits + 2) / (count + 4)
    return Estimate(round(hits / count, 4), round(Z * sqrt(middle * (1 - middle) / (count + 4)), 4))


def _ratio(amounts: Sequence[float], spans: Sequence[int]) -> Estimate:
    """Total over total. Trials are independent and their blocks are not, so the error is reckoned by trial."""
    value = fsum(amounts) / sum(spans)
    count = len(spans)
    scatter = fsum((amount - value * span) ** 2 for amount, span in zip(amounts, spans, strict=True))
    return Estimate(round(value, 4), round(Z * sqrt(scatter * count / max(1, count - 1)) / sum(spans), 4))


def _shares(counts: Counter[Hex], count: int) -> dict[Hex, float]:
    return {hex: round(hits / count, 4) for hex, hits in sorted(counts.items())}
