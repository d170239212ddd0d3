"""What the printing commands share: starting the workers, rendering, and writing the files."""

import gc
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli import terminal
from generator.cli.flags import Output
from generator.documents.registry import GAMEBOOK, SOLO_BOOKS
from generator.problems import plain

if TYPE_CHECKING:
    from generator.forecast.forecast import Forecast
    from generator.plan.plan import Plan
    from generator.record.campaign import Campaign
    from generator.record.journey import Journey


def workers_for(output: Output, most: int | None = None) -> AbstractContextManager[Executor | None]:
    if output.format != "pdf":
        return nullcontext()
    from generator.press.workers import workers

    return workers(most) if most else workers()


@contextmanager
def made_from_record(*records: Path | None) -> Iterator[None]:
    from generator.record.store import blaming_edits

    with ExitStack() as stack:
        for record in filter(None, records):
            stack.enter_context(blaming_edits(record))
        yield


def render(
    source: "Journey | Campaign | Plan | Forecast", names: Iterable[str], output: Output, pool: Executor | None
) -> dict[str, bytes]:
    from generator import api

    gc.freeze()  # the press collects its own garbage, and need not sift the journey for it
    with terminal.progress("Printing") as progress:
        rendered = api.render(
            source,
            names,
            reader=output.reader,
            format=output.format,
            options=output.options,
            pool=pool,
            progress=progress,
        )
    for warning in rendered.warnings:
        terminal.say(f"Warning: {warning}", err=True)
    return rendered.files


def print_plan(plan: "Plan", names: list[str], output: Output, pool: Executor | None) -> None:
    from generator.destination import deliver, folders_named

    files = render(plan, names, output, pool)
    terminal.notices(plan.notices)
    folder = output.out or next(folders_named(plan.title))
    deliver(folder, files, output.force)
    terminal.wrote(folder, files)


def print_journey(
    journey: "Journey",
    only: list[str] | None,
    output: Output,
    pool: Executor | None,
    made_from: Path | None,
    with_record: bool,
) -> None:
    from generator.destination import JourneyDelivery
    from generator.documents.common.overview import outcome, tally

    with_gamebook = GAMEBOOK in map(plain, only or ())
    if with_gamebook:
        journey = _with_gamebook(journey, with_record)
        only = None if output.format == "json" and len(only or ()) == 1 else only
    delivery = JourneyDelivery(journey, with_record, made_from, output.force)
    folder = output.out or delivery.usual_folder()
    delivery.check(folder)  # before the slow part
    files = {} if output.format == "json" and not only else render(journey, only or (), output, pool)

    terminal.notices(journey.plan.notices)
    terminal.say(f"{journey.title}, seed {journey.seed}")
    if with_gamebook or any(name.startswith(SOLO_BOOKS) for name in files):
        terminal.say("How it goes is in the pages.")
    else:
        terminal.say(f"{outcome(journey)} {', '.join(f'{count} {what}' for count, what in tally(journey))}.")
    terminal.wrote(folder, delivery.write(folder, files))
    terminal.notices(delivery.notices(folder))


def _with_gamebook(journey: "Journey", to_be_saved: bool) -> "Journey":
    from generator import api

    if not journey.gamebook and not to_be_saved:
        terminal.notices(["This record has no gamebook, so one is rolled now. `--format json` saves it in a record."])
    with terminal.progress("Rolling"):
        journey = api.with_gamebook(journey)
    terminal.notices(journey.gamebook.notices if journey.gamebook else ())
    return journey


def print_campaign(campaign: "Campaign", only: list[str] | None, output: Output, pool: Executor | None) -> None:
    from generator.destination import CampaignDelivery
    from generator.press.formatting import span_of_days

    delivery = CampaignDelivery(campaign, output.force)
    folder = output.out or delivery.usual_folder()
    delivery.check(folder)  # before the slow part
    files = render(campaign, only or (), output, pool)

    gaps = map(span_of_days, campaign.days_off_the_log)
    terminal.notices([f"The table played {gap} in its own way, so the book skips that." for gap in gaps])
    for leg in campaign.legs:
        terminal.say(f"{leg.title}: {span_of_days(leg.days) if leg.days else 'none of its log was played'}")
    delivery.write(folder, files)
    terminal.wrote(folder, files)
