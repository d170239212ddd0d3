"""Rolls a plan into a journey: from its start, or from where an earlier journey stood."""

from collections.abc import Callable
from dataclasses import replace

from generator.gamebook.book import Gamebook
from generator.land.stocking.model import Stock
from generator.land.stocking.stocker import Stocker
from generator.plan.plan import Plan
from generator.problems import Report
from generator.record.journey import Ending, Journey, Sequel, hexes_in_reach
from generator.record.resuming import resume
from generator.story.moments.witness import players_view
from generator.story.tale import Recollection
from generator.story.telling import tell_story
from generator.travel.atlas import Atlas
from generator.travel.company import Company
from generator.travel.day import travel
from generator.travel.outset import Outset, set_out
from generator.travel.sheet_events import sheet_events, sheet_numbers
from generator.travel.trip import Trip


def outset_of(plan: Plan, after: Journey | None, from_day: int | None) -> tuple[Outset, Sequel | None]:
    report = Report()
    sequel = None
    if after:
        outset, left_on = resume(plan, after, from_day, report)
        sequel = Sequel(after.fingerprint, left_on)
    else:
        if from_day is not None:
            report.add("--from-day", "there is no journey to go on from", "Name one with --after.")
        outset = Outset(plan, set_out(plan, report))
    if late := [str(day) for day in sorted(plan.orders) if day >= outset.state.day + plan.days]:
        report.notice(f"The orders for day {', '.join(late)} lie past the day limit, and wait for a later journey.")
    return replace(outset, plan=replace(outset.plan, notices=(*plan.notices, *report.notices))), sequel


def roll_journey(
    plan: Plan,
    after: Journey | None = None,
    from_day: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Journey:
    outset, sequel = outset_of(plan, after, from_day)
    plan = outset.plan
    state = outset.state
    memory = outset.memory
    recollection = Recollection()
    if after and sequel:
        recollection = after.story.recollection_at(sequel.left_on)

    company = Company(plan)
    atlas = Atlas(plan.land, plan.rules)
    stocker = Stocker(plan.land, plan.tables, plan.circumstances, outset.stock)
    trip = Trip(company, atlas, stocker, plan.seed, state, memory.copy())
    days = []
    sheets = {}
    lived = []
    for day in travel(trip, plan.days):
        days.append(day)
        sheets[day.number] = sheet_events(trip, day.number, day)
        lived.append(players_view(day, company, atlas, stocker, trip.scenes))
        trip.scenes.clear()  # or a long journey would hold each of them twice
        if progress:
            progress(len(days), plan.days)
    for number in sheet_numbers(plan, days)[len(days) :]:
        sheets[number] = sheet_events(trip, number, None)

    story = tell_story(lived, company, stocker, recollection)
    stock = stocker.stock_for(hexes_in_reach(plan, days), set(map(plan.season_on, sheets)))
    outcome: Ending = "arrived" if trip.arrived else "out-of-days"
    return Journey(outcome, days, state, memory, story, plan, stock, sheets, sequel)


def gamebook_of(journey: Journey) -> Gamebook:
    """The one in its record or, if that has none, one rolled now. It starts where the party believes that it does."""
    if journey.gamebook:
        return journey.gamebook
    from generator.gamebook.making import make_gamebook

    dawn = journey.days[0].dawn
    plan = replace(journey.outset, start=dawn.believed_hex)
    places_only = Stock(journey.stock.districts)  # a record's lists of encounters have lost their choices
    stocker = Stocker(plan.land, plan.tables, plan.circumstances, places_only)
    return make_gamebook(plan, dawn, stocker, journey.story.personas)
