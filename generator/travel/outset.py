"""The state that a journey starts from, and what [now] corrects in it."""

from dataclasses import dataclass, field, replace

from generator.hexes import Hex
from generator.land.stocking.model import Stock
from generator.land.stops import check_legs, is_dry
from generator.plan.plan import Corrections, Plan
from generator.problems import Report
from generator.rules.book import ROLES, RoleId
from generator.travel.log import Spoor, State
from generator.travel.memory import Memory
from generator.travel.spoor import still_fresh

_OF_DAYS_PLAYED = ("day", "visited", "found", "landmarks", "spoor")


@dataclass(frozen=True)
class Outset:
    """All that a trip starts from."""

    plan: Plan
    state: State
    memory: Memory = field(default_factory=Memory)
    stock: Stock = field(default_factory=Stock)

    @property
    def ahead(self) -> Plan:
        """The plan of what is left to do, from where the party stands."""
        plan = self.plan
        state = self.state
        return replace(
            plan,
            start=state.hex,
            stops=plan.stops[state.stops_reached :],
            orders={day: orders for day, orders in plan.orders.items() if day >= state.day},
            chart=state.chart,
            prepared=state.prepared,
            corrections=Corrections(),
        )


def set_out(plan: Plan, report: Report | None = None) -> State:
    report = report or Report()
    if not plan.start:
        report.add("", "this plan goes on from an earlier journey", "Give that journey as `after`.")
    elif keys := [key for key in _OF_DAYS_PLAYED if getattr(plan.corrections, key) is not None]:
        fault = f"there is no journey before this one for {', '.join(keys)} to tell of"
        report.add(("now",), fault, "Name the record that was played with --after.")
    report.stop_if_any()
    state = State(1, plan.start, plan.start, plan.full_rations, plan.chart, (), advantage=False)
    prepare(state, plan, plan.prepared)
    correct(state, plan, plan.corrections)
    check_way_ahead(state, plan, report)
    return state


def correct(state: State, plan: Plan, now: Corrections) -> None:
    hex = now.hex or state.hex
    believed_hex = now.believed_hex or now.hex or state.believed_hex
    if (hex, believed_hex) != (state.hex, state.believed_hex):
        put(state, hex)
        state.believed_hex = believed_hex
        state.goal = state.goal if plan.stops else None
    state.chart = now.chart or state.chart
    if now.rations is not None:
        state.rations = now.rations
        state.hungry = state.hungry and not now.rations
    if now.prepared is not None and plan.held(now.prepared) != state.prepared:
        prepare(state, plan, now.prepared)
    if now.advantage is not None:
        state.advantage = now.advantage
    if now.block_owed is not None:
        state.delay_owed = now.block_owed
    if now.spent is not None:
        state.failed_gear = tuple(id for id in now.spent if id in plan.gear)
    _correct_spoor(state, plan, now)


def _correct_spoor(state: State, plan: Plan, now: Corrections) -> None:
    if now.spoor and not now.spoor.id:
        state.spoor = None
    elif now.spoor and not (state.spoor and state.spoor.id == now.spoor.id):
        left_on = state.day - 1  # unless the referee says otherwise
        state.spoor = Spoor(now.spoor.id, left_on + plan.rules.day.spoor_days, now.spoor.name)
    if state.spoor and now.spoor_to_day is not None:
        fresh_until = min(now.spoor_to_day, state.day - 1 + plan.rules.day.spoor_days)
        state.spoor = still_fresh(replace(state.spoor, fresh_until=fresh_until), state.day)


def put(state: State, hex: Hex) -> None:
    state.hex = state.believed_hex = hex
    state.way = None
    state.steps_astray = 0


def prepare(state: State, plan: Plan, roles: tuple[RoleId, ...]) -> None:
    state.prepared = plan.held(roles)
    state.advantage = state.prepared == ROLES


def check_way_ahead(state: State, plan: Plan, report: Report) -> None:
    ahead = plan.stops[state.stops_reached :]
    if ahead and ahead[0] in (state.hex, state.believed_hex) and state.lost:
        report.notice(f"The party looks for {plan.place_name(ahead[0])} where it stands, and so learns where it is.")
        put(state, state.hex)
    if ahead and ahead[0] == state.hex:  # play has got there ahead of the script
        state.stops_reached = state.stops_reached + 1
        state.goal = None
        ahead = ahead[1:]

    hexes = dict.fromkeys(filter(None, (state.hex, state.believed_hex, plan.start, *plan.stops)))
    if strays := [hex for hex in hexes if not is_dry(hex, plan.land, plan.rules)]:
        fault = f"the party or its stops are at {', '.join(strays)}, off this map or in water"
        report.add(("route", "map"), fault, "Give new stops, the first of them where the party now is.")
    elif plan.stops and not ahead:
        fault = f"the party has already arrived at {plan.place_name(plan.stops[-1])}"
        report.add(("route", "stops"), fault, "Give a journey file with new stops, or with stops = [] to roam.")
    else:
        check_legs([state.hex, *ahead], plan.land, plan.rules, report)
        if state.lost:
            check_legs([state.hex, state.believed_hex], plan.land, plan.rules, report)
    report.stop_if_any()
