"""Checks that a record holds together, once its shape is known to be right."""

from collections.abc import Container, Iterable, Iterator

from generator.gamebook.book import Gamebook
from generator.plan.plan import MOST_DAYS, Plan
from generator.problems import Report, quoted
from generator.record.journey import Journey
from generator.rules.audit import audit_rules
from generator.rules.book import BLOCKS
from generator.travel.log import Block, Check, State

Faults = Iterator[tuple[str, str]]  # each with its place


def loose_ends(journey: Journey) -> Faults:
    plan = journey.plan
    first = journey.days[0].number
    yield from _plan(plan)
    numbers = list(range(first, journey.end.day)[:MOST_DAYS])
    if numbers != [day.number for day in journey.days] or numbers != [page.day for page in journey.story.pages]:
        yield "days", f"some of the days from {first} to {journey.end.day - 1} are missing or out of order"
    yield from _state("end", journey.end, plan)
    yield from _unknown("memory", "hex", [*journey.memory.paths, *journey.memory.landmarks], plan.land.terrain)
    for number, day in enumerate(journey.days, 1):
        yield from _state(f"days {number}, dawn", day.dawn, plan)
        for block in day.blocks:
            yield from _block(f"days {number}, blocks {block.number}", block, plan)
    if journey.gamebook:
        yield from _gamebook(journey.gamebook, plan)


def _gamebook(book: Gamebook, plan: Plan) -> Faults:
    hexes = {waypoint.hex for waypoint in book.waypoints}
    jumps = [jump for section in book.sections for jump in section.jumps]
    keys = (key for jump in jumps for key in (jump.to, jump.failing) if key)
    yield from _unknown("gamebook, sections", "section", keys, {section.key for section in book.sections})
    yield from _unknown("gamebook, sections", "leg", (jump.leg for jump in jumps), range(len(book.legs) + 1))
    yield from _unknown("gamebook, waypoints", "hex", sorted(hexes), plan.land.terrain)
    for number, leg in enumerate(book.legs, 1):
        place = f"gamebook, legs {number}"
        yield from _unknown(place, "waypoint", (*leg.line[:1], *leg.line[-1:], leg.end), hexes)
        for block in (block for day in leg.days for block in day.blocks):
            yield from _block(place, block, plan)


def _plan(plan: Plan) -> Faults:
    rules = plan.rules
    land = plan.land
    report = Report()
    audit_rules(rules, list(rules.country.terrain), lambda _: report)
    yield from ((f"tables, rules, {problem.place}", problem.fault) for problem in report.problems)
    if not plan.party:
        yield "plan, party", "there is nobody in it"
    yield from _unknown("plan, days", "day limit", [plan.days], range(1, MOST_DAYS + 1))
    yield from _unknown("plan, pace", "pace", [plan.pace], range(1, BLOCKS))
    yield from _unknown(
        "plan", "hex", filter(None, (plan.start, *plan.stops, *land.places, *land.hidden)), land.terrain
    )
    if any(len(orders.blocks) != BLOCKS for orders in (plan.standing_orders, *plan.orders.values())):
        yield "plan, orders", f"a day does not have {BLOCKS} blocks"
    yield from _unknown("plan, gear", "gear", plan.gear, rules.gear.gear)
    yield from _unknown("plan, circumstances", "circumstance", plan.circumstances, rules.circumstances.circumstances)
    yield from _unknown("plan, land", "terrain", land.terrain.values(), rules.country.terrain)
    yield from _unknown("plan, land", "kind of place", (it.kind for it in land.places.values()), rules.country.places)
    yield from _unknown("plan, land", "kind of way", (way.kind for way in land.ways), rules.country.ways)


def _state(place: str, state: State, plan: Plan) -> Faults:
    yield from _unknown(place, "hex", (state.hex, state.believed_hex), plan.land.terrain)
    yield from _unknown(place, "hex", [] if state.goal is None else [state.goal], plan.land.terrain)
    yield from _unknown(place, "gear", state.failed_gear, plan.gear)
    if state.rations < 0 or state.stops_reached < 0 or (plan.stops and state.stops_reached > len(plan.stops)):
        yield place, f"there cannot be {state.rations} rations with {state.stops_reached} stops reached"


def _block(place: str, block: Block, plan: Plan) -> Faults:
    hexes = (getattr(it, key) for it in (block, *block.entries) for key in ("hex", "believed_hex") if hasattr(it, key))
    yield from _unknown(place, "hex", hexes, plan.land.terrain)
    yield from _unknown(place, "weather", [block.weather.id], plan.rules.weather.weather)
    yield from _unknown(place, "face", block.weather.faces, range(1, 7))
    for entry in block.entries:
        if isinstance(entry, Check):
            yield from _unknown(place, "face", entry.faces, range(1, entry.die + 1))


def _unknown(place: str, what: str, values: Iterable[object], known: Container[object]) -> Faults:
    return ((place, f"there is no {what} {quoted(value)}") for value in values if value not in known)
