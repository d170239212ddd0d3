"""What the commands do, for Python programs: load a plan, roll it, render documents. See docs/reference/api.md."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.files import parse_toml
from generator.plan.load import Overrides, plan_from, read_file
from generator.plan.plan import Plan
from generator.press.options import Options as Options
from generator.problems import Report
from generator.record import store
from generator.record.campaign import Campaign, gather
from generator.record.journey import Journey
from generator.record.rolling import gamebook_of, outset_of, roll_journey
from generator.rendering import Rendered as Rendered
from generator.rendering import no_progress
from generator.rendering import preview as preview
from generator.rendering import render as render
from generator.rules.built_in import TABLES

if TYPE_CHECKING:
    from generator.forecast.forecast import Forecast
    from generator.press.press import Progress

File = str | PathLike[str]


def example_text() -> str:
    return TABLES.joinpath("example.toml").read_text("utf-8")


def load_plan(
    file: File | None = None,
    *,
    seed: str | int | None = None,
    days: int | None = None,
    rules: str | None = None,
    after: Journey | None = None,
    party_needed: bool = True,
) -> Plan:
    """Read a journey file; with none, the example. `after` a journey, what the file leaves out is as it was."""
    report = Report(str(file or "journey.toml"))
    data: dict[str, Any] = {}
    if file:
        data = read_file(Path(file), report)
    elif party_needed and not after:
        data = parse_toml(example_text(), "the example")
    return _plan(data, Path(file or "").parent, report, Overrides(seed, days, rules), after, party_needed)


def make_plan(data: Mapping[str, Any], *, folder: File = ".", after: Journey | None = None) -> Plan:
    """A plan from data that has a journey file's keys. The files that it names are in `folder`."""
    return _plan(data, Path(folder), Report(), Overrides(), after, party_needed=True)


def _plan(
    data: Mapping[str, Any], folder: Path, report: Report, given: Overrides, after: Journey | None, party_needed: bool
) -> Plan:
    if after is None:
        return plan_from(data, folder, report, given, party_needed=party_needed)
    return plan_from(data, folder, report, given, after.plan, printout=after.printout)


def load_party(files: Iterable[File], *, stats: str = "", rules: str | None = None) -> Plan:
    """A plan that is only a party, from spreadsheets or Foundry actors: enough for role cards."""
    party = [{"file": str(file)} | ({"stats": stats} if stats else {}) for file in files]
    return plan_from({"title": "The party", "party": party}, Path(), Report("the party"), Overrides(preset=rules))


def roll(
    plan: Plan, *, after: Journey | None = None, from_day: int | None = None, progress: "Progress | None" = None
) -> Journey:
    """Roll a plan. To go on from a journey, give it as `after` both here and to `load_plan`."""
    return roll_journey(plan, after, from_day, progress)


def with_gamebook(journey: Journey) -> Journey:
    """The same journey, with its gamebook rolled and in its record."""
    return replace(journey, gamebook=gamebook_of(journey))


def load_journey(record: File) -> Journey:
    """Open a journey.json."""
    return store.read_record(Path(record))


def load_campaign(records: Iterable[File | Journey]) -> Campaign:
    """Records or journeys that each go on from another, in any order, for `render` to print as one book."""
    if isinstance(records, str | PathLike):
        records = [records]
    return gather(record if isinstance(record, Journey) else Path(record) for record in records)


def odds(
    plan: Plan,
    *,
    after: Journey | None = None,
    from_day: int | None = None,
    trials: int = 2000,
    helps: bool = True,
    pool: Executor | None = None,
    progress: "Progress | None" = None,
) -> "Forecast":
    """The odds of a plan, from many journeys over the same land. `after` and `from_day` are as for `roll`."""
    from generator.forecast.forecast import make_forecast
    from generator.press.workers import InThisProcess

    outset, _ = outset_of(plan, after, from_day)
    return make_forecast(outset, trials, pool or InThisProcess(), progress or no_progress, helps)
