"""The state that a journey starts from: a fresh one, or the one that an earlier journey left."""

from generator.plan.plan import Plan
from generator.plan.route import check_legs
from generator.problems import Report
from generator.rules.book import ROLES
from generator.travel.company import Company
from generator.travel.log import State


def set_out(company: Company) -> State:
    plan = company.plan
    prepared = company.able(plan.prepared)
    state = State(1, plan.start, plan.start, plan.full_rations, plan.chart, prepared, prepared == ROLES)
    return _corrected(state, plan)


def go_on(company: Company, earlier: Plan, left: State) -> State:
    """Carry the state over. Whatever the new plan says differently is taken as a correction from real play."""
    plan, state = company.plan, left.copy()
    if (plan.start, plan.stops) != (earlier.start, earlier.stops):
        state.goal, state.setting_out = None, True
        state.stops_reached = 0 if plan.stops else state.stops_reached
        if plan.start not in ("", state.hex, state.believed_hex):
            state.hex = state.believed_hex = plan.start
            state.way = None
    if plan.chart != earlier.chart:
        state.chart = plan.chart
    if plan.rations != earlier.rations:
        state.rations = plan.full_rations
    if plan.prepared != earlier.prepared:
        state.prepared = company.able(plan.prepared)
        state.advantage = state.prepared == ROLES
    state.failed_gear = tuple(id for id in state.failed_gear if id in plan.gear)
    return _corrected(state, plan)


def _corrected(state: State, plan: Plan) -> State:
    now, report = plan.corrections, Report()
    if now.hex:
        state.hex = state.believed_hex = now.hex
    state.believed_hex = now.believed_hex or state.believed_hex
    state.rations = state.rations if now.rations is None else now.rations
    ahead = plan.stops[state.stops_reached :] if plan.stops else ()
    if ahead and ahead[0] in (state.hex, state.believed_hex):  # play has got there ahead of the script
        state.believed_hex = state.hex
        if ahead[0] == state.hex:
            state.stops_reached, state.goal, ahead = state.stops_reached + 1, None, ahead[1:]
    if not plan.stops and (now.hex or now.believed_hex):
        state.goal = None
    if plan.stops and not ahead:
        fault = f"the party has already arrived at {plan.place_name(plan.stops[-1])}"
        report.add("", fault, "Give a journey file with new stops, or with stops = [] to roam.")
    elif not {state.hex, state.believed_hex, *ahead} <= plan.land.terrain.keys():
        report.add("", f"the party is at {state.hex}, and it or its stops are off this map", "Give new stops.")
    else:
        check_legs([state.hex, *ahead], plan.land, plan.rules, report)
        if state.lost:
            check_legs([state.hex, state.believed_hex], plan.land, plan.rules, report)
    report.stop_if_any()
    return state
