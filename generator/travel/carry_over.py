"""Carries the state that an earlier journey left into a new plan."""

from dataclasses import replace

from generator.land.model import Land
from generator.plan.plan import Corrections, Plan
from generator.problems import Report
from generator.rules.book import CHARTS
from generator.travel.log import State
from generator.travel.memory import Memory
from generator.travel.outset import check_way_ahead, correct, prepare, put


def memory_on(land: Land, memory: Memory) -> Memory:
    """A new map may lack some of the hexes that the party knew."""
    known = {hex: sides for hex, sides in memory.paths.items() if hex in land.terrain}
    paths = {hex: tuple(side for side in sides if side in land.grid.sides) for hex, sides in known.items()}
    landmarks = {hex: name for hex, name in memory.landmarks.items() if hex in land.terrain}
    discovered = tuple(hex for hex in memory.discovered if hex in land.terrain)
    return replace(memory, paths=paths, landmarks=landmarks, discovered=discovered)


def in_season(plan: Plan, earlier: Plan, left: State) -> Plan:
    """The seasons turn on from the earlier journey, unless the new plan starts from another."""
    same = plan.rules.season == earlier.rules.season
    return replace(plan, seasons_from=earlier.seasons_from if same else left.day)


def placed_by_now(plan: Plan, earlier: Plan, left: State) -> Plan:
    """Where [now] says where the party is, the first of its new stops is somewhere to go, and not the start."""
    is_new = plan.route != earlier.route and not _repeats_the_way(plan, earlier, left)
    if is_new and plan.corrections.hex and plan.start not in ("", plan.corrections.hex):
        return replace(plan, start="", stops=tuple(plan.route))
    return plan


def _repeats_the_way(plan: Plan, earlier: Plan, left: State) -> bool:
    walked = (earlier.start, *earlier.stops[: left.stops_reached])
    return bool(plan.start and earlier.stops) and (plan.start, *plan.stops)[: len(walked)] == walked


def is_repeated(plan: Plan, earlier: Plan, left: State) -> bool:
    """Whether this is the file of last time, whose [now] has had its effect."""
    placed = placed_by_now(plan, earlier, left)
    same = (placed.title, placed.start, placed.stops) == (earlier.title, earlier.start, earlier.stops)
    return same and plan.corrections == earlier.corrections != Corrections()


def go_on(plan: Plan, earlier: Plan, left: State, now: Corrections, report: Report) -> State:
    """Carry the state over. Whatever the new plan says differently is taken as a correction from real play."""
    state = left.copy()
    new_route = (plan.start, plan.stops) != (earlier.start, earlier.stops)
    if new_route:
        _turn(state, plan, earlier, report)
    _refit(state, plan, earlier, report)
    correct(state, plan, now)
    check_way_ahead(state, plan, report)

    if past := [day for day in sorted(plan.orders) if day < state.day and day not in earlier.orders]:
        days = ", ".join(map(str, past))
        report.notice(f"This journey starts on day {state.day}, so the orders for day {days} are not used.")
    if lapsed := [day for day in sorted(earlier.orders) if day >= state.day and day not in plan.orders]:
        report.notice(
            f"This file drops the orders for day {', '.join(map(str, lapsed))}. To keep them, give them again."
        )
    if plan.seed != earlier.seed:
        report.notice(f"The seed was {earlier.seed}, and is now {plan.seed}.")
    if new_route or plan.party != earlier.party:
        report.notice(f"The party goes on with {state.rations} rations in all.")
    return state


def _turn(state: State, plan: Plan, earlier: Plan, report: Report) -> None:
    """Take up new stops. Those that repeat the way already walked are behind the party."""
    state.goal = None
    if skipped := [hex for hex in earlier.stops[state.stops_reached :] if hex not in (plan.start, *plan.stops)]:
        report.notice(f"This file drops stops that are still ahead: {', '.join(map(earlier.place_name, skipped))}.")
    if _repeats_the_way(plan, earlier, state):
        state.setting_out = state.setting_out or state.stops_reached == len(earlier.stops)
        report.notice(f"The party has left {plan.place_name(plan.start)} already, and goes on from where it stands.")
        return
    state.setting_out = True
    state.stops_reached = 0 if plan.stops else state.stops_reached  # a roaming party's dice are addressed by it
    if plan.start not in ("", state.hex, state.believed_hex):
        put(state, plan.start)
        report.notice(f"The party starts at the first stop, which moves it to {plan.place_name(plan.start)}.")


def _refit(state: State, plan: Plan, earlier: Plan, report: Report) -> None:
    """Follow the changes of outfit, party and tables."""
    if plan.chart != earlier.chart:
        if CHARTS.index(plan.chart) < CHARTS.index(state.chart) and not plan.corrections.chart:
            report.notice(f"[outfit] chart takes away the party’s {state.chart} map.")
        state.chart = plan.chart
    if plan.rations != earlier.rations:
        if plan.full_rations < state.rations and plan.corrections.rations is None:
            report.notice(
                f"[outfit] rations cuts the rations in hand from {state.rations} to {plan.full_rations}. "
                f"To keep them, add rations = {state.rations} under [now]."
            )
        state.rations = plan.full_rations
    if plan.prepared != earlier.prepared:
        prepare(state, plan, plan.prepared)
    elif plan.held(state.prepared) != state.prepared:
        prepare(state, plan, state.prepared)
    state.failed_gear = tuple(id for id in state.failed_gear if id in plan.gear)
    if state.spoor and plan.seed != earlier.seed:
        state.spoor = replace(state.spoor, left_in=None)  # the dice that chose it are gone
    if state.weather not in plan.rules.weather.weather:
        state.weather = ""
    if plan.land.terrain != earlier.land.terrain:
        state.goal = state.way = None
