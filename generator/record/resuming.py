"""Where a journey that goes on from a record sets out: from the log as far as it was played, and then from `[now]`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from generator.land.stocking.model import Stock
from generator.plan.now import check_day
from generator.plan.plan import Corrections, Plan
from generator.problems import Report
from generator.record.journey import Journey
from generator.travel.carry_over import go_on, in_season, is_repeated, memory_on, placed_by_now
from generator.travel.log import State
from generator.travel.memory import Memory
from generator.travel.off_log import landmarks_in, learn_finds, learn_hexes, played_on
from generator.travel.outset import Outset
from generator.travel.parting import Parting, finds_in, parting


def resume(plan: Plan, after: Journey, from_day: int | None, report: Report) -> tuple[Outset, int]:
    """The outset, and the day at whose dawn the table left the log."""
    now = plan.corrections
    _check_from_day(after, from_day, report)
    if is_repeated(plan, after.plan, after.dawn_of(from_day or after.end.day)):
        report.notice("[now] is as it was last time, so it is not applied again. A new title would apply it.")
        now = Corrections()
    today = _today(now, after, from_day, report)

    parted = parting(after.plan, [day for day in after.days if day.number < today], now, today, from_day)
    left_on = after.dawns[0] + len(parted.kept)
    left = after.dawn_of(left_on)
    if left_on < today:
        left = played_on(left, after.plan, parted.trail, today)
    memory = memory_on(plan.land, after.memory_at(left_on, played_until=today))
    _learn(memory, plan, after, now, parted, today)

    plan = in_season(placed_by_now(plan, after.plan, left), after.plan, left)
    state = go_on(plan, after.plan, left, now, report)
    for notice in _notices(plan, after, now, left_on, state):
        report.notice(notice)
    kept = Stock(after.stock.districts)  # lists are dealt again, in case the tone or the times have changed
    return Outset(plan, state, memory, kept), left_on


def _check_from_day(after: Journey, from_day: int | None, report: Report) -> None:
    if from_day is not None and from_day not in after.dawns:
        mend = f"Choose a day from {after.dawns[0]} to {after.dawns[-1]}. For a later one, use [now] day."
        report.add("--from-day", f"the record has no dawn of day {from_day}", mend)
    report.stop_if_any()


def _today(now: Corrections, after: Journey, from_day: int | None, report: Report) -> int:
    if now.day:
        check_day(now.day, after.dawns, bool(now.hex or now.visited is not None), report)
    if now.day and from_day and from_day > now.day:
        fault = f"day {now.day} is before --from-day {from_day}, on which the table left the log"
        report.add(("now", "day"), fault, "Leave out --from-day, or give the first day not yet played.")
    report.stop_if_any()
    return now.day or from_day or after.end.day


def _learn(memory: Memory, plan: Plan, after: Journey, now: Corrections, parted: Parting, today: int) -> None:
    """Add what [now] tells to what the log's days taught."""
    searches = Counter(now.found) - (finds_in(parted.kept) - Counter(now.sites))
    if today == after.dawns[0]:  # no day has passed, so the last [now] has told of the same ones
        searches -= Counter(after.plan.corrections.found)
    if now.landmarks is not None:
        known = memory.landmarks.items()
        memory.landmarks = {hex: name for hex, name in known if hex in after.memory.landmarks or hex in now.landmarks}
        memory.landmarks = landmarks_in(now.landmarks, plan) | memory.landmarks
    started = [after.days[0].dawn.hex] if today > after.dawns[0] else []
    entered = [*started, *parted.trail, *searches, *now.sites, *(now.landmarks or ())]
    learn_hexes(memory, plan, [hex for hex in entered if hex in plan.land.terrain])
    stocker = replace(after, plan=plan).stocker  # [now] names the hexes of the new map, if there is one
    learn_finds(memory, stocker, now.sites, searches)


def _notices(plan: Plan, after: Journey, now: Corrections, left_on: int, state: State) -> Iterator[str]:
    if now.day == after.dawns[0]:
        yield f"[now] day is {now.day}, the record’s first, so none of its days has been played."
    if now.spoor and now.spoor.id:
        fresh = f"fresh to day {state.spoor.fresh_until}" if state.spoor else "no longer fresh"
        yield f"The spoor is that of: {now.spoor.name.rstrip('.')}. It is {fresh}."
    if left_on == state.day:
        return
    if left_on in after.dawns[:-1]:
        yield f"The table left the log on day {left_on}, so nothing in it from that day on has happened."
    if now.visited is None and left_on == after.dawns[0]:
        yield "If the table kept to the log for some days, give [now] visited, or --from-day."
    if now.day is None:
        yield f"[now] has no day, so this journey starts on day {state.day}, where the log ends."
    if after.sheets and state.day > max(after.sheets) + 1:
        yield f"The day sheets ended with day {max(after.sheets)}, and [now] goes on from day {state.day}."
    if now.rations is None:
        yield f"[now] has no rations, so they are reckoned at {state.rations}."
    if now.prepared is None and after.dawn_of(left_on).prepared and not state.prepared:
        yield "[now] has no prepared, so no role is."
    if ahead := plan.stops[state.stops_reached :]:
        yield f"Still ahead: {', '.join(map(plan.place_name, ahead))}."
